#include "editor/formats/rube/write_parts.h"

#include "editor/formats/export/plain_values.h"
#include "editor/formats/rube/single_precision.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline formats::rube {
namespace {

void writeCustomValue(const Members& members, const CustomProperty& property) {
    const std::optional<double> number = parseNumber(property.value);
    const std::optional<bool> flag = parseFlag(property.value);
    const std::optional<Colour> colour = parseColour(property.value);
    if (property.type == CustomType::Number && number) {
        if (property.value.find_first_of(".eE") == std::string::npos && std::abs(*number) < 0x1p31)
            members.integer("int", static_cast<std::int64_t>(*number));
        else
            members.number("float", *number);
    } else if (property.type == CustomType::Bool && flag) {
        members.flag("bool", *flag);
    } else if (property.type == CustomType::Colour && colour) {
        members.colour("color", *colour);
    } else {
        members.text("string", property.value);
    }
}

void writeChain(const Members& members, Points points, bool loop) {
    if (loop) {
        members.flag("hasPrevVertex", true);
        members.vector("prevVertex", points.back());
        members.flag("hasNextVertex", true);
        members.vector("nextVertex", points[1]);
        points.push_back(points.front());
    }
    members.points("vertices", points);
}

/// Loaders weigh a body anew with each fixture, before they apply its mass data, and abort on a first one that is small
/// and far from the origin.
bool canBeWeighed(const Body& body) {
    const auto first = std::ranges::find_if(
        body.shapes, [](const Shape& shape) { return shape.density > 0 && shape.type != ShapeType::Chain; });
    return body.type != BodyType::Dynamic || body.fixedRotation || first == body.shapes.end() ||
           !drownsInertia(massOf({.shapes = {*first}}), 1e-6);
}

void writeFixture(const Members& members, const Shape& shape, const Points& piece, bool weighs) {
    DataWriter& out = members.out();
    out.beginObject();
    if (!shape.name.empty())
        members.text("name", shape.name);
    members.number("density", weighs ? shape.density : 0);
    members.number("friction", shape.friction);
    // Every loader has these defaults, and without them a million bodies stay under the limit on a file's size.
    if (shape.restitution != 0)
        members.number("restitution", shape.restitution);
    if (shape.sensor)
        members.flag("sensor", true);
    if (shape.category != 1)
        members.integer("filter-categoryBits", shape.category);
    if (shape.mask != 0xffff)
        members.integer("filter-maskBits", shape.mask);
    if (shape.group != 0)
        members.integer("filter-groupIndex", shape.group);
    members.customProperties(shape.extras->properties);
    if (shape.type == ShapeType::Circle) {
        out.key("circle").beginObject();
        members.vector("center", shape.position);
        members.number("radius", shape.radius);
    } else if (shape.type == ShapeType::Chain) {
        out.key("chain").beginObject();
        writeChain(members, piece, shape.loop && piece.size() > 2);
    } else {
        out.key("polygon").beginObject();
        members.points("vertices", piece);
    }
    out.end();
    out.end();
}

void writeMotor(const Members& members, const Joint& joint) {
    members.flag("enableMotor", joint.motor && joint.button == MotorButton::None);
    if (joint.type == JointType::Prismatic) {
        members.number("motorSpeed", joint.motorSpeed);
        members.number("maxMotorForce", joint.maxForce);
    } else {
        members.radians("motorSpeed", joint.motorSpeed);
        members.number("maxMotorTorque", joint.maxTorque);
    }
}

void writeLimits(const Members& members, const Joint& joint) {
    const double unit = joint.type == JointType::Revolute ? toRadians(1) : 1;
    members.flag("enableLimit", joint.limit);
    members.number("lowerLimit", std::min(joint.lower, joint.upper) * unit);
    members.number("upperLimit", std::max(joint.lower, joint.upper) * unit);
}

} // namespace

void Members::number(std::string_view key, double value) const { out_.key(key).number(single(value)); }

void Members::vector(std::string_view key, Vec2 value) const {
    out_.key(key).beginObject();
    number("x", value.x);
    number("y", value.y);
    out_.end();
}

void Members::points(std::string_view key, const Points& values) const {
    out_.key(key).beginObject();
    for (const auto part : {&Vec2::x, &Vec2::y}) {
        out_.key(part == &Vec2::x ? "x" : "y").beginArray();
        for (const Vec2 value : values)
            out_.number(single(value.*part));
        out_.end();
    }
    out_.end();
}

