#pragma once

#include "game/base/math.h"
#include "game/base/shared_value.h"
#include "game/level/objects/abilities.h"
#include "game/level/objects/extras.h"

namespace jw::inline level {

enum class ShapeType : std::uint8_t { Rect, Circle, Polygon, Chain };

/// One shape of a body, in the body's frame. Points are relative to the shape's own position and angle.
struct Shape {
    ShapeType type = ShapeType::Rect;
    bool loop = false;
    bool oneWay = false;
    bool sensor = false;
    std::uint16_t category = 1;
    std::uint16_t mask = 0xffff;
    int group = 0;
    Vec2 position;
    double angle = 0;
    Vec2 size{1, 1};
    double radius = 0.5;
    Points points;
    double density = 1;
    double friction = 0.6;
    double restitution = 0;
    double grip = 1;        ///< The share of the player's acceleration and braking that works here; ice has little.
    double conveyor = 0;    ///< Speed of the surface, clockwise round the shape: on top, to the right.
    double springboard = 0; ///< How high it throws what lands on it.
    std::string name;
    SharedValue<Extras> extras;
    SourceLine line{};

    bool operator==(const Shape&) const = default;
    Pose pose() const { return {position, angle}; }
};

enum class PathMode : std::uint8_t { Return, Swing, Loop, Once };
enum class Easing : std::uint8_t { Linear, Smooth };

/// The way of a mover: from its start, through `via`, to `travel`. All are offsets from the start, on the world's axes.
struct Path {
    Vec2 travel;
    Points via;
    double speed = 2;
    double wait = 0;
    double phase = 0; ///< The share of a whole cycle that has passed at tick 0.
    PathMode mode = PathMode::Return;
    Easing easing = Easing::Linear;
    bool paused = false; ///< Waits for a trigger.

    bool operator==(const Path&) const = default;
    bool moves() const { return travel != Vec2{} || !via.empty(); }
};

enum class BodyType : std::uint8_t { Static, Kinematic, Dynamic };

/// Any rigid body. "box", "crate", "platform" and "gate" are only spellings of it.
struct Body {
    BodyType type = BodyType::Static;
    bool fixedRotation = false;
    bool bullet = false;
    bool canSleep = true;
    bool asleep = false;
    bool enabled = true;
    bool hidden = false;             ///< Its default look is not drawn in play.
    KeyColour key = KeyColour::None; ///< With one it is a locked gate, which opens when the key's holder touches it.
    bool usesKey = false;            ///< Opening it uses the key up.
    Colour colour{0, 0, 0, 0};       ///< Clear for the default look.
    std::string material;            ///< Whose art dresses the shapes. It has no effect on play.
    std::vector<Shape> shapes;
    Path path;
    Vec2 velocity;   ///< At the start; a kinematic body keeps it.
    double spin = 0; ///< Degrees a second, likewise.
    double linearDamping = 0;
    double angularDamping = 0;
    double gravityScale = 1;
    Vec2 force;
    double torque = 0;
    double mass = 0;    ///< 0 takes it from the densities.
    double inertia = 0; ///< About the centre of mass. Above 0, with a mass, it and `centre` replace the shapes' own.
    Vec2 centre;
    double crumble = 0; ///< Seconds from the player's first step on it until it gives way; 0 is never.
    double regrow = 3;  ///< Seconds until a crumbled body is back; 0 is never.

    static void describe(ObjectRows& table);
    bool operator==(const Body&) const = default;
};

} // namespace jw::inline level
