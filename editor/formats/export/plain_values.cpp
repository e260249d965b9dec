#include "editor/formats/export/plain_values.h"

#include "game/base/geometry.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/objects/path.h"
#include "game/level/properties/values.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace jw::inline formats {
namespace {

/// The shares of a leg's time at which a mover turns a corner or, if it eases, at which its speed is brought up to
/// date.
std::vector<double> keyShares(const Path& path, const Points& line, double total) {
    std::vector<double> shares{0, 1};
    double covered = 0;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        covered += distance(line[i - 1], line[i]);
        const double share = std::min(covered / total, 1.0);
        // The inverse of the easing, 3s² - 2s³.
        shares.push_back(path.easing == Easing::Smooth ? 0.5 - std::sin(std::asin(1 - 2 * share) / 3) : share);
    }
    if (path.easing == Easing::Smooth) {
        // With n even steps, straight motion is at most 0.75 * total / n² off the curve.
        constexpr double allowedError = 0.0005;
        const int steps = static_cast<int>(std::clamp(std::ceil(std::sqrt(0.75 * total / allowedError)), 2.0, 400.0));
        for (int step = 1; step < steps; ++step)
            shares.push_back(1.0 * step / steps);
    }
    return shares;
}

} // namespace

std::vector<Points> shapePieces(const Shape& shape) {
    switch (shape.type) {
    case ShapeType::Rect: return {shapeOutline(shape)};
    case ShapeType::Chain: return {welded(shapeOutline(shape), shape.loop)};
    case ShapeType::Circle: return {};
    case ShapeType::Polygon: break;
    }
    std::vector<Points> pieces = decompose(shape.points);
    for (Points& piece : pieces)
        piece = transformed(piece, shape.pose());
    return pieces;
}

bool startsAsleep(const Body& body) { return body.type == BodyType::Dynamic && body.asleep && body.canSleep; }

bool drownsInertia(const Mass& mass, double share) {
    return mass.inertia > 0 && mass.inertia < share * mass.mass * dot(mass.centre, mass.centre);
}

Level withMassesNearOrigins(const Level& level) {
    EditBuilder edit(level);
    std::unordered_map<std::string_view, Vec2> shifts;
    for (const Handle handle : level.ofKind(Kind::Body)) {
        const Body& body = *level[handle].as<Body>();
        const Mass mass = body.type == BodyType::Dynamic && !body.fixedRotation ? massOf(body) : Mass();
        if (!drownsInertia(mass, 1e-3))
            continue;
        shifts[level[handle].id] = mass.centre;
        Object& moved = edit.change(handle);
        moved.position = moved.pose().toWorld(mass.centre);
        moved.as<Body>()->centre = {};
        for (Shape& shape : moved.as<Body>()->shapes)
            shape.position = shape.position - mass.centre;
    }
    const auto shiftOf = [&](const std::string& id) { return shifts.contains(id) ? shifts.at(id) : Vec2(); };
    for (const Handle handle : level.ofKind(Kind::Joint)) {
        const Joint& joint = *level[handle].as<Joint>();
        if (!shifts.contains(joint.a) && !shifts.contains(joint.b))
            continue;
        Joint& moved = *edit.change(handle).as<Joint>();
        moved.anchorA = joint.anchorA - shiftOf(joint.a);
        moved.anchorB = joint.anchorB - shiftOf(joint.b);
        if (joint.type == JointType::Motor)
            moved.anchorA = moved.anchorA + rotated(shiftOf(joint.b), jointReferenceAngle(level, joint));
    }
    Level shifted = level;
    shifted.apply(edit.finish());
    return shifted;
}

std::array<double, 2> pulleySides(const Level& level, const Joint& joint) {
    const std::array<Vec2, 2> anchors = jointAnchors(level, joint);
    const Vec2 placed{distance(anchors[0], joint.pulleyA), distance(anchors[1], joint.pulleyB)};
    const double total = placed.x + joint.ratio * placed.y;
    if (!joint.length || total <= 0)
        return {joint.length.value_or(placed.x), placed.y};
    return {placed.x * *joint.length / total, placed.y * *joint.length / total};
}

const Object* entityTypeOf(const Level& level, const Object& object) {
    if (const Marker* marker = object.as<Marker>())
        return level.find(marker->type);
    const Region* region = object.as<Region>();
    return region ? level.find(region->type) : nullptr;
}

std::vector<CustomProperty> fieldsOf(const Level& level, const Object& object) {
    std::vector<CustomProperty> fields = object.extras->properties;
    if (const Object* type = entityTypeOf(level, object)) {
        std::unordered_set<std::string_view> own;
        for (const CustomProperty& field : object.extras->properties)
            own.insert(field.name);
        for (const CustomProperty& field : type->extras->properties)
            if (!own.contains(field.name))
                fields.push_back(field);
    }
    return fields;
}

Value typedValueOf(const CustomProperty& property) {
    if (const auto number = parseNumber(property.value); number && property.type == CustomType::Number)
        return *number;
    if (const auto flag = parseFlag(property.value); flag && property.type == CustomType::Bool)
        return *flag;
    return property.value;
}

Footprint footprintOf(const Object& object) {
    if (const Zone* zone = object.as<Zone>())
        return {zone->hitboxOffset, zone->hitboxSize()};
    if (const double* radius = object.radius())
        return {{}, Vec2{2, 2} * *radius};
    return {{}, object.size() ? *object.size() : Vec2()};
}

PathKeys timelineOf(const Path& path) {
    Path unphased = path;
    unphased.phase = 0;
    const Route route(unphased);
    if (!(route.period() > 0))
        return {};
    const bool comesBack = path.mode == PathMode::Return || path.mode == PathMode::Swing;
    const double leg = route.period() / (comesBack ? 2 : 1) - path.wait;
    // A swing starts in the middle of its line, where the others start at an end.
    const double lead = path.mode == PathMode::Swing ? path.wait + leg / 2 : 0;

    std::vector<double> times{0};
    for (const double share : keyShares(path, routePoints(path), leg * path.speed)) {
        times.push_back(path.wait + share * leg);
        if (comesBack)
            times.push_back(route.period() - share * leg);
    }
    std::ranges::sort(times);

    const auto tidy = [](double value) { return std::round(value * 1e9) / 1e9; };
    PathKeys timeline{.start = tidy(lead + path.phase * route.period()), .loops = path.mode != PathMode::Once};
    for (const double time : times) {
        const Vec2 offset = route.offsetAt(time - lead);
        if (timeline.keys.empty() || tidy(time) > timeline.keys.back().time)
            timeline.keys.push_back({tidy(time), {tidy(offset.x), tidy(offset.y)}});
    }
    return timeline.keys.size() < 2 ? PathKeys{} : timeline;
}

} // namespace jw::inline formats
