#include "editor/canvas/minimap.h"

#include "editor/canvas/canvas.h"
#include "editor/tools/picker.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/image_store.h"

#include <QKeyEvent>
#include <QPainter>

namespace jw::inline canvas {

Minimap::Minimap(Workbench& workbench, Canvas& canvas) : canvas_(canvas), layer_(workbench.images()) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("Click or drag to move the view."));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(100, 70);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const auto refresh = [this] {
        stale_ = true;
        update();
    };
    redraw_.setSingleShot(true);
    redraw_.setInterval(250);
    connect(&redraw_, &QTimer::timeout, this, refresh);
    connect(&workbench, &Workbench::documentSwitched, this, refresh);
    connect(&workbench, &Workbench::levelChanged, this, [this] { redraw_.start(); });
    connect(&workbench.images(), &ImageStore::changed, this, refresh);
    connect(&canvas, &Canvas::viewChanged, this, [this] { update(QRegion(framed_) + frameArea()); });
}

QRect Minimap::frameArea() const {
    constexpr int pen = 4;
    const Bounds visible = canvas_.view().visible();
    const QRectF frame = QRectF(view_.toScreen(visible.min), view_.toScreen(visible.max)).normalized();
    return frame.adjusted(-pen, -pen, pen, pen).intersected(rect()).toAlignedRect();
}

void Minimap::paintEvent(QPaintEvent*) {
    if (std::exchange(stale_, false) || view_.size != size()) {
        const ToolContext context = canvas_.context();
        const Viewport whole = Viewport::fitting(context.picker.bounds(), {1.0 * width(), 1.0 * height()}, 6, 10);
        view_ = {whole.centre, whole.scale, size()};
        layer_.drawLevel(picture_, context, view_, {.pixelRatio = devicePixelRatioF()});
    }
    framed_ = frameArea();
    QPainter painter(this);
    painter.drawImage(0, 0, picture_);
    Overlay(painter, view_).box(canvas_.view().visible(), hasFocus() ? ink::guide : ink::selection, 0.15);
}

void Minimap::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        canvas_.setView(view_.toWorld(event->position()), canvas_.view().zoom);
}

void Minimap::wheelEvent(QWheelEvent* event) {
    canvas_.setView(canvas_.view().centre,
                    canvas_.view().zoom * std::pow(CanvasView::zoomPerNotch, event->angleDelta().y() / 120.0));
}

void Minimap::keyPressEvent(QKeyEvent* event) {
    const auto along = [event](Qt::Key less, Qt::Key more) {
        return event->key() == more ? 1 : event->key() == less ? -1 : 0;
    };
    const Vec2 step = canvas_.view().visible().size() / 4;
    const Vec2 way{step.x * along(Qt::Key_Left, Qt::Key_Right), step.y * along(Qt::Key_Down, Qt::Key_Up)};
    if (way == Vec2{})
        return QWidget::keyPressEvent(event);
    canvas_.setView(canvas_.view().centre + way, canvas_.view().zoom);
}

} // namespace jw::inline canvas
