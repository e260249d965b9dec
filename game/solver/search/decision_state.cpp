#include "game/solver/search/decision_state.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

void setMember(Handles& sorted, Handle handle, bool member) {
    const auto at = std::ranges::lower_bound(sorted, handle);
    const bool present = at != sorted.end() && *at == handle;
    if (member && !present)
        sorted.insert(at, handle);
    else if (!member && present)
        sorted.erase(at);
}

void noteMovers(DecisionState& state, const LevelFacts& facts, const Simulation& simulation, Digest& layout,
                Digest& variant) {
    for (const LevelFacts::Mover& mover : facts.movers) {
        const bool near = mover.near.contains(state.feet);
        if (!near && !mover.wired)
            continue;
        const std::optional<BodyMotion> motion = simulation.motion(mover.handle);
        if (!motion || simulation.isGone(mover.handle)) {
            layout.add(mover.handle);
            continue;
        }
        const bool moving = motion->velocity != Vec2{} || motion->spin != 0;
        state.restless = state.restless || moving || mover.period > 0;
        state.hunted = state.hunted || (near && mover.hostile);
        if (mover.period > 0) {
            variant.addRounded(state.tick % mover.period, std::max(10.0, mover.period / 40.0));
            continue;
        }
        // One that runs to and fro is the same layout wherever it is.
        if (mover.wired)
            moving ? layout.add(1) : layout.addRounded(motion->pose.position, 1);
        variant.addRounded(motion->pose.position, 0.5)
            .addRounded(motion->velocity, 1)
            .addRounded(std::fmod(motion->pose.angle, 360), 15);
    }
}

void noteLoose(DecisionState& state, const LevelFacts& facts, const Simulation& simulation, Digest& layout,
               Digest& variant) {
    for (const LevelFacts::LooseBody& loose : facts.loose) {
        const std::optional<BodyMotion> motion = simulation.motion(loose.handle);
        if (!motion || simulation.isGone(loose.handle))
            continue;
        const double away = distance(motion->pose.position, state.feet) - loose.radius;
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
}

} // namespace

std::uint64_t Milestones::mechanisms() const {
    Digest digest;
    for (const Handle handle : switched)
        digest.add(handle);
    return digest.add(toggles).value();
}

std::uint64_t Milestones::key() const {
    Digest digest{mechanisms()};
    for (const Handle handle : taken)
        digest.add(handle);
    for (const Handle handle : fetched)
        digest.add(handle, true);
    return digest.add(static_cast<std::uint64_t>(pickups)).value();
}

MilestonesPtr milestonesAfter(const MilestonesPtr& before, const LevelFacts& facts, const Simulation& simulation) {
    std::optional<Milestones> after;
    const auto edit = [&]() -> Milestones& { return after ? *after : after.emplace(*before); };
    for (const Event& event : simulation.events()) {
        if (event.type == EventType::Pickup && before->pickups < facts.pickupsNeeded) {
            setMember(edit().taken, event.object, true);
            if (++edit().pickups >= facts.pickupsNeeded)
                edit().taken.clear();
        }
        if (event.type == EventType::Pickup && std::ranges::binary_search(facts.required, event.object))
            setMember(edit().fetched, event.object, true);
        const bool trips =
            event.type == EventType::Pickup || event.type == EventType::Trigger || event.type == EventType::Checkpoint;
        const LevelFacts::Switch* tripped =
            trips || event.type == EventType::Release ? facts.switchOf(event.object) : nullptr;
        if (!tripped)
            continue;
        if (trips || tripped->needsCrate)
            setMember(edit().switched, event.object, trips);
        if (trips && tripped->toggles)
            edit().toggles ^= Digest().add(event.object).value();
    }
    return after && *after != *before ? std::make_shared<const Milestones>(std::move(*after)) : before;
}

Bounds bodyAt(const LevelFacts& facts, Vec2 feet) {
    return Bounds::around(feet + Vec2{0, facts.player.size.y / 2}, facts.player.size);
}

std::optional<Vec2> rideOffset(const LevelFacts& facts, const Simulation& simulation, Handle body) {
    if (!facts.level.contains(body) || !facts.level[body].path())
        return {};
    const std::optional<BodyMotion> motion = simulation.motion(body);
    return motion ? std::optional(motion->pose.position - facts.level[body].position) : std::nullopt;
}

DecisionState decisionStateOf(const Worker& worker, const LevelFacts& facts, MilestonesPtr milestones) {
    const Simulation& simulation = worker.simulation();
    const PlayerFrame player = worker.player();
    const HeroState& hero = simulation.state().hero;
    DecisionState state{.key = worker.key(),
                        .tick = simulation.ticks(),
                        .feet = player.position - Vec2{0, facts.player.size.y / 2},
                        .velocity = player.velocity,
                        .milestones = std::move(milestones)};
    state.support = player.climbing ? Support::Ladder : player.grounded ? Support::Ground : Support::Air;
    state.canJump = state.support != Support::Air || hero.airJumps < facts.player.airJumps ||
                    (facts.player.wallJump && hero.wallTicks > 0);
    const Bounds body = bodyAt(facts, state.feet).grown(0.1);
    state.atLadder = std::ranges::any_of(facts.ladderBounds, [&](const Bounds& box) { return box.meets(body); });
    if (state.support == Support::Ground) {
        state.ground = player.ground;
        state.ride = rideOffset(facts, simulation, player.ground);
    }

    Digest layout;
    Digest variant{simulation.state().novelty()};
    noteMovers(state, facts, simulation, layout, variant);
    noteLoose(state, facts, simulation, layout, variant);
    state.restless = state.restless || !simulation.state().crumbles.empty();
    variant.addRounded(std::round(player.velocity.x / std::max(facts.player.runSpeed, 0.1)), 1);
    if (state.support == Support::Air)
        variant.addRounded(player.velocity.y, 2).add(state.canJump);
    state.layout = layout.value();
    state.variant = variant.add(layout.value()).value();
    return state;
}

} // namespace jw::inline solver
