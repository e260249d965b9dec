#include "game/solver/search/decision_state.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

void noteMovers(DecisionState& state, const LevelFacts& facts, const Simulation& simulation, Digest& layout,
                Digest& variant) {
    for (const LevelFacts::Mover& mover : facts.movers) {
        if (!mover.roams && !mover.wired && !mover.near.contains(state.feet))
            continue;
        const Vec2 home = facts.level[mover.handle].position;
        const BodyMotion motion = simulation.motion(mover.handle).value_or(BodyMotion{{home}});
        const bool near = mover.near.contains(state.feet - (mover.roams ? motion.pose.position - home : Vec2{}));
        if (!near && !mover.wired)
            continue;
        if (simulation.isGone(mover.handle)) {
            layout.add(mover.handle);
            continue;
        }
        const bool moving = motion.velocity != Vec2{} || motion.spin != 0;
        state.restless = state.restless || moving || mover.period > 0;
        state.hunted = state.hunted || (near && mover.hostile);
        if (mover.period > 0) {
            variant.addRounded(state.tick % mover.period, std::max(10.0, mover.period / 40.0));
            continue;
        }
        // One that runs to and fro is the same layout wherever it is.
        if (mover.wired)
            moving ? layout.add(1) : layout.addRounded(motion.pose.position, 1);
        variant.addRounded(motion.pose.position, 0.5)
            .addRounded(motion.velocity, 1)
            .addRounded(std::fmod(motion.pose.angle, 360), 15);
    }
}

void noteLoose(DecisionState& state, const LevelFacts& facts, const Simulation& simulation, Digest& layout,
               Digest& variant) {
    for (const LevelFacts::LooseBody& loose : facts.loose) {
        const std::optional<BodyMotion> motion = simulation.motion(loose.handle);
        if (!motion || simulation.isGone(loose.handle))
            continue;
        const double away = distance(motion->pose.position, state.feet) - length(loose.size) / 2;
        if (!loose.held && away < 30 && !facts.objective.avoids(loose.handle)) {
            const bool onItsSide =
                std::fmod(std::abs(motion->pose.angle - facts.level[loose.handle].angle) + 45, 180) > 90;
            const Vec2 size = onItsSide ? Vec2{loose.size.y, loose.size.x} : loose.size;
            state.crates.push_back({loose.handle, Bounds::around(motion->pose.position, size)});
        }
        // The planks of a bridge sway, but that makes no new place of it.
        const bool sways = loose.held && distance(motion->pose.position, loose.home) < 1.2;
        if (away < 2.5 && !sways)
            layout.addRounded(motion->pose.position, 0.7);
        if (away < (sways ? 2.5 : 5)) {
            const bool moving = length(motion->velocity) > 0.1 || std::abs(motion->spin) > 3;
            state.restless = state.restless || moving;
            variant.addRounded(motion->pose.position, 0.3).addRounded(motion->pose.angle, 8).add(moving);
        } else if (!sways && std::abs(motion->pose.position.x - loose.home.x) > 0.5) {
            variant.add(loose.handle).addRounded(motion->pose.position.x, 1);
        }
    }
    constexpr std::size_t few = 4;
    if (state.crates.size() > few) {
        std::ranges::stable_sort(state.crates, {},
                                 [&](const Crate& crate) { return distance(crate.box.centre(), state.feet); });
        state.crates.resize(few);
        state.crates.shrink_to_fit();
    }
}

} // namespace

Bounds bodyAt(const LevelFacts& facts, Vec2 feet) {
    return Bounds::around(feet + Vec2{0, facts.player.size.y / 2}, facts.player.size);
}

std::optional<Vec2> rideOffset(const LevelFacts& facts, const Simulation& simulation, Handle body) {
    if (!facts.level.contains(body) || !facts.level[body].path())
        return {};
    const std::optional<BodyMotion> motion = simulation.motion(body);
    return motion ? std::optional(motion->pose.position - facts.level[body].position) : std::nullopt;
}

DecisionState decisionStateOf(const Worker& worker, const LevelFacts& facts, const MilestonesPtr& milestones) {
    const Simulation& simulation = worker.simulation();
    const PlayerFrame player = worker.player();
    const HeroState& hero = simulation.state().hero;
    DecisionState state{.key = worker.key(),
                        .tick = simulation.ticks(),
                        .feet = player.position - Vec2{0, facts.player.size.y / 2},
                        .velocity = player.velocity,
                        .milestones = withReadings(milestones, facts, simulation)};
    const Player& feel = facts.feel(state.milestones->abilities);
    state.support = player.climbing ? Support::Ladder : player.grounded ? Support::Ground : Support::Air;
    state.canJump =
        state.support != Support::Air || hero.airJumps < feel.airJumps || (feel.wallJump && hero.wallTicks > 0);
    const Bounds body = bodyAt(facts, state.feet).grown(0.1);
    const auto meets = [&](const Bounds& box) { return box.meets(body); };
    state.atLadder = std::ranges::any_of(facts.ladderBounds, meets);
    state.atLever = std::ranges::any_of(facts.leverBounds, meets);
    if (state.support == Support::Ground) {
        state.ground = player.ground;
        state.ride = rideOffset(facts, simulation, player.ground);
    }

    Digest layout;
    Digest variant{simulation.state().novelty()};
    noteMovers(state, facts, simulation, layout, variant);
    noteLoose(state, facts, simulation, layout, variant);
    state.restless = state.restless || !simulation.state().crumbles.empty() || state.milestones->isTicking();
    variant.addRounded(std::round(player.velocity.x / std::max(facts.player.runSpeed, 0.1)), 1);
    if (state.support == Support::Air)
        variant.addRounded(player.velocity.y, 2).add(state.canJump);
    state.layout = layout.value();
    state.variant = variant.add(layout.value()).value();
    return state;
}

} // namespace jw::inline solver
