#include "game/solver/map/level_facts.h"

#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/path.h"
#include "game/level/objects/spawns.h"
#include "game/level/tiles/ground.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

constexpr double moverReach = 5;

Player withAbilities(Player player, Abilities abilities) {
    player.airJumps += abilities.has(Ability::AirJump) ? 1 : 0;
    player.wallJump = player.wallJump || abilities.has(Ability::WallJump);
    player.dashes = player.dashes || abilities.has(Ability::Dash);
    player.shoots = player.shoots || abilities.has(Ability::Shot);
    return player;
}

template <class... Actions> bool isFedBy(std::span<const LevelFacts::Feed> feeds, Actions... actions) {
    return std::ranges::any_of(feeds, [&](const LevelFacts::Feed& feed) { return ((feed.action == actions) || ...); });
}

int ticksIn(double seconds) { return static_cast<int>(std::min(std::round(seconds * ticksPerSecond), 1e9)); }

} // namespace

LevelFacts::LevelFacts(Level played, const RouteAim& aim)
    : level(std::move(played)), objective(level, aim),
      player(withAbilities(*level[level.player()].as<Player>(), aim.arrival.inventory.abilities)),
      gravity(std::max(-level.settings().gravity.y, 0.5)), ends(objective.targets),
      pickupsCarried(aim.arrival.inventory.pickups) {
    const Abilities carried = aim.arrival.inventory.abilities;
    for (std::size_t bits = 0; bits < feels_.size(); ++bits)
        feels_[bits] =
            withAbilities(*level[level.player()].as<Player>(), {static_cast<std::uint8_t>(bits | carried.bits)});
    const Handles zones = level.ofKind(Kind::Zone);
    for (const Handles& senders : {zones, level.ofKind(Kind::Logic)})
        for (const Handle sender : senders)
            addWires(sender);
    for (const Handle handle : level.handles())
        addObject(handle);

    std::vector<BoxTree::Entry> homes;
    homes.reserve(loose.size());
    for (const LooseBody& crate : loose)
        homes.push_back({{crate.home, crate.home}, static_cast<int>(homes.size())});
    const BoxTree crates(std::move(homes));
    for (const Handle handle : zones)
        if (!objective.avoids(handle))
            addSwitch(handle, crates);
    std::ranges::sort(switches, {}, &Switch::handle);
    for (Handles* handles : {&switchables, &waiting, &signals, &clocks})
        std::ranges::sort(*handles);

    if (objective.anyGoal)
        ends.insert(ends.end(), goals.begin(), goals.end());
    if (objective.anyDoor)
        std::ranges::copy_if(doors, std::back_inserter(ends), [&](Handle door) { return !objective.leadsBack(door); });
    for (const Handle goal : goals)
        if (zone(goal).pickups <= std::ssize(pickups) + pickupsCarried)
            pickupsNeeded = std::max(pickupsNeeded, zone(goal).pickups);
    shotsMatter = shotsMatter || shotsTrip;
}

void LevelFacts::addWires(Handle sender) {
    for (const Wire& wire : *level[sender].wires())
        if (const Handle target = level.handleOf(wire.target); target != Handle::None)
            for (const Handle fed : wire.action == WireAction::Spawn ? spawnedWith(level, target) : Handles{target})
                feeds_[fed].push_back({sender, wire.action});
}

void LevelFacts::addObject(Handle handle) {
    const Object& object = level[handle];
    const Body* body = object.as<Body>();
    if (body && body->type == BodyType::Dynamic)
        loose.push_back({handle, object.position, objectBounds(level, object).size(),
                         std::ranges::any_of(level.referrers(object.id),
                                             [this](Handle other) { return level[other].as<Joint>() != nullptr; })});
    else if (object.path() || object.as<Walker>() || object.as<Turret>())
        addMover(handle);
    else if (isGround(object))
        addGround(handle);
    else if (object.as<Zone>())
        addZone(handle);
    else if (const Joint* joint = object.as<Joint>())
        drives = drives || joint->button != MotorButton::None;

    if (const Logic* logic = object.as<Logic>()) {
        signals.push_back(handle);
        if (logic->type == LogicType::Counter || logic->type == LogicType::Delay || logic->type == LogicType::Timer)
            clocks.push_back(handle);
    }
    const std::span<const Feed> feeds = feedsOf(handle);
    for (const Feed& feed : feeds)
        if (feed.action == WireAction::Teleport)
            addTeleports(feed.sender, object.position);
    if (!body && !object.as<Zone>())
        return;
    const bool goes =
        (body && body->key != KeyColour::None) || isFedBy(feeds, WireAction::Remove, WireAction::SwitchOff);
    const bool comes = isFedBy(feeds, WireAction::SwitchOn, WireAction::Spawn);
    const bool waitsToRun = object.path() && object.path()->paused && isFedBy(feeds, WireAction::Start);
    if (goes || comes)
        switchables.push_back(handle);
    if (waitsToRun)
        waiting.push_back(handle);
    if (body ? goes || waitsToRun || (comes && body->type == BodyType::Static)
             : (goes || comes) && isZoneOf(&object, ZoneType::Hazard))
        gates.insert(handle);
}

