#include "game/solver/difficulty/stunts.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

constexpr int stuntLeadTicks = 14; ///< How much sooner than the route a player may press.

class StuntFinder {
public:
    StuntFinder(const Solution& route, const LevelFacts& facts, const SpotMap& map)
        : route_(route), facts_(facts), map_(map), last_(route.trail.ticks) {}

    std::vector<Stunt> run() {
        for (int tick = 0; tick < last_;) {
            int takeOff = tick;
            while (takeOff < last_ && isOnItsFeet(at(takeOff)) && isOnItsFeet(at(takeOff + 1)) &&
                   !bounceAt(takeOff + 1))
                ++takeOff;
            addRuns(tick, takeOff);
            tick = takeOff < last_ ? addFlight(tick, takeOff) : last_;
        }
        return std::move(stunts_);
    }

private:
    const PlayerFrame& at(int tick) const { return route_.trail.player[static_cast<std::size_t>(tick)]; }
    Buttons input(int tick) const { return tick < 0 ? Buttons{} : route_.input[static_cast<std::size_t>(tick)]; }
    bool has(int tick, EventType type) const {
        const std::span<const Event> events = route_.trail.eventsAt(tick);
        return std::ranges::find(events, type, &Event::type) != events.end();
    }

    std::optional<Event> bounceAt(int tick) const {
        for (const Event& event : route_.trail.eventsAt(tick))
            if (event.type == EventType::Spring || event.type == EventType::Teleport ||
                (event.type == EventType::Defeat && at(tick).velocity.y > at(tick - 1).velocity.y + 1))
                return event;
        return {};
    }

    bool isNeeded(const Event& event) const {
        const bool counts = facts_.pickupsNeeded > 0 || facts_.switchOf(event.object);
        return event.type == EventType::Key || (event.type == EventType::Pickup && counts) ||
               (event.type == EventType::Trigger && facts_.level[event.object].as<Zone>() &&
                facts_.level[event.object].as<Zone>()->type == ZoneType::Lever);
    }

    void add(Stunt stunt) {
        stunt.fromSurface = surfaceUnder(facts_, map_, at(stunt.begin));
        stunt.toSurface = surfaceUnder(facts_, map_, at(stunt.end));
        while (stunt.rest < 8 && stunt.end + stunt.rest < last_ && isOnItsFeet(at(stunt.end + stunt.rest + 1)))
            ++stunt.rest;
        stunts_.push_back(std::move(stunt));
    }

    /// Each start after a wait, which is timed by something that moves.
    void addRuns(int from, int to) {
        constexpr int leastWait = 3;
        for (int tick = from, waited = 0; tick < to; ++tick) {
            if (input(tick) != Buttons{} && waited >= leastWait) {
                int end = tick;
                while (end < to && input(end) != Buttons{})
                    ++end;
                // The run up to a jump leaves its last ticks to that.
                if (end == to && to < last_)
                    end -= stuntLeadTicks;
                if (end > tick)
                    add({.begin = tick - std::min(waited, stuntLeadTicks), .end = end, .cues = {tick}});
            }
            waited = input(tick) == Buttons{} ? waited + 1 : 0;
        }
    }

    /// Gives the tick at which it ends.
    int addFlight(int landed, int takeOff) {
        Stunt stunt{.begin = takeOff, .end = takeOff + 1, .flies = true, .commit = takeOff};
        while (!(stunt.bounce = bounceAt(stunt.end)) && stunt.end < last_ && !isOnItsFeet(at(stunt.end)))
            ++stunt.end;
        for (int tick = takeOff; tick < stunt.end; ++tick) {
            const Buttons now = input(tick);
            const Buttons before = input(tick - 1);
            const bool jumps = has(tick + 1, EventType::Jump);
            const bool cuts =
                !stunt.cues.empty() && before.has(Button::Jump) && !now.has(Button::Jump) && at(tick).velocity.y > 1;
            if (jumps || cuts || has(tick + 1, EventType::Dash)) {
                stunt.jumps = stunt.jumps || (jumps && stunt.cues.empty());
                stunt.cues.push_back(tick);
                stunt.commit = cuts && !jumps ? stunt.commit : tick;
            }
            // A turn against the way to the landing has a reason, such as a ledge to get round.
            const double left = at(stunt.end).position.x - at(tick).position.x;
            const int direction = now.has(Button::Right) - now.has(Button::Left);
            if (std::abs(left) > 0.3 && direction * left <= 0)
                stunt.commit = tick;
            for (const Event& event : route_.trail.eventsAt(tick + 1))
                if (isNeeded(event)) {
                    stunt.needs.push_back(event.object);
                    stunt.commit = tick;
                }
        }
        const int end = stunt.end;
        if (!stunt.cues.empty())
            stunt.begin = std::min(takeOff, std::max(stunt.cues.front() - stuntLeadTicks, landed));
        // A press that was buffered before the landing would jump whatever the player did.
        for (int tick = stunt.begin; stunt.jumps && stunt.cues.front() == landed && input(tick - 1).has(Button::Jump) &&
                                     !has(tick, EventType::Jump) && tick > landed - stuntLeadTicks;)
            stunt.begin = --tick;
        if (!stunt.cues.empty() || stunt.end - takeOff > 8)
            add(std::move(stunt));
        return end;
    }

    const Solution& route_;
    const LevelFacts& facts_;
    const SpotMap& map_;
    int last_;
    std::vector<Stunt> stunts_;
};

} // namespace

std::vector<Stunt> stuntsOf(const Solution& route, const LevelFacts& facts, const SpotMap& map) {
    return StuntFinder(route, facts, map).run();
}

int surfaceUnder(const LevelFacts& facts, const SpotMap& map, const PlayerFrame& player) {
    if (!isOnItsFeet(player))
        return -1;
    if (const std::span<const int> rides = map.ridesOn(player.ground); !rides.empty())
        return map[rides.front()].surface;
    const Vec2 feet = player.position - Vec2{0, facts.player.size.y / 2};
    std::vector<int> spots = map.within(Bounds::around(feet, {facts.player.size.x + 1, 1}));
    std::erase_if(spots, [&](int spot) {
        return map[spot].kind != (player.climbing ? SpotKind::Ladder : SpotKind::Ground) ||
               (!player.climbing && map[spot].body != player.ground && std::abs(map[spot].feet.y - feet.y) > 0.1);
    });
    return spots.empty()
               ? -1
               : map[std::ranges::min(spots, {}, [&](int it) { return distance(map[it].feet, feet); })].surface;
}

} // namespace jw::inline solver
