#include "game/replay/keyed_world.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline replay {

// A snapshot looks through the whole world, which in a vast level takes as long as hundreds of ticks.
KeyedWorld::KeyedWorld(std::unique_ptr<Rewindable> world)
    : world_(std::move(world)), keyInterval_(30 * (1 + static_cast<int>(world_->bytes() >> 25))) {}

void KeyedWorld::step(const Input& input, std::size_t budget) {
    world_->tick(input);
    furthest_ = std::max(furthest_, tick());
    if (budget == 0 || tick() % keyInterval_ != 0 || keys_.contains(tick()))
        return;
    keyBytes_ += keys_.emplace(tick(), world_->save()).first->second.bytes();
    if (keyBytes_ > budget)
        thinKeys(budget - budget / 8);
}

void KeyedWorld::approach(int tick) {
    if (tick == this->tick())
        return;
    auto key = keys_.lower_bound(tick);
    if (key == keys_.begin()) {
        if (tick < this->tick())
            world_->restart();
    } else if (--key; tick < this->tick() || key->first > this->tick()) {
        world_->restore(key->second);
    }
}

void KeyedWorld::forgetAfter(int tick) {
    for (auto key = keys_.upper_bound(tick); key != keys_.end();)
        key = drop(key);
    furthest_ = tick;
}

/// Drops the snapshots that leave the smallest holes, where a hole counts for more near the playhead.
void KeyedWorld::thinKeys(std::size_t most) {
    while (keyBytes_ > most) {
        std::vector<std::pair<double, int>> costs;
        int before = 0;
        for (auto key = keys_.begin(); key != keys_.end(); before = key++->first) {
            const auto next = std::next(key);
            const int hole = (next == keys_.end() ? furthest_ + keyInterval_ : next->first) - before;
            const double nearness = 1 + 600.0 / (std::abs(key->first - tick()) + keyInterval_);
            costs.emplace_back(hole * nearness, key->first);
        }
        std::ranges::sort(costs);
        costs.resize((costs.size() + 3) / 4);
        // Dropping a key widens the holes of its neighbours, so those wait for the next round.
        std::unordered_set<int> spared;
        for (const auto& [cost, at] : costs) {
            if (keyBytes_ <= most)
                break;
            if (spared.contains(at))
                continue;
            const auto next = drop(keys_.find(at));
            if (next != keys_.end())
                spared.insert(next->first);
            if (next != keys_.begin())
                spared.insert(std::prev(next)->first);
        }
    }
}

KeyedWorld::Keys::iterator KeyedWorld::drop(Keys::iterator key) {
    keyBytes_ -= key->second.bytes();
    return keys_.erase(key);
}

} // namespace jw::inline replay
