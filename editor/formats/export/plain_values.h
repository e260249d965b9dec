#pragma once

#include "game/level/objects/extent.h"
#include "game/level/problem.h"
#include "game/level/properties/property.h"

/// What a level leaves implicit, worked out, so that an engine need not know how.
namespace jw::inline formats {

/// A rectangle or polygon as convex counter-clockwise pieces, or a chain as its one line, in the body's frame.
std::vector<Points> shapePieces(const Shape& shape);

/// A body that cannot sleep starts awake, whatever it says. One that sleeps starts without its velocity.
bool startsAsleep(const Body& body);

/// Whether a mass's own inertia is less than that share of what it has about the origin. Box2D keeps only the latter,
/// in 32 bits, and aborts where rounding leaves nothing of the former.
bool drownsInertia(const Mass& mass, double share);
/// The same level, but that a body whose inertia is in such danger has its origin at its centre of mass.
Level withMassesNearOrigins(const Level& level);

/// The lengths of a pulley's two sides, which add up to its length.
std::array<double, 2> pulleySides(const Level& level, const Joint& joint);

/// The type of a marker or region; otherwise null.
const Object* entityTypeOf(const Level& level, const Object& object);
/// An object's custom properties; for a marker or region, with those of its type that it does not set.
std::vector<CustomProperty> fieldsOf(const Level& level, const Object& object);

/// A number or a flag where its type and its text agree on that, and otherwise the text.
Value typedValueOf(const CustomProperty& property);

/// What an object covers, in its own frame: a zone's hitbox, or its one rectangle or circle. A point has no size.
struct Footprint {
    Vec2 offset;
    Vec2 size;
};
Footprint footprintOf(const Object& object);

/// A path as places at times, with straight and even motion between them.
struct PathKeys {
    struct Key {
        double time = 0;
        Vec2 offset; ///< From the object's place, on the world's axes.
    };
    std::vector<Key> keys; ///< From time 0 to the end of a cycle. Empty if it does not move.
    double start = 0;      ///< The time on it at tick 0.
    bool loops = true;
};
PathKeys timelineOf(const Path& path);

} // namespace jw::inline formats
