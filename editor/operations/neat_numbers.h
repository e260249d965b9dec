#pragma once

#include "game/level/edits/transform.h"

/// Turned frames, slopes and scale factors give numbers with digits that nobody chose, and snapping would hand them on
/// from object to object. So what the pointer makes is kept to a millimetre, a fifth of what Box2D can tell apart.
namespace jw::inline operations {

/// To a millimetre. Half a millimetre, as in a box's centre, and the 64ths of a halved grid stay as they are.
double neat(double metres);
inline Vec2 neat(Vec2 v) { return {neat(v.x), neat(v.y)}; }
/// The move nearest to `offset` that leaves `place` neat, along the axes on which it moves at all.
Vec2 neatMove(Vec2 place, Vec2 offset);
/// The transform nearest to that one which leaves the object's place neat, and an instance's scale.
Transform neatTransform(const Object& object, Transform transform);
/// A new one, with its lengths and angles made neat.
Object neatObject(Object object);
/// With each length and angle that it changes made neat. The members of an instance that it changes stay where their
/// prefab puts them.
Edit neatEdit(Edit edit);
/// The same for its joints alone, for a move, which keeps all else at the same distances.
Edit neatJoints(Edit edit);

} // namespace jw::inline operations
