#include "app/window/flyout_button.h"

#include "app/window/docks.h"
#include "editor/workbench/action_menus.h"

#include <QMenu>
#include <QMouseEvent>
#include <QStyleOption>
#include <QStylePainter>

namespace jw::inline window {
namespace {

/// Broken at the space that leaves the narrowest lines.
QStringList inTwoLines(const QString& name, const QFontMetrics& metrics) {
    QStringList best{name};
    int narrowest = metrics.horizontalAdvance(name);
    for (qsizetype space = name.indexOf(' '); space >= 0; space = name.indexOf(' ', space + 1)) {
        const QStringList lines{name.left(space), name.mid(space + 1)};
        if (const int width = std::max(metrics.horizontalAdvance(lines[0]), metrics.horizontalAdvance(lines[1]));
            width < narrowest) {
            narrowest = width;
            best = lines;
        }
    }
    return best;
}

} // namespace

FlyoutButton::FlyoutButton(const QString& title, QWidget* parent) : QToolButton(parent), flyout_(new QMenu(this)) {
    setAccessibleName(plainLabel(title));
    setAutoRaise(true);
    setPopupMode(DelayedPopup);
    flyout_->setToolTipsVisible(true);
    // It is not told that the pointer has left while the menu has the mouse.
    connect(flyout_, &QMenu::aboutToHide, this,
            [this] { setAttribute(Qt::WA_UnderMouse, rect().contains(mapFromGlobal(QCursor::pos()))); });
}

void FlyoutButton::offer(QAction* action) {
    flyout_->addAction(action);
    if (flyout_->actions().size() > 1)
        setMenu(flyout_);
    if (!defaultAction() || action->isChecked())
        showAction(action);
    // Not to the button itself, which cuts all its connections to an action that it stops showing.
    connect(action, &QAction::triggered, flyout_, [this, action] { showAction(action); });
    connect(action, &QAction::toggled, flyout_, [this, action](bool on) {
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

QFont FlyoutButton::nameFont() const {
    QFont smaller = font();
    smaller.setPixelSize(std::max(11, QFontInfo(font()).pixelSize() * 7 / 8));
    return smaller;
}

int FlyoutButton::widthForNames() const {
    const QFontMetrics metrics(nameFont());
    int width = 0;
    for (const QAction* action : flyout_->actions())
        for (const QString& line : inTwoLines(plainText(*action), metrics))
            width = std::max(width, metrics.horizontalAdvance(line) + 1);
    return width;
}

void FlyoutButton::setNameWidth(int width) {
    nameWidth_ = width;
    updateGeometry();
    update();
}

QSize FlyoutButton::sizeHint() const { return QToolButton::sizeHint() + QSize(nameWidth_ > 0 ? nameWidth_ + 6 : 0, 0); }

bool FlyoutButton::event(QEvent* event) {
    if (!menu() || !offersNavigationKey(*event))
        return QToolButton::event(event);
    event->accept();
    return true;
}

void FlyoutButton::mousePressEvent(QMouseEvent* event) {
    const bool inCorner = (rect().bottomRight() - event->pos()).manhattanLength() < (nameWidth_ > 0 ? 24 : 14);
    if (menu() && (event->button() == Qt::RightButton || inCorner || isChecked()))
        showMenu();
    else
        QToolButton::mousePressEvent(event);
}

void FlyoutButton::keyPressEvent(QKeyEvent* event) {
    if (menu() && (event->key() == Qt::Key_Right || event->key() == Qt::Key_Down))
        showMenu();
    else
        QToolButton::keyPressEvent(event);
}

void FlyoutButton::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.features &= ~QStyleOptionToolButton::HasMenu;
    if (nameWidth_ > 0)
        option.icon = {};
    option.text.clear();
    painter.drawComplexControl(QStyle::CC_ToolButton, option);
    if (nameWidth_ > 0) {
        const QRect picture(QPoint(4, (height() - iconSize().height()) / 2), iconSize());
        icon().paint(&painter, picture, Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
        const QFontMetrics metrics(nameFont());
        const QString name = plainText(*defaultAction());
        const QStringList lines =
            metrics.horizontalAdvance(name) <= nameWidth_ ? QStringList{name} : inTwoLines(name, metrics);
        const int pitch = std::min(metrics.height(), height() / 2 - 2);
        int top = (height() - pitch * static_cast<int>(lines.size())) / 2;
        painter.setFont(nameFont());
        painter.setPen(palette().color(QPalette::ButtonText));
        for (const QString& line : lines) {
            painter.drawText(QRect(picture.right() + 6, top, nameWidth_, pitch), Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(line, Qt::ElideRight, nameWidth_));
            top += pitch;
        }
    }
    if (!menu())
        return;
    const QPointF corner(width() - 1, height() - 1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().placeholderText());
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(5, 0), corner - QPointF(0, 5)}));
}

} // namespace jw::inline window
