#include "game/solver/stance.h"

#include <algorithm>

namespace jw::solver {
namespace {

void setMember(Handles& sorted, Handle handle, bool member) {
    const auto at = std::ranges::lower_bound(sorted, handle);
    const bool present = at != sorted.end() && *at == handle;
    if (member && !present)
        sorted.insert(at, handle);
    else if (!member && present)
        sorted.erase(at);
}

void noteMovers(Stance& stance, const Scenery& scenery, const Simulation& simulation, Digest& layout, Digest& variant) {
    for (const Scenery::Mover& mover : scenery.movers) {
        const bool near = mover.near.contains(stance.feet);
        if (!near && !mover.wired)
            continue;
        const std::optional<BodyMotion> motion = simulation.motion(mover.handle);
        if (!motion || simulation.isGone(mover.handle)) {
            layout.add(mover.handle);
            continue;
        }
        const bool moving = motion->velocity != Vec2{} || motion->spin != 0;
        stance.restless = stance.restless || moving || mover.period > 0;
        stance.hunted = stance.hunted || (near && mover.hostile);
        if (mover.period > 0) {
            variant.add(stance.tick % mover.period, std::max(10.0, mover.period / 40.0));
            continue;
        }
        // One that runs to and fro is the same layout wherever it is.
        if (mover.wired)
            moving ? layout.add(1) : layout.add(motion->pose.position, 1);
        variant.add(motion->pose.position, 0.5).add(motion->velocity, 1).add(std::fmod(motion->pose.angle, 360), 15);
    }
}

void noteLoose(Stance& stance, const Scenery& scenery, const Simulation& simulation, Digest& layout, Digest& variant) {
    for (const Scenery::Loose& loose : scenery.loose) {
        const std::optional<BodyMotion> motion = simulation.motion(loose.handle);
        if (!motion || simulation.isGone(loose.handle))
            continue;
        const double away = distance(motion->pose.position, stance.feet) - loose.radius;
        // The planks of a bridge sway, but that makes no new place of it.
        const bool sways = loose.held && distance(motion->pose.position, loose.home) < 1.2;
        if (away < 2.5 && !sways)
            layout.add(motion->pose.position, 0.7);
        if (away < (sways ? 2.5 : 5)) {
            const bool moving = length(motion->velocity) > 0.1 || std::abs(motion->spin) > 3;
            stance.restless = stance.restless || moving;
            variant.add(motion->pose.position, 0.3).add(motion->pose.angle, 8).add(moving);
        } else if (!sways && std::abs(motion->pose.position.x - loose.home.x) > 0.5) {
            variant.add(loose.handle).add(motion->pose.position.x, 1);
        }
    }
}

} // namespace

std::uint64_t Phase::mechanisms() const {
    Digest digest;
    for (const Handle handle : switched)
        digest.add(handle);
    return digest.add(toggles).value;
}

std::uint64_t Phase::key() const {
    Digest digest{mechanisms()};
    for (const Handle handle : taken)
        digest.add(handle);
    return digest.add(static_cast<std::uint64_t>(pickups)).value;
}

PhasePtr phaseAfter(const PhasePtr& before, const Scenery& scenery, const Simulation& simulation) {
    std::optional<Phase> after;
    const auto edit = [&]() -> Phase& { return after ? *after : after.emplace(*before); };
    for (const Event& event : simulation.events()) {
        if (event.type == EventType::Pickup && before->pickups < scenery.pickupsNeeded) {
            setMember(edit().taken, event.object, true);
            if (++edit().pickups >= scenery.pickupsNeeded)
                edit().taken.clear();
        }
        const bool trips =
            event.type == EventType::Pickup || event.type == EventType::Trigger || event.type == EventType::Checkpoint;
        const Scenery::Switch* tripped =
            trips || event.type == EventType::Release ? scenery.switchOf(event.object) : nullptr;
        if (!tripped)
            continue;
        if (trips || tripped->needsCrate)
            setMember(edit().switched, event.object, trips);
        if (trips && tripped->toggles)
            edit().toggles ^= Digest().add(event.object).value;
    }
    return after && *after != *before ? std::make_shared<const Phase>(std::move(*after)) : before;
}

Bounds bodyAt(const Scenery& scenery, Vec2 feet) {
    return Bounds::around(feet + Vec2{0, scenery.player.size.y / 2}, scenery.player.size);
}

std::optional<Vec2> rideOffset(const Scenery& scenery, const Simulation& simulation, Handle body) {
    if (!scenery.level.contains(body) || !scenery.level[body].path())
        return {};
    const std::optional<BodyMotion> motion = simulation.motion(body);
    return motion ? std::optional(motion->pose.position - scenery.level[body].position) : std::nullopt;
}

Stance stanceOf(const Lane& lane, const Scenery& scenery, PhasePtr phase) {
    const Simulation& simulation = lane.simulation();
    const PlayerFrame player = lane.player();
    const HeroState& hero = simulation.state().hero;
    Stance stance{.key = lane.key(),
                  .tick = simulation.ticks(),
                  .feet = player.position - Vec2{0, scenery.player.size.y / 2},
                  .velocity = player.velocity,
                  .phase = std::move(phase)};
    stance.support = player.climbing ? Support::Ladder : player.grounded ? Support::Ground : Support::Air;
    stance.canJump = stance.support != Support::Air || hero.airJumps < scenery.player.airJumps ||
                     (scenery.player.wallJump && hero.wallTicks > 0);
    const Bounds body = bodyAt(scenery, stance.feet).grown(0.1);
    stance.atLadder = std::ranges::any_of(scenery.ladderBounds, [&](const Bounds& box) { return box.meets(body); });
    if (stance.support == Support::Ground) {
        stance.ground = player.ground;
        stance.ride = rideOffset(scenery, simulation, player.ground);
    }

    Digest layout;
    Digest variant;
    noteMovers(stance, scenery, simulation, layout, variant);
    noteLoose(stance, scenery, simulation, layout, variant);
    for (const CrumbleState& crumble : simulation.state().crumbles) {
        variant.add(static_cast<std::uint64_t>(crumble.part)).add(crumble.ticks, 40);
        stance.restless = true;
    }
    variant.add(std::round(player.velocity.x / std::max(scenery.player.runSpeed, 0.1)), 1);
    if (stance.support == Support::Air)
        variant.add(player.velocity.y, 2).add(static_cast<std::uint64_t>(hero.airJumps)).add(stance.canJump);
    stance.layout = layout.value;
    stance.variant = variant.add(layout.value).value;
    return stance;
}

} // namespace jw::solver
