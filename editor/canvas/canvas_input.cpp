#include "editor/canvas/canvas_state.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/wire_marks.h"
#include "editor/canvas/wire_menu.h"
#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "game/hosts/qt/words.h"

#include <QApplication>
#include <QDropEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace jw::inline canvas {
namespace {

Pointer pointerFrom(Vec2 at, Qt::KeyboardModifiers keys) {
    return {at, keys.testFlag(Qt::ShiftModifier), keys.testFlag(Qt::ControlModifier), keys.testFlag(Qt::AltModifier)};
}

Qt::KeyboardModifiers modifierOf(int key) {
    return key == Qt::Key_Shift     ? Qt::ShiftModifier
           : key == Qt::Key_Control ? Qt::ControlModifier
           : key == Qt::Key_Alt     ? Qt::AltModifier
                                    : Qt::NoModifier;
}

void showWireMenu(Canvas& canvas, WireRef wire, QPoint globalPosition) {
    auto* menu = new QMenu(&canvas);
    menu->setObjectName("wire-menu");
    fillWireMenu(*menu, canvas.context(), wire);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    menu->popup(globalPosition);
}

} // namespace

void Canvas::repeatPointer() {
    if (const auto at = cursorPosition()) {
        state_->driver.move(pointerFrom(*at, state_->modifiers));
        emit cursorMoved(*at);
    }
    showToolState();
}

void Canvas::scrollTowardsPointer() {
    const QPointF at = state_->pointer.value_or(QPointF());
    const Vec2 past{at.x() - std::clamp<double>(at.x(), 0, width()), std::clamp<double>(at.y(), 0, height()) - at.y()};
    if (past == Vec2{} || !state_->driver.inGesture() || QApplication::activeModalWidget() ||
        QApplication::activePopupWidget())
        return state_->edgeScroll.stop();
    const double pixels = std::clamp(length(past) / 4, 2.0, 30.0);
    setView(view().centre + past / length(past) * view().metres(pixels), view().zoom);
    repeatPointer();
}

void Canvas::takeMouse(const QMouseEvent& event) {
    State& s = *state_;
    const QPointF before = s.pointer.value_or(event.position());
    s.pointer = event.position();
    s.modifiers = event.modifiers();
    Pointer pointer = pointerFrom(view().toWorld(event.position()), s.modifiers);
    const bool left = event.button() == Qt::LeftButton;
    if (event.type() == QEvent::MouseMove) {
        // A dialog or a menu that opens in the middle of a drag takes the release.
        if (!event.buttons().testFlag(s.toolButton))
            s.driver.dropGesture();
        if (!event.buttons().testFlag(s.panButton))
            s.panButton = Qt::NoButton;
        const QPointF way = event.position() - before;
        if (s.driver.inGesture() && !s.edgeScroll.isActive() && !QRectF(rect()).contains(event.position()))
            s.edgeScroll.start();
        if (s.panButton == Qt::NoButton)
            return repeatPointer();
        setView(view().centre + Vec2{-way.x(), way.y()} / view().zoom, view().zoom);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (event.button() == s.panButton)
            s.panButton = Qt::NoButton;
        else if (event.button() == s.toolButton)
            s.driver.release(pointer);
    } else {
        s.awaitsFit = false;
        // A message in the status bar has been read by now.
        s.hint.clear();
        setFocus(Qt::MouseFocusReason);
        pointer.right = event.button() == Qt::RightButton && s.driver.tool().takesRightButton();
        if (event.button() == Qt::MiddleButton || (left && s.spaceHeld)) {
            s.panButton = event.button();
        } else if (const auto wire = left && !s.driver.inGesture()
                                         ? wireLabelAt(context(), fontMetrics(), event.position())
                                         : std::nullopt) {
            showWireMenu(*this, *wire, event.globalPosition().toPoint());
        } else if ((left || pointer.right) && !s.driver.inGesture()) {
            s.toolButton = event.button();
            if (event.type() == QEvent::MouseButtonDblClick)
                s.driver.doubleClick(pointer);
            else
                s.driver.press(pointer);
        }
    }
    showToolState();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    // A touchpad scrolls, as everywhere else; a wheel zooms.
    const bool touchpad = event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier);
    const bool sideways = event->modifiers().testFlag(Qt::ShiftModifier);
    if (touchpad || sideways || notches.y() == 0) {
        QPointF way = event->pixelDelta().isNull() ? notches * 60 : QPointF(event->pixelDelta());
        if (sideways && way.x() == 0)
            way = way.transposed();
        setView(view().centre + Vec2{-way.x(), way.y()} / view().zoom, view().zoom);
    } else {
        zoomAt(event->position(), std::pow(CanvasView::zoomPerNotch, notches.y()));
    }
    state_->pointer = event->position();
    repeatPointer();
}

