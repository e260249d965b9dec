#pragma once

#include <QDialog>

namespace jw::inline window {

/// Shows the Markdown pages of a folder, starting at its index.md.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ManualWindow(const QString& folder, QWidget* parent);
};

} // namespace jw::inline window
