#include "app/window/action_bars.h"

#include "app/window/flyout_button.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>

#include <map>

namespace jw::inline window {
namespace {

QToolBar* makeFixedToolBar(QMainWindow& window, const QString& name, const QString& title, Qt::ToolBarArea area) {
    auto* bar = new QToolBar(title, &window);
    bar->setObjectName(name);
    bar->setAccessibleName(title);
    bar->setMovable(false);
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    return bar;
}

void addToolBarStretch(QToolBar& bar) {
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(stretch);
}

void emptyToolBar(QToolBar& bar) {
    for (QAction* action : bar.actions()) {
        bar.removeAction(action);
        if (action->parent() == &bar)
            delete action;
    }
}

} // namespace

ActionBars::ActionBars(Actions& actions, QSettings& settings, QMainWindow& frame, QMainWindow& editor)
    : actions_(actions), frame_(frame),
      main_(makeFixedToolBar(editor, "toolbar.main", tr("Main toolbar"), Qt::TopToolBarArea)),
      tools_(makeFixedToolBar(editor, "toolbar.tools", tr("Tools"), Qt::LeftToolBarArea)) {
    tools_->setIconSize({22, 22});
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &ActionBars::rebuild);
    connect(&actions, &Actions::added, this, [this] {
        frame_.addAction(actions_.entries().back().action);
        soon_.start();
    });
    names_ = actions.add({.id = "window.toolNames",
                          .text = tr("Tool Names"),
                          .tooltip = tr("Shows or hides the names beside the tools' icons."),
                          .menu = Menu::Window,
                          .section = 20,
                          .checkable = true,
                          .duringPlay = true},
                         [this, &settings] {
                             settings.setValue("window/toolNames", names_->isChecked());
                             nameTools();
                         });
    names_->setChecked(settings.value("window/toolNames", true).toBool());
}

void ActionBars::rebuild() {
    soon_.stop();
    rebuildMenus();
    const auto on = [this](Toolbar bar, Menu from, Menu to) {
        return sortedEntries(actions_, [=](const Actions::Entry& e) {
            return e.spec.toolbar == bar && e.spec.menu >= from && e.spec.menu <= to;
        });
    };
    emptyToolBar(*main_);
    addButtons(*main_, on(Toolbar::Main, Menu::File, Menu::Object), true);
    addToolBarStretch(*main_);
    addButtons(*main_, on(Toolbar::Main, Menu::Play, Menu::Prove), true);
    addToolBarStretch(*main_);
    addButtons(*main_, on(Toolbar::Main, Menu::Window, Menu::None), false);
    emptyToolBar(*tools_);
    addButtons(*tools_, on(Toolbar::Tools, Menu::File, Menu::None), false);
    nameTools();
    actions_.refresh();
}

void ActionBars::nameTools() {
    QList<FlyoutButton*> buttons;
    int width = 0;
    for (QAction* action : tools_->actions()) {
        if (auto* button = qobject_cast<FlyoutButton*>(tools_->widgetForAction(action))) {
            buttons << button;
            width = std::max(width, button->widthForNames());
        }
    }
    for (FlyoutButton* button : buttons)
        button->setNameWidth(names_->isChecked() ? std::min(width, 7 * tools_->fontMetrics().height()) : 0);
}

void ActionBars::rebuildMenus() {
    QMenuBar* bar = frame_.menuBar();
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    qDeleteAll(bar->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    for (int index = 0; index < static_cast<int>(Menu::None); ++index) {
        const auto menu = static_cast<Menu>(index);
        const ActionEntries entries = sortedEntries(actions_, [menu](const auto& e) { return e.spec.menu == menu; });
        if (entries.empty())
            continue;
        QMenu* made = bar->addMenu(menuTitle(menu));
        fillMenu(*made, entries);
        connect(made, &QMenu::aboutToShow, &actions_, &Actions::refresh);
    }
}

void ActionBars::addButtons(QToolBar& bar, const ActionEntries& entries, bool byMenu) {
    std::map<QString, FlyoutButton*> flyouts;
    const ActionSpec* last = nullptr;
    for (const Actions::Entry* entry : entries) {
        const ActionSpec& spec = entry->spec;
        if (const auto flyout = flyouts.find(spec.submenu); flyout != flyouts.end()) {
            flyout->second->offer(entry->action);
            continue;
        }
        if (last && (byMenu ? last->menu != spec.menu : &bar == tools_ && last->section != spec.section))
            bar.addSeparator();
        last = &spec;
        QToolButton* button = nullptr;
        const bool shared = !spec.submenu.isEmpty() && std::ranges::count(entries, spec.submenu, [](const auto* e) {
                                                           return e->spec.submenu;
                                                       }) > 1;
        if (shared || &bar == tools_) {
            auto* flyout = new FlyoutButton(shared ? spec.submenu : spec.text, &bar);
            flyout->offer(entry->action);
            if (shared)
                flyouts[spec.submenu] = flyout;
            button = flyout;
            button->setIconSize(bar.iconSize());
            bar.addWidget(button);
        } else {
            bar.addAction(entry->action);
            button = qobject_cast<QToolButton*>(bar.widgetForAction(entry->action));
            button->setAccessibleName(plainText(*entry->action));
            // The first button of Play is the one that a newcomer looks for.
            if (spec.menu == Menu::Play && entry == entries.front())
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        button->setObjectName("button." + spec.id);
        button->setFocusPolicy(Qt::TabFocus);
    }
}

} // namespace jw::inline window