bool Canvas::takeKey(const QKeyEvent& event) {
    State& s = *state_;
    const bool down = event.type() == QEvent::KeyPress;
    if (const Qt::KeyboardModifiers modifier = modifierOf(event.key())) {
        s.modifiers = down ? s.modifiers | modifier : s.modifiers & ~modifier;
        repeatPointer();
        return false;
    }
    if (event.key() == Qt::Key_Space) {
        s.spaceHeld = event.isAutoRepeat() ? s.spaceHeld : down;
    } else if (down && event.key() == Qt::Key_Escape) {
        // Each press backs out of one thing.
        if (s.driver.cancel())
            s.hint.clear();
        else if (s.toolId != "tool.select")
            useTool("tool.select");
        else
            s.document->select({});
    } else if (down && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        s.driver.key(ToolKey::Enter);
    } else if (down && event.key() == Qt::Key_Backspace) {
        s.driver.key(ToolKey::Erase);
    } else {
        return false;
    }
    showToolState();
    return true;
}

bool Canvas::event(QEvent* event) {
    State& s = *state_;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: takeMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (takeKey(*static_cast<QKeyEvent*>(event)))
            return true;
        break;
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && s.driver.inGesture())
            event->accept();
        break;
    case QEvent::NativeGesture:
        if (const auto& pinch = *static_cast<QNativeGestureEvent*>(event); pinch.gestureType() == Qt::ZoomNativeGesture)
            zoomAt(pinch.position(), 1 + pinch.value());
        break;
    case QEvent::ToolTip: {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const QString words = problemsAt(context(), help.pos());
        QToolTip::showText(help.globalPos(), words.isEmpty() ? words : plainTooltip(words), this);
        return true;
    }
    case QEvent::Leave:
        if (!s.menuOpen && !s.driver.inGesture()) {
            s.pointer.reset();
            s.driver.tool().leave();
            update();
        }
        break;
    case QEvent::FocusOut: s.spaceHeld = false; break;
    case QEvent::Show:
        // Whatever lay over the canvas has had the status bar.
        s.hint.clear();
        showToolState();
        break;
    case QEvent::Hide:
        // The release will never come.
        s.panButton = Qt::NoButton;
        if (s.document)
            s.driver.dropGesture();
        break;
    default: break;
    }
    return QWidget::event(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    State& s = *state_;
    if (event->reason() == QContextMenuEvent::Mouse && s.driver.tool().takesRightButton())
        return;
    if (s.driver.inGesture())
        s.driver.cancel();
    if (s.driver.key(ToolKey::Enter))
        return showToolState();
    if (event->reason() == QContextMenuEvent::Mouse) {
        const ToolContext now = context();
        s.pointer = event->pos();
        if (const auto wire = wireLabelAt(now, fontMetrics(), event->pos()))
            return showWireMenu(*this, *wire, event->globalPos());
        if (const auto wire = wireNear(now, view().toWorld(event->pos())))
            return showWireMenu(*this, *wire, event->globalPos());
        const Handles hits = now.picker.at(view().toWorld(event->pos()), now.reach());
        const auto isChosen = [&](Handle hit) { return now.document.isSelected(now.picker.choice(hit)); };
        if (!hits.empty() && std::ranges::none_of(hits, isChosen))
            now.document.select({now.picker.choice(hits.front())});
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("canvas-menu");
    s.workbench.actions().fillContextMenu(*menu);
    // Paste needs the place of the click until its action has run, which is after the menu has hidden.
    s.menuOpen = true;
    connect(menu, &QMenu::aboutToHide, this, [this, menu] {
        state_->menuOpen = false;
        menu->deleteLater();
    });
    menu->popup(event->globalPos());
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(state_->dropHandlers, [&](const auto& each) { return each.accepts(*event->mimeData()); }))
        event->acceptProposedAction();
}

void Canvas::dropEvent(QDropEvent* event) {
    for (const DropHandler& handler : state_->dropHandlers) {
        if (handler.accepts(*event->mimeData())) {
            event->acceptProposedAction();
            setFocus();
            return handler.drop(*event->mimeData(), context().onGrid({view().toWorld(event->position())}));
        }
    }
}

} // namespace jw::inline canvas
