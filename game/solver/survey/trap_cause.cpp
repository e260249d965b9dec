#include "game/solver/survey/trap_cause.h"

#include "game/level/objects/extent.h"
#include "game/solver/why/naming.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

struct Replayed {
    Simulation simulation;
    Trail trail;
};

std::optional<Replayed> replayOf(SearchContext& context, std::span<const Buttons> input) {
    const Cancelled& cancelled = context.budget().cancelled();
    Result<Simulation> simulation =
        Simulation::create(context.blueprint(), {.cancelled = cancelled, .arrival = context.arrival()});
    if (!simulation)
        return {};
    Replayed replayed{std::move(*simulation), {}};
    replayed.trail.extend(replayed.simulation);
    for (const Buttons buttons : input) {
        if (cancelled())
            return {};
        replayed.simulation.tick(buttons);
        replayed.trail.extend(replayed.simulation);
    }
    return replayed;
}

/// Compares a trap with a way out, as that is played.
class Inquest {
public:
    Inquest(const LevelFacts& facts, const Simulation& start, const Replayed& trap, const Replayed& free)
        : facts_(facts), level_(facts.level), start_(start), trap_(trap), free_(free) {}

    /// What the way out passes through, or stands on, at its present tick.
    std::optional<Blame> atThisTick() const {
        const PlayerFrame& player = free_.trail.player.back();
        const Bounds body = Bounds::around(player.position, facts_.player.size * 0.8);
        for (const Handle thing : facts_.switchables) {
            const bool bars = level_[thing].as<Body>() || isZoneOf(&level_[thing], ZoneType::Hazard);
            if (bars && free_.simulation.isGone(thing) && fills(trap_.simulation, thing, body))
                return inTheWay(thing, body);
            const bool taken = isZoneOf(&level_[thing], ZoneType::Pickup) || isZoneOf(&level_[thing], ZoneType::Key);
            if (!bars && !taken && trap_.simulation.isGone(thing) && fills(free_.simulation, thing, body))
                return missing(thing);
        }
        for (const LevelFacts::Mover& mover : facts_.movers)
            if (!mover.hostile && restsElsewhere(mover.handle) && fills(trap_.simulation, mover.handle, body) &&
                player.ground != mover.handle)
                return inTheWay(mover.handle, body);
        const bool onBody = player.grounded && level_.contains(player.ground) && level_[player.ground].as<Body>();
        if (onBody && (trap_.simulation.isGone(player.ground) || restsElsewhere(player.ground)))
            return missing(player.ground);
        return {};
    }

    /// What the way out has collected by now, and the trap has no way to.
    std::optional<Blame> leftBehind(const Territory& territory) const {
        int pickups = trap_.simulation.pickups();
        for (const Handle pickup : facts_.pickups)
            pickups += territory.zones.contains(pickup) && !trap_.simulation.isGone(pickup) ? 1 : 0;
        for (const Event& event : free_.trail.events) {
            if (event.type != EventType::Pickup || trap_.simulation.isGone(event.object) ||
                territory.zones.contains(event.object))
                continue;
            const Ability gives = facts_.zone(event.object).gives;
            if (facts_.gainable.has(gives) && !trap_.simulation.inventory().abilities.has(gives))
                return Blame{TrapCause::Ability, event.object};
            if (pickups < facts_.pickupsNeeded)
                return Blame{TrapCause::Pickup, event.object};
        }
        return {};
    }

    /// A crate that lies where the way out now is.
    std::optional<Blame> crateInTheWay() const {
        const Bounds body = Bounds::around(free_.trail.player.back().position, facts_.player.size * 0.8);
        for (const LevelFacts::LooseBody& crate : facts_.loose)
            if (restsElsewhere(crate.handle) && fills(trap_.simulation, crate.handle, body))
                return Blame{TrapCause::Crate, crate.handle};
        return {};
    }

private:
    Vec2 placeIn(const Simulation& simulation, Handle thing) const {
        return simulation.motion(thing).value_or(BodyMotion{level_[thing].pose()}).pose.position;
    }

    bool fills(const Simulation& simulation, Handle thing, const Bounds& body) const {
        const Bounds placed = objectBounds(level_, level_[thing]);
        const Vec2 by = placeIn(simulation, thing) - level_[thing].position;
        return !simulation.isGone(thing) && Bounds{placed.min + by, placed.max + by}.meets(body);
    }

