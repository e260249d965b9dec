#pragma once

#include "game/draw/looks/brush.h"
#include "game/level/level.h"

/// The default look of each kind of object. The brush stands at the object's pose.
namespace jw::inline draw {

/// `crumbled` runs from 0 to 1 as the body gives way.
void drawShape(const Brush& brush, const Body& body, const Shape& shape, double crumbled);
/// Only its edge, for a body that players do not see as such.
void drawShapeEdge(const Brush& brush, const Shape& shape);

struct ZoneState {
    bool active = false; ///< A pressed plate, a pulled lever, the current checkpoint or a reached goal.
    int pickups = 0;     ///< How many have been collected.
    bool editing = false;
};
void drawZone(const Brush& brush, const Zone& zone, const ZoneState& state);

/// What an object is doing.
struct LookState {
    bool facesLeft = false;
    std::span<const Vec2> trail{}; ///< Of a snake: its points in the world, head first.
    double placedAngle = 0;        ///< Of a turret, whose mount stays as it is when it aims.
    bool on = false;               ///< Of a logic gate.
    double charge = 0;             ///< Of a logic gate: see Frame::charges.
};
/// A kind that is placed, and that draw_scene.cpp does not draw itself, must have one of these.
void drawLook(const Brush& brush, const Enemy& enemy, const LookState& state);
void drawLook(const Brush& brush, const Snake& snake, const LookState& state);
void drawLook(const Brush& brush, const Walker& walker, const LookState& state);
void drawLook(const Brush& brush, const Turret& turret, const LookState& state);
void drawLook(const Brush& brush, const Logic& logic, const LookState& state);
void drawLook(const Brush& brush, const Speaker& speaker, const LookState& state);
void drawLook(const Brush& brush, const Note& note, const LookState& state);

/// A marker or a region, with its type's icon and colour.
void drawEntity(const Brush& brush, const Level& level, const Object& object);

/// A joint as it stands, in the world.
struct JointPlaces {
    Pose frameA;
    Pose frameB;
    Vec2 anchorA;
    Vec2 anchorB;
    double length = 0; ///< Of a rope.
};
void drawJoint(const Brush& brush, const Joint& joint, const JointPlaces& places);

} // namespace jw::inline draw
