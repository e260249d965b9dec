#include "editor/tools/create/ground_finding.h"

#include "editor/tools/silhouette.h"
#include "game/draw/scene.h"
#include "game/level/tiles/baked_ground.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

/// What can be stood on of a layer in that area, as one body.
Object paintedBody(const Level& level, const Object& layer, const Bounds& area) {
    const Ground ground(level, layer);
    Body body;
    ground.forEachPiece(ground.frame().cellsIn(area), [&](const GroundPiece& piece) {
        if (ground.surfaceOf(piece).acts == Acts::Solid && piece.bounds.meets(area))
            body.shapes.push_back(shapeOfPiece(ground, piece, {}));
    });
    return Object::make({}, {}, std::move(body));
}

} // namespace

std::optional<double> groundBetween(const Level& level, const Scene& scene, double x, double low, double high) {
    std::optional<double> ground;
    for (const Handle handle : scene.query({{x, low}, {x, high}})) {
        const Object object = isGround(level[handle])
                                  ? paintedBody(level, level[handle], Bounds{{x, low}, {x, high}}.grown(0.1))
                                  : level[handle];
        if (object.kind() != Kind::Body)
            continue;
        for (const Contour& contour : silhouette(level, object)) {
            for (std::size_t i = contour.closed ? 0 : 1; i < contour.points.size(); ++i) {
                const Vec2 a = contour.points[i];
                const Vec2 b = contour.points[(i == 0 ? contour.points.size() : i) - 1];
                if ((a.x <= x) == (b.x <= x))
                    continue;
                const double y = lerp(a, b, (x - a.x) / (b.x - a.x)).y;
                if (y >= low && y <= high && distanceToObject(level, object, {x, y + 0.01}) > 0)
                    ground = std::max(ground.value_or(y), y);
            }
        }
    }
    return ground;
}

} // namespace jw::inline tools
