#include "editor/tools/silhouette.h"

#include "editor/tools/picker.h"
#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/tilesets.h"

#include <algorithm>

namespace jw::inline tools {

Contour contourOf(const Shape& shape, const Pose& body, int circleSides) {
    return {transformed(shapeOutline(shape, circleSides), body), shape.type != ShapeType::Chain || shape.loop};
}

std::vector<Contour> silhouette(const Level& level, const Object& object, int circleSides) {
    std::vector<Contour> contours;
    if (const Body* body = object.as<Body>()) {
        for (const Shape& shape : body->shapes)
            contours.push_back(contourOf(shape, object.pose(), circleSides));
    } else if (const Joint* joint = object.as<Joint>()) {
        const auto ends = jointAnchors(level, *joint);
        contours.push_back({joint->type == JointType::Pulley ? Points{ends[0], joint->pulleyA, joint->pulleyB, ends[1]}
                                                             : Points{ends[0], ends[1]},
                            false});
    } else if (const Sprite* sprite = object.as<Sprite>()) {
        contours.push_back({rectangleCorners(spriteCentre(object, *sprite), sprite->size)});
    } else if (const double* radius = object.radius()) {
        contours.push_back({circlePoints(object.position, *radius, circleSides)});
    } else if (const Vec2* size = object.size()) {
        contours.push_back({rectangleCorners(object.pose(), *size)});
    } else if (const Bounds bounds = objectBounds(level, object); !bounds.empty()) {
        contours.push_back({rectangleCorners({bounds.centre()}, bounds.size())});
    }
    return contours;
}

double distanceToObject(const Level& level, const Object& object, Vec2 point) {
    double nearest = Bounds::infinity;
    if (const Body* body = object.as<Body>()) {
        const Vec2 local = object.pose().toLocal(point);
        for (const Shape& shape : body->shapes)
            nearest = std::min(nearest, distanceToShape(shape, local));
        return body->shapes.empty() ? length(local) : nearest;
    }
    if (const TileRows* rows = rowsOf(object)) {
        const CellFrame frame = cellFrameOf(object);
        const CellRect around = frame.cellsIn({point, point}).grown(1);
        for (const bool pinned : {false, true}) {
            CellGrid(*rows, pinned).forEachSpanIn(around, [&](const CellSpan& span) {
                const Bounds b = frame.boundsOf({span.column, span.row, span.column + span.count, span.row + 1});
                nearest = std::min(nearest, distance(point, {std::clamp(point.x, b.min.x, b.max.x),
                                                             std::clamp(point.y, b.min.y, b.max.y)}));
            });
        }
        return nearest;
    }
    // A camera zone lies over a whole room, so only its frame and the badge in its corner count.
    const bool hollow = isZoneOf(&object, ZoneType::Camera) &&
                        distance(object.pose().toLocal(point), Vec2{-object.size()->x, object.size()->y} / 2) > 1;
    for (const Contour& contour : silhouette(level, object)) {
        if (contour.closed && !hollow && outlineContains(contour.points, point))
            return 0;
        nearest = std::min(nearest, distanceToLine(contour.points, contour.closed, point));
    }
    return nearest;
}

void paintContour(Overlay& overlay, const Contour& contour, QColor colour, double fill, Qt::PenStyle style) {
    if (contour.closed)
        overlay.outline(contour.points, colour, fill, style);
    else
        overlay.polyline(contour.points, colour, style, 2);
}

void paintSilhouette(Overlay& overlay, const Level& level, const Object& object, QColor colour, double fill) {
    for (const Contour& contour : silhouette(level, object, 48))
        paintContour(overlay, contour, colour,
                     object.is(Trait::Cells) || isZoneOf(&object, ZoneType::Camera) ? 0 : fill);
    if (const Joint* joint = object.as<Joint>())
        for (const Vec2 anchor : jointAnchors(level, *joint))
            overlay.outline(circlePoints(anchor, overlay.view().metres(10), 20), colour);
}

void paintHighlight(Overlay& overlay, const Level& level, std::span<const Handle> handles) {
    if (handles.size() > 200)
        return paintHighlight(overlay, boundsWithContents(level, handles));
    for (const Handle handle : handles) {
        if (isContainer(level[handle].kind()))
            paintHighlight(overlay, boundsWithContents(level, {&handle, 1}));
        else
            paintSilhouette(overlay, level, level[handle], ink::hover, 0.18);
    }
}

void paintHighlight(Overlay& overlay, const Bounds& bounds) { overlay.box(bounds, ink::hover, 0.1); }

Points waypointsOf(const Object& object) {
    Points points{object.position};
    if (const Path* path = object.path()) {
        for (const Vec2 offset : path->via)
            points.push_back(object.position + offset);
        points.push_back(object.position + path->travel);
    }
    return points;
}

} // namespace jw::inline tools
