#include "editor/operations/body_operations.h"

#include "editor/operations/links.h"
#include "game/base/geometry.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/project/instances.h"

#include <algorithm>

namespace jw::inline operations {
namespace {

constexpr int carvedCircleSides = 48;

template <class Wanted> Handles bodiesAmong(const Level& level, std::span<const Handle> handles, Wanted wanted) {
    Handles bodies;
    std::ranges::copy_if(handles, std::back_inserter(bodies),
                         [&](Handle handle) { return level[handle].kind() == Kind::Body && wanted(level[handle]); });
    level.sortByRank(bodies);
    return bodies;
}

Handles bodiesAmong(const Level& level, std::span<const Handle> handles) {
    return bodiesAmong(level, handles, [](const Object&) { return true; });
}

bool isSolidArea(const Shape& shape) { return shape.type != ShapeType::Chain && !shape.sensor; }

void handOver(Object& referrer, const Object& from, const Object& to) {
    if (Joint* joint = referrer.as<Joint>())
        handOverJoint(*joint, from, to);
    rewriteReferences(referrer, [&](std::string& id) {
        if (id == from.id)
            id = to.id;
    });
}

/// With the material of `model`; the outline is in the body's frame.
Shape polygonLike(const Shape& model, Points outline) {
    Shape shape = model;
    shape.type = ShapeType::Polygon;
    shape.position = {};
    shape.angle = 0;
    shape.size = Shape{}.size;
    shape.radius = Shape{}.radius;
    for (Vec2& point : outline)
        point = tidy(point);
    shape.points = std::move(outline);
    return shape;
}

double areaOfOutlines(const Outlines& outlines) {
    double area = 0;
    for (const Points& outline : outlines)
        area += std::abs(signedArea(outline));
    return area;
}

} // namespace

void handOverJoint(Joint& joint, const Object& from, const Object& to) {
    const double turn = from.angle - to.angle;
    if (joint.a == from.id) {
        joint.a = to.id;
        joint.anchorA = tidy(to.pose().toLocal(from.pose().toWorld(joint.anchorA)));
        if (turn != 0 && (joint.type == JointType::Prismatic || joint.type == JointType::Wheel))
            joint.axis = tidyAngle(joint.axisAngle() + turn);
        if (joint.referenceAngle)
            joint.referenceAngle = tidy(*joint.referenceAngle + turn);
    }
    if (joint.b == from.id) {
        joint.b = to.id;
        joint.anchorB = tidy(to.pose().toLocal(from.pose().toWorld(joint.anchorB)));
        if (joint.referenceAngle)
            joint.referenceAngle = tidy(*joint.referenceAngle - turn);
    }
}

Handle mergeBodies(EditBuilder& edit, std::span<const Handle> handles) {
    const Level& level = edit.level();
    const Handles bodies = bodiesAmong(level, handles);
    if (bodies.size() < 2)
        return Handle::None;
    const Object& target = level[bodies.front()];
    Handles pointless;
    for (const Handle handle : std::span(bodies).subspan(1)) {
        const Object& object = level[handle];
        Object& merged = edit.change(bodies.front());
        for (Shape shape : object.as<Body>()->shapes) {
            const Pose pose = target.pose().toLocal(object.pose().toWorld(shape.pose()));
            shape.position = tidy(pose.position);
            shape.angle = tidyAngle(pose.angle);
            merged.as<Body>()->shapes.push_back(std::move(shape));
        }
        for (const CustomProperty& property : object.extras->properties)
            if (std::ranges::count(merged.extras->properties, property.name, &CustomProperty::name) == 0)
                merged.extras.edit().properties.push_back(property);
        for (const Handle other : referrersOf(level, handle)) {
            if (!edit.peek(other))
                continue;
            Object& referrer = edit.change(other);
            handOver(referrer, object, target);
            if (const Joint* joint = referrer.as<Joint>();
                joint && joint->type != JointType::Gear && joint->a == joint->b)
                pointless.push_back(other);
        }
        edit.remove(handle);
    }
    removeWithDependants(edit, pointless);
    return bodies.front();
}

Handles splitBodies(EditBuilder& edit, std::span<const Handle> handles) {
    const Level& level = edit.level();
    Handles all;
    for (const Handle handle : bodiesAmong(level, handles)) {
        const Object& whole = level[handle];
        const std::vector<Shape>& shapes = whole.as<Body>()->shapes;
        all.push_back(handle);
        if (shapes.size() < 2)
            continue;
        Object model = whole;
        Body& modelBody = *model.as<Body>();
        modelBody.shapes.clear();
        modelBody.mass = modelBody.inertia = 0;
        modelBody.centre = {};
        std::vector<Object> pieces(shapes.size(), model);
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            Object& piece = pieces[i];
            Shape& shape = piece.as<Body>()->shapes.emplace_back(shapes[i]);
            piece.position = tidy(whole.pose().toWorld(shape.position));
            piece.angle = tidyAngle(whole.angle + shape.angle);
            shape.position = {};
            shape.angle = 0;
            if (i > 0) {
                piece.id = randomIdFor(piece);
                piece.name = shape.name;
                unlinkMember(piece);
                all.push_back(edit.add(piece));
            }
        }
        edit.change(handle) = pieces.front();
        for (const Handle other : referrersOf(level, handle)) {
            const Object& before = level[other];
            const Joint* joint = before.as<Joint>();
            if (!joint && before.carrier() != whole.id)
                continue;
            const Vec2 at = !joint                 ? whole.pose().toLocal(before.position)
                            : joint->a == whole.id ? joint->anchorA
                                                   : joint->anchorB;
            const auto nearest =
                std::ranges::min_element(shapes, {}, [&](const Shape& shape) { return distanceToShape(shape, at); });
            handOver(edit.change(other), whole, pieces[static_cast<std::size_t>(nearest - shapes.begin())]);
        }
    }
    return all;
}

