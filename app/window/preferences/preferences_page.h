#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace jw::inline window {

struct PreferencesPage {
    QString title;
    std::function<QWidget*()> make;
};

} // namespace jw::inline window
