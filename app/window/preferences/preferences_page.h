#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace jw {

struct PreferencesPage {
    QString title;
    std::function<QWidget*()> make;
};

} // namespace jw
