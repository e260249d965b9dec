#include "game/solver/search/moves.h"

#include "game/solver/search/push.h"

#include <algorithm>
#include <bit>

namespace jw::inline solver {
namespace {

enum class MoveKind : std::uint8_t {
    Rejoin,
    Follow,
    Shove,   ///< `side` is -1 for a gentle one.
    Run,     ///< On over any edge.
    StepOff, ///< Over the edge, then straight down or back under it.
    Jump,
    LateJump, ///< At the last tick that the edge and coyote time allow.
    Wait,
    Await, ///< Until a logic gate has switched something.
    Pull,
    Dash,     ///< Then on as if running.
    JumpDash, ///< Dashes at `from`.
    Climb,    ///< `side` is up or down. Down also drops through a one-way floor.
    Shoot,
    JumpShot,
    Drive, ///< Holds fire, for a motor.
};

struct Move {
    MoveKind kind;
    int side; ///< 1 is the heuristic's way, -1 the other.
    double cost;
    int tier;
    JumpStyle style = JumpStyle::Held;
    double from = 0;    ///< A jump steers from this share of a level jump's time,
    double until = 9;   ///< until this one.
    bool turns = false; ///< And then steers back.
};

constexpr std::array moveTable = std::to_array<Move>({
    {MoveKind::Rejoin, 1, -0.5, 0},
    {MoveKind::Shove, 1, -0.1, 0},
    {MoveKind::Follow, 1, 0, 0},
    {MoveKind::Shove, -1, 0.3, 1},
    {MoveKind::Await, 0, 0.5, 0},
    {MoveKind::Run, 1, 0.6, 0},
    {MoveKind::Jump, 1, 0.8, 0},
    {MoveKind::Follow, 1, 0.9, 1, JumpStyle::Wary},
    {MoveKind::Climb, 1, 1, 0},
    {MoveKind::Follow, 1, 1.1, 1, JumpStyle::Tapped},
    {MoveKind::Pull, 0, 1.2, 0},
    {MoveKind::LateJump, 1, 1.3, 0},
    {MoveKind::Dash, 1, 1.4, 0},
    {MoveKind::Wait, 0, 1.5, 0},
    {MoveKind::Shoot, 1, 1.7, 1},
    {MoveKind::JumpDash, 1, 1.8, 1, JumpStyle::Held, 0.9},
    {MoveKind::Run, -1, 2, 0},
    {MoveKind::Jump, 1, 2.2, 1, JumpStyle::Held, 0, 0.5},
    {MoveKind::Jump, 1, 2.4, 1, JumpStyle::Tapped},
    {MoveKind::Jump, -1, 2.6, 0},
    {MoveKind::Climb, -1, 2.8, 0},
    {MoveKind::Jump, 1, 3, 1, JumpStyle::Held, 0.35},
    {MoveKind::Dash, -1, 3.1, 0},
    {MoveKind::Jump, 0, 3.2, 1},
    {MoveKind::StepOff, 1, 3.4, 1},
    {MoveKind::LateJump, -1, 3.6, 1},
    {MoveKind::Jump, -1, 3.8, 1, JumpStyle::Held, 0, 0.5},
    {MoveKind::Shoot, -1, 4, 1},
    {MoveKind::Drive, 0, 4, 1},
    {MoveKind::StepOff, -1, 4.2, 1},
    {MoveKind::Jump, -1, 4.4, 2, JumpStyle::Tapped},
    {MoveKind::Jump, -1, 4.6, 2, JumpStyle::Held, 0.35},
    {MoveKind::Jump, 1, 4.8, 2, JumpStyle::Held, 0, 0.75},
    {MoveKind::Jump, 1, 5, 2, JumpStyle::Held, 0, 0.25},
    {MoveKind::JumpShot, 1, 5.2, 2},
    {MoveKind::Jump, -1, 5.4, 2, JumpStyle::Held, 0, 0.75},
    {MoveKind::Jump, -1, 5.6, 2, JumpStyle::Held, 0, 0.25},
    {MoveKind::Jump, 1, 5.8, 2, JumpStyle::Held, 0, 0.25, true},
    {MoveKind::Jump, -1, 6, 2, JumpStyle::Held, 0, 0.25, true},
    {MoveKind::StepOff, 1, 6.2, 2, JumpStyle::Held, 0, 0.2, true},
    {MoveKind::StepOff, -1, 6.4, 2, JumpStyle::Held, 0, 0.2, true},
    {MoveKind::JumpShot, -1, 6.6, 2},
    {MoveKind::JumpDash, 1, 6.8, 2, JumpStyle::Held, 0.2},
    {MoveKind::JumpDash, -1, 7, 2, JumpStyle::Held, 0.2},
});
static_assert(moveTable.size() <= 64);

const Move& moveAt(int index) { return moveTable[static_cast<std::size_t>(index)]; }

bool makesSense(const Move& move, const MoveContext& context) {
    const DecisionState& state = context.state;
    const LevelFacts& facts = context.facts;
    const Player& feel = facts.feel(state.milestones->abilities);
    const bool stands = state.support == Support::Ground;
    const auto edgeIsNear = [&] {
        const double x = state.feet.x + move.side * context.direction * 1.6;
        return stands && (state.ride || context.map.within(Bounds::around({x, state.feet.y}, {0.6, 0.3})).empty());
    };
    switch (move.kind) {
    case MoveKind::Rejoin: return !context.rejoin.empty();
    case MoveKind::Follow: return context.estimate.spot >= 0;
    case MoveKind::Shove: return stands && context.estimate.shove && context.estimate.spot >= 0;
    case MoveKind::Await: return stands && state.milestones->isTicking();
    case MoveKind::Pull: return state.atLever;
    case MoveKind::Dash: return feel.dashes;
    case MoveKind::JumpDash: return feel.dashes && state.canJump;
    case MoveKind::Run: return true;
    case MoveKind::StepOff:
    case MoveKind::LateJump: return edgeIsNear();
    case MoveKind::Jump: return move.style == JumpStyle::Held || state.canJump;
    case MoveKind::Wait: return state.restless && state.support != Support::Air;
    case MoveKind::Climb: {
        const Body* ground = facts.level.contains(state.ground) ? facts.level[state.ground].as<Body>() : nullptr;
        const bool thin = !ground || std::ranges::any_of(ground->shapes, &Shape::oneWay);
        return state.atLadder || (move.side < 0 && stands && thin);
    }
    case MoveKind::Shoot:
    case MoveKind::JumpShot:
        return state.support != Support::Air && feel.shoots && facts.shotsMatter && (state.hunted || facts.shotsTrip);
    case MoveKind::Drive: return stands && facts.drives;
    }
    return false;
}

/// Holds a direction along the ground, with a stop every few strides. True if it ran off an edge.
bool runAlong(Pilot& pilot, int direction, int ticks) {
    const int stride =
        std::clamp(static_cast<int>(0.55 / std::max(pilot.facts().player.runSpeed, 0.1) * ticksPerSecond), 3, 20);
    double marked = pilot.feet().x;
    int markedAt = 0;
    for (int tick = 1; tick <= ticks && pilot.step(towards(direction)); ++tick) {
        if (!pilot.supported()) {
            pilot.stopAtEdge();
            return !pilot.saw(EventType::Spring);
        }
        if (tick % stride != 0)
            continue;
        pilot.stop();
        if (std::abs(pilot.feet().x - marked) > 0.05) {
            marked = pilot.feet().x;
            markedAt = tick;
        } else if (tick - markedAt >= 12 && !pilot.facts().drives) {
            break;
        }
    }
    return false;
}

void flyBlind(Pilot& pilot, const Move& move, int direction, int levelTicks, Buttons also = {}) {
    pilot.fly([&](int tick) {
        const double share = (tick + 1.0) / levelTicks;
        Buttons buttons = towards(share < move.from ? 0 : share < move.until ? direction : move.turns ? -direction : 0);
        const bool holds = move.style == JumpStyle::Held && pilot.now().velocity.y > 0;
        buttons.set(Button::Jump, holds && pilot.simulation().state().held.has(Button::Jump));
        return tick % 2 == 0 ? buttons | also : buttons;
    });
}

void idleFor(Pilot& pilot, Buttons buttons, int ticks) {
    for (int tick = 1; tick <= ticks && pilot.step(buttons); ++tick) {
        if (!pilot.supported()) {
            if (!pilot.saw(EventType::Spring))
                pilot.fly([&](int) { return buttons.has(Button::Up) ? buttons : Buttons{}; });
            return;
        }
        if (tick % 12 == 0)
            pilot.stop();
    }
}

/// Stands until something is switched, for up to a minute.
void awaitSwitch(Pilot& pilot) {
    const std::uint64_t before = pilot.simulation().progress();
    for (int tick = 0; tick < 60 * ticksPerSecond && pilot.step({}) && pilot.supported(); ++tick)
        if (pilot.simulation().progress() != before || pilot.saw(EventType::Trigger) || pilot.saw(EventType::Release)) {
            pilot.step({});
            break;
        }
    pilot.fly([](int) { return Buttons{}; });
}

void dash(Pilot& pilot, int direction) {
    pilot.press(Button::Dash, towards(direction));
    while (pilot.now().dashing && pilot.step(towards(direction))) {
    }
    // On the ground or off it, a jump may follow.
    pilot.stop();
    pilot.fly([&](int) { return towards(direction); });
}

} // namespace

MoveSet movesFor(const MoveContext& context, Passing passing) {
    MoveSet set = 0;
    for (int i = 0; i < std::ssize(moveTable); ++i) {
        const Move& move = moveAt(i);
        bool repeats = false;
        if (passing.move >= 0 && moveAt(passing.move).kind == move.kind) {
            const Move& passed = moveAt(passing.move);
            repeats = move.kind == MoveKind::Run
                          ? passed.side * passing.direction == move.side * context.direction
                          : i == passing.move && move.kind != MoveKind::Jump && move.kind != MoveKind::Follow &&
                                move.kind != MoveKind::Shove && move.kind != MoveKind::Dash;
        }
        if (!repeats && makesSense(move, context))
            set |= MoveSet{1} << i;
    }
    return set;
}

int likeliestMove(MoveSet moves) { return std::countr_zero(moves); }

int plainestMove(MoveSet moves) {
    int best = likeliestMove(moves);
    for (; moves != 0 && moveTier(best) > 0; moves &= moves - 1)
        if (moveTier(likeliestMove(moves)) < moveTier(best))
            best = likeliestMove(moves);
    return best;
}

bool isPlanned(int move) {
    return move >= 0 && moveAt(move).kind == MoveKind::Follow && moveAt(move).style == JumpStyle::Held;
}

double moveCost(int move) { return moveAt(move).cost; }

int moveTier(int move) { return moveAt(move).tier; }

Outcome playMove(Worker& worker, const MoveContext& context, int index) {
    const Move& move = moveAt(index);
    const int direction = move.side * context.direction;
    Pilot pilot(worker, context.facts, context.state);
    const int levelTicks =
        std::clamp(context.map.jumps(pilot.abilities()).ticks(0) / (1 + pilot.feel().airJumps), 10, 120);
    switch (move.kind) {
    case MoveKind::Rejoin: return playScript(worker, context.facts, context.state, context.rejoin);
    case MoveKind::Follow: followHeuristic(pilot, context.map, context.estimate, move.style); break;
    case MoveKind::Shove: playShove(pilot, context.map, context.estimate, context.state.crates, move.side < 0); break;
    case MoveKind::Await: awaitSwitch(pilot); break;
    case MoveKind::Pull:
        pilot.press(Button::Up);
        pilot.step({});
        break;
    case MoveKind::Dash: dash(pilot, direction); break;
    case MoveKind::JumpDash:
        pilot.press(Button::Jump, towards(direction));
        for (int tick = 1; tick < move.from * levelTicks && !pilot.supported(); ++tick)
            pilot.step(towards(direction) | Button::Jump);
        dash(pilot, direction);
        break;
    case MoveKind::Run:
        if (!pilot.supported() || runAlong(pilot, direction, 70))
            pilot.fly([&](int) { return towards(direction); });
        break;
    case MoveKind::StepOff:
        if (runAlong(pilot, direction, 40))
            pilot.fly([&](int tick) { return towards(move.turns && tick > move.until * levelTicks ? -direction : 0); });
        break;
    case MoveKind::LateJump:
        if (!runAlong(pilot, direction, 40))
            break;
        while (pilot.hero().coyoteTicks > 2 && !pilot.supported() && pilot.step(towards(direction))) {
        }
        [[fallthrough]];
    case MoveKind::Jump:
    case MoveKind::JumpShot:
        if (context.state.canJump)
            pilot.press(Button::Jump, towards(move.from > 0 ? 0 : direction));
        flyBlind(pilot, move.kind == MoveKind::JumpShot ? Move{.until = 0} : move, direction, levelTicks,
                 move.kind == MoveKind::JumpShot ? Buttons(Button::Fire) : Buttons{});
        break;
    case MoveKind::Wait: idleFor(pilot, {}, 180); break;
    case MoveKind::Climb:
        pilot.step(move.side > 0 ? Button::Up : Button::Down);
        idleFor(pilot, move.side > 0 ? Button::Up : Button::Down, pilot.now().climbing ? 60 : 2);
        break;
    case MoveKind::Shoot:
        if (pilot.now().facesLeft != (direction < 0))
            pilot.step(towards(direction));
        pilot.step(Button::Fire);
        idleFor(pilot, {}, 36);
        break;
    case MoveKind::Drive: idleFor(pilot, Button::Fire, 120); break;
    }
    return pilot.finish();
}

Outcome playScript(Worker& worker, const LevelFacts& facts, const DecisionState& start,
                   std::span<const Buttons> script) {
    Pilot pilot(worker, facts, start);
    for (const Buttons buttons : script) {
        const bool stood = pilot.supported();
        if (stood && buttons.has(Button::Jump) && !pilot.simulation().state().held.has(Button::Jump))
            pilot.stop();
        if (!pilot.step(buttons) && !pilot.goOn())
            break;
        if (pilot.supported() && (!stood || pilot.ticks() % 15 == 0))
            pilot.stop();
    }
    return pilot.finish();
}

} // namespace jw::inline solver
