#pragma once

#include "editor/workbench/action_menus.h"

#include <QTimer>

class QMainWindow;
class QToolBar;

namespace jw::inline window {

/// The menus and the two toolbars, made from the declared actions.
class ActionBars : public QObject {
    Q_OBJECT

public:
    /// The menus go to `frame`, and the toolbars to `editor`.
    ActionBars(Actions& actions, QMainWindow& frame, QMainWindow& editor);
    /// It also happens by itself, soon after an action is added.
    void rebuild();

private:
    void rebuildMenus();
    void addButtons(QToolBar& bar, const ActionEntries& entries, bool byMenu);

    Actions& actions_;
    QMainWindow& frame_;
    QToolBar* main_;
    QToolBar* tools_;
    QTimer soon_;
};

} // namespace jw::inline window
