#include "game/sim/aspects.h"
#include "game/sim/player/controller.h"

#include <algorithm>
#include <tuple>

namespace jw::inline sim {
namespace {

constexpr int respawnTicks = 20;

Vec2 zoneCentre(const World& world, int index) {
    return world.hitboxOf(index).toWorld(-world.zone(index).hitboxOffset);
}

void respawn(World& world) {
    for (const int snake : world.table.snakes)
        if (world.part(snake).object->as<Snake>()->chases)
            layOutSnake(world, snake);
    const int checkpoint = world.state.checkpoint;
    const std::optional<Vec2> atCheckpoint =
        checkpoint == noPart ? std::nullopt : nearestSafePlace(world, zoneCentre(world, checkpoint));
    const Vec2 start = world.hero.start;
    placeHero(world, atCheckpoint ? *atCheckpoint : nearestSafePlace(world, start).value_or(start));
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
        if (world.present(index))
            add(index, firstOverlap(hero, {world.scratch.before[static_cast<std::size_t>(index)],
                                           world.poseOf(index),
                                           {},
                                           actorHitbox(*world.part(index).object)}));
    for (const int index : world.table.snakes)
        if (world.present(index))
            add(index, meetsSnake(world, hero, index));
    std::sort(touches.begin(), touches.end(), [](const Scratch::Touch& a, const Scratch::Touch& b) {
        return std::tie(a.share, a.part) < std::tie(b.share, b.part);
    });
}

void touchZone(World& world, int index) {
    SimState& state = world.state;
    const Zone& zone = world.zone(index);
    const Handle handle = world.part(index).handle;
    if (zone.type == ZoneType::Hazard) {
        killHero(world, handle);
        return;
    }
    if (zone.type == ZoneType::Pickup) {
        ++state.pickups;
        world.set(index, Flag::Gone);
        world.note(EventType::Pickup, handle, zoneCentre(world, index));
    } else if (zone.type == ZoneType::Checkpoint && state.checkpoint != index) {
        // Standing in two at once must not swap between them every tick.
        const Sweep standing{state.hero.position, state.hero.position, world.hero.feel.size};
        if (state.checkpoint != noPart && world.meetsZone(standing, state.checkpoint))
            return;
        state.checkpoint = index;
        world.note(EventType::Checkpoint, handle, zoneCentre(world, index));
    } else if (zone.type == ZoneType::Goal && state.pickups >= zone.pickups) {
        state.wonTick = state.tick;
        state.goal = index;
        world.note(EventType::Won, handle, state.hero.position);
    } else {
        return;
    }
    fireWires(world, index);
}

/// A stomp comes from above the enemy's middle, on the way down.
void touchEnemy(World& world, int index, const Enemy& enemy) {
    const Vec2 before = world.scratch.before[static_cast<std::size_t>(index)].position;
    const Sweep hero = world.heroSweep();
    const bool closing = hero.to.y - hero.from.y < world.moverState(index).position.y - before.y;
    if (!enemy.stompable || !closing || hero.from.y - hero.size.y / 2 < before.y) {
        killHero(world, world.part(index).handle);
        return;
    }
    defeatEnemy(world, index);
    const Player& feel = world.hero.feel;
    throwHero(world, world.state.held.has(Button::Jump) ? feel.jumpHeight : feel.tapHeight);
}

} // namespace

void killHero(World& world, Handle cause) {
    HeroState& hero = world.state.hero;
    if (!world.heroAlive() || world.state.wonTick != 0)
        return;
    ++world.state.deaths;
    hero.deadTicks = respawnTicks;
    hero.velocity = {};
    hero.footing = {};
    hero.climbing = false;
    world.hero.body->SetEnabled(false);
    world.note(EventType::Death, cause, hero.position);
}

void defeatEnemy(World& world, int part) {
    world.set(part, Flag::Gone);
    world.note(EventType::Defeat, world.part(part).handle, world.moverState(part).position);
}

Vec2 actorHitbox(const Object& actor) { return actor.size() ? *actor.size() : Vec2{1.6, 1.6} * *actor.radius(); }

void applyRules(World& world) {
    SimState& state = world.state;
    if (!world.hero.body || state.wonTick != 0)
        return;
    if (!world.heroAlive()) {
        if (--state.hero.deadTicks == 0)
            respawn(world);
        return;
    }
    gatherTouches(world);
    for (const Scratch::Touch& touch : world.scratch.touches) {
        const Part& part = world.part(touch.part);
        if (!world.heroAlive() || state.wonTick != 0 || !world.present(touch.part))
            continue;
        if (const Enemy* enemy = part.object->as<Enemy>())
            touchEnemy(world, touch.part, *enemy);
        else if (part.object->is(Trait::Actor))
            killHero(world, part.handle);
        else
            touchZone(world, touch.part);
    }
    if (state.hero.position.y < world.table.deathHeight)
        killHero(world, Handle::None);
}

} // namespace jw::inline sim
