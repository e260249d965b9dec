#include "app/window/docks.h"

#include "editor/workbench/actions.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QToolBar>

#include <map>

namespace jw::inline window {

Docks::Docks(QMainWindow& window, Actions& actions) : window_(window), actions_(actions) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    actions.add({.id = "window.resetLayout",
                 .text = tr("Reset Layout"),
                 .tooltip = tr("Puts every panel back where it was at first."),
                 .menu = Menu::Window,
                 .section = 20,
                 .duringPlay = true},
                [this] { resetLayout(); });
}

void Docks::add(const QString& id, const QString& title, QWidget* widget, Qt::DockWidgetArea area, bool shown) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName("dock." + id);

    for (QAbstractButton* button : dock->findChildren<QAbstractButton*>())
        button->setToolTip(button->accessibleName());
    // A toolbar keeps its buttons from the keyboard.
    for (const QToolBar* bar : widget->findChildren<QToolBar*>())
        for (QAbstractButton* button : bar->findChildren<QAbstractButton*>())
            button->setFocusPolicy(Qt::TabFocus);
    if (widget->accessibleName().isEmpty())
        widget->setAccessibleName(title);

    // Qt only moves a dock that is behind another's tab out of sight. Hiding its panel tells that it can rest.
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(widget);
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
    dock->setWidget(holder);
    connect(dock, &QDockWidget::visibilityChanged, widget, &QWidget::setVisible);

    actions_.add({.id = "window." + id,
                  .text = title,
                  .tooltip = tr("Shows or hides this panel."),
                  .menu = Menu::Window,
                  .section = 10,
                  .checkable = true,
                  .duringPlay = true},
                 [this, dock, widget, id] {
                     if (widget->isVisible()) {
                         dock->close();
                     } else {
                         show(id);
                         actions_.find("window." + id)->setChecked(true);
                     }
                 });

    dock->installEventFilter(this);
    window_.addDockWidget(area, dock);
    dock->setVisible(shown);

    docks_.push_back({dock, area, shown});
}

void Docks::show(const QString& id) {
    for (const Dock& dock : docks_) {
        if (dock.widget->objectName() == "dock." + id) {
            dock.widget->show();
            dock.widget->raise();
            dock.widget->widget()->layout()->itemAt(0)->widget()->show();
        }
    }
}

void Docks::resetLayout() {
    for (const Dock& dock : docks_) {
        dock.widget->setFloating(false);
        window_.removeDockWidget(dock.widget);
    }
    std::map<Qt::DockWidgetArea, QDockWidget*> firsts;
    QDockWidget* inspector = nullptr;
    for (const Dock& dock : docks_) {
        if (dock.widget->objectName() == "dock.inspector") {
            inspector = dock.widget;
            continue;
        }
        window_.addDockWidget(dock.area, dock.widget);
        if (QDockWidget* first = firsts.try_emplace(dock.area, dock.widget).first->second; first != dock.widget)
            window_.tabifyDockWidget(first, dock.widget);
    }
    if (inspector)
        window_.addDockWidget(Qt::RightDockWidgetArea, inspector, Qt::Vertical);
    for (const Dock& dock : docks_)
        dock.widget->setVisible(dock.shown);

    const int line = window_.fontMetrics().height();
    for (const auto& [area, first] : firsts) {
        first->raise();
        if (area == Qt::RightDockWidgetArea && inspector) {
            window_.resizeDocks({inspector}, {23 * line}, Qt::Horizontal);
            const int height = window_.window()->height();
            window_.resizeDocks({first, inspector}, {height * 42 / 100, height * 48 / 100}, Qt::Vertical);
        }
    }
}

bool Docks::eventFilter(QObject* dock, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        actions_.find(dock->objectName().replace(0, 4, "window"))->setChecked(event->type() == QEvent::ShowToParent);
    if (!offersNavigationKey(*event))
        return false;
    event->accept();
    return true;
}

bool offersNavigationKey(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<const QKeyEvent&>(event).key();
    return (key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Space || key == Qt::Key_Return ||
           key == Qt::Key_Enter;
}

} // namespace jw::inline window
