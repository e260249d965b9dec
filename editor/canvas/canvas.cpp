#include "editor/canvas/canvas.h"

#include "editor/canvas/canvas_state.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/rulers.h"
#include "editor/canvas/wire_marks.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/tools/picker.h"
#include "editor/tools/select/select_tool.h"
#include "editor/tools/silhouette.h"
#include "game/hosts/qt/image_store.h"
#include "game/level/limits.h"

#include <QPainter>

namespace jw::inline canvas {
namespace {

constexpr double fitMargin = 44;
constexpr double closestFit = 120;
/// A first view is never so close that there is no room to build.
constexpr double closestFirstView = 56;

CanvasView fittedView(const Bounds& bounds, QSizeF size, double closest) {
    const Viewport fitted = Viewport::fitting(bounds, {size.width(), size.height()}, fitMargin, closest);
    return {fitted.centre, fitted.scale, size};
}

LevelLayer::Options layerOptions(const Canvas& canvas) {
    const Canvas::Aids& aids = canvas.aids();
    const QString& tool = canvas.toolId();
    return {.grid = aids.grid,
            .parallax = aids.parallax,
            .faintWires = aids.faintLinks && tool != "tool.wire",
            .faintPaths = aids.faintLinks && tool != "tool.path",
            .hitboxes = tool == "tool.hitbox",
            .time = aids.time,
            .pixelRatio = canvas.devicePixelRatioF()};
}

} // namespace

Canvas::Canvas(Workbench& workbench, QWidget* parent) : QWidget(parent), state_(std::make_unique<State>(workbench)) {
    setObjectName("canvas");
    setAccessibleName(tr("Level canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Stands in until the features add the real one under the same id.
    state_->toolId = "tool.select";
    state_->driver.setTool(*(state_->tools[{}] = std::make_unique<SelectTool>()));
    follow(workbench.document());
    // The canvas is made before the features, so this comes before their slots.
    connect(&workbench, &Workbench::documentAdded, this, [](Document& document) { Picker::of(document); });
    connect(&workbench, &Workbench::documentSwitched, this, &Canvas::follow);
    // After an undo or a key, something else may lie under a pointer that has not moved.
    connect(
        &workbench, &Workbench::historyChanged, this,
        [this] {
            if (const auto at = cursorPosition(); at && !state_->driver.inGesture())
                state_->driver.move({*at});
        },
        Qt::QueuedConnection);
    state_->edgeScroll.setInterval(16);
    connect(&state_->edgeScroll, &QTimer::timeout, this, &Canvas::scrollTowardsPointer);
    connect(&workbench, &Workbench::revealRequested, this, &Canvas::reveal);
    connect(&workbench.images(), &ImageStore::changed, this, [this] {
        state_->layer.invalidate();
        update();
    });
}

Canvas::~Canvas() {
    for (const auto& connection : state_->connections)
        disconnect(connection);
}

void Canvas::follow(Document& document) {
    State& s = *state_;
    if (s.document == &document)
        return;
    if (s.document && !s.awaitsFit)
        s.views.emplace_back(s.document, view());
    for (const auto& connection : s.connections)
        disconnect(connection);
    s.document = &document;
    s.driver.setDocument(document);
    s.highlighted.clear();
    const auto redraw = [this] {
        state_->layer.invalidate();
        update();
    };
    s.connections = {connect(&document, &Document::changed, this,
                             [this, redraw] {
                                 state_->awaitsFit = state_->awaitsFit && !isVisible();
                                 redraw();
                             }),
                     connect(&document, &Document::selectionChanged, this, redraw),
                     connect(&document, &Document::fileChanged, this, redraw),
                     connect(&ProblemTracker::of(document), &ProblemTracker::changed, this, [this] { update(); })};
    std::erase_if(s.views, [](const auto& entry) { return entry.first.isNull(); });
    const auto known = std::ranges::find(s.views, &document, [](const auto& entry) { return entry.first.data(); });
    if (known == s.views.end()) {
        showFirstView();
    } else {
        setView(known->second.centre, known->second.zoom);
        s.views.erase(known);
    }
    redraw();
}

void Canvas::showFirstView() {
    const Bounds bounds = context().picker.bounds();
    const CanvasView first = fittedView(bounds.empty() ? Bounds{{-1, -2}, {13, 6}} : bounds, size(), closestFirstView);
    setView(first.centre, first.zoom);
    state_->awaitsFit = true;
}

const CanvasView& Canvas::view() const { return state_->driver.view; }

void Canvas::setView(Vec2 centre, double zoom) {
    state_->awaitsFit = false;
    const auto inRange = [](double value) { return std::clamp(value, -limits::coordinate, limits::coordinate); };
    const CanvasView next{
        {inRange(centre.x), inRange(centre.y)}, std::clamp(zoom, CanvasView::minZoom, CanvasView::maxZoom), size()};
    if (next == view() || !std::isfinite(centre.x + centre.y + zoom))
        return;
    state_->driver.view = next;
    update();
    emit viewChanged();
}

void Canvas::zoomAt(QPointF point, double factor) {
    const double zoom = std::clamp(view().zoom * factor, CanvasView::minZoom, CanvasView::maxZoom);
    setView(view().viewport().zoomedAt({point.x(), point.y()}, zoom).centre, zoom);
}

void Canvas::fit(const Bounds& bounds) {
    const CanvasView fitted = fittedView(bounds, size(), closestFit);
    setView(fitted.centre, fitted.zoom);
}

void Canvas::fitAll() {
    if (const Bounds bounds = context().picker.bounds(); bounds.empty())
        showFirstView();
    else
        fit(bounds);
}

void Canvas::reveal(const Bounds& bounds) {
    const Bounds shown = view().visible().grown(-view().metres(rulerWidth));
    if (bounds.empty() || (shown.contains(bounds.min) && shown.contains(bounds.max) && view().zoom >= 8))
        return;
    // From very far out, what is revealed would be a dot.
    const CanvasView fitted = fittedView(bounds, size(), std::max(view().zoom, 24.0));
    setView(fitted.centre, fitted.zoom);
}

std::optional<Vec2> Canvas::cursorPosition() const {
    return state_->pointer ? std::optional(view().toWorld(*state_->pointer)) : std::nullopt;
}

void Canvas::addOverlay(std::function<void(Overlay&)> paint) { state_->overlays.push_back(std::move(paint)); }

void Canvas::highlight(Handles handles) {
    state_->highlighted = std::move(handles);
    update();
}

QAction* Canvas::addTool(ActionSpec spec, std::unique_ptr<Tool> tool) {
    const QString id = spec.id;
    state_->tools[id] = std::move(tool);
    spec.checkable = true;
    QAction* action = state_->workbench.actions().add(std::move(spec), [this, id] { useTool(id); });
    if (id == state_->toolId)
        useTool(id);
    return action;
}

void Canvas::useTool(const QString& id) {
    State& s = *state_;
    const auto tool = s.tools.find(id);
    if (tool == s.tools.end())
        return;
    s.toolId = id;
    s.driver.setTool(*tool->second);
    for (const auto& entry : s.tools)
        if (QAction* action = s.workbench.actions().find(entry.first))
            action->setChecked(entry.first == id);
    s.hint.clear();
    update();
    if (isVisible()) {
        setFocus();
        repeatPointer();
    }
    emit toolChanged();
}

const QString& Canvas::toolId() const { return state_->toolId; }

void Canvas::addDropHandler(DropHandler handler) { state_->dropHandlers.push_back(std::move(handler)); }

ToolContext Canvas::context() const { return state_->driver.context(); }

ToolDriver& Canvas::driver() { return state_->driver; }

const Canvas::Aids& Canvas::aids() const { return state_->aids; }

void Canvas::setAids(const Aids& aids) {
    state_->aids = aids;
    state_->layer.invalidate();
    update();
}

QImage Canvas::levelPicture() {
    QImage image;
    state_->layer.drawLevel(image, context(), view(), layerOptions(*this));
    return image;
}

void Canvas::showToolState() {
    State& s = *state_;
    const bool onLabel =
        s.pointer && s.document && !s.driver.inGesture() && wireLabelAt(context(), fontMetrics(), *s.pointer);
    const Qt::CursorShape shape = s.panButton != Qt::NoButton ? Qt::ClosedHandCursor
                                  : s.spaceHeld               ? Qt::OpenHandCursor
                                  : onLabel                   ? Qt::PointingHandCursor
                                                              : s.driver.tool().cursor();
    if (cursor().shape() != shape)
        setCursor(shape);
    if (QString hint = s.panButton != Qt::NoButton || s.spaceHeld ? tr("Drag to pan. The wheel zooms.")
                       : onLabel ? tr("Click to change what the wire does, or to put a gate in it.")
                                 : s.driver.hint();
        hint != s.hint) {
        s.hint = std::move(hint);
        s.workbench.showHint(s.hint);
    }
    update();
}

void Canvas::paintEvent(QPaintEvent*) {
    State& s = *state_;
    const ToolContext now = context();
    const QImage& picture = s.layer.picture(now, layerOptions(*this), font());
    QPainter painter(this);
    painter.drawImage(0, 0, picture);
    painter.setRenderHint(QPainter::Antialiasing);
    Overlay overlay(painter, view());
    for (const auto& paint : s.overlays) {
        painter.save();
        paint(overlay);
        painter.restore();
    }
    std::erase_if(s.highlighted, [&](Handle handle) { return !now.document.level().contains(handle); });
    paintHighlight(overlay, now.document.level(), s.highlighted);
    paintProblemMarks(overlay, now);
    s.driver.paint(overlay);
    if (s.aids.rulers)
        paintRulers(painter, view(), palette(), now.picker.selected().bounds, cursorPosition());
}

void Canvas::resizeEvent(QResizeEvent*) {
    if (state_->awaitsFit)
        return showFirstView();
    // The top left corner stays, so that a dock or strip that appears does not shift the level under the pointer.
    const QSizeF grown = QSizeF(size()) - view().size;
    setView(view().centre + Vec2{grown.width(), -grown.height()} / (2 * view().zoom), view().zoom);
}

} // namespace jw::inline canvas
