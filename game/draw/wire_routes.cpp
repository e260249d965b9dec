#include "game/draw/wire_routes.h"

#include "game/level/objects/extent.h"

#include <algorithm>
#include <map>

namespace jw::inline draw {
namespace {

constexpr int curveSteps = 24;

Points bezierThrough(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    Points points;
    points.reserve(curveSteps + 1);
    for (int i = 0; i <= curveSteps; ++i) {
        const double t = static_cast<double>(i) / curveSteps;
        const Vec2 middle = lerp(b, c, t);
        points.push_back(lerp(lerp(lerp(a, b, t), middle, t), lerp(middle, lerp(c, d, t), t), t));
    }
    return points;
}

} // namespace

Vec2 wireStart(const Level& level, const Object& sender) {
    return {sender.as<Logic>() ? objectBounds(level, sender).max.x : sender.position.x, sender.position.y};
}

Vec2 wireEnd(const Level& level, Handle target, WireAction action) {
    const Object& object = level[target];
    const Bounds bounds = boundsWithContents(level, {&target, 1});
    if (!object.as<Logic>())
        return bounds.empty() ? object.position : bounds.centre();
    return action == WireAction::Reset ? Vec2{object.position.x, bounds.min.y} : Vec2{bounds.min.x, object.position.y};
}

std::vector<WireRoute> wireRoutes(const Level& level, const Object& sender) {
    std::vector<WireRoute> routes;
    std::map<Handle, int> earlier;
    for (std::size_t i = 0; sender.wires() && i < sender.wires()->size(); ++i) {
        const Wire& wire = (*sender.wires())[i];
        const Handle target = wire.target.empty() ? Handle::None : level.handleOf(wire.target);
        if (target == Handle::None)
            continue;
        const Vec2 from = wireStart(level, sender);
        const Vec2 to = wireEnd(level, target, wire.action);
        const double span = distance(from, to);
        const double lead = &level[target] == &sender ? 0.9 : std::clamp(span * 0.4, 0.3, 2.0);
        const Vec2 along = span > 0 ? (to - from) / span : Vec2{1, 0};
        const Vec2 aside = along.x < 0 ? Vec2{along.y, -along.x} : Vec2{-along.y, along.x};
        // An arch lifts it off the floor that both ends stand on, and clear of a chip that it doubles back over.
        const bool intoChip = level[target].as<Logic>();
        const bool doublesBack = (intoChip || sender.as<Logic>()) && to.x < from.x && wire.action != WireAction::Reset;
        const Vec2 arch = aside * std::min(span * 0.15, 1.2);
        const Vec2 apart = aside * (earlier[target]++ + (doublesBack ? 1.0 : 0.0));
        const Vec2 out = sender.as<Logic>() ? Vec2{lead, 0} : along * (span / 3) + arch;
        const Vec2 in = !intoChip                          ? arch - along * (span / 3)
                        : wire.action == WireAction::Reset ? Vec2{0, -lead}
                                                           : Vec2{-lead, 0};
        routes.push_back({i, target, bezierThrough(from, from + out + apart, to + in + apart, to)});
    }
    return routes;
}

} // namespace jw::inline draw
