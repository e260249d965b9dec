#include "game/sim/aspects.h"

#include <algorithm>

/// A trail is a row of points at even steps, the newest first. The head is less than a step beyond the newest.
namespace jw::inline sim {
namespace {

constexpr int stepsPerSegment = 4;

const Snake& snakeOf(const World& world, int part) { return *world.part(part).object->as<Snake>(); }

std::size_t trailStart(const World& world, int part) {
    return world.table.movers[static_cast<std::size_t>(world.part(part).mover)].trail;
}

std::span<Vec2> trailOf(World& world, int part) {
    return std::span(world.state.trails).subspan(trailStart(world, part), trailLength(snakeOf(world, part)));
}

} // namespace

std::size_t trailLength(const Snake& snake) { return static_cast<std::size_t>(snake.segments) * stepsPerSegment + 2; }

void layOutSnake(World& world, int part) {
    Snake neck = snakeOf(world, part);
    neck.segments = 1;
    const Points start = snakeAtStart(*world.part(part).object, neck);
    world.moverState(part).position = start[0];
    const std::span<Vec2> trail = trailOf(world, part);
    for (std::size_t i = 0; i < trail.size(); ++i)
        trail[i] = lerp(start[0], start[1], static_cast<double>(i) / stepsPerSegment);
}

void extendTrail(World& world, int part) {
    const double step = snakeOf(world, part).spacing / stepsPerSegment;
    const std::span<Vec2> trail = trailOf(world, part);
    const Vec2 newest = trail[0];
    const Vec2 ahead = world.moverState(part).position - newest;
    const double steps = std::floor(length(ahead) / step);
    if (!(steps >= 1))
        return;
    const auto added = static_cast<std::size_t>(std::min(steps, static_cast<double>(trail.size())));
    std::shift_right(trail.begin(), trail.end(), static_cast<std::ptrdiff_t>(added));
    for (std::size_t i = 0; i < added; ++i)
        trail[i] = newest + ahead * ((steps - static_cast<double>(i)) * step / length(ahead));
}

Vec2 snakeSegment(const World& world, int part, int segment) {
    const Vec2 head = world.moverState(part).position;
    if (segment == 0)
        return head;
    const Vec2* trail = &world.state.trails[trailStart(world, part)];
    const double lead = distance(head, trail[0]) / (snakeOf(world, part).spacing / stepsPerSegment);
    return lerp(trail[segment * stepsPerSegment], trail[segment * stepsPerSegment - 1], std::min(lead, 1.0));
}

} // namespace jw::inline sim