void LevelFacts::addMover(Handle handle) {
    const Object& object = level[handle];
    const Bounds placed = objectBounds(level, object);
    const Body* body = object.as<Body>();
    Mover mover{.handle = handle, .hostile = !body};
    if (const Walker* walker = object.as<Walker>()) {
        shotsMatter = shotsMatter || walker->shootable;
        mover.near = placed.grown(moverReach);
        mover.roams = true;
    } else if (const Turret* turret = object.as<Turret>()) {
        shotsMatter = shotsMatter || turret->shootable;
        mover.near = placed.grown(turret->range + moverReach);
        mover.period = std::max(ticksIn(turret->interval), 1);
    } else {
        const Snake* snake = object.as<Snake>();
        const Path& path = *object.path();
        const bool drifts = (body && body->velocity != Vec2{}) || (snake && snake->chases);
        const bool spins = body && body->spin != 0;
        shotsMatter = shotsMatter || (object.as<Enemy>() && object.as<Enemy>()->shootable);
        if (body && !path.moves() && !drifts && !spins)
            return;
        for (const Vec2 offset : routePoints(path))
            mover.near.add(Bounds{placed.min + offset, placed.max + offset});
        mover.near = mover.near.grown(drifts ? 1e6 : moverReach + (spins ? length(placed.size()) : 0));
        mover.wired = !feedsOf(handle).empty();
        if (!drifts && !spins && path.mode != PathMode::Once && !mover.wired)
            mover.period = ticksIn(Route(path).period());
    }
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

void LevelFacts::addZone(Handle handle) {
    const Zone& added = zone(handle);
    if (objective.avoids(handle) || added.type == ZoneType::Hazard) {
        if (added.on.empty())
            hazards.push_back({handle, hitbox(handle)});
        return;
    }
    switch (added.type) {
    case ZoneType::Goal: goals.push_back(handle); break;
    case ZoneType::Door: doors.push_back(handle); break;
    case ZoneType::Pickup: pickups.push_back(handle); break;
    case ZoneType::Checkpoint: checkpoints.push_back(handle); break;
    case ZoneType::Wind: winds.push_back(handle); break;
    case ZoneType::Lever: leverBounds.push_back(hitboxBounds(handle)); break;
    case ZoneType::Ladder:
        ladders.push_back(handle);
        ladderBounds.push_back(hitboxBounds(handle));
        break;
    case ZoneType::Hazard:
    case ZoneType::Key:
    case ZoneType::Sign:
    case ZoneType::Camera:
    case ZoneType::Trigger:
    case ZoneType::Plate: break;
    }
}

void LevelFacts::addSwitch(Handle handle, const BoxTree& crates) {
    const Zone& added = zone(handle);
    Abilities given;
    given.add(added.type == ZoneType::Pickup ? added.gives : Ability::None);
    const bool helps = feel(given) != player;
    if (helps)
        gainable.add(added.gives);
    // A route may be asked to pull a lever, whatever that does.
    const bool works = added.type == ZoneType::Lever ? !added.wires.empty() : worksSomething(added);
    if (!works && !helps && added.type != ZoneType::Key)
        return;

    Switch made{handle};
    bool signalsOn = false;
    bool joinsIn = false;
    for (const Wire& wire : added.wires) {
        const bool flips = wire.action == WireAction::Reverse || wire.action == WireAction::MotorToggle;
        made.toggles = made.toggles || (flips && !added.hold);
        const Object* target = level.find(wire.target);
        if (const Logic* logic = target && wire.action == WireAction::Signal ? target->as<Logic>() : nullptr) {
            signalsOn = true;
            joinsIn = joinsIn || logic->type == LogicType::And || logic->type == LogicType::Or ||
                      logic->type == LogicType::Not;
        }
    }
    const bool trips = added.type == ZoneType::Trigger || added.type == ZoneType::Plate;
    if (trips && added.by != Tripper::Player &&
        (added.hold || (joinsIn && !added.once) || added.by == Tripper::Crate)) {
        constexpr double push = 25; // The furthest that a crate is taken to be brought.
        const Vec2 place = level[handle].position;
        crates.forEachIn(Bounds{place, place}.grown(push), [&](int crate) {
            made.needsCrate = made.needsCrate || distance(loose[static_cast<std::size_t>(crate)].home, place) < push;
        });
    }
    shotsTrip = shotsTrip || (trips && added.by != Tripper::Player && added.by != Tripper::PlayerOrCrate);
    if (signalsOn || added.hold || added.type == ZoneType::Lever)
        signals.push_back(handle);
    switches.push_back(made);
}

void LevelFacts::addTeleports(Handle sender, Vec2 to) {
    constexpr std::size_t most = 16;
    Handles senders{sender};
    for (std::size_t i = 0; i < std::min(senders.size(), most); ++i) {
        if (level[senders[i]].as<Zone>() && !objective.avoids(senders[i]))
            teleports.push_back({senders[i], to});
        for (const Feed& feed : feedsOf(senders[i]))
            if (feed.action == WireAction::Signal && std::ranges::find(senders, feed.sender) == senders.end())
                senders.push_back(feed.sender);
    }
}

Points LevelFacts::hitbox(Handle handle) const {
    return rectangleCorners(level[handle].pose().toWorld(Pose{zone(handle).hitboxOffset}), zone(handle).hitboxSize());
}

Bounds LevelFacts::hitboxBounds(Handle object) const {
    if (level[object].as<Zone>())
        return boundsOf(hitbox(object));
    Bounds box = objectBounds(level, level[object]);
    if (box.empty())
        box.add(level[object].position);
    return box.grown(0.05);
}

const LevelFacts::Switch* LevelFacts::switchOf(Handle handle) const {
    const auto found = std::ranges::lower_bound(switches, handle, {}, &Switch::handle);
    return found != switches.end() && found->handle == handle ? &*found : nullptr;
}

std::span<const LevelFacts::Feed> LevelFacts::feedsOf(Handle target) const {
    const auto found = feeds_.find(target);
    return found == feeds_.end() ? std::span<const Feed>{} : found->second;
}

bool LevelFacts::isSwitchable(Handle object) const { return std::ranges::binary_search(switchables, object); }

bool LevelFacts::waits(Handle object) const { return std::ranges::binary_search(waiting, object); }

} // namespace jw::inline solver
