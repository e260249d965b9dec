#pragma once

#include "game/level/tiles/ground.h"
#include "game/level/validators/bounds_grid.h"

#include <set>

namespace jw::inline level {

/// What the validators of one object need to know of all the others, gathered once.
struct Surroundings {
    BoundsGrid bodies;
    BoundsGrid hazards;               ///< By their hitboxes.
    std::map<Handle, Ground> grounds; ///< But for those whose cells are too small.
    std::set<Handle> theme;           ///< Sounds and looks.
    int pickups = 0;
    int doors = 0;
    int spawningGroups = 0;

    Surroundings() = default;
    explicit Surroundings(const Level& level);
    /// `level` has the edit in it.
    void update(const Level& level, const Edit& edit);

private:
    /// `change` is 1 for an object that has come, and -1 for one that has gone.
    void count(Handle handle, const Object& object, int change);
};

bool isZoneOf(ZoneType type, const Object* object);
bool changesGround(const Change& change);
/// Of a zone, as it is placed.
Pose hitboxPose(const Object& zone);

} // namespace jw::inline level
