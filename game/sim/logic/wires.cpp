#include "game/sim/aspects.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

constexpr int plainLookTicks = 2 * ticksPerSecond;

bool goesOnce(const Part& part) { return part.mover >= 0 && part.object->path()->mode == PathMode::Once; }

/// Whether it opens a way in a manner that nothing takes back.
bool isOpening(const World& world, const Link& link) {
    return link.target != noPart &&
           (link.action == WireAction::Remove || link.action == WireAction::Break ||
            (link.action == WireAction::Start && link.hold < 0 && goesOnce(world.part(link.target))));
}

void steerMover(World& world, int target, WireAction action, bool tripped) {
    MoverState& mover = world.moverState(target);
    const bool once = goesOnce(world.part(target));
    if (action == WireAction::Reverse) {
        mover.backwards = !mover.backwards;
    } else if (action == WireAction::Start && once) {
        // A door that is held open closes again.
        mover.running = true;
        mover.backwards = !tripped;
    } else {
        mover.running = (action == WireAction::Start) == tripped;
    }
    if (once && world.scratch.moment != Moment::Play)
        finishPath(world, target);
}

void steerPart(World& world, int target, WireAction action, bool tripped) {
    const Part& part = world.part(target);
    const bool runs = (action == WireAction::Start) == tripped;
    if (part.mover >= 0)
        steerMover(world, target, action, tripped);
    else if (part.object->kind() == Kind::Turret)
        world.turretState(target).running = runs;
    else if (part.object->kind() == Kind::Walker && action == WireAction::Reverse)
        world.walkerState(target).facesLeft = !world.walkerState(target).facesLeft;
    else if (part.object->kind() == Kind::Walker)
        world.walkerState(target).running = runs;
}

void actOnPart(World& world, const Link& link, bool tripped) {
    const int target = link.target;
    wakeMover(world, target);
    switch (link.action) {
    case WireAction::Start:
    case WireAction::Pause:
    case WireAction::Reverse: return steerPart(world, target, link.action, tripped);
    case WireAction::MotorOn: return setMotor(world, target, tripped);
    case WireAction::MotorOff: return setMotor(world, target, !tripped);
    case WireAction::MotorToggle: return setMotor(world, target, !world.has(target, Flag::MotorOn));
    case WireAction::SwitchOn: return switchPart(world, target, tripped);
    case WireAction::SwitchOff: return switchPart(world, target, !tripped);
    default: break;
    }
    if (!tripped)
        return;
    if (link.action == WireAction::Break)
        breakJoint(world, target);
    else if (link.action == WireAction::Remove)
        removePart(world, target);
    else if (link.action == WireAction::Reset)
        resetGate(world, target);
    else if (link.action == WireAction::Spawn)
        world.scratch.spawns.push_back(target);
}

/// Without a time, the camera stays for as long as the wire is held.
void sendCamera(World& world, const Link& link, bool tripped) {
    SimState& state = world.state;
    const std::vector<Link>& links = world.table.wiring.links;
    if (tripped) {
        state.look = static_cast<int>(&link - links.data());
        state.lookTicks = link.ticks > 0 ? link.ticks : link.hold >= 0 ? endless : plainLookTicks;
    } else if (state.lookTicks == endless && links[static_cast<std::size_t>(state.look)].hold == link.hold) {
        state.lookTicks = 0;
    }
}

/// Does what the wire says, or takes it back if that can be done.
void act(World& world, const Link& link, bool tripped) {
    const bool live = world.scratch.moment == Moment::Play;
    switch (link.action) {
    case WireAction::Show: return beginFade(world, link, tripped);
    case WireAction::Hide: return beginFade(world, link, !tripped);
    case WireAction::Teleport:
        if (tripped && live)
            world.scratch.teleport = &link;
        return;
    case WireAction::Play:
        if (tripped && live)
            world.note(EventType::Sound, link.object, world.level()[link.object].position);
        return;
    case WireAction::Look:
        if (live)
            sendCamera(world, link, tripped);
        return;
    default:
        if (link.target != noPart)
            actOnPart(world, link, tripped);
    }
}

} // namespace

void sendWires(World& world, int sender, bool on) {
    const std::span<const Link> links = world.linksOf(sender);
    const auto holders = [&](const Link& link) -> int& {
        return world.state.holders[static_cast<std::size_t>(link.hold)];
    };
    const auto count = [&](int change) {
        for (const Link& link : links)
            if (link.hold >= 0)
                holders(link) += change;
    };
    if (!on)
        count(-1);
    // Holders that do the same to one target act as one: from the first press to the last release.
    for (const Link& link : links) {
        const bool flips = link.action == WireAction::Reverse || link.action == WireAction::MotorToggle;
        if (link.action == WireAction::Signal)
            signalGate(world, link.target, on);
        else if (link.hold < 0 ? on : (on && !flips) || holders(link) == 0)
            act(world, link, on);
    }
    if (on)
        count(1);
}

bool opensForGood(const World& world, int sender) {
    return std::ranges::any_of(world.linksOf(sender), [&](const Link& link) { return isOpening(world, link); });
}

void openAgain(World& world, int sender) {
    for (const Link& link : world.linksOf(sender))
        if (isOpening(world, link))
            act(world, link, true);
}

void runWires(World& world) {
    settleGates(world);
    spawnWhatIsDue(world);
    teleportHero(world);
    switchOnWaitingBodies(world);
    if (int& ticks = world.state.lookTicks; ticks > 0 && ticks != endless)
        --ticks;
}

} // namespace jw::inline sim
