#include "editor/operations/neat_numbers.h"

#include <algorithm>

namespace jw::inline operations {
namespace {

void neaten(double& now, double before) {
    if (now != before)
        now = neat(now);
}

void neaten(Vec2& now, Vec2 before) {
    neaten(now.x, before.x);
    neaten(now.y, before.y);
}

void neaten(std::optional<double>& now, const std::optional<double>& before) {
    if (now && now != before)
        now = neat(*now);
}

void neaten(Points& now, const Points& before) {
    // Those after one that was inserted or removed have only changed their index.
    const auto kept = std::mismatch(now.rbegin(), now.rend(), before.rbegin(), before.rend()).first - now.rbegin();
    for (std::size_t i = 0; i + static_cast<std::size_t>(kept) < now.size(); ++i)
        neaten(now[i], i < before.size() ? before[i] : Vec2{});
}

/// A size never becomes 0.
void neatenSize(double& now, double before) {
    if (now != before && now > 0)
        now = std::max(neat(now), 0.001);
}

void neatenSize(Vec2& now, Vec2 before) {
    neatenSize(now.x, before.x);
    neatenSize(now.y, before.y);
}

void neatenBody(Body& now, const Body& before) {
    const Shape blank;
    for (std::size_t i = 0; i < now.shapes.size(); ++i) {
        Shape& shape = now.shapes[i];
        const Shape& old = i < before.shapes.size() ? before.shapes[i] : blank;
        neaten(shape.position, old.position);
        neaten(shape.angle, old.angle);
        neatenSize(shape.size, old.size);
        neatenSize(shape.radius, old.radius);
        neaten(shape.points, old.points);
    }
    neaten(now.centre, before.centre);
    neaten(now.velocity, before.velocity);
    neaten(now.force, before.force);
}

void neatenJoint(Joint& now, const Joint& before) {
    for (const auto point : {&Joint::anchorA, &Joint::anchorB, &Joint::pulleyA, &Joint::pulleyB})
        neaten(now.*point, before.*point);
    for (const auto number : {&Joint::length, &Joint::referenceAngle, &Joint::axis})
        neaten(now.*number, before.*number);
    neaten(now.lower, before.lower);
    neaten(now.upper, before.upper);
}

void neatenZone(Zone& now, const Zone& before) {
    neaten(now.hitboxOffset, before.hitboxOffset);
    neaten(now.hitboxWidth, before.hitboxWidth);
    neaten(now.hitboxHeight, before.hitboxHeight);
    neaten(now.wind, before.wind);
}

/// Both are of one kind.
void neatenObject(Object& now, const Object& before) {
    neaten(now.position, before.position);
    neaten(now.angle, before.angle);
    if (Path* path = now.path()) {
        const Path old = before.path() ? *before.path() : Path();
        neaten(path->travel, old.travel);
        neaten(path->via, old.via);
    }
    if (Body* body = now.as<Body>())
        neatenBody(*body, *before.as<Body>());
    else if (Vec2* size = now.size(); size && before.size())
        neatenSize(*size, *before.size());
    else if (double* radius = now.radius(); radius && before.radius())
        neatenSize(*radius, *before.radius());

    if (Joint* joint = now.as<Joint>())
        neatenJoint(*joint, *before.as<Joint>());
    else if (Zone* zone = now.as<Zone>())
        neatenZone(*zone, *before.as<Zone>());
    else if (Snake* snake = now.as<Snake>())
        neatenSize(snake->spacing, before.as<Snake>()->spacing);
}

Edit neatChanges(Edit edit, bool onlyJoints) {
    const bool hasInstance = std::ranges::any_of(
        edit.changes, [](const Change& change) { return change.after && change.after->kind() == Kind::Instance; });
    for (Change& change : edit.changes) {
        if (!change.after || (onlyJoints && change.after->kind() != Kind::Joint) ||
            change.after->kind() == Kind::Instance || (hasInstance && !change.after->extras->source.empty()))
            continue;
        Object object = *change.after;
        if (change.before && change.before->kind() == object.kind())
            neatenObject(object, *change.before);
        else
            object = neatObject(std::move(object));
        const bool undone = change.before && object == *change.before;
        change.after = undone ? change.before : std::make_shared<const Object>(std::move(object));
    }
    std::erase_if(edit.changes, [](const Change& change) { return change.before == change.after; });
    return edit;
}

} // namespace

double neat(double metres) {
    const auto isStepOf = [metres](double step) { return std::abs(std::remainder(metres, step)) < 1e-7; };
    return tidy(isStepOf(0.0005) || isStepOf(1.0 / 64) ? metres : std::round(metres * 1000) / 1000);
}

Vec2 neatMove(Vec2 place, Vec2 offset) {
    for (const auto axis : {&Vec2::x, &Vec2::y})
        if (offset.*axis != 0)
            offset.*axis = neat(place.*axis + offset.*axis) - place.*axis;
    return offset;
}

Transform neatTransform(const Object& object, Transform transform) {
    if (const Instance* instance = object.as<Instance>(); instance && std::remainder(object.angle, 180) == 0)
        for (const auto axis : {&Vec2::x, &Vec2::y})
            if (const double scale = neat(instance->scale.*axis * transform.scale.*axis);
                scale != 0 && transform.scale.*axis != 1)
                transform.scale.*axis = scale / instance->scale.*axis;
    const Vec2 way = transform.point(object.position) - object.position;
    transform.offset += neatMove(object.position, tidy(way)) - way;
    return transform;
}

Object neatObject(Object object) {
    neatenObject(object, Object::of(object.kind()));
    return object;
}

Edit neatEdit(Edit edit) { return neatChanges(std::move(edit), false); }

Edit neatJoints(Edit edit) { return neatChanges(std::move(edit), true); }

} // namespace jw::inline operations
