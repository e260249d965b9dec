#include "editor/playtest/play/free_place.h"

#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/baked_ground.h"

#include <algorithm>

namespace jw::inline playtest {

Vec2 freePlaceAt(const Level& level, Vec2 point) {
    constexpr double step = 0.05;
    constexpr int mostSteps = 200;
    const Vec2 size = level[level.player()].as<Player>()->size;
    Bounds column = Bounds::around(point, size);
    column.max.y += step * mostSteps;

    std::vector<std::pair<Pose, Shape>> solids;
    for (const Handle handle : level.ofKind(Kind::Body)) {
        for (const Shape& shape : level[handle].as<Body>()->shapes) {
            if (!shape.sensor && !shape.oneWay && shapeBounds(shape, level[handle].pose()).meets(column))
                solids.emplace_back(level[handle].pose(), shape);
        }
    }
    for (const Handle layer : groundLayers(level))
        for (Shape& shape : solidsIn(Ground(level, level[layer]), column))
            solids.emplace_back(Pose{}, std::move(shape));
    // The player stands in for a grid of points, each with a little room round it.
    const auto isFree = [&](Vec2 centre) {
        for (int across = -1; across <= 1; ++across) {
            for (int up = -4; up <= 4; ++up) {
                const Vec2 probe = centre + Vec2{size.x * across / 2, size.y * up / 8};
                if (std::ranges::any_of(solids, [&](const auto& solid) {
                        return distanceToShape(solid.second, solid.first.toLocal(probe)) < step;
                    }))
                    return false;
            }
        }
        return true;
    };
    for (int steps = 0; steps <= mostSteps; ++steps) {
        if (const Vec2 raised = point + Vec2{0, step * steps}; isFree(raised))
            return tidy(raised);
    }
    return tidy(point);
}

} // namespace jw::inline playtest
