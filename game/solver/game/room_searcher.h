#pragma once

#include "game/solver/budget.h"
#include "game/solver/game/route_cache.h"
#include "game/solver/game/world_plan.h"

namespace jw::inline solver {

/// How hard a room is searched. All that is easy is done before anything hard is tried, so that a door which is shut
/// for now costs little.
inline constexpr std::array effortPatience{60, 1200, 12'000, std::numeric_limits<int>::max()};
inline constexpr int effortCount = static_cast<int>(effortPatience.size());

/// Runs the searches of single rooms, by way of the cache and within the limits of the whole proof.
class RoomSearcher {
public:
    RoomSearcher(const GameOptions& options, const Cancelled& cancelled);

    /// To an exit, or with none to any. Without `polish`, only whether it is found counts.
    RouteCache::SolutionPtr search(const Room& room, const Arrival& arrival, const Exit* exit,
                                   std::vector<std::string> via, int effort, bool polish);

    /// Why nothing more may be searched, if so.
    std::optional<SearchEnd> spent() const;
    Cancelled asCancelled() const { return budget_.asCancelled(); }
    int searches() const { return searches_; }
    bool lackedMemory() const { return lackedMemory_; }

private:
    const GameOptions& options_;
    Budget budget_;
    RouteCache own_;
    RouteCache& cache_;
    std::map<const Room*, std::shared_ptr<RouteCache::Shelf>> shelves_;
    std::int64_t ticksLeft_;
    int searches_ = 0;
    bool lackedMemory_ = false;
};

} // namespace jw::inline solver
