#pragma once

#include "game/level/level.h"

/// Where objects are, and how much they weigh, as placed.
namespace jw::inline level {

/// In the body's frame. A circle gives `circleSides` points, and a chain its own, which may be an open line.
Points shapeOutline(const Shape& shape, int circleSides = 32);
Bounds shapeBounds(const Shape& shape, const Pose& body);
/// `point` is in the body's frame. 0 inside; a chain has no inside.
double distanceToShape(const Shape& shape, Vec2 point);

/// The frame of a joint's body; the world's for an empty or missing id.
Pose frameOf(const Level& level, std::string_view id);
/// A joint's two anchors in the world. A gear's are those of its joints.
std::array<Vec2, 2> jointAnchors(const Level& level, const Joint& joint);
/// Joint::length, or what it is as placed.
double jointLength(const Level& level, const Joint& joint);
/// Joint::referenceAngle, or what it is as placed.
double jointReferenceAngle(const Level& level, const Joint& joint);

/// The middle of a sprite's picture, which its origin moves off its position.
Pose spriteCentre(const Object& object, const Sprite& sprite);
/// What the object itself covers, without its path. Empty unless isPlaced(). Only a joint's depends on other objects.
Bounds objectBounds(const Level& level, const Object& object);
/// Of every object.
Bounds levelBounds(const Level& level);

struct Mass {
    double mass = 0;
    Vec2 centre;        ///< In the body's frame.
    double inertia = 0; ///< About `centre`.
};
/// From the densities and the body's overrides.
Mass massOf(const Body& body);
/// The bounds of the objects and of all that they hold.
Bounds boundsWithContents(const Level& level, std::span<const Handle> handles);

} // namespace jw::inline level
