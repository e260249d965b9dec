#include "game/sim/aspects.h"

#include <algorithm>

/// A trail is a row of points at even steps, the newest first. The head is less than a step beyond the newest.
namespace jw {
namespace {

constexpr int stepsPerSegment = 4;

const Snake& snakeOf(const Stage& stage, int part) { return *stage.part(part).object->as<Snake>(); }

std::size_t trailStart(const Stage& stage, int part) {
    return stage.cast.movers[static_cast<std::size_t>(stage.part(part).mover)].trail;
}

std::span<Vec2> trailOf(Stage& stage, int part) {
    return std::span(stage.state.trails).subspan(trailStart(stage, part), trailLength(snakeOf(stage, part)));
}

} // namespace

std::size_t trailLength(const Snake& snake) { return static_cast<std::size_t>(snake.segments) * stepsPerSegment + 2; }

void layOutSnake(Stage& stage, int part) {
    Snake neck = snakeOf(stage, part);
    neck.segments = 1;
    const Points start = snakeAtStart(*stage.part(part).object, neck);
    stage.moverState(part).position = start[0];
    const std::span<Vec2> trail = trailOf(stage, part);
    for (std::size_t i = 0; i < trail.size(); ++i)
        trail[i] = lerp(start[0], start[1], static_cast<double>(i) / stepsPerSegment);
}

void extendTrail(Stage& stage, int part) {
    const double step = snakeOf(stage, part).spacing / stepsPerSegment;
    const std::span<Vec2> trail = trailOf(stage, part);
    const Vec2 newest = trail[0];
    const Vec2 ahead = stage.moverState(part).position - newest;
    const double steps = std::floor(length(ahead) / step);
    if (!(steps >= 1))
        return;
    const auto added = static_cast<std::size_t>(std::min(steps, static_cast<double>(trail.size())));
    std::shift_right(trail.begin(), trail.end(), static_cast<std::ptrdiff_t>(added));
    for (std::size_t i = 0; i < added; ++i)
        trail[i] = newest + ahead * ((steps - static_cast<double>(i)) * step / length(ahead));
}

Vec2 snakeSegment(const Stage& stage, int part, int segment) {
    const Vec2 head = stage.moverState(part).position;
    if (segment == 0)
        return head;
    const Vec2* trail = &stage.state.trails[trailStart(stage, part)];
    const double lead = distance(head, trail[0]) / (snakeOf(stage, part).spacing / stepsPerSegment);
    return lerp(trail[segment * stepsPerSegment], trail[segment * stepsPerSegment - 1], std::min(lead, 1.0));
}

} // namespace jw
