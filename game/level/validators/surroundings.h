#pragma once

#include "game/level/validators/bounds_grid.h"

namespace jw::inline level {

/// What the validators of one object need to know of all the others, gathered once.
struct Surroundings {
    BoundsGrid bodies;
    int pickups = 0;

    Surroundings() = default;
    explicit Surroundings(const Level& level);
    /// `level` has the edit in it.
    void update(const Level& level, const Edit& edit);
};

} // namespace jw::inline level