void Members::colour(std::string_view key, Colour value) const {
    out_.key(key).beginArray();
    for (const std::uint8_t part : {value.r, value.g, value.b, value.a})
        out_.number(part);
    out_.end();
}

void Members::customProperties(const std::vector<CustomProperty>& properties) const {
    if (properties.empty())
        return;
    out_.key("customProperties").beginArray();
    for (const CustomProperty& property : properties) {
        out_.beginObject();
        text("name", property.name);
        writeCustomValue(*this, property);
        out_.end();
    }
    out_.end();
}

void writeBody(const Members& members, const Body& body) {
    members.integer("type", static_cast<int>(body.type));
    if (body.type != BodyType::Static && !startsAsleep(body)) {
        members.vector("linearVelocity", body.velocity);
        members.radians("angularVelocity", body.spin);
    }
    if (!body.enabled)
        members.flag("active", false);
    members.flag("awake", !startsAsleep(body));
    if (body.type == BodyType::Dynamic) {
        members.flag("allowSleep", body.canSleep);
        members.flag("fixedRotation", body.fixedRotation);
        members.flag("bullet", body.bullet);
        members.number("linearDamping", body.linearDamping);
        members.number("angularDamping", body.angularDamping);
        members.number("gravityScale", body.gravityScale);
        const Mass mass = massOf(body);
        members.number("massData-mass", mass.mass);
        members.vector("massData-center", mass.centre);
        members.number("massData-I", mass.inertia > 0 ? mass.inertia + mass.mass * dot(mass.centre, mass.centre) : 0);
    }
    const bool weighs = canBeWeighed(body);
    members.out().key("fixture").beginArray();
    for (const Shape& shape : body.shapes) {
        if (shape.type == ShapeType::Circle)
            writeFixture(members, shape, {}, weighs);
        for (const Points& piece : shapePieces(shape))
            writeFixture(members, shape, piece, weighs);
    }
    members.out().end();
}

void writeJoint(const Members& members, const Level& level, const Joint& joint) {
    static constexpr std::string_view types[] = {"revolute", "prismatic", "distance", "rope",  "pulley",
                                                 "gear",     "weld",      "wheel",    "motor", "friction"};
    members.text("type", types[static_cast<std::size_t>(joint.type)]);
    members.flag("collideConnected", joint.collide);
    if (joint.type != JointType::Gear) {
        members.vector("anchorA", joint.anchorA);
        members.vector("anchorB", joint.anchorB);
    }
    switch (joint.type) {
    case JointType::Prismatic: members.vector("localAxisA", rotated({1, 0}, joint.axisAngle())); [[fallthrough]];
    case JointType::Revolute:
        members.radians("refAngle", jointReferenceAngle(level, joint));
        writeLimits(members, joint);
        writeMotor(members, joint);
        break;
    case JointType::Distance:
    case JointType::Weld:
        // Here and for a rope, the second key is the one that b2dJson's JavaScript loader reads.
        if (joint.type == JointType::Weld)
            for (const char* key : {"refAngle", "referenceAngle"})
                members.radians(key, jointReferenceAngle(level, joint));
        else
            members.number("length", jointLength(level, joint));
        members.number("frequency", joint.springFrequency());
        members.number("dampingRatio", joint.dampingRatio);
        break;
    case JointType::Rope:
        for (const char* key : {"maxLength", "length"})
            members.number(key, jointLength(level, joint));
        break;
    case JointType::Pulley:
        members.vector("groundAnchorA", joint.pulleyA);
        members.vector("groundAnchorB", joint.pulleyB);
        members.number("lengthA", pulleySides(level, joint)[0]);
        members.number("lengthB", pulleySides(level, joint)[1]);
        [[fallthrough]];
    case JointType::Gear: members.number("ratio", joint.ratio); break;
    case JointType::Wheel:
        members.vector("localAxisA", rotated({1, 0}, joint.axisAngle()));
        writeMotor(members, joint);
        members.number("springFrequency", joint.springFrequency());
        members.number("springDampingRatio", joint.dampingRatio);
        break;
    case JointType::Motor:
        members.vector("linearOffset", joint.anchorA);
        members.radians("refAngle", jointReferenceAngle(level, joint));
        members.number("correctionFactor", joint.correction);
        [[fallthrough]];
    case JointType::Friction:
        members.number("maxForce", joint.maxForce);
        members.number("maxTorque", joint.maxTorque);
        break;
    }
}

} // namespace jw::inline formats::rube
