#pragma once

#include "editor/workbench/action_menus.h"

#include <QTimer>

class QMainWindow;
class QSettings;
class QToolBar;

namespace jw::inline window {

/// The menus and the two toolbars, made from the declared actions.
class ActionBars : public QObject {
    Q_OBJECT

public:
    /// The menus go to `frame`, and the toolbars to `editor`.
    ActionBars(Actions& actions, QSettings& settings, QMainWindow& frame, QMainWindow& editor);
    /// It also happens by itself, soon after an action is added.
    void rebuild();

private:
    void rebuildMenus();
    void nameTools();
    void addButtons(QToolBar& bar, const ActionEntries& entries, bool byMenu);

    Actions& actions_;
    QMainWindow& frame_;
    QToolBar* main_;
    QToolBar* tools_;
    QAction* names_ = nullptr;
    QTimer soon_;
};

} // namespace jw::inline window
