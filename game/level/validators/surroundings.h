#pragma once

#include "game/level/tiles/ground.h"
#include "game/level/validators/bounds_grid.h"

namespace jw::inline level {

/// What the validators of one object need to know of all the others, gathered once.
struct Surroundings {
    BoundsGrid bodies;
    BoundsGrid hazards;               ///< By their hitboxes.
    std::map<Handle, Ground> grounds; ///< But for those whose cells are too small.
    int pickups = 0;

    Surroundings() = default;
    explicit Surroundings(const Level& level);
    /// `level` has the edit in it.
    void update(const Level& level, const Edit& edit);
};

bool isZoneOf(ZoneType type, const Object* object);
bool changesGround(const Change& change);
/// Of a zone, as it is placed.
Pose hitboxPose(const Object& zone);

} // namespace jw::inline level
