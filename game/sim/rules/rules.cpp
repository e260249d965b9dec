#include "game/sim/aspects.h"
#include "game/sim/player/controller.h"

#include <algorithm>
#include <tuple>

namespace jw::inline sim {
namespace {

constexpr int respawnTicks = 20;
constexpr double knockBackSpeed = 4;
constexpr double knockBackHeight = 0.7;
constexpr int knockBackTicks = 12; ///< For which it cannot be steered.

void respawn(World& world) {
    resetRoom(world);
    world.state.wounds = 0;
    for (const int snake : world.table.snakes)
        if (world.part(snake).object->as<Snake>()->chases)
            layOutSnake(world, snake);
    const int checkpoint = world.state.checkpoint;
    const std::optional<Vec2> atCheckpoint =
        checkpoint == noPart ? std::nullopt : nearestSafePlace(world, zoneCentre(world, checkpoint));
    const Vec2 start = startPlace(world);
    placeHero(world, atCheckpoint ? *atCheckpoint : nearestSafePlace(world, start).value_or(start));
    disarmDoorsAtHero(world);
    world.note(EventType::Respawn, atCheckpoint ? world.part(checkpoint).handle : Handle::None,
               world.state.hero.position);
}

std::optional<double> meetsSnake(const World& world, const Sweep& hero, int index) {
    const Snake& snake = *world.part(index).object->as<Snake>();
    const Pose before = world.scratch.before[static_cast<std::size_t>(index)];
    const Pose head = world.poseOf(index);
    const double reach = snake.segments * snake.spacing + snake.radius + distance(before.position, head.position);
    if (!hero.bounds().grown(reach).contains(head.position))
        return std::nullopt;
    const Vec2 size = actorHitbox(*world.part(index).object);
    std::optional<double> first = firstOverlap(hero, {before, head, {}, size});
    for (int segment = 1; segment <= snake.segments && !first; ++segment)
        first = firstOverlap(hero, {snakeSegment(world, index, segment), 0}, size);
    return first;
}

/// What the player ran into during the tick, in the order in which it did.
void gatherTouches(World& world) {
    std::vector<Scratch::Touch>& touches = world.scratch.touches;
    touches.clear();
    const Sweep hero = world.heroSweep();
    const auto add = [&](int index, std::optional<double> share) {
        if (share)
            touches.push_back({*share, index});
    };
    world.table.touchZones.forEachIn(hero.bounds(), [&](int index) { add(index, world.meetsZone(hero, index)); });
    for (const int index : world.table.riders)
        add(index, world.meetsZone(hero, index));
    for (const int index : world.table.enemies)
        add(index, meetsEnemy(world, hero, index));
    for (const int index : world.table.snakes)
        if (world.present(index))
            add(index, meetsSnake(world, hero, index));
    std::sort(touches.begin(), touches.end(), [](const Scratch::Touch& a, const Scratch::Touch& b) {
        return std::tie(a.share, a.part) < std::tie(b.share, b.part);
    });
}

void reachCheckpoint(World& world, int index) {
    SimState& state = world.state;
    // Standing in two at once must not swap between them every tick.
    const Sweep standing{state.hero.position, state.hero.position, world.hero.feel.size};
    if (state.checkpoint == index || (state.checkpoint != noPart && world.meetsZone(standing, state.checkpoint)))
        return;
    if (state.checkpoint != noPart)
        sendWires(world, state.checkpoint, false);
    state.checkpoint = index;
    state.wounds = 0;
    world.scratch.reachedCheckpoint = true;
    world.note(EventType::Checkpoint, world.part(index).handle, zoneCentre(world, index));
    sendWires(world, index, true);
}

void touchZone(World& world, int index) {
    SimState& state = world.state;
    const Zone& zone = world.zone(index);
    const Handle handle = world.part(index).handle;
    if (zone.type == ZoneType::Hazard) {
        hurtHero(world, handle, state.hero.facesLeft ? 1 : -1);
    } else if (isCollected(zone)) {
        collect(world, index);
    } else if (zone.type == ZoneType::Checkpoint) {
        reachCheckpoint(world, index);
    } else if (zone.type == ZoneType::Door && world.isArmed(index)) {
        goThroughDoor(world, index);
    } else if (zone.type == ZoneType::Goal && state.pickups >= zone.pickups) {
        state.wonTick = state.tick;
        state.goal = index;
        world.note(EventType::Won, handle, state.hero.position);
        sendWires(world, index, true);
    }
}

bool isStompable(const Object& foe) {
    if (const Walker* walker = foe.as<Walker>())
        return walker->stompable;
    return foe.as<Enemy>() && foe.as<Enemy>()->stompable;
}

/// A stomp comes from above the foe's middle, on the way down.
void touchFoe(World& world, int index) {
    const Vec2 before = world.scratch.before[static_cast<std::size_t>(index)].position;
    const Vec2 now = world.poseOf(index).position;
    const Sweep hero = world.heroSweep();
    const bool closing = hero.to.y - hero.from.y < now.y - before.y;
    if (!isStompable(*world.part(index).object) || !closing || hero.from.y - hero.size.y / 2 < before.y) {
        hurtHero(world, world.part(index).handle, hero.from.x - before.x);
        return;
    }
    defeatEnemy(world, index);
    const Player& feel = world.hero.feel;
    throwHero(world, world.state.held.has(Button::Jump) ? feel.jumpHeight : feel.tapHeight);
}

} // namespace

void killHero(World& world, Handle cause) {
    HeroState& hero = world.state.hero;
    if (!world.heroInPlay())
        return;
    ++world.state.deaths;
    hero.deadTicks = respawnTicks;
    hero.velocity = {};
    hero.footing = {};
    hero.climbing = false;
    hero.dashTicks = hero.mercyTicks = 0;
    world.hero.body->SetEnabled(false);
    world.note(EventType::Death, cause, hero.position);
}

void hurtHero(World& world, Handle cause, double away) {
    HeroState& hero = world.state.hero;
    if (!world.heroInPlay() || hero.mercyTicks > 0)
        return;
    if (world.state.wounds + 1 >= world.hero.feel.hitPoints) {
        killHero(world, cause);
        return;
    }
    ++world.state.wounds;
    throwHero(world, knockBackHeight);
    hero.velocity.x = away < 0 ? -knockBackSpeed : knockBackSpeed;
    hero.carry = hero.drift = 0;
    hero.kickTicks = knockBackTicks;
    hero.mercyTicks = toTicks(world.hero.feel.mercyTime);
    world.note(EventType::Hurt, cause, hero.position);
}

void defeatEnemy(World& world, int part) {
    world.set(part, Flag::Gone);
    world.note(EventType::Defeat, world.part(part).handle, world.poseOf(part).position);
}

Vec2 actorHitbox(const Object& actor) { return actor.size() ? *actor.size() : Vec2{1.6, 1.6} * *actor.radius(); }

std::optional<double> meetsEnemy(const World& world, const Sweep& box, int part) {
    if (!world.present(part))
        return std::nullopt;
    return firstOverlap(box, {world.scratch.before[static_cast<std::size_t>(part)],
                              world.poseOf(part),
                              {},
                              actorHitbox(*world.part(part).object)});
}

Vec2 zoneCentre(const World& world, int zone) { return world.poseOf(zone).position; }

void applyRules(World& world) {
    SimState& state = world.state;
    if (!world.hero.body || world.isOver())
        return;
    if (!world.heroAlive()) {
        if (--state.hero.deadTicks == 0)
            respawn(world);
        return;
    }
    state.hero.mercyTicks = std::max(state.hero.mercyTicks - 1, 0);
    gatherTouches(world);
    for (const Scratch::Touch& touch : world.scratch.touches) {
        const Part& part = world.part(touch.part);
        if (!world.heroInPlay() || !world.present(touch.part))
            continue;
        world.scratch.touched.push_back(part.handle);
        if (part.object->kind() == Kind::Zone)
            touchZone(world, touch.part);
        else
            touchFoe(world, touch.part);
    }
    armZonesLeftBehind(world);
    if (state.hero.position.y < world.table.deathHeight)
        killHero(world, Handle::None);
}

} // namespace jw::inline sim
