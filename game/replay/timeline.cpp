#include "game/replay/timeline.h"

#include "game/replay/rewindable.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace jw::inline replay {

struct Timeline::Parts {
    std::unique_ptr<Rewindable> world;
    Recording recording;
    Trail trail;
    std::map<int, Rewindable::Snapshot> keys; ///< By tick.
    int keyInterval = 0;
    std::size_t keyBytes = 0;
    std::size_t keyBudget = 0;

    int tick() const { return world->simulation().ticks(); }

    /// Plays the next recorded tick.
    void step() {
        world->tick(recording.at(tick()));
        if (tick() > trail.ticks)
            trail.extend(world->simulation());
        if (keyBudget == 0 || tick() % keyInterval != 0 || keys.contains(tick()))
            return;
        keyBytes += keys.emplace(tick(), world->save()).first->second.bytes();
        if (keyBytes > keyBudget)
            thinKeys();
    }

    /// Drops the snapshots that leave the smallest holes, where a hole counts for more near the playhead.
    void thinKeys() {
        while (keyBytes > keyBudget - keyBudget / 8) {
            std::vector<std::pair<double, int>> costs;
            int before = 0;
            for (auto key = keys.begin(); key != keys.end(); before = key++->first) {
                const auto next = std::next(key);
                const int hole = (next == keys.end() ? trail.ticks + keyInterval : next->first) - before;
                const double nearness = 1 + 600.0 / (std::abs(key->first - tick()) + keyInterval);
                costs.emplace_back(hole * nearness, key->first);
            }
            std::ranges::sort(costs);
            costs.resize((costs.size() + 3) / 4);
            // Dropping a key widens the holes of its neighbours, so those wait for the next round.
            std::unordered_set<int> spared;
            for (const auto& [cost, at] : costs) {
                if (keyBytes <= keyBudget - keyBudget / 8)
                    break;
                if (spared.contains(at))
                    continue;
                const auto next = drop(keys.find(at));
                if (next != keys.end())
                    spared.insert(next->first);
                if (next != keys.begin())
                    spared.insert(std::prev(next)->first);
            }
        }
    }

    std::map<int, Rewindable::Snapshot>::iterator drop(std::map<int, Rewindable::Snapshot>::iterator key) {
        keyBytes -= key->second.bytes();
        return keys.erase(key);
    }
};

Timeline::Timeline(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Timeline::Timeline(Timeline&&) noexcept = default;
Timeline& Timeline::operator=(Timeline&&) noexcept = default;
Timeline::~Timeline() = default;

Result<Timeline> Timeline::create(const Level& level, Recording recording, const TimelineOptions& options) {
    Result<std::unique_ptr<Rewindable>> world = Rewindable::create(level, {recording.start, options.cancelled});
    if (!world)
        return world.problem();
    auto parts = std::make_unique<Parts>();
    parts->world = std::move(*world);
    parts->recording = std::move(recording);
    // A snapshot looks through the whole world, which in a vast level takes as long as hundreds of ticks.
    parts->keyInterval = 30 * (1 + static_cast<int>(parts->world->bytes() >> 25));
    parts->keyBudget = options.snapshotBytes;
    parts->trail.extend(parts->world->simulation());
    return Timeline(std::move(parts));
}

Result<Timeline> Timeline::resume(const Level& level, Recording recording, int tick, const Cancelled& cancelled) {
    Result<Timeline> timeline = create(level, std::move(recording), {.cancelled = cancelled});
    if (timeline && !(timeline->seek(timeline->length(), cancelled) && timeline->seek(tick, cancelled)))
        return cancelledProblem();
    return timeline;
}

const Simulation& Timeline::simulation() const { return parts_->world->simulation(); }
const Recording& Timeline::recording() const { return parts_->recording; }
int Timeline::tick() const { return parts_->tick(); }
int Timeline::length() const { return parts_->recording.ticks(); }
const Trail& Timeline::trail() const { return parts_->trail; }

void Timeline::advance(const Input& input) {
    takeOver();
    parts_->recording.inputs.push_back(input);
    parts_->step();
}

bool Timeline::seek(int tick, const Cancelled& cancelled) {
    Parts& parts = *parts_;
    tick = std::clamp(tick, 0, length());
    if (tick == parts.tick())
        return true;
    // The key is before the tick and never on it, so that the tick is played and the simulation has its events.
    auto key = parts.keys.lower_bound(tick);
    if (key == parts.keys.begin()) {
        if (tick < parts.tick())
            parts.world->restart();
    } else if (--key; tick < parts.tick() || key->first > parts.tick()) {
        parts.world->restore(key->second);
    }
    while (parts.tick() < tick) {
        if (cancelled())
            return false;
        parts.step();
    }
    return true;
}

void Timeline::takeOver() {
    Parts& parts = *parts_;
    const int now = tick();
    if (now == length())
        return;
    parts.recording.inputs.resize(static_cast<std::size_t>(now));
    for (auto key = parts.keys.upper_bound(now); key != parts.keys.end();)
        key = parts.drop(key);
    Trail& trail = parts.trail;
    trail.ticks = now;
    trail.player.resize(std::min(trail.player.size(), static_cast<std::size_t>(now) + 1));
    trail.events.erase(std::ranges::upper_bound(trail.events, now, {}, &Event::tick), trail.events.end());
}

std::size_t Timeline::bytes() const {
    const Parts& parts = *parts_;
    return parts.world->bytes() + parts.keyBytes + parts.recording.inputs.capacity() * sizeof(Input) +
           parts.trail.player.capacity() * sizeof(PlayerFrame) + parts.trail.events.capacity() * sizeof(Event);
}

} // namespace jw::inline replay
