#include "game/replay/reach.h"

#include "game/replay/rewindable.h"

#include <algorithm>

namespace jw::inline replay {
namespace {

constexpr double deepestFlight = 40;
constexpr int longestFlight = 600;

/// Offsets from the take-off, a tick each. An air jump is made on falling through `again` over the take-off.
Points flightFrom(Rewindable& world, int airJumps, double again) {
    const Vec2 takeOff = world.simulation().player().value_or(PlayerFrame{}).position;
    Points points{{}};
    bool release = false;
    bool falls = false;
    while (points.size() < longestFlight && points.back().y > -deepestFlight) {
        Buttons buttons = Button::Right;
        buttons.set(Button::Jump, !release);
        buttons.set(Button::Dash, falls);
        world.tick(buttons);
        const PlayerFrame player = world.simulation().player().value_or(PlayerFrame{});
        if (player.dead || (player.grounded && points.size() > 2))
            break;
        points.push_back(player.position - takeOff);
        falls = falls || player.velocity.y <= 0;
        release = !release && airJumps > 0 && player.velocity.y < 0 && points.back().y < again;
        airJumps -= release ? 1 : 0;
    }
    return points;
}

} // namespace

Reach::Reach(const Player& player, Vec2 gravity) {
    const double runUp = std::clamp(player.runSpeed * 1.2, 2.0, 200.0);
    Level level;
    level.editSettings().gravity = gravity;
    level.editSettings().bottom = -2 * deepestFlight;
    level.add(makeBox("ledge", BodyType::Static, {-runUp, -0.5}, {2 * runUp, 1}));
    level.add(Object::make("player", {-runUp, player.size.y / 2}, player));
    Result<std::unique_ptr<Rewindable>> made = Rewindable::create(level);
    if (!made)
        return;
    Rewindable& world = **made;
    for (const double again : {Bounds::infinity, 0.0}) {
        world.restart();
        for (int tick = 0; tick < longestFlight; ++tick) {
            const PlayerFrame now = world.simulation().player().value_or(PlayerFrame{});
            if (now.position.x + now.velocity.x * secondsPerTick >= 0)
                break;
            world.tick(Button::Right);
        }
        const Points points = flightFrom(world, player.airJumps, again);
        const auto top = std::ranges::max_element(points, {}, &Vec2::y);
        height_ = std::max(height_, top->y);
        Descent descent{static_cast<int>(top - points.begin()), {top, points.end()}};
        // A later air jump lifts all that comes before it, so that the heights never rise.
        for (std::size_t i = descent.points.size() - 1; i > 0; --i)
            descent.points[i - 1].y = std::max(descent.points[i - 1].y, descent.points[i].y);
        descents_.push_back(std::move(descent));
        if (player.airJumps == 0)
            break;
    }
}

Reach::Flight Reach::to(double rise) const {
    Flight best;
    rise = std::min(rise, height_);
    for (const Descent& descent : descents_) {
        const Points& points = descent.points;
        const auto below = std::ranges::partition_point(points, [&](Vec2 point) { return point.y >= rise; });
        if (below == points.begin())
            continue;
        const Vec2 above = *(below - 1);
        const double across =
            below == points.end() ? above.x : lerp(above, *below, (above.y - rise) / (above.y - below->y)).x;
        if (across >= best.across)
            best = {across, descent.firstTick + static_cast<int>(below - points.begin())};
    }
    return best;
}

} // namespace jw::inline replay
