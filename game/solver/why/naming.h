#pragma once

#include "game/level/level.h"

/// How the sentences about traps and blockers put things.
namespace jw::inline solver {

/// To a tenth of a metre, without the unit.
std::string lengthName(double metres);
/// "(12, 3.5)".
std::string placeName(Vec2 point);
/// An object's name. A painted layer is everywhere, so its name comes with the place.
std::string nameAt(const Level& level, Handle object, Vec2 point);

} // namespace jw::inline solver
