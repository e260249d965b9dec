#include "game/sim/aspects.h"
#include "game/sim/controller.h"

#include <algorithm>
#include <tuple>

namespace jw {
namespace {

constexpr int respawnTicks = 20;

Vec2 zoneCentre(const Stage& stage, int index) {
    return stage.hitboxOf(index).toWorld(-stage.zone(index).hitboxOffset);
}

void respawn(Stage& stage) {
    const int checkpoint = stage.state.checkpoint;
    placeHero(stage, checkpoint == noPart ? stage.hero.start : zoneCentre(stage, checkpoint));
    stage.note(EventType::Respawn, checkpoint == noPart ? Handle::None : stage.part(checkpoint).handle,
               stage.state.hero.position);
    for (const int snake : stage.cast.snakes)
        if (stage.part(snake).object->as<Snake>()->chases)
            layOutSnake(stage, snake);
}

std::optional<double> meetsSnake(const Stage& stage, const Sweep& hero, int index) {
    const Snake& snake = *stage.part(index).object->as<Snake>();
    const Pose before = stage.scratch.before[static_cast<std::size_t>(index)];
    const Pose head = stage.poseOf(index);
    const double reach = snake.segments * snake.spacing + snake.radius + distance(before.position, head.position);
    if (!hero.bounds().grown(reach).contains(head.position))
        return std::nullopt;
    const Vec2 size = Vec2{1.6, 1.6} * snake.radius; // A square between the two that fit in and round a segment.
    std::optional<double> first = firstOverlap(hero, {before, head, {}, size});
    for (int segment = 1; segment <= snake.segments && !first; ++segment)
        first = firstOverlap(hero, {snakeSegment(stage, index, segment), 0}, size);
    return first;
}

/// What the player ran into during the tick, in the order in which it did.
void gatherTouches(Stage& stage) {
    std::vector<Scratch::Touch>& touches = stage.scratch.touches;
    touches.clear();
    const Sweep hero = stage.heroSweep();
    const auto add = [&](int index, std::optional<double> share) {
        if (share)
            touches.push_back({*share, index});
    };
    stage.cast.touchZones.forEachIn(hero.bounds(), [&](int index) { add(index, stage.meetsZone(hero, index)); });
    for (const int index : stage.cast.riders)
        add(index, stage.meetsZone(hero, index));
    for (const int index : stage.cast.enemies)
        if (stage.present(index))
            add(index, firstOverlap(hero, {stage.scratch.before[static_cast<std::size_t>(index)],
                                           stage.poseOf(index),
                                           {},
                                           stage.part(index).object->as<Enemy>()->size}));
    for (const int index : stage.cast.snakes)
        if (stage.present(index))
            add(index, meetsSnake(stage, hero, index));
    std::sort(touches.begin(), touches.end(), [](const Scratch::Touch& a, const Scratch::Touch& b) {
        return std::tie(a.share, a.part) < std::tie(b.share, b.part);
    });
}

void touchZone(Stage& stage, int index) {
    SimState& state = stage.state;
    const Zone& zone = stage.zone(index);
    const Handle handle = stage.part(index).handle;
    if (zone.type == ZoneType::Hazard) {
        killHero(stage, handle);
        return;
    }
    if (zone.type == ZoneType::Pickup) {
        ++state.pickups;
        stage.set(index, Flag::Gone);
        stage.note(EventType::Pickup, handle, zoneCentre(stage, index));
    } else if (zone.type == ZoneType::Checkpoint && state.checkpoint != index) {
        // Standing in two at once must not swap between them every tick.
        const Sweep standing{state.hero.position, state.hero.position, stage.hero.feel.size};
        if (state.checkpoint != noPart && stage.meetsZone(standing, state.checkpoint))
            return;
        state.checkpoint = index;
        stage.note(EventType::Checkpoint, handle, zoneCentre(stage, index));
    } else if (zone.type == ZoneType::Goal && state.pickups >= zone.pickups) {
        state.wonTick = state.tick;
        state.goal = index;
        stage.note(EventType::Won, handle, state.hero.position);
    } else {
        return;
    }
    fireWires(stage, index);
}

/// A stomp comes from above the enemy's middle, on the way down.
void touchEnemy(Stage& stage, int index, const Enemy& enemy) {
    const Vec2 before = stage.scratch.before[static_cast<std::size_t>(index)].position;
    const Sweep hero = stage.heroSweep();
    const bool closing = hero.to.y - hero.from.y < stage.moverState(index).position.y - before.y;
    if (!enemy.stompable || !closing || hero.from.y - hero.size.y / 2 < before.y) {
        killHero(stage, stage.part(index).handle);
        return;
    }
    defeatEnemy(stage, index);
    const Player& feel = stage.hero.feel;
    throwHero(stage, stage.state.held.has(Button::Jump) ? feel.jumpHeight : feel.tapHeight);
}

} // namespace

void killHero(Stage& stage, Handle cause) {
    HeroState& hero = stage.state.hero;
    if (!stage.heroAlive() || stage.state.wonTick != 0)
        return;
    ++stage.state.deaths;
    hero.deadTicks = respawnTicks;
    hero.velocity = {};
    hero.footing = {};
    hero.climbing = false;
    stage.hero.body->SetEnabled(false);
    stage.note(EventType::Death, cause, hero.position);
}

void defeatEnemy(Stage& stage, int part) {
    stage.set(part, Flag::Gone);
    stage.note(EventType::Defeat, stage.part(part).handle, stage.moverState(part).position);
}

void applyRules(Stage& stage) {
    SimState& state = stage.state;
    if (!stage.hero.body || state.wonTick != 0)
        return;
    if (!stage.heroAlive()) {
        if (--state.hero.deadTicks == 0)
            respawn(stage);
        return;
    }
    gatherTouches(stage);
    for (const Scratch::Touch& touch : stage.scratch.touches) {
        const Part& part = stage.part(touch.part);
        if (!stage.heroAlive() || state.wonTick != 0 || !stage.present(touch.part))
            continue;
        if (const Enemy* enemy = part.object->as<Enemy>())
            touchEnemy(stage, touch.part, *enemy);
        else if (part.object->kind() == Kind::Snake)
            killHero(stage, part.handle);
        else
            touchZone(stage, touch.part);
    }
    if (state.hero.position.y < stage.cast.deathHeight)
        killHero(stage, Handle::None);
}

} // namespace jw
