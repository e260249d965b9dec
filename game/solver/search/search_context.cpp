#include "game/solver/search/search_context.h"

#include "game/base/tasks.h"
#include "game/level/edits/edit_builder.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// An eighth is left for what nobody claims: the gaps in the heap, scripts and trails, the lists of a single step. So
/// are 2 MB that any search takes: its code as it is paged in, its threads' stacks, and tables made on first use.
std::size_t claimableBytes(const SearchLimits& limits) {
    const std::size_t unclaimed = limits.bytes / 8 + (std::size_t{2} << 20);
    return limits.bytes - std::min(limits.bytes, unclaimed);
}

/// Without wires, and with every body that they might bring in.
Level withEveryBody(const LevelFacts& facts) {
    Level level = facts.level;
    EditBuilder edit(facts.level);
    for (const Handle handle : level.handles()) {
        if (level[handle].wires() && !level[handle].wires()->empty())
            edit.change(handle).wires()->clear();
        if (level[handle].as<Body>() && facts.isSwitchable(handle))
            edit.change(handle).as<Body>()->enabled = true;
    }
    level.apply(edit.finish());
    return level;
}

} // namespace

Result<SearchContext::Opening> SearchContext::open(const Level& level, const SearchLimits& limits, const Budget& budget,
                                                   const RouteAim& aim, const Recording& drags) {
    const auto endedBy = [&](SearchEnd end) {
        const Vec2 start = level.player() == Handle::None ? Vec2{} : level[level.player()].position;
        return Opening{Solution{.end = end, .progress = {.seconds = budget.seconds(), .furthest = start}}};
    };
    const Result<Blueprint> blueprint = Blueprint::of(level, budget.asCancelled());
    if (!blueprint && blueprint.problem().code == cancelledCode)
        return endedBy(budget.reason());
    if (!blueprint)
        return blueprint.problem();
    if (level.player() == Handle::None)
        return endedBy(SearchEnd::NoPlayer);
    // Half as much again goes to the new simulation that checks a route.
    Result<std::unique_ptr<Rewindable>> world = Rewindable::create(
        *blueprint,
        {.cancelled = budget.asCancelled(), .mostBytes = claimableBytes(limits) / 3 * 2, .arrival = aim.arrival});
    if (!world)
        return endedBy(budget.expired() ? budget.reason() : SearchEnd::OutOfMemory);
    return Opening{std::unique_ptr<SearchContext>(new SearchContext(std::move(*world), limits, budget, aim, drags))};
}

SearchContext::SearchContext(std::unique_ptr<Rewindable> world, const SearchLimits& limits, const Budget& budget,
                             const RouteAim& aim, const Recording& drags)
    : blueprint_(world->simulation().blueprint()), facts_(blueprint_.level(), aim), arrival_(aim.arrival),
      drags_(drags), patience_(limits.patience), budget_(budget), claim_(budget) {
    const std::size_t worldBytes = world->bytes();
    const std::size_t wanted = limits.threads > 0 ? static_cast<std::size_t>(limits.threads) : processorCount();
    std::size_t spare = claimableBytes(limits);
    spare -= std::min(spare, worldBytes + worldBytes / 2);
    workers_.resize(std::clamp<std::size_t>(wanted, 1, 1 + spare / 3 / worldBytes));
    spare -= (workers_.size() - 1) * worldBytes;
    snapshotBytes_ = spare / 4 / workers_.size();
    spare -= snapshotBytes_ * workers_.size();
    claim_.add(limits.bytes - spare);
    workers_.front() = std::make_unique<Worker>(std::move(world), facts_.objective, drags_, snapshotBytes_, budget_);
}

const SpotMap& SearchContext::map() {
    if (map_)
        return *map_;
    worker().recall(Worker::startKey);
    const auto mayComeBack = [this](Handle object) {
        return facts_.level[object].as<Body>() && worker().simulation().isGone(object) &&
               !facts_.feedsOf(object).empty();
    };
    if (std::ranges::any_of(facts_.switchables, mayComeBack))
        if (const auto whole = Rewindable::create(withEveryBody(facts_), {.cancelled = budget_.asCancelled()}))
            return map_.emplace(facts_, **whole, budget_);
    return map_.emplace(facts_, worker().world(), budget_);
}

Worker* SearchContext::workerOf(int thread) {
    std::unique_ptr<Worker>& worker = workers_[static_cast<std::size_t>(thread)];
    if (!worker)
        if (auto world = Rewindable::create(blueprint_, {.cancelled = budget_.asCancelled(), .arrival = arrival_}))
            worker = std::make_unique<Worker>(std::move(*world), facts_.objective, drags_, snapshotBytes_, budget_);
    return worker.get();
}

} // namespace jw::inline solver
