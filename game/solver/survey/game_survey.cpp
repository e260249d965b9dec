#include "game/solver/survey/game_survey.h"

#include "game/base/tasks.h"
#include "game/project/played_level.h"
#include "game/solver/budget.h"
#include "game/solver/survey/trap_cause.h"

#include <algorithm>
#include <atomic>

namespace jw::inline solver {
namespace {

/// A visit, and the way to it from the start of the game.
struct Approach {
    Entry entry;
    InputScript input;
    std::shared_ptr<const Solution> route{}; ///< Through the level, if one is known.
};

/// One for each door and each set of abilities and keys.
std::vector<Approach> approachesTo(const RoomProof& room, const GameProof& proof) {
    std::vector<Approach> all;
    const auto add = [&](const Entry& entry, const InputScript& input, std::shared_ptr<const Solution> route) {
        const auto isAlike = [&](const Approach& other) {
            const Arrival& known = other.entry.arrival;
            return known.door == entry.arrival.door &&
                   namesOfHeld(known.inventory) == namesOfHeld(entry.arrival.inventory);
        };
        if (entry.path == room.path && std::ranges::none_of(all, isAlike))
            all.push_back({entry, input, std::move(route)});
    };
    InputScript input;
    for (const GameLeg& leg : proof.route) {
        add(leg.entry, input, leg.route);
        input.insert(input.end(), leg.route->input.begin(), leg.route->input.end());
    }
    if (room.entry)
        add(*room.entry, room.input, nullptr);
    for (const DeadEnd& end : proof.deadEnds)
        add(end.entry, end.input, nullptr);
    return all;
}

InputScript joined(InputScript first, const InputScript& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Abilities abilitiesIn(const GameSource& game) {
    Abilities given;
    forEachLevel(game, [&](const std::string&, const Result<Level>& level) {
        for (const Handle zone : level ? level->ofKind(Kind::Zone) : Handles{})
            given.add((*level)[zone].as<Zone>()->gives);
    });
    return given;
}

/// Surveys one level with each of its arrivals.
class RoomSurveyor {
public:
    /// The clock is that of the whole game; the other limits are this room's.
    RoomSurveyor(const GameProof& proof, const SearchLimits& limits, const Budget& clock, Abilities given)
        : proof_(proof), limits_(limits), budget_(clock), given_(given) {}

    GameSurvey run(const GameSource& game, const RoomProof& room) {
        if (Result<Level> level = room.entry ? loadPlayedLevel(game, room.path) : cancelledProblem())
            surveyRoom(room, survey_.rooms.emplace_back(RoomSurvey{room.path, std::move(*level)}));
        return std::move(survey_);
    }

private:
    std::optional<Survey> surveyWith(const Level& level, SurveyOptions options) {
        options.limits = limits_;
        options.limits.seconds -= budget_.seconds();
        options.limits.ticks -= std::min(survey_.ticks, limits_.ticks);
        options.aim.target = RouteTarget::WayOn;
        options.elsewhere = given_;
        Result<Survey> found =
            budget_.expired() ? cancelledProblem() : surveyLevel(level, options, budget_.cancelled());
        survey_.ticks += found ? found->ticks : 0;
        if (const SearchEnd end = found ? found->end : budget_.reason(); end != SearchEnd::Finished)
            survey_.end = end;
        return found ? std::optional(std::move(*found)) : std::nullopt;
    }

    static void keepUnreached(RoomSurvey& room, const Survey& another) {
        std::erase_if(room.unreached, [&](const Unreached& missed) {
            return std::ranges::find(another.unreached, missed.zone, &Unreached::zone) == another.unreached.end();
        });
    }

    static void addTrap(RoomSurvey& room, Trap trap, const InputScript& before) {
        const auto isAlike = [&](const Trap& other) {
            return other.cause == trap.cause &&
                   (trap.cause == TrapCause::Pit ? other.area.contains(trap.position) : other.object == trap.object);
        };
        if (std::ranges::any_of(room.traps, isAlike))
            return;
        trap.input = joined(before, trap.input);
        if (trap.lastChance) {
            trap.lastChance->tick += static_cast<int>(before.size());
            trap.lastChance->wayOut = joined(before, trap.lastChance->wayOut);
        }
        room.traps.push_back(std::move(trap));
    }

    /// The proof did not let the player die.
    void addDeadEnd(RoomSurvey& room, const Approach& approach, const Survey& survey) {
        const bool told = std::ranges::any_of(proof_.deadEnds, [&](const DeadEnd& end) {
            return end.entry == approach.entry && end.end == SearchEnd::OutOfMoves;
        });
        if (!told || approach.input.empty() || survey.route.found())
            return;
        SurveyOptions options{.limits = limits_, .aim = {approach.entry.arrival}};
        const Result<SearchEnd> end = findWayOut(room.level, {}, options, budget_.asCancelled());
        if (end && *end != SearchEnd::OutOfMoves && *end != SearchEnd::Finished)
            survey_.end = *end == SearchEnd::Cancelled ? budget_.reason() : *end;
        if (!end || *end != SearchEnd::OutOfMoves)
            return;
        const Result<Simulation> arrived = Simulation::create(room.level, {.arrival = approach.entry.arrival});
        const Vec2 position = arrived ? arrived->player().value_or(PlayerFrame{}).position : Vec2{};
        Trap trap{.position = position,
                  .area = Bounds::around(position, {1, 1}),
                  .input = {},
                  .cause = TrapCause::DeadEnd,
                  .object = room.level.handleOf(approach.entry.arrival.door)};
        describeTrap(room.level, {}, {}, trap);
        addTrap(room, std::move(trap), approach.input);
    }

    void surveyRoom(const RoomProof& proven, RoomSurvey& room) {
        const std::vector<Approach> approaches = approachesTo(proven, proof_);
        for (const Approach& approach : approaches) {
            std::optional<Survey> found =
                surveyWith(room.level, {.previous = approach.route, .aim = {approach.entry.arrival}});
            if (!found)
                return;
            if (&approach == &approaches.front()) {
                room.unreached = found->unreached;
                for (Unreached& missed : room.unreached)
                    missed.input = joined(approach.input, missed.input);
            }
            keepUnreached(room, *found);
            for (Trap& trap : found->traps)
                addTrap(room, std::move(trap), approach.input);
            addDeadEnd(room, approach, *found);
        }
        // The proof has no need to come back for a coin, but a player can.
        Arrival richest = approaches.front().entry.arrival;
        for (const RoomProof& other : proof_.rooms) {
            richest.inventory.abilities.bits |= other.gains.abilities.bits;
            for (std::size_t colour = 0; colour < keyColourCount; ++colour)
                richest.inventory.keys[colour] += other.gains.keys[colour];
        }
        if (!room.unreached.empty() && richest != approaches.front().entry.arrival)
            if (const std::optional<Survey> found = surveyWith(room.level, {.aim = {richest}, .findsTraps = false}))
                keepUnreached(room, *found);
    }

    const GameProof& proof_;
    SearchLimits limits_;
    const Budget& budget_;
    Abilities given_;
    GameSurvey survey_;
};

/// How many rooms are surveyed at once, with a thread each. That wastes less than several threads in one search, which
/// try moves that are never needed. A limit on ticks is spent room after room, so that it ends alike on every machine.
std::size_t roomsAtOnce(const SearchLimits& limits, std::size_t rooms) {
    constexpr std::size_t bytesForEach = std::size_t{128} << 20;
    const std::size_t threads = limits.threads > 0 ? static_cast<std::size_t>(limits.threads) : processorCount();
    const std::size_t most = std::min({threads, processorCount(), limits.bytes / bytesForEach});
    return limits.ticks == SearchLimits{}.ticks && rooms >= 2 * most ? std::max<std::size_t>(most, 1) : 1;
}

} // namespace

GameSurvey surveyGame(const GameSource& game, const GameProof& proof, const SearchLimits& limits,
                      const Cancelled& cancelled) {
    const Budget clock(limits, cancelled);
    const Abilities given = abilitiesIn(game);
    const std::size_t lanes = roomsAtOnce(limits, proof.rooms.size());
    std::vector<GameSurvey> parts(proof.rooms.size());
    std::atomic<std::size_t> next = 0;
    forEachInParallel(lanes, [&](std::size_t) {
        SearchLimits own = limits;
        own.threads = lanes > 1 ? 1 : limits.threads;
        own.bytes /= lanes;
        for (std::size_t room = next++; room < parts.size(); room = next++) {
            parts[room] = RoomSurveyor(proof, own, clock, given).run(game, proof.rooms[room]);
            own.ticks -= std::min(own.ticks, parts[room].ticks);
        }
    });
    GameSurvey survey{proof.explored};
    for (GameSurvey& part : parts) {
        survey.end = part.end == SearchEnd::Finished ? survey.end : part.end;
        survey.ticks += part.ticks;
        std::ranges::move(part.rooms, std::back_inserter(survey.rooms));
    }
    return survey;
}

std::optional<GameWhy> explainNoRoute(const GameSource& game, const GameProof& proof, const SearchLimits& limits,
                                      const Cancelled& cancelled) {
    if (proof.route.empty() || !proof.route.back().exit.empty())
        return {};
    const GameLeg& leg = proof.route.back();
    Result<Level> level = loadPlayedLevel(game, leg.entry.path);
    if (!level)
        return {};
    WhyOptions options{limits, {leg.entry.arrival}, leg.route->input, abilitiesIn(game)};
    // A way on is a goal that ends the game, or whatever leads to a level that was never reached.
    for (const Handle zone : level->ofKind(Kind::Zone)) {
        const Object& exit = (*level)[zone];
        const bool isGoal = isZoneOf(&exit, ZoneType::Goal);
        const RoomProof* behind = proof.room(levelBehind(game, leg.entry.path, exit));
        if ((behind && !behind->entry) || (isGoal && (!behind || !game.whole)))
            options.targets.push_back(zone);
    }
    options.aim.target = RouteTarget::WayOn;
    Result<Why> why = explainNoRoute(*level, options, cancelled);
    return why ? std::optional(GameWhy{leg.entry.path, std::move(*level), std::move(*why)}) : std::nullopt;
}

} // namespace jw::inline solver
