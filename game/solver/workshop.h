#pragma once

#include "game/solver/lane.h"
#include "game/solver/spot_map.h"

#include <memory>
#include <optional>
#include <variant>

namespace jw::solver {

/// What all the searches of one level share: its scenery and map, a lane for each thread, and the limits.
class Workshop {
public:
    /// A workshop, or the end of a search that cannot begin.
    using Opening = std::variant<std::unique_ptr<Workshop>, Solution>;
    /// Fails with the level's first error. The watch has the same limits.
    static Result<Opening> open(const Level& level, const SearchLimits& limits, const Watch& watch);

    const Blueprint& blueprint() const { return blueprint_; }
    const Scenery& scenery() const { return scenery_; }
    const Watch& watch() const { return watch_; }
    /// Built when it is first asked for, which must not be while a search runs.
    const SpotMap& map();
    int threads() const { return static_cast<int>(lanes_.size()); }
    /// That of thread 0.
    Lane& lane() { return *lanes_.front(); }
    /// Built when it is first asked for; null if the watch expires before that is done. Each thread asks for its own.
    Lane* laneOf(int thread);

private:
    Workshop(std::unique_ptr<Rewindable> world, const SearchLimits& limits, const Watch& watch);

    Blueprint blueprint_;
    Scenery scenery_;
    const Watch& watch_;
    Watch::Claim claim_;            ///< All that is set aside: the rest is for the map and the searches.
    std::size_t snapshotBytes_ = 0; ///< Of each lane.
    std::vector<std::unique_ptr<Lane>> lanes_;
    std::optional<SpotMap> map_;
};

} // namespace jw::solver
