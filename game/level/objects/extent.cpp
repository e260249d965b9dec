#include "game/level/objects/extent.h"

#include "game/base/geometry.h"
#include "game/level/edits/references.h"
#include "game/level/tiles/tilesets.h"

#include <algorithm>

namespace jw::inline level {
namespace {

constexpr Vec2 markerSize{0.6, 0.6};
constexpr Vec2 chipSize{1.5, 0.9};
constexpr double jointReach = 0.15;

std::array<Vec2, 2> ownAnchors(const Level& level, const Joint& joint) {
    return {frameOf(level, joint.a).toWorld(joint.anchorA), frameOf(level, joint.b).toWorld(joint.anchorB)};
}

Vec2 gearEnd(const Level& level, const std::string& id) {
    const Object* object = level.find(id);
    const Joint* joint = object ? object->as<Joint>() : nullptr;
    return joint ? ownAnchors(level, *joint)[1] : Vec2{};
}

Bounds cellBounds(const Object& layer, const TileRows& rows) {
    const CellFrame frame = cellFrameOf(layer);
    Bounds bounds;
    for (const TileRow& row : rows) {
        bounds.add(frame.corner(row.column, row.row));
        bounds.add(frame.corner(static_cast<double>(row.column + row.cells.summary().width), row.row + 1.0));
    }
    return bounds;
}

Mass shapeMass(const Shape& shape) {
    switch (shape.type) {
    case ShapeType::Rect: {
        const double mass = shape.density * shape.size.x * shape.size.y;
        return {mass, shape.position, mass * dot(shape.size, shape.size) / 12};
    }
    case ShapeType::Circle: {
        const double mass = shape.density * pi * shape.radius * shape.radius;
        return {mass, shape.position, mass * shape.radius * shape.radius / 2};
    }
    case ShapeType::Polygon: {
        const double area = signedArea(shape.points);
        if (area == 0)
            break;
        Vec2 centre;
        double spread = 0; // The mean squared distance from the first point.
        for (std::size_t i = 2; i < shape.points.size(); ++i) {
            const Vec2 a = shape.points[i - 1] - shape.points[0];
            const Vec2 b = shape.points[i] - shape.points[0];
            const double weight = cross(a, b) / 2 / area;
            centre += (a + b) * (weight / 3);
            spread += weight * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
        }
        const double mass = shape.density * std::abs(area);
        return {mass, shape.pose().toWorld(shape.points[0] + centre), mass * (spread - dot(centre, centre))};
    }
    case ShapeType::Chain: break;
    }
    return {};
}

} // namespace

Points shapeOutline(const Shape& shape, int circleSides) {
    if (shape.type == ShapeType::Rect)
        return rectangleCorners(shape.pose(), shape.size);
    if (shape.type == ShapeType::Circle)
        return circlePoints(shape.position, shape.radius, circleSides);
    return transformed(shape.points, shape.pose());
}

Bounds shapeBounds(const Shape& shape, const Pose& body) {
    const Pose pose = body.toWorld(shape.pose());
    if (shape.type == ShapeType::Rect)
        return rectangleBounds(pose, shape.size);
    if (shape.type == ShapeType::Circle)
        return Bounds{pose.position, pose.position}.grown(std::abs(shape.radius));
    return boundsOf(transformed(shape.points, pose));
}

double distanceToShape(const Shape& shape, Vec2 point) {
    const Vec2 local = shape.pose().toLocal(point);
    switch (shape.type) {
    case ShapeType::Rect:
        return length({std::max(std::abs(local.x) - std::abs(shape.size.x) / 2, 0.0),
                       std::max(std::abs(local.y) - std::abs(shape.size.y) / 2, 0.0)});
    case ShapeType::Circle: return std::max(length(local) - std::abs(shape.radius), 0.0);
    case ShapeType::Polygon:
        return outlineContains(shape.points, local) ? 0 : distanceToLine(shape.points, true, local);
    case ShapeType::Chain: break;
    }
    return distanceToLine(shape.points, shape.loop, local);
}

Pose frameOf(const Level& level, std::string_view id) {
    const Object* object = id.empty() ? nullptr : level.find(id);
    return object ? object->pose() : Pose{};
}

std::array<Vec2, 2> jointAnchors(const Level& level, const Joint& joint) {
    if (joint.type == JointType::Gear)
        return {gearEnd(level, joint.joint1), gearEnd(level, joint.joint2)};
    return ownAnchors(level, joint);
}

double jointLength(const Level& level, const Joint& joint) {
    if (joint.length)
        return *joint.length;
    const auto [a, b] = jointAnchors(level, joint);
    if (joint.type == JointType::Pulley)
        return distance(a, joint.pulleyA) + joint.ratio * distance(b, joint.pulleyB);
    return distance(a, b);
}

double jointReferenceAngle(const Level& level, const Joint& joint) {
    return joint.referenceAngle.value_or(frameOf(level, joint.b).angle - frameOf(level, joint.a).angle);
}

Pose spriteCentre(const Object& object, const Sprite& sprite) {
    return {object.pose().toWorld(Vec2{-sprite.origin.x * sprite.size.x, -sprite.origin.y * sprite.size.y}),
            object.angle};
}

Bounds objectBounds(const Level& level, const Object& object) {
    Bounds bounds;
    if (const auto* body = object.as<Body>()) {
        for (const Shape& shape : body->shapes)
            bounds.add(shapeBounds(shape, object.pose()));
    } else if (const auto* joint = object.as<Joint>()) {
        bounds = boundsOf(jointAnchors(level, *joint));
        if (joint->type == JointType::Pulley)
            bounds.add(boundsOf(std::array{joint->pulleyA, joint->pulleyB}));
        bounds = bounds.grown(jointReach);
    } else if (const auto* sprite = object.as<Sprite>()) {
        bounds = rectangleBounds(spriteCentre(object, *sprite), sprite->size);
    } else if (const TileRows* rows = rowsOf(object)) {
        bounds = cellBounds(object, *rows);
    } else if (object.kind() == Kind::Logic) {
        bounds = Bounds::around(object.position, chipSize);
    } else if (const double* radius = object.radius()) {
        bounds = Bounds{object.position, object.position}.grown(*radius);
    } else if (const Vec2* size = object.size()) {
        bounds = rectangleBounds({object.position, object.is(Trait::Upright) ? 0 : object.angle}, *size);
    }
    return bounds.empty() && isPlaced(object.kind()) ? Bounds::around(object.position, markerSize) : bounds;
}

Bounds levelBounds(const Level& level) {
    Bounds bounds;
    for (const Handle handle : level.handles())
        bounds.add(objectBounds(level, level[handle]));
    return bounds;
}

Mass massOf(const Body& body) {
    if (body.mass > 0 && body.inertia > 0)
        return {body.mass, body.centre, body.inertia};
    Mass whole;
    for (const Shape& shape : body.shapes) {
        const Mass part = shapeMass(shape);
        if (part.mass <= 0)
            continue;
        const Vec2 apart = part.centre - whole.centre;
        const double partShare = part.mass / (whole.mass + part.mass);
        whole = {whole.mass + part.mass, whole.centre + apart * partShare,
                 whole.inertia + part.inertia + whole.mass * partShare * dot(apart, apart)};
    }
    if (body.mass > 0)
        whole = {body.mass, whole.centre, whole.mass > 0 ? whole.inertia * (body.mass / whole.mass) : 0};
    return whole;
}

Bounds boundsWithContents(const Level& level, std::span<const Handle> handles) {
    Bounds bounds;
    for (const Handle handle : handles) {
        if (!isContainer(level[handle].kind())) {
            bounds.add(objectBounds(level, level[handle]));
            continue;
        }
        for (const Handle member : withDescendants(level, {&handle, 1}))
            if (!isContainer(level[member].kind()))
                bounds.add(objectBounds(level, level[member]));
    }
    return bounds;
}

} // namespace jw::inline level
