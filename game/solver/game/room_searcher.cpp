#include "game/solver/game/room_searcher.h"

namespace jw::inline solver {

RoomSearcher::RoomSearcher(const GameOptions& options, const Cancelled& cancelled)
    : options_(options), budget_(options.limits, cancelled), cache_(options.cache ? *options.cache : own_),
      ticksLeft_(options.limits.ticks) {}

std::optional<SearchEnd> RoomSearcher::spent() const {
    if (budget_.expired())
        return budget_.reason();
    return ticksLeft_ <= 0 ? std::optional(SearchEnd::OutOfTicks) : std::nullopt;
}

RouteCache::SolutionPtr RoomSearcher::search(const Room& room, const Arrival& arrival, const Exit* exit,
                                             std::vector<std::string> via, int effort, bool polish) {
    RouteOptions route{.limits = options_.limits, .polish = polish};
    route.aim = {room.essenceOf(arrival),
                 !exit              ? RouteTarget::WayOut
                 : exit->id.empty() ? RouteTarget::Goal
                                    : RouteTarget::Object,
                 exit ? exit->id : "",
                 std::move(via),
                 room.without,
                 options_.mayDie};
    std::shared_ptr<RouteCache::Shelf>& shelf = shelves_[&room];
    if (!shelf)
        shelf = cache_.shelfOf(room.path, room.blueprint->level());
    // Dying changes nothing for a room in which a route without a death is known.
    RouteAim alive = route.aim;
    alive.mayDie = false;
    route.limits.patience = effortPatience[static_cast<std::size_t>(effort)];
    if (RouteCache::SolutionPtr known = shelf->find(alive, 0); known && known->found())
        return known;
    if (RouteCache::SolutionPtr known = shelf->find(route.aim, route.limits.patience))
        return known;

    route.limits.seconds -= budget_.seconds();
    route.limits.ticks = ticksLeft_;
    route.previous = shelf->hint(route.aim);
    ++searches_;
    // The room has no errors.
    auto solution =
        std::make_shared<const Solution>(std::move(*findRoute(room.blueprint->level(), route, budget_.cancelled())));
    ticksLeft_ -= solution->progress.ticks;
    lackedMemory_ = lackedMemory_ || solution->end == SearchEnd::OutOfMemory;
    if (!spent() && solution->end != SearchEnd::OutOfMemory && solution->end != SearchEnd::OutOfTime)
        shelf->add(route.aim, route.limits.patience, solution);
    return solution;
}

} // namespace jw::inline solver
