#pragma once

#include "game/solver/search/heuristic.h"

namespace jw::inline solver {

/// Where to head first for an aim, from the spot `here`, which is -1 off the map.
Plan planErrands(const LevelFacts& facts, DistanceFields& fields, const Aim& aim, const Milestones& milestones,
                 const Barriers& barriers, int here, Vec2 feet);

} // namespace jw::inline solver
