#include "game/replay/timeline.h"

#include "game/replay/keyed_world.h"

#include <algorithm>

namespace jw::inline replay {
namespace {

Result<std::unique_ptr<Rewindable>> rewindableOf(const Visit& visit, const Cancelled& cancelled = {}) {
    return Rewindable::create(visit.blueprint,
                              {.start = visit.start, .cancelled = cancelled, .arrival = visit.entry.arrival});
}

} // namespace

struct Timeline::Parts {
    GameLevels levels;
    Recording recording;
    std::size_t budget = 0;
    Trail trail{};
    /// By their places in the trail's visits. One that is dropped is built anew from its entry.
    std::map<std::size_t, KeyedWorld> worlds{};
    std::size_t current = 0;
    std::size_t parkedBytes = 0; ///< Of the worlds but the current one.
    Failure failure{};
    int failedAt = 0;

    const Visit& visit() const { return *trail.visits[current]; }
    KeyedWorld& world() { return worlds.at(current); }
    const Simulation& simulation() const { return worlds.at(current).simulation(); }
    int tick() const { return visit().firstTick + simulation().ticks(); }

    /// Makes it the current visit, as near to that tick as it gets without playing.
    void approach(std::size_t place, int target) {
        if (place != current) {
            current = place;
            dropFarWorlds();
            if (!worlds.contains(current))
                worlds.emplace(current, std::move(*rewindableOf(visit())));
        }
        world().approach(target - visit().firstTick);
    }

    void dropFarWorlds() {
        parkedBytes = 0;
        for (const auto& [place, parked] : worlds)
            parkedBytes += place == current ? 0 : parked.bytes();
        while (parkedBytes > budget / 2) {
            const auto first = worlds.begin();
            const auto last = std::prev(worlds.end());
            const auto farthest = first->first + last->first <= 2 * current ? first : last;
            parkedBytes -= farthest->second.bytes();
            worlds.erase(farthest);
        }
    }

    /// Plays the next recorded tick.
    void step() {
        world().step(recording.at(tick()), budget - parkedBytes);
        const int now = tick();
        const bool isNew = now > trail.ticks;
        if (isNew) {
            visit().addEvents(simulation(), trail.events);
            noteExit();
        }
        if (current + 1 < trail.visits.size() && trail.visits[current + 1]->firstTick == now)
            approach(current + 1, now);
        if (isNew)
            trail.addTick(trail.visits[current], simulation());
    }

    void noteExit() {
        if (failure)
            return;
        const Result<VisitPtr> next = levels.nextVisit(visit(), simulation());
        if (!next) {
            failure = next.problem();
            failedAt = tick();
        } else if (*next) {
            trail.visits.push_back(*next);
        }
    }
};

Timeline::Timeline(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Timeline::Timeline(Timeline&&) noexcept = default;
Timeline& Timeline::operator=(Timeline&&) noexcept = default;
Timeline::~Timeline() = default;

Result<Timeline> Timeline::create(GameSource game, Entry entry, Recording recording, const TimelineOptions& options) {
    GameLevels levels(std::move(game));
    const Result<VisitPtr> visit = levels.firstVisit(std::move(entry), recording.start, options.cancelled);
    Result<std::unique_ptr<Rewindable>> world = visit ? rewindableOf(**visit, options.cancelled) : visit.problem();
    if (!world)
        return world.problem();
    auto parts = std::make_unique<Parts>(Parts{std::move(levels), std::move(recording), options.snapshotBytes});
    parts->worlds.emplace(0, std::move(*world));
    parts->trail.addTick(*visit, parts->simulation());
    return Timeline(std::move(parts));
}

Result<Timeline> Timeline::create(const GameSource& game, Recording recording, const TimelineOptions& options) {
    Entry entry = firstEntry(game, recording.abilities);
    return create(game, std::move(entry), std::move(recording), options);
}

Result<Timeline> Timeline::resume(const GameSource& game, Recording recording, int tick, const Cancelled& cancelled) {
    Entry entry = firstEntry(game, recording.abilities);
    return resume(game, std::move(entry), std::move(recording), tick, cancelled);
}

Result<Timeline> Timeline::resume(const GameSource& game, Entry entry, Recording recording, int tick,
                                  const Cancelled& cancelled) {
    Result<Timeline> timeline = create(game, std::move(entry), std::move(recording), {.cancelled = cancelled});
    if (timeline && !(timeline->seek(timeline->length(), cancelled) && timeline->seek(tick, cancelled)))
        return cancelledProblem();
    return timeline;
}

const Simulation& Timeline::simulation() const { return parts_->simulation(); }
const VisitPtr& Timeline::visit() const { return parts_->trail.visits[parts_->current]; }
Failure Timeline::failure() const { return tick() >= parts_->failedAt ? parts_->failure : std::nullopt; }
GameLevels& Timeline::levels() { return parts_->levels; }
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
    parts.approach(parts.trail.visitAt(tick), tick);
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
    parts.trail.cutAfter(now);
    parts.world().forgetAfter(simulation().ticks());
    parts.worlds.erase(parts.worlds.upper_bound(parts.current), parts.worlds.end());
    parts.dropFarWorlds();
    parts.failure = failure();
}

std::size_t Timeline::bytes() const {
    const Parts& parts = *parts_;
    return parts.worlds.at(parts.current).bytes() + parts.parkedBytes +
           parts.recording.inputs.capacity() * sizeof(Input) + parts.trail.player.capacity() * sizeof(PlayerFrame) +
           parts.trail.events.capacity() * sizeof(Event) + parts.trail.visits.size() * sizeof(Visit);
}

} // namespace jw::inline replay
