#pragma once

#include "game/solver/lane.h"
#include "game/solver/spot_map.h"

namespace jw::solver {

/// What all the searches of one level share: its scenery and map, a lane for each thread, and the limits.
class Workshop {
public:
    /// `world` is the level's, which has a player, at tick 0.
    Workshop(std::unique_ptr<Rewindable> world, const SearchLimits& limits, const Watch& watch);

    const Scenery& scenery() const { return scenery_; }
    const Watch& watch() const { return watch_; }
    /// Built when it is first asked for, which must not be while a search runs.
    const SpotMap& map();
    int threads() const { return static_cast<int>(lanes_.size()); }
    /// Built when it is first asked for. Each thread asks for its own only.
    Lane& lane(int thread = 0);
    /// How much a search may keep beside the lanes.
    std::size_t searchBytes() const { return bytes_ / 2; }

private:
    std::size_t laneBytes() const { return bytes_ / 2 / lanes_.size(); }

    Scenery scenery_;
    const Watch& watch_;
    std::size_t bytes_;
    std::vector<std::unique_ptr<Lane>> lanes_;
    std::optional<SpotMap> map_;
};

} // namespace jw::solver
