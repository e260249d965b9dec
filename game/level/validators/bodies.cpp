// What Box2D cannot take in a shape or a mass, and what surprises in a body.
#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

/// Box2D keeps 24 bits of a coordinate. A shape must stay many steps of that precision across.
bool isLostInRounding(const Shape& shape) {
    const Bounds bounds = shapeBounds(shape, {});
    const double reach = std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y});
    double thickness = shape.radius;
    if (shape.type == ShapeType::Rect)
        thickness = std::min(shape.size.x, shape.size.y);
    else if (shape.type == ShapeType::Polygon)
        thickness = std::abs(signedArea(shape.points)) / length(bounds.size());
    else if (shape.type == ShapeType::Chain)
        thickness = length(bounds.size());
    return thickness < reach * 0x1p-19;
}

void checkShape(const Check& check, const Shape& shape, std::size_t index) {
    const auto refuse = [&](std::string_view code, const char* text, std::vector<std::string> more = {}) -> Problem& {
        Problem& problem = check.error(code, text, std::move(more));
        problem.line = problem.line > 0 ? std::max(problem.line, shape.line.number) : 0;
        return problem;
    };
    const auto dropping = [&] {
        if (check.object.as<Body>()->shapes.size() == 1)
            return check.removal();
        return check.change(JW_TEXT("Delete the shape"), [index](Object& object) {
            std::vector<Shape>& shapes = object.as<Body>()->shapes;
            shapes.erase(shapes.begin() + static_cast<std::ptrdiff_t>(index));
        });
    };
    if (shape.points.size() > limits::outlineVertices) {
        refuse("too-many-points", JW_TEXT("an outline of \"%1\" has %2 points; the limit is %3"),
               {std::to_string(shape.points.size()), std::to_string(limits::outlineVertices)});
        return;
    }
    if (shape.type == ShapeType::Polygon) {
        if (const std::optional<Vec2> crossing = selfCrossing(welded(shape.points, true))) {
            const Vec2 where = check.object.pose().toWorld(shape.pose().toWorld(*crossing));
            refuse("self-crossing", JW_TEXT("the outline of \"%1\" crosses itself at %2, %3"),
                   {formatRounded(where.x), formatRounded(where.y)})
                .where = where;
            return;
        }

        if (decompose(shape.points).empty()) {
            refuse("degenerate-polygon",
                   JW_TEXT("a polygon of \"%1\" has no area: it needs three points, 6 mm apart and not in a line"))
                .fix = dropping();
            return;
        }
    } else if (shape.type == ShapeType::Chain && welded(shape.points, shape.loop).size() < (shape.loop ? 3U : 2U)) {
        refuse("degenerate-chain", JW_TEXT("a chain of \"%1\" needs two points 6 mm apart, or three if it is closed"))
            .fix = dropping();
        return;
    }
    if (isLostInRounding(shape))
        refuse("shape-too-thin",
               JW_TEXT("a shape of \"%1\" is too thin for how far it reaches from the body's origin"));
}

/// Past this, every search for the time of an impact runs to its last iteration, and a tick takes seconds.
void checkSpan(const Check& check, const Body& body) {
    constexpr double widestTurningBody = 2000;
    if (body.type != BodyType::Dynamic && (body.type == BodyType::Static || body.spin == 0))
        return;
    const Bounds bounds = objectBounds(check.level, check.object);
    if (std::max(bounds.size().x, bounds.size().y) > widestTurningBody)
        check.error("body-too-large", JW_TEXT("\"%1\" can turn, and is wider than the limit of 2 km for that"));
}

void warnOfUnused(const Check& check, const Body& body) {
    if (body.type != BodyType::Kinematic && body.path.moves()) {
        check.warning("unused-path", JW_TEXT("\"%1\" has a path, but only a kinematic body follows one")).fix =
            check.change(JW_TEXT("Remove the path"), [](Object& object) { object.as<Body>()->path = {}; });
    }
    const Shape plain;
    for (const Shape& shape : body.shapes) {
        const bool drawn = shape.type == ShapeType::Polygon || shape.type == ShapeType::Chain;
        const char* key = shape.type != ShapeType::Rect && shape.size != plain.size         ? "width, height"
                          : shape.type != ShapeType::Circle && shape.radius != plain.radius ? "radius"
                          : !drawn && !shape.points.empty()                                 ? "points"
                                                                                            : nullptr;
        if (key)
            check.warning("unused-attribute", JW_TEXT("a shape of \"%1\" is of a kind that does not use: %2"), {key});
    }
}

} // namespace

void checkShapes(const Check& check) {
    if (const auto* body = check.object.as<Body>()) {
        for (std::size_t i = 0; i < body->shapes.size(); ++i)
            checkShape(check, body->shapes[i], i);
        checkSpan(check, *body);
    }
}

void checkMass(const Check& check) {
    constexpr double leastMass = 1e-7;
    constexpr double mostMass = 1e12;
    const auto* body = check.object.as<Body>();
    if (!body || body->type != BodyType::Dynamic)
        return;
    const auto weighing = [&] {
        return check.change(JW_TEXT("Give it a mass of 1 kg"), [](Object& object) { object.as<Body>()->mass = 1; });
    };
    const double mass = massOf(*body).mass;
    if (mass == 0) {
        check
            .warning("massless-body",
                     JW_TEXT("\"%1\" is dynamic but has no mass: give it a density and a shape that is no chain"))
            .fix = weighing();
    } else if (mass < leastMass || mass > mostMass) {
        check
            .error("extreme-mass", JW_TEXT("\"%1\" weighs %2 kg; physics works from %3 to %4 kg"),
                   {formatRounded(mass), formatNumber(leastMass), formatNumber(mostMass)})
            .fix = weighing();
    }
}

void checkPlacement(const Check& check) {
    constexpr double exactReach = 2000;
    const auto* body = check.object.as<Body>();
    if (body)
        warnOfUnused(check, *body);
    // Far ground is harmless until something moves there.
    const bool moves = body ? body->type != BodyType::Static : check.object.kind() == Kind::Player;
    if (moves && length(check.object.position) > exactReach)
        check.warning("far-from-origin",
                      JW_TEXT("\"%1\" lies more than 2 km from the origin, where motion grows inexact"));
}

} // namespace jw::inline level
