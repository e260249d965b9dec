#include "game/solver/workshop.h"

#include <algorithm>
#include <thread>

namespace jw::solver {
namespace {

/// An eighth is left for what nobody claims: the gaps in the heap, scripts and trails, the lists of a single step. So
/// are 2 MB that any search takes: its code as it is paged in, its threads' stacks, and tables made on first use.
std::size_t claimableBytes(const SearchLimits& limits) {
    const std::size_t unclaimed = limits.bytes / 8 + (std::size_t{2} << 20);
    return limits.bytes - std::min(limits.bytes, unclaimed);
}

} // namespace

Result<Workshop::Opening> Workshop::open(const Level& level, const SearchLimits& limits, const Watch& watch) {
    const auto endedBy = [&](SearchEnd end) {
        const Vec2 start = level.player() == Handle::None ? Vec2{} : level[level.player()].position;
        return Opening{Solution{.end = end, .progress = {.seconds = watch.seconds(), .furthest = start}}};
    };
    const Result<Blueprint> blueprint = Blueprint::of(level, watch.asCancelled());
    if (!blueprint && blueprint.problem().code == cancelledCode)
        return endedBy(watch.reason());
    if (!blueprint)
        return blueprint.problem();
    if (level.player() == Handle::None)
        return endedBy(SearchEnd::NoPlayer);
    // Half as much again goes to the new simulation that checks a route.
    Result<std::unique_ptr<Rewindable>> world =
        Rewindable::create(*blueprint, {.cancelled = watch.asCancelled(), .mostBytes = claimableBytes(limits) / 3 * 2});
    if (!world)
        return endedBy(watch.expired() ? watch.reason() : SearchEnd::OutOfMemory);
    return Opening{std::unique_ptr<Workshop>(new Workshop(std::move(*world), limits, watch))};
}

Workshop::Workshop(std::unique_ptr<Rewindable> world, const SearchLimits& limits, const Watch& watch)
    : blueprint_(world->simulation().blueprint()), scenery_(blueprint_.level()), watch_(watch), claim_(watch) {
    const std::size_t worldBytes = world->bytes();
    const std::size_t wanted =
        limits.threads > 0 ? static_cast<std::size_t>(limits.threads) : std::thread::hardware_concurrency();
    std::size_t spare = claimableBytes(limits);
    spare -= std::min(spare, worldBytes + worldBytes / 2);
    lanes_.resize(std::clamp<std::size_t>(wanted, 1, 1 + spare / 3 / worldBytes));
    spare -= (lanes_.size() - 1) * worldBytes;
    snapshotBytes_ = spare / 4 / lanes_.size();
    spare -= snapshotBytes_ * lanes_.size();
    claim_.add(limits.bytes - spare);
    lanes_.front() = std::make_unique<Lane>(std::move(world), snapshotBytes_, watch_);
}

const SpotMap& Workshop::map() {
    if (!map_) {
        lane().recall(Lane::startKey);
        map_.emplace(scenery_, lane().world(), watch_);
    }
    return *map_;
}

Lane* Workshop::laneOf(int thread) {
    std::unique_ptr<Lane>& lane = lanes_[static_cast<std::size_t>(thread)];
    if (!lane)
        if (auto world = Rewindable::create(blueprint_, {.cancelled = watch_.asCancelled()}))
            lane = std::make_unique<Lane>(std::move(*world), snapshotBytes_, watch_);
    return lane.get();
}

} // namespace jw::solver
