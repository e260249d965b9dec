#pragma once

#include "editor/workbench/fwd.h"

#include <QWidget>

class QKeySequenceEdit;
class QTreeWidget;

namespace jw::inline window {

/// Lists every action, and rebinds the chosen one. No two can be given the same shortcut.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(Actions& actions);

private:
    QString currentId() const;
    void bind(const QList<QKeySequence>& shortcuts);
    void showShortcuts();

    Actions& actions_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
};

} // namespace jw::inline window
