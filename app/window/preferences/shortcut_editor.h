#pragma once

#include <QWidget>

class QKeySequenceEdit;
class QTreeWidget;

namespace jw {

class Actions;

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

} // namespace jw