void setBodyType(EditBuilder& edit, std::span<const Handle> handles, BodyType type) {
    for (const Handle handle : bodiesAmong(edit.level(), handles))
        edit.change(handle).as<Body>()->type = type;
}

void convertToPolygons(EditBuilder& edit, std::span<const Handle> handles) {
    for (const Handle handle : bodiesAmong(edit.level(), handles))
        for (Shape& shape : edit.change(handle).as<Body>()->shapes)
            if (shape.type == ShapeType::Rect || shape.type == ShapeType::Circle)
                shape = polygonLike(shape, shapeOutline(shape, 16));
}

bool isCarvable(const Object& object) {
    const Body* body = object.as<Body>();
    return body && body->type == BodyType::Static && std::ranges::any_of(body->shapes, isSolidArea);
}

Handle uniteBodies(EditBuilder& edit, std::span<const Handle> handles) {
    const Handles bodies = bodiesAmong(edit.level(), handles, isCarvable);
    const Handle united = bodies.size() == 1 ? bodies.front() : mergeBodies(edit, bodies);
    if (united == Handle::None)
        return united;
    // Only shapes of one material become one outline, so that ice stays ice.
    std::vector<Shape>& shapes = edit.change(united).as<Body>()->shapes;
    std::vector<std::pair<Shape, Outlines>> materials;
    for (Shape shape : std::exchange(shapes, {})) {
        if (!isSolidArea(shape)) {
            shapes.push_back(std::move(shape));
            continue;
        }
        const Shape material = polygonLike(shape, {});
        auto known = std::ranges::find(materials, material, &std::pair<Shape, Outlines>::first);
        if (known == materials.end())
            known = materials.insert(known, {material, {}});
        known->second.push_back(shapeOutline(shape, carvedCircleSides));
    }
    for (const auto& [model, outlines] : materials)
        for (Points& outline : unite(outlines))
            shapes.push_back(polygonLike(model, std::move(outline)));
    return united;
}

Handles subtractTopBody(EditBuilder& edit, std::span<const Handle> handles) {
    Handles bodies = bodiesAmong(edit.level(), handles, isCarvable);
    if (bodies.size() < 2)
        return bodies;
    const Handle top = bodies.back();
    bodies.pop_back();
    const Object& cutter = edit.level()[top];
    Outlines cut;
    for (const Shape& shape : cutter.as<Body>()->shapes)
        if (isSolidArea(shape))
            cut.push_back(transformed(shapeOutline(shape, carvedCircleSides), cutter.pose()));
    carve(edit, bodies, cut);
    removeWithDependants(edit, {&top, 1});
    std::erase_if(bodies, [&](Handle handle) { return !edit.peek(handle); });
    return bodies;
}

void carve(EditBuilder& edit, std::span<const Handle> bodies, const Outlines& cut) {
    Handles gone;
    for (const Handle handle : bodiesAmong(edit.level(), bodies, isCarvable)) {
        Object& object = edit.change(handle);
        Outlines localCut = cut;
        for (Points& outline : localCut)
            for (Vec2& point : outline)
                point = object.pose().toLocal(point);
        std::vector<Shape>& shapes = object.as<Body>()->shapes;
        for (Shape& shape : std::exchange(shapes, {})) {
            const Outlines before = isSolidArea(shape) ? unite({shapeOutline(shape, carvedCircleSides)}) : Outlines{};
            Outlines after = subtract(before, localCut);
            if (areaOfOutlines(before) - areaOfOutlines(after) < 1e-6) {
                shapes.push_back(std::move(shape));
                continue;
            }
            for (Points& outline : after)
                if (!decompose(outline).empty())
                    shapes.push_back(polygonLike(shape, std::move(outline)));
        }
        if (shapes.empty())
            gone.push_back(handle);
    }
    removeWithDependants(edit, gone);
}

} // namespace jw::inline operations
