#include "game/level/properties/path_rows.h"
#include "game/level/properties/surface_rows.h"

namespace jw::inline level {
namespace rows {
namespace {

bool isDynamicBody(const Object& object) { return object.as<Body>()->type == BodyType::Dynamic; }
bool isMovableBody(const Object& object) { return object.as<Body>()->type != BodyType::Static; }
bool hasOwnMass(const Object& object) { return isDynamicBody(object) && object.as<Body>()->mass > 0; }
bool hasOwnInertia(const Object& object) { return hasOwnMass(object) && object.as<Body>()->inertia > 0; }
template <ShapeType... Types> bool isShape(const Shape& shape) { return ((shape.type == Types) || ...); }

} // namespace

template <> std::span<const Choice> choicesOf<BodyType>() {
    static constexpr std::array choices{Choice{"static", JW_TEXT("Static")}, Choice{"kinematic", JW_TEXT("Kinematic")},
                                        Choice{"dynamic", JW_TEXT("Dynamic")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<PathMode>() {
    static constexpr std::array choices{Choice{"return", JW_TEXT("Out and back")},
                                        Choice{"swing", JW_TEXT("Swing to both sides")},
                                        Choice{"loop", JW_TEXT("Loop")}, Choice{"once", JW_TEXT("Once")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<Easing>() {
    static constexpr std::array choices{Choice{"linear", JW_TEXT("Linear")}, Choice{"smooth", JW_TEXT("Smooth")}};
    return choices;
}

void addRows(Table<Shape>& table) {
    table.section(JW_TEXT("Shape"));
    table.row<&Shape::name>("name", JW_TEXT("Name"), JW_TEXT("A name of your own."));
    table
        .row<&Shape::position, &Vec2::x>("x", JW_TEXT("Offset X"),
                                         JW_TEXT("Of the shape's centre, in the body's frame."))
        .in(Unit::Metres, place);
    table
        .row<&Shape::position, &Vec2::y>("y", JW_TEXT("Offset Y"),
                                         JW_TEXT("Of the shape's centre, in the body's frame."))
        .in(Unit::Metres, place);
    table.section(JW_TEXT("Shape"), isShape<ShapeType::Rect>);
    addSizeRows<&Shape::size>(table);
    table.section(JW_TEXT("Shape"));
    table.row<&Shape::angle>("angle", JW_TEXT("Angle"), JW_TEXT("Counter-clockwise, in the body's frame."))
        .in(Unit::Degrees, turn);
    table.row<&Shape::radius>("radius", JW_TEXT("Radius"), JW_TEXT("Of the circle."))
        .in(Unit::Metres, {0.005, 50'000})
        .when(isShape<ShapeType::Circle>);
    table.row<&Shape::points>("points", JW_TEXT("Points"), JW_TEXT("Any simple outline, in either winding."))
        .in(Unit::Metres, place)
        .when(isShape<ShapeType::Polygon, ShapeType::Chain>);
    table.row<&Shape::loop>("loop", JW_TEXT("Closed"), JW_TEXT("The chain's last point joins its first."))
        .when(isShape<ShapeType::Chain>);
    table.section(JW_TEXT("Material"));
    table.row<&Shape::density>("density", JW_TEXT("Density"), JW_TEXT("Mass for each square metre."))
        .in(Unit::KilogramsPerSquareMetre, {0, 1e6});
    addContactRows<Shape>(table);
    table.section(JW_TEXT("Surface"));
    addFootingRows<Shape>(table);
    table.section(JW_TEXT("Collision"));
    table.row<&Shape::sensor>("sensor", JW_TEXT("Sensor"), JW_TEXT("Things pass through it."));
    table.row<&Shape::category>("category", JW_TEXT("Category"),
                                JW_TEXT("The collision categories that it belongs to, a bit for each."));
    table.row<&Shape::mask>("mask", JW_TEXT("Collides with"),
                            JW_TEXT("The collision categories that it meets, a bit for each."));
    table
        .row<&Shape::group>(
            "group", JW_TEXT("Collision group"),
            JW_TEXT("Shapes of the same group always collide if it is above 0, and never if it is below."))
        .in(Unit::None, {-32768, 32767});
}

} // namespace rows

using namespace rows;

void Body::describe(ObjectRows& table) {
    table.section(JW_TEXT("Body"));
    table
        .row<&Body::type>(
            "type", JW_TEXT("Type"),
            JW_TEXT("A static body stays, a kinematic one follows its path, and a dynamic one obeys physics."))
        .always();
    addPathRows<&Body::path>(table);
    table.section(JW_TEXT("Motion"), isMovableBody);
    table
        .row<&Body::velocity, &Vec2::x>("velocity-x", JW_TEXT("Velocity X"),
                                        JW_TEXT("Its speed to the right at the start. A kinematic body keeps it."))
        .in(Unit::MetresPerSecond, signedSpeed);
    table
        .row<&Body::velocity, &Vec2::y>("velocity-y", JW_TEXT("Velocity Y"),
                                        JW_TEXT("Its speed upwards at the start. A kinematic body keeps it."))
        .in(Unit::MetresPerSecond, signedSpeed);
    table
        .row<&Body::spin>("spin", JW_TEXT("Spin"),
                          JW_TEXT("How fast it turns counter-clockwise at the start. A kinematic body keeps it."))
        .in(Unit::DegreesPerSecond, {-5400, 5400});
    table.section(JW_TEXT("Dynamics"), isDynamicBody);
    table.row<&Body::mass>("mass", JW_TEXT("Mass override"), JW_TEXT("0 takes the mass from the shapes' densities."))
        .in(Unit::Kilograms, {0, 1e9});
    table
        .row<&Body::inertia>("inertia", JW_TEXT("Inertia override"),
                             JW_TEXT("About the centre of mass. 0 takes it and the centre from the shapes."))
        .in(Unit::KilogramSquareMetres, {0, 1e12})
        .when(hasOwnMass);
    table
        .row<&Body::centre, &Vec2::x>("centre-x", JW_TEXT("Mass centre X"),
                                      JW_TEXT("In the body's frame; used with the inertia override."))
        .in(Unit::Metres, place)
        .when(hasOwnInertia);
    table
        .row<&Body::centre, &Vec2::y>("centre-y", JW_TEXT("Mass centre Y"),
                                      JW_TEXT("In the body's frame; used with the inertia override."))
        .in(Unit::Metres, place)
        .when(hasOwnInertia);
    table
        .row<&Body::gravityScale>("gravity-scale", JW_TEXT("Gravity scale"),
                                  JW_TEXT("1 falls normally, 0 floats, and below 0 rises."))
        .in(Unit::None, {-100, 100});
    table
        .row<&Body::linearDamping>("linear-damping", JW_TEXT("Linear damping"),
                                   JW_TEXT("How quickly it slows down by itself."))
        .in(Unit::PerSecond, {0, 1000});
    table
        .row<&Body::angularDamping>("angular-damping", JW_TEXT("Angular damping"),
                                    JW_TEXT("How quickly it stops turning by itself."))
        .in(Unit::PerSecond, {0, 1000});
    table.row<&Body::force, &Vec2::x>("force-x", JW_TEXT("Force X"), JW_TEXT("A constant push to the right."))
        .in(Unit::Newtons, {-1e9, 1e9});
    table.row<&Body::force, &Vec2::y>("force-y", JW_TEXT("Force Y"), JW_TEXT("A constant push upwards."))
        .in(Unit::Newtons, {-1e9, 1e9});
    table.row<&Body::torque>("torque", JW_TEXT("Torque"), JW_TEXT("A constant twist counter-clockwise."))
        .in(Unit::NewtonMetres, {-1e9, 1e9});
    table.row<&Body::fixedRotation>("fixed-rotation", JW_TEXT("Fixed rotation"), JW_TEXT("It never turns."));
    table.row<&Body::bullet>("bullet", JW_TEXT("Bullet"),
                             JW_TEXT("It cannot pass through other dynamic bodies at high speed."));
    table.row<&Body::canSleep>("can-sleep", JW_TEXT("Can sleep"), JW_TEXT("It stops being simulated while it rests."));
    table.row<&Body::asleep>("asleep", JW_TEXT("Starts asleep"),
                             JW_TEXT("It stays where it is until something touches it."));
    table.section(JW_TEXT("In play"));
    table
        .row<&Body::crumble>("crumble", JW_TEXT("Crumbles after"),
                             JW_TEXT("From the player's first step on it until it gives way. 0 is never."))
        .in(Unit::Seconds, delay);
    table
        .row<&Body::regrow>("regrow", JW_TEXT("Returns after"),
                            JW_TEXT("How long a crumbled body stays away. 0 is for ever."))
        .in(Unit::Seconds, delay)
        .when([](const Object& object) { return object.as<Body>()->crumble > 0; });
    table.row<&Body::enabled>(
        "enabled", JW_TEXT("Enabled"),
        JW_TEXT("A body that is not enabled takes no part in the physics until a wire switches it on."));
    table.row<&Body::hidden>("hidden", JW_TEXT("Invisible"),
                             JW_TEXT("Its default look is not drawn in play; its sprites are."));
    table.row<&Body::colour>("colour", JW_TEXT("Colour"),
                             JW_TEXT("Replaces the colour of its default look. Fully clear keeps that look."));
    table
        .row<&Body::material>("material", JW_TEXT("Dressed with"), JW_TEXT("The material whose art covers its shapes."))
        .naming(kindSet(Kind::Material))
        .since(2);
    table.section(JW_TEXT("Lock"));
    table
        .row<&Body::key>("key", JW_TEXT("Opens with key"),
                         JW_TEXT("It is gone once the player touches it with a key of this colour."))
        .since(2);
    table
        .row<&Body::usesKey>("uses-key", JW_TEXT("Uses the key up"),
                             JW_TEXT("Otherwise one key opens every gate of its colour."))
        .when([](const Object& object) { return object.as<Body>()->key != KeyColour::None; })
        .since(2);
}

} // namespace jw::inline level
