#pragma once

#include "game/level/objects/body.h"

#include <functional>

class b2Shape;

namespace jw::inline sim {

/// Visits the Box2D shapes that make up one of the level's. `frame` is its body's, as seen from the b2Body.
void forEachFixtureShape(const Shape& shape, const Pose& frame, const std::function<void(const b2Shape&)>& visit);

} // namespace jw::inline sim
