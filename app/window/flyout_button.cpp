#include "app/window/flyout_button.h"

#include "app/window/docks.h"
#include "editor/workbench/action_menus.h"

#include <QMenu>
#include <QMouseEvent>
#include <QStyleOption>
#include <QStylePainter>

namespace jw::inline window {

FlyoutButton::FlyoutButton(const QString& title, QWidget* parent) : QToolButton(parent), flyout_(new QMenu(this)) {
    setAccessibleName(plainLabel(title));
    setAutoRaise(true);
    setPopupMode(DelayedPopup);
    flyout_->setToolTipsVisible(true);
    setMenu(flyout_);
}

void FlyoutButton::offer(QAction* action) {
    flyout_->addAction(action);
    if (!defaultAction() || action->isChecked())
        showAction(action);
    connect(action, &QAction::triggered, this, [this, action] { showAction(action); });
    connect(action, &QAction::toggled, this, [this, action](bool on) {
        if (on)
            showAction(action);
    });
}

void FlyoutButton::showAction(QAction* action) {
    if (QAction* before = defaultAction(); before && before != action)
        removeAction(before);
    setDefaultAction(action);
    setPopupMode(DelayedPopup);
}

bool FlyoutButton::event(QEvent* event) {
    if (!offersNavigationKey(*event))
        return QToolButton::event(event);
    event->accept();
    return true;
}

void FlyoutButton::mousePressEvent(QMouseEvent* event) {
    const bool inCorner = (rect().bottomRight() - event->pos()).manhattanLength() < 14;
    if (event->button() == Qt::RightButton || inCorner || isChecked())
        showMenu();
    else
        QToolButton::mousePressEvent(event);
}

void FlyoutButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Down)
        showMenu();
    else
        QToolButton::keyPressEvent(event);
}

void FlyoutButton::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.features &= ~QStyleOptionToolButton::HasMenu;
    painter.drawComplexControl(QStyle::CC_ToolButton, option);
    const QPointF corner(width() - 1, height() - 1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().placeholderText());
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(5, 0), corner - QPointF(0, 5)}));
}

} // namespace jw::inline window
