#include "editor/canvas/level_layer.h"

#include "editor/canvas/marks.h"
#include "editor/canvas/rulers.h"
#include "editor/canvas/wire_marks.h"
#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "editor/tools/silhouette.h"
#include "game/draw/draw_scene.h"
#include "game/draw/dressed_ghost.h"
#include "game/hosts/qt/image_store.h"
#include "game/level/objects/path.h"

#include <QPainter>

namespace jw::inline canvas {
namespace {

/// More paths or selected outlines than this in one view cannot be told apart.
constexpr std::size_t mostOutlines = 400;
constexpr std::size_t mostDetailed = 30;
constexpr double faintOpacity = 0.3;

/// Keeps a blue outline apart from a blue sky.
void paintHalo(Overlay& overlay, const Level& level, const Object& object) {
    for (Contour& contour : silhouette(level, object, 48)) {
        if (contour.closed && !contour.points.empty())
            contour.points.push_back(contour.points.front());
        overlay.polyline(contour.points, QColor(255, 255, 255, 210), Qt::SolidLine, 4);
    }
}

} // namespace

void LevelLayer::drawLevel(QImage& image, const ToolContext& context, const CanvasView& view, const Options& options) {
    list_.begin(view.viewport(), options.pixelRatio);
    const QSize size(std::max(list_.width(), 1), std::max(list_.height(), 1));
    if (image.size() != size)
        image = QImage(size, QImage::Format_RGB32);
    image.setDevicePixelRatio(options.pixelRatio);
    drawScene(list_, context.document.level(), context.picker.scene(), images_.pictures(context.document.folder()),
              {.parallax = options.parallax, .seconds = options.time});
    painter_.paint(list_, image);
}

void LevelLayer::drawGhosts(const ToolContext& context, const Handles& marked, const Options& options) {
    const Level& level = context.document.level();
    list_.begin(context.view.viewport(), options.pixelRatio);
    for (const Handle handle : marked) {
        const Object& object = level[handle];
        const Path* path = object.path();
        if (!path)
            continue;
        const auto ghostAt = [&](Vec2 offset) {
            drawDressedGhost(list_, level, images_.pictures(context.document.folder()), object,
                             {object.position + offset, object.angle}, 0.5);
        };
        ghostAt(path->travel);
        if (path->mode == PathMode::Swing)
            ghostAt(-path->travel);
        if (options.time > 0 || path->phase != 0)
            ghostAt(options.time > 0 ? Vec2{} : pathOffset(*path, 0));
    }
    painter_.paint(list_, picture_);
}

/// Returns the selected objects in view that are left to be outlined properly.
Handles LevelLayer::drawSmallSelection(const ToolContext& context, double pixelRatio) {
    const Scene& scene = context.picker.scene();
    const Bounds visible = context.view.visible();
    const double small = context.view.metres(8);
    const double line = context.view.metres(1);
    const Colour blue = rgb(ink::selection.rgb());
    Handles large;
    list_.begin(context.view.viewport(), pixelRatio);
    for (const Handle handle : context.picker.selected().objects) {
        const Bounds b = scene.bounds(handle);
        if (!b.meets(visible) || scene.isHidden(handle))
            continue;
        if (std::max(b.size().x, b.size().y) >= small || (scene.entry(handle).kind == Kind::Joint && small < 1)) {
            if (large.size() < mostOutlines) {
                large.push_back(handle);
                continue;
            }
            list_.block({b.min, {b.max.x, b.min.y + line}}, blue);
            list_.block({b.min, {b.min.x + line, b.max.y}}, blue);
            list_.block({{b.min.x, b.max.y - line}, b.max}, blue);
            list_.block({{b.max.x - line, b.min.y}, b.max}, blue);
        } else {
            list_.block(b, blue);
        }
    }
    painter_.paint(list_, picture_);
    return large;
}

const QImage& LevelLayer::picture(const ToolContext& context, const Options& options, const QFont& font) {
    if (valid_ && view_ == context.view && options_ == options)
        return picture_;
    valid_ = true;
    view_ = context.view;
    options_ = options;
    const Level& level = context.document.level();
    drawLevel(picture_, context, view_, options);
    if (options.grid)
        paintGrid(picture_, view_, context.snapping.grid);
    Handles marked = context.picker.markedNear(view_.visible());
    if (marked.size() > mostOutlines)
        std::erase_if(marked, [&](Handle handle) { return !context.document.isSelected(handle); });
    marked.resize(std::min(marked.size(), mostOutlines));
    if (!marked.empty())
        drawGhosts(context, marked, options);
    const Handles outlined = drawSmallSelection(context, options.pixelRatio);

    QPainter painter(&picture_);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    Overlay overlay(painter, view_);
    paintLevelBounds(overlay, level.settings());
    for (const Handle handle : marked) {
        const bool selected = context.document.isSelected(handle);
        if (selected || options.hitboxes)
            paintHitbox(overlay, level[handle], selected);
        painter.setOpacity(options.faintPaths && !selected && level[handle].path() ? faintOpacity : 1);
        paintMarks(overlay, level, level[handle], selected);
        painter.setOpacity(1);
    }
    const bool few = outlined.size() <= mostDetailed;
    for (const Handle handle : outlined) {
        if (few)
            paintHalo(overlay, level, level[handle]);
        paintSilhouette(overlay, level, level[handle], ink::selection, few ? 0.1 : 0);
    }
    if (few)
        for (const Handle handle : outlined)
            paintSelectedMarks(overlay, level, level[handle]);
    for (const Handle handle : marked)
        paintWires(overlay, context, handle, options.faintWires ? faintOpacity : 1);
    return picture_;
}

} // namespace jw::inline canvas
