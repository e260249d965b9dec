#include "game/solver/map/level_facts.h"

#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/path.h"
#include "game/level/tiles/ground.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline solver {

LevelFacts::LevelFacts(Level played, Handles mustCollect)
    : level(std::move(played)), player(*level[level.player()].as<Player>()),
      gravity(std::max(-level.settings().gravity.y, 0.5)), required(std::move(mustCollect)) {
    std::ranges::sort(required);
    required.erase(std::unique(required.begin(), required.end()), required.end());
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        const Body* body = object.as<Body>();
        if (body && body->type == BodyType::Dynamic)
            loose.push_back({handle, object.position, length(objectBounds(level, object).size()) / 2,
                             level.isReferredTo(object.id)});
        else if (object.path())
            addMover(handle);
        else if (isGround(object))
            addGround(handle);
        else if (const Joint* joint = object.as<Joint>())
            drives = drives || joint->button != MotorButton::None;
    }
    std::vector<BoxTree::Entry> homes;
    homes.reserve(loose.size());
    for (const LooseBody& crate : loose)
        homes.push_back({{crate.home, crate.home}, static_cast<int>(homes.size())});
    const BoxTree crates(std::move(homes));
    std::unordered_set<Handle> wired;
    for (const Handle handle : level.ofKind(Kind::Zone)) {
        addZone(handle, crates);
        for (const Wire& wire : zone(handle).wires)
            wired.insert(level.handleOf(wire.target));
    }
    for (Mover& mover : movers) {
        mover.wired = wired.contains(mover.handle);
        mover.period = mover.wired ? 0 : mover.period;
    }
    std::ranges::sort(switches, {}, &Switch::handle);
    for (const Handle goal : goals)
        if (zone(goal).pickups <= std::ssize(pickups))
            pickupsNeeded = std::max(pickupsNeeded, zone(goal).pickups);
    shotsMatter = (shotsMatter || shotsTrip) && player.shoots;
}

void LevelFacts::addMover(Handle handle) {
    constexpr double reach = 5;
    const Object& object = level[handle];
    const Body* body = object.as<Body>();
    const Snake* snake = object.as<Snake>();
    const Path& path = *object.path();
    const bool drifts = (body && body->velocity != Vec2{}) || (snake && snake->chases);
    const bool spins = body && body->spin != 0;
    shotsMatter = shotsMatter || (object.as<Enemy>() && object.as<Enemy>()->shootable);
    if (body && !path.moves() && !drifts && !spins)
        return;

    const Bounds placed = objectBounds(level, object);
    Mover mover{.handle = handle, .hostile = !body};
    for (const Vec2 offset : routePoints(path))
        mover.near.add(Bounds{placed.min + offset, placed.max + offset});
    mover.near = mover.near.grown(drifts ? 1e6 : reach + (spins ? length(placed.size()) : 0));
    if (!drifts && !spins && path.mode != PathMode::Once)
        mover.period = static_cast<int>(std::min(std::round(Route(path).period() * ticksPerSecond), 1e9));
    movers.push_back(mover);
}

void LevelFacts::addGround(Handle layer) {
    const Ground ground(level, level[layer]);
    ground.forEachPiece([&](const GroundPiece& piece) {
        const Acts acts = ground.surfaceOf(piece).acts;
        if (acts == Acts::Hazard) {
            hazards.push_back({layer, rectangleCorners({piece.bounds.centre()}, piece.bounds.size())});
        } else if (acts == Acts::Ladder) {
            ladders.push_back(layer);
            ladderBounds.push_back(piece.bounds);
        }
    });
}

void LevelFacts::addZone(Handle handle, const BoxTree& crates) {
    const Zone& added = zone(handle);
    switch (added.type) {
    case ZoneType::Goal: goals.push_back(handle); break;
    case ZoneType::Pickup: pickups.push_back(handle); break;
    case ZoneType::Checkpoint: checkpoints.push_back(handle); break;
    case ZoneType::Wind: winds.push_back(handle); break;
    case ZoneType::Door:
    case ZoneType::Key:
    case ZoneType::Lever:
    case ZoneType::Sign:
    case ZoneType::Camera: break;
    case ZoneType::Ladder:
        ladders.push_back(handle);
        ladderBounds.push_back(hitboxBounds(handle));
        break;
    case ZoneType::Hazard:
        if (added.on.empty())
            hazards.push_back({handle, hitbox(handle)});
        break;
    case ZoneType::Trigger:
    case ZoneType::Plate: break;
    }
    if (added.wires.empty())
        return;

    const bool trips = added.type == ZoneType::Trigger || added.type == ZoneType::Plate;
    Switch made{handle};
    if (trips && added.hold && added.by != Tripper::Player) {
        constexpr double push = 25; // The furthest that a crate is taken to be brought.
        const Vec2 place = level[handle].position;
        crates.forEachIn(Bounds{place, place}.grown(push), [&](int crate) {
            made.needsCrate = made.needsCrate || distance(loose[static_cast<std::size_t>(crate)].home, place) < push;
        });
    }
    shotsTrip = shotsTrip || (trips && added.by != Tripper::Player && added.by != Tripper::PlayerOrCrate);
    for (const Wire& wire : added.wires) {
        const bool flips = wire.action == WireAction::Reverse || wire.action == WireAction::MotorToggle;
        made.toggles = made.toggles || (flips && !added.hold);
        const Object* target = level.find(wire.target);
        const bool waits = target && target->path() && target->path()->paused;
        if (wire.action == WireAction::Remove || (wire.action == WireAction::Start && waits))
            gates[level.handleOf(wire.target)].push_back(handle);
    }
    switches.push_back(made);
}

Points LevelFacts::hitbox(Handle handle) const {
    return rectangleCorners(level[handle].pose().toWorld(Pose{zone(handle).hitboxOffset}), zone(handle).hitboxSize());
}

Bounds LevelFacts::hitboxBounds(Handle handle) const { return boundsOf(hitbox(handle)); }

const LevelFacts::Switch* LevelFacts::switchOf(Handle handle) const {
    const auto found = std::ranges::lower_bound(switches, handle, {}, &Switch::handle);
    return found != switches.end() && found->handle == handle ? &*found : nullptr;
}

} // namespace jw::inline solver
