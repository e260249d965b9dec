#include "editor/formats/rube/read_parts.h"
#include "editor/formats/rube/single_precision.h"
#include "game/base/geometry.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline formats::rube {
namespace {

constexpr const char* unknownBodyType = JW_TEXT("A body's type must be 0, 1 or 2, not %1.");
constexpr const char* fixtureWithoutShape = JW_TEXT("A fixture has no shape of a known kind and was left out.");
constexpr const char* fixtureTooSmall = JW_TEXT("A fixture is too small or too thin to simulate and was left out.");
constexpr const char* ghostsDropped = JW_TEXT("The ghost vertices of an edge or chain were left out.");
constexpr const char* noMassGiven = JW_TEXT("A dynamic body has neither mass nor density, and was given 1 kg.");
constexpr const char* noInertiaGiven = JW_TEXT("A body has a mass but no inertia, so its rotation was fixed.");

/// Makes it a rectangle, which has handles for its size, if its four points are exactly those of an upright one.
void spellAsRectangle(Shape& shape) {
    const Bounds bounds = boundsOf(shape.points);
    const std::array<Vec2, 4> corners{
        {bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}}};
    if (shape.points.size() != 4 || !std::ranges::is_permutation(shape.points, corners))
        return;
    const Vec2 centre{single(bounds.centre().x), single(bounds.centre().y)};
    const Vec2 size{single(bounds.size().x), single(bounds.size().y)};
    const Bounds again = Bounds::around(centre, size);
    if (Bounds{{single(again.min.x), single(again.min.y)}, {single(again.max.x), single(again.max.y)}} != bounds)
        return;
    shape.type = ShapeType::Rect;
    shape.position = centre;
    shape.size = size;
    shape.points.clear();
}

/// False, with a note, if there is nothing to simulate.
bool readGeometry(const Fields& fixture, Shape& shape) {
    shape.type = ShapeType::Chain;
    if (fixture.has("circle")) {
        shape.type = ShapeType::Circle;
        shape.position = fixture.object("circle").vector("center");
        shape.radius = fixture.object("circle").number("radius");
    } else if (fixture.has("polygon")) {
        shape.points = fixture.object("polygon").points("vertices");
        if (shape.points.size() > 2)
            shape.type = ShapeType::Polygon;
    } else if (fixture.has("edge")) {
        const Fields edge = fixture.object("edge");
        shape.points = {edge.vector("vertex1"), edge.vector("vertex2")};
        if (edge.flag("hasVertex0") || edge.flag("hasVertex3"))
            fixture.note("edge", {ghostsDropped});
    } else if (fixture.has("chain")) {
        const Fields chain = fixture.object("chain");
        shape.points = chain.points("vertices");
        shape.loop = shape.points.size() > 3 && shape.points.front() == shape.points.back();
        if (shape.loop)
            shape.points.pop_back();
        else if (chain.flag("hasPrevVertex") || chain.flag("hasNextVertex"))
            fixture.note("chain", {ghostsDropped});
    } else if (fixture.has("loop")) {
        shape.points = fixture.object("loop").points("vertices");
        shape.loop = shape.points.size() > 2;
    } else {
        fixture.note({}, {fixtureWithoutShape});
        return false;
    }

    const bool usable = shape.type == ShapeType::Circle    ? shape.radius > 0
                        : shape.type == ShapeType::Polygon ? !decompose(shape.points).empty()
                                                           : welded(shape.points, shape.loop).size() >= 2;
    if (!usable)
        fixture.note({}, {fixtureTooSmall});
    else if (shape.type == ShapeType::Polygon)
        spellAsRectangle(shape);
    return usable;
}

/// The stored mass wins. It becomes an override only where the densities give another, so that they stay editable.
void readMass(const Fields& fields, Body& body) {
    const Mass own = massOf(body);
    const double mass = fields.number("massData-mass");
    if (mass <= 0) {
        if (own.mass <= 0) {
            body.mass = 1;
            body.fixedRotation = true;
            fields.note({}, {noMassGiven});
        }
        return;
    }
    const Vec2 centre = fields.vector("massData-center");
    const double aboutOrigin = fields.number("massData-I");
    const double offset = mass * dot(centre, centre);
    if (aboutOrigin - offset <= aboutOrigin * 1e-6 && !body.fixedRotation) {
        body.fixedRotation = true;
        fields.note("massData-I", {noInertiaGiven});
    }
    const auto agree = [](double a, double b, double noise) { return std::abs(a - b) <= 1e-3 * b + noise; };
    const bool sameMass = agree(own.mass, mass, 0);
    if (body.fixedRotation) {
        body.mass = sameMass ? 0 : mass;
    } else if (!sameMass || distance(own.centre, centre) > 1e-3 ||
               !agree(own.inertia, aboutOrigin - offset, offset * 1e-5)) {
        body.mass = mass;
        body.centre = centre;
        body.inertia =
            fewestDigits(aboutOrigin - offset, [&](double inertia) { return single(inertia + offset) == aboutOrigin; });
    }
}

} // namespace

Body readBody(const Fields& fields) {
    Body body;
    const int type = fields.integer("type");
    if (type < 0 || type > 2)
        fields.fail("type", "bad-value", {unknownBodyType, {std::to_string(type)}});
    body.type = type == 2 ? BodyType::Dynamic : type == 1 ? BodyType::Kinematic : BodyType::Static;
    body.enabled = fields.flag("active", true);

    for (const Json& item : fields.list("fixture")) {
        const Fields fixture = fields.inner(item);
        Shape shape;
        shape.name = fixture.text("name");
        shape.density = fixture.number("density");
        shape.friction = fixture.number("friction");
        shape.restitution = fixture.number("restitution");
        shape.sensor = fixture.flag("sensor");
        shape.category = fixture.bits("filter-categoryBits", 1);
        shape.mask = fixture.bits("filter-maskBits", 0xffff);
        shape.group = fixture.integer("filter-groupIndex");
        fixture.readCustomProperties(shape.extras);
        if (readGeometry(fixture, shape))
            body.shapes.push_back(std::move(shape));
    }

    if (body.type == BodyType::Static)
        return body;
    body.velocity = fields.vector("linearVelocity");
    body.spin = fields.degrees("angularVelocity");
    if (body.type == BodyType::Kinematic)
        return body;
    body.fixedRotation = fields.flag("fixedRotation");
    body.bullet = fields.flag("bullet");
    body.canSleep = fields.flag("allowSleep", true);
    body.asleep = !fields.flag("awake");
    body.linearDamping = fields.number("linearDamping");
    body.angularDamping = fields.number("angularDamping");
    body.gravityScale = fields.number("gravityScale", 1);
    readMass(fields, body);
    return body;
}

} // namespace jw::inline formats::rube