    /// In the trap it is not where the way out has it, and will not get there by itself.
    bool restsElsewhere(Handle thing) const {
        const auto mover = std::ranges::find(facts_.movers, thing, &LevelFacts::Mover::handle);
        const Path* path = level_[thing].path();
        const bool comesRound =
            mover != facts_.movers.end() && path && path->moves() && path->mode != PathMode::Once &&
            (!mover->wired || trap_.simulation.motion(thing).value_or(BodyMotion{}).velocity != Vec2{});
        return !comesRound && distance(placeIn(trap_.simulation, thing), placeIn(free_.simulation, thing)) > 0.6;
    }

    Blame inTheWay(Handle thing, const Bounds& body) const {
        if (const Body* gate = level_[thing].as<Body>(); gate && gate->key != KeyColour::None)
            return keyFor(*gate).value_or(Blame{TrapCause::DoorShut, thing});
        const Blame shut{TrapCause::DoorShut, thing};
        return fills(start_, thing, body) ? switchFor(thing).value_or(shut) : shut;
    }

    Blame missing(Handle thing) const {
        const Body* body = level_[thing].as<Body>();
        if (trap_.simulation.isGone(thing)) {
            const Blame gone{body && body->crumble > 0 ? TrapCause::Crumbled : TrapCause::Removed, thing};
            return start_.isGone(thing) ? switchFor(thing).value_or(gone) : gone;
        }
        if (body && body->type == BodyType::Dynamic)
            return {TrapCause::Crate, thing};
        return switchFor(thing).value_or(Blame{TrapCause::MoverGone, thing});
    }

    std::optional<Blame> keyFor(const Body& gate) const {
        for (const Event& event : free_.trail.events)
            if (event.type == EventType::Key && facts_.zone(event.object).colour == gate.key &&
                !trap_.simulation.isGone(event.object))
                return Blame{TrapCause::Key, event.object};
        for (auto event = trap_.trail.events.rbegin(); event != trap_.trail.events.rend(); ++event)
            if (const Body* other = event->type == EventType::Unlock ? level_[event->object].as<Body>() : nullptr;
                other && other->usesKey && other->key == gate.key)
                return Blame{TrapCause::KeySpent, event->object};
        return {};
    }

    /// The zone by which the way out has worked the thing, and the trap has not.
    std::optional<Blame> switchFor(Handle thing) const {
        const auto tripped = [](const Trail& trail, Handle zone) {
            return std::ranges::find(trail.events, zone, &Event::object) != trail.events.end();
        };
        Handles fed{thing};
        for (std::size_t i = 0; i < std::min<std::size_t>(fed.size(), 200); ++i)
            for (const LevelFacts::Feed& feed : facts_.feedsOf(fed[i])) {
                const LevelFacts::Switch* zone = facts_.switchOf(feed.sender);
                if (!zone && std::ranges::find(fed, feed.sender) == fed.end())
                    fed.push_back(feed.sender);
                if (!zone || !tripped(free_.trail, feed.sender) || isUsed(trap_.simulation, feed.sender))
                    continue;
                if (zone->needsCrate)
                    return Blame{TrapCause::Crate, crateOn(feed.sender)};
                if (!tripped(trap_.trail, feed.sender) || facts_.zone(feed.sender).type == ZoneType::Lever)
                    return Blame{TrapCause::Switch, feed.sender};
            }
        return {};
    }

    Handle crateOn(Handle plate) const {
        const auto away = [&](const LevelFacts::LooseBody& crate) {
            return distance(placeIn(free_.simulation, crate.handle), level_[plate].position);
        };
        return std::ranges::min_element(facts_.loose, {}, away)->handle;
    }

    const LevelFacts& facts_;
    const Level& level_;
    const Simulation& start_;
    const Replayed& trap_;
    const Replayed& free_;
};

