#include "game/solver/workshop.h"

#include <algorithm>
#include <thread>

namespace jw::solver {

Workshop::Workshop(std::unique_ptr<Rewindable> world, const SearchLimits& limits, const Watch& watch)
    : scenery_(world->simulation().level()), watch_(watch), bytes_(limits.bytes) {
    const std::size_t wanted =
        limits.threads > 0 ? static_cast<std::size_t>(limits.threads) : std::thread::hardware_concurrency();
    const std::size_t affordable = bytes_ / 4 / std::max<std::size_t>(world->bytes(), 1);
    lanes_.resize(std::max<std::size_t>(std::min(wanted, affordable), 1));
    lanes_.front() = std::make_unique<Lane>(std::move(world), laneBytes(), watch_);
}

const SpotMap& Workshop::map() {
    if (!map_) {
        lane().recall(Lane::startKey);
        map_.emplace(scenery_, lane().world(), watch_);
    }
    return *map_;
}

Lane& Workshop::lane(int thread) {
    std::unique_ptr<Lane>& lane = lanes_[static_cast<std::size_t>(thread)];
    // The level has been built once, so it cannot fail.
    if (!lane)
        lane = std::make_unique<Lane>(std::move(*Rewindable::create(scenery_.level)), laneBytes(), watch_);
    return *lane;
}

} // namespace jw::solver
