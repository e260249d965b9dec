#pragma once

#include "game/solver/map/spot_map.h"
#include "game/solver/search/worker.h"

#include <memory>
#include <optional>
#include <variant>

namespace jw::inline solver {

/// What all the searches of one level share: its facts and map, a worker for each thread, and the limits.
class SearchContext {
public:
    /// A context, or the end of a search that cannot begin.
    using Opening = std::variant<std::unique_ptr<SearchContext>, Solution>;
    /// Fails with the level's first error. The budget has the same limits. The mouse of `drags` is played along
    /// with whatever buttons are tried.
    static Result<Opening> open(const Level& level, const SearchLimits& limits, const Budget& budget,
                                const RouteAim& aim = {}, const Recording& drags = {});

    const Blueprint& blueprint() const { return blueprint_; }
    const Arrival& arrival() const { return arrival_; }
    int patience() const { return patience_; }
    const LevelFacts& facts() const { return facts_; }
    const Budget& budget() const { return budget_; }
    /// Built when it is first asked for, which must not be while a search runs.
    const SpotMap& map();
    int threads() const { return static_cast<int>(workers_.size()); }
    /// That of thread 0.
    Worker& worker() { return *workers_.front(); }
    /// Built when it is first asked for; null if the budget is spent before that is done. Each thread asks for its own.
    Worker* workerOf(int thread);

private:
    SearchContext(std::unique_ptr<Rewindable> world, const SearchLimits& limits, const Budget& budget,
                  const RouteAim& aim, const Recording& drags);

    Blueprint blueprint_;
    LevelFacts facts_;
    Arrival arrival_;
    Recording drags_;
    int patience_;
    const Budget& budget_;
    Budget::Claim claim_;           ///< All that is set aside: the rest is for the map and the searches.
    std::size_t snapshotBytes_ = 0; ///< Of each worker.
    std::vector<std::unique_ptr<Worker>> workers_;
    std::optional<SpotMap> map_;
};

} // namespace jw::inline solver