const char* causeWords(TrapCause cause) {
    switch (cause) {
    case TrapCause::Pit: return JW_TEXT("The player can get to %1, and finds no way out from there.");
    case TrapCause::Pickup: return JW_TEXT("%1 can be left behind for good, and the goal needs it.");
    case TrapCause::Key: return JW_TEXT("%1 can be left behind for good, and the way on is locked without it.");
    case TrapCause::KeySpent: return JW_TEXT("%1 can use up the key that another gate needs.");
    case TrapCause::Ability: return JW_TEXT("%1 can be left behind for good, and the way on needs what it gives.");
    case TrapCause::Switch: return JW_TEXT("%1 can be left behind for good, and the way on is shut without it.");
    case TrapCause::Crate: return JW_TEXT("%1 can end up where it is of no use.");
    case TrapCause::Crumbled: return JW_TEXT("%1 can crumble for good, with the player on the wrong side.");
    case TrapCause::Removed: return JW_TEXT("%1 can go for good, with the player on the wrong side.");
    case TrapCause::DoorShut: return JW_TEXT("%1 can shut for good, with the player on the wrong side.");
    case TrapCause::MoverGone: return JW_TEXT("%1 can leave without the player, and does not come back.");
    case TrapCause::Checkpoint: return JW_TEXT("Once %1 is lit, a death does not undo that.");
    case TrapCause::DeadEnd: return JW_TEXT("The player can come in at %1 without the means to leave.");
    }
    return "";
}

} // namespace

std::string_view trapCauseName(TrapCause cause) {
    constexpr std::array<std::string_view, 13> names{"pit",        "pickup",     "key",      "key-spent", "ability",
                                                     "switch",     "crate",      "crumbled", "removed",   "door-shut",
                                                     "mover-gone", "checkpoint", "dead-end"};
    return names[static_cast<std::size_t>(cause)];
}

Trail trailOf(SearchContext& context, std::span<const Buttons> input) {
    std::optional<Replayed> replayed = replayOf(context, input);
    return replayed ? std::move(replayed->trail) : Trail{};
}

Blame blameFor(SearchContext& context, const InputScript& input, const Territory& territory,
               const InputScript& wayOut) {
    const LevelFacts& facts = context.facts();
    const std::vector<PlayerFrame> way = trailOf(context, wayOut).player;
    const auto isInside = [&](const PlayerFrame& player) {
        return player.grounded && !player.dead && territory.has(player.position - Vec2{0, facts.player.size.y / 2});
    };
    const auto leaves = static_cast<std::size_t>(way.rend() - std::find_if(way.rbegin(), way.rend(), isInside));
    if (leaves == 0)
        return {};
    constexpr std::size_t lead = 20;
    const std::size_t first = leaves - std::min(leaves, lead);
    const std::optional<Replayed> start = replayOf(context, {});
    std::optional<Replayed> trap = replayOf(context, input);
    std::optional<Replayed> free = replayOf(context, std::span(wayOut).first(first));
    if (!start || !trap || !free)
        return {};
    // A door may still be closing.
    for (int tick = 0; tick < 3 * ticksPerSecond && !trap->trail.player.back().dead; ++tick) {
        trap->simulation.tick();
        trap->trail.extend(trap->simulation);
    }

    const Inquest inquest(facts, start->simulation, *trap, *free);
    const std::optional<Blame> forgotten = inquest.leftBehind(territory);
    std::optional<Blame> crate;
    // Up to where it has stood for a while on ground that is always there.
    int ashore = 0;
    for (std::size_t tick = first; tick < wayOut.size() && ashore < 25; ++tick) {
        free->simulation.tick(wayOut[tick]);
        free->trail.extend(free->simulation);
        if (const std::optional<Blame> blame = inquest.atThisTick())
            return *blame;
        crate = crate ? crate : inquest.crateInTheWay();
        const PlayerFrame& player = free->trail.player.back();
        ashore += tick >= leaves && player.grounded && !free->simulation.motion(player.ground) ? 1 : 0;
    }
    return forgotten.value_or(crate.value_or(Blame{}));
}

void describeTrap(const Level& level, const Trail& wayIn, const Trail& wayOut, Trap& trap) {
    const auto say = [&] {
        const bool byPlace = trap.cause == TrapCause::Pit || trap.cause == TrapCause::DeadEnd;
        trap.words.push_back(
            {causeWords(trap.cause), {byPlace ? placeName(trap.position) : displayName(level[trap.object])}});
    };
    say();
    const auto after = [&](const Trail& trail, EventType type) {
        const auto found = std::ranges::find_if(trail.events, [&](const Event& event) {
            return event.type == type && trap.lastChance && event.tick > trap.lastChance->tick;
        });
        return found == trail.events.end() ? nullptr : &*found;
    };
    if (const Event* lit = after(wayIn, EventType::Checkpoint); lit && after(wayOut, EventType::Death)) {
        trap.cause = TrapCause::Checkpoint;
        trap.object = lit->object;
        say();
    }
}

} // namespace jw::inline solver
