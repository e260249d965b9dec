#pragma once

#include "editor/outlines/booleans.h"
#include "game/level/edits/edit_builder.h"

/// Operations on bodies. Each passes over the handles that it has no use for.
namespace jw::inline operations {

/// Hands a joint's end on `from` over to `to`, leaving it where it is in the world. A blank object is the world.
void handOverJoint(Joint& joint, const Object& from, const Object& to);

/// Puts every shape into the lowest body in the drawing order, and returns that. Joints, riders and wires go over to
/// it; joints between the merged bodies go. Handle::None if there are fewer than two.
Handle mergeBodies(EditBuilder& edit, std::span<const Handle> handles);
/// Makes a body of each shape, and returns them all. A joint or rider goes to the nearest piece.
Handles splitBodies(EditBuilder& edit, std::span<const Handle> handles);
void setBodyType(EditBuilder& edit, std::span<const Handle> handles, BodyType type);
/// Turns rectangles and circles into polygons, whose vertices can be edited.
void convertToPolygons(EditBuilder& edit, std::span<const Handle> handles);

/// A static body with a solid shape that has an inside.
bool isCarvable(const Object& object);
/// Merges such bodies, and their outlines too. Returns the body, or Handle::None if there is none.
Handle uniteBodies(EditBuilder& edit, std::span<const Handle> handles);
/// Takes the topmost of them out of the others, and removes it. Returns those that remain.
Handles subtractTopBody(EditBuilder& edit, std::span<const Handle> handles);
/// Takes outlines in the world out of such bodies. Shapes that they miss stay as they are; a body with nothing left
/// goes.
void carve(EditBuilder& edit, std::span<const Handle> bodies, const Outlines& cut);

} // namespace jw::inline operations
