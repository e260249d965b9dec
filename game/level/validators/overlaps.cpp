// Crates and players that start inside something solid.
#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/baked_ground.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

/// Physics mends an overlap this shallow without anyone seeing it.
constexpr double harmlessDepth = 0.03;
/// The most that one object's test may cost, in pairs of edges, so that a heap of thousands of crates or of long
/// outlines costs no more than a spread.
constexpr int mostWork = 200'000;
constexpr int workOfAPair = 100;

/// The outline drawn in by harmlessDepth, or by less where the shape is thin.
Points core(Points outline) {
    const double area = signedArea(outline);
    const double depth = std::min(harmlessDepth, std::abs(area) / length(boundsOf(outline).size()) / 4);
    const auto inward = [area](Vec2 edge) { return Vec2{-edge.y, edge.x} / std::copysign(length(edge), area); };
    outline = welded(outline, true);
    Points drawn;
    for (std::size_t i = 0; i < outline.size() && outline.size() >= 3; ++i) {
        const Vec2 one = inward(outline[i] - outline[(i + outline.size() - 1) % outline.size()]);
        const Vec2 other = inward(outline[(i + 1) % outline.size()] - outline[i]);
        drawn.push_back(outline[i] + (one + other) * (depth / std::max(1 + dot(one, other), 0.02)));
    }
    return drawn;
}

/// `outline` is in the frame of the shape's body.
bool cutsInto(const Points& outline, const Shape& shape, int& workLeft) {
    const Points other = shapeOutline(shape);
    if (outline.empty() || other.empty())
        return false;
    workLeft -= static_cast<int>(outline.size() + other.size());
    if (distanceToShape(shape, outline[0]) == 0 || outlineContains(outline, other[0]))
        return true;
    const Bounds bounds = boundsOf(outline);
    const bool open = shape.type == ShapeType::Chain && !shape.loop;
    for (std::size_t i = open ? 1 : 0; i < other.size() && workLeft > 0; ++i) {
        const std::array edge{other[(i + other.size() - 1) % other.size()], other[i]};
        if (!boundsOf(edge).meets(bounds))
            continue;
        workLeft -= static_cast<int>(outline.size());
        for (std::size_t j = 0; j < outline.size(); ++j) {
            if (segmentCrossing(edge[0], edge[1], outline[j], outline[(j + 1) % outline.size()]))
                return true;
        }
    }
    return false;
}

bool shapesCollide(const Shape& a, const Shape& b) {
    if (a.sensor || b.sensor || a.oneWay || b.oneWay || a.type == ShapeType::Chain ||
        b.points.size() > limits::outlineVertices)
        return false;
    if (a.group != 0 && a.group == b.group)
        return a.group > 0;
    return (a.mask & b.category) != 0 && (b.mask & a.category) != 0;
}

bool jointKeepsApart(const Check& check, const Object& other) {
    return std::ranges::any_of(check.level.referrers(check.object.id), [&](Handle handle) {
        const auto* joint = check.level[handle].as<Joint>();
        return joint && !joint->collide && (joint->a == other.id || joint->b == other.id);
    });
}

bool bodiesOverlap(std::span<const Shape> shapes, const Pose& pose, const Object& other, int& workLeft) {
    const Pose relative = other.pose().toLocal(pose);
    for (const Shape& mine : shapes) {
        const Bounds bounds = shapeBounds(mine, relative).grown(-harmlessDepth / 10);
        for (const Shape& theirs : other.as<Body>()->shapes) {
            workLeft -= workOfAPair + static_cast<int>(theirs.points.size() / 4);
            if (workLeft < 0)
                return false;
            if (shapesCollide(mine, theirs) && bounds.meets(shapeBounds(theirs, {})) &&
                cutsInto(transformed(core(shapeOutline(mine)), relative), theirs, workLeft))
                return true;
        }
    }
    return false;
}

} // namespace

void checkOverlap(const Check& check) {
    const auto* body = check.object.as<Body>();
    const auto* player = check.object.as<Player>();
    if (!player && !(body && body->type == BodyType::Dynamic && body->enabled))
        return;
    const Shape figure{.size = player ? player->size : Vec2{}};
    const std::span<const Shape> shapes = player ? std::span(&figure, 1) : body->shapes;
    const Pose pose{check.object.position, player ? 0 : check.object.angle};
    int workLeft = mostWork;
    Handle inside = Handle::None;
    check.around.bodies.query(objectBounds(check.level, check.object), [&](Handle handle) {
        const Object& other = check.level[handle];
        // Of two crates, the later one has the problem. The lowest handle is named, whatever the order of the visits.
        const bool itsTurn = player || other.as<Body>()->type != BodyType::Dynamic || handle < check.handle;
        if (itsTurn && handle < inside && other.as<Body>()->enabled && bodiesOverlap(shapes, pose, other, workLeft) &&
            !jointKeepsApart(check, other))
            inside = handle;
        workLeft -= workOfAPair;
        return workLeft > 0;
    });
    double top = inside == Handle::None ? 0 : objectBounds(check.level, check.level[inside]).max.y;
    for (auto layer = check.around.grounds.begin(); inside == Handle::None && layer != check.around.grounds.end();
         ++layer) {
        const Object painted =
            Object::make({}, {}, Body{.shapes = solidsIn(layer->second, objectBounds(check.level, check.object))});
        if (bodiesOverlap(shapes, pose, painted, workLeft)) {
            inside = layer->first;
            top = objectBounds(check.level, painted).max.y;
        }
    }
    if (inside == Handle::None)
        return;
    const Object& other = check.level[inside];
    Problem& problem = check.warning(player ? "player-in-wall" : "overlap", JW_TEXT("\"%1\" starts inside \"%2\""),
                                     {excerpt(displayName(other))});
    if (!check.level.isReferredTo(check.object.id)) {
        const double rise = top - objectBounds(check.level, check.object).min.y;
        problem.fix = check.change(JW_TEXT("Put it on top"), [rise](Object& object) {
            object.position.y = std::round((object.position.y + rise) * 1e4) / 1e4;
        });
    }
}

} // namespace jw::inline level
