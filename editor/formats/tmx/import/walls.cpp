#include "editor/formats/tmx/import/walls.h"

#include "game/level/objects/extent.h"
#include "game/level/tiles/baked_ground.h"

#include <algorithm>

namespace jw::inline formats::tmx {

Walls::Walls(const Level& level) {
    for (const Handle layer : groundLayers(level))
        grounds_.emplace_back(level, level[layer]);
    std::vector<BoxTree::Entry> entries;
    for (const Handle handle : level.ofKind(Kind::Body)) {
        const Body& body = *level[handle].as<Body>();
        if (body.type != BodyType::Static || !body.enabled || body.key != KeyColour::None)
            continue;
        for (Shape shape : body.shapes) {
            if (shape.sensor)
                continue;
            const Pose pose = level[handle].pose().toWorld(shape.pose());
            shape.position = pose.position;
            shape.angle = pose.angle;
            entries.push_back({shapeBounds(shape, {}), static_cast<int>(shapes_.size())});
            shapes_.push_back(std::move(shape));
        }
    }
    tree_ = BoxTree(std::move(entries));
}

bool Walls::has(Vec2 point, bool ledges) const {
    const auto inGround = [&](const Ground& ground) {
        const Surface* surface = ground.solidAt(point);
        return surface && (ledges || !surface->oneWay);
    };
    const auto inShape = [&](int item) {
        const Shape& shape = shapes_[static_cast<std::size_t>(item)];
        return (ledges || !shape.oneWay) && distanceToShape(shape, point) == 0;
    };
    return std::ranges::any_of(grounds_, inGround) || tree_.anyIn({point, point}, inShape);
}

std::vector<Shape> Walls::within(const Bounds& area) const {
    std::vector<Shape> found;
    for (const Ground& ground : grounds_)
        std::ranges::move(solidsIn(ground, area), std::back_inserter(found));
    tree_.forEachIn(area, [&](int item) {
        if (const Shape& shape = shapes_[static_cast<std::size_t>(item)]; !shape.oneWay)
            found.push_back(shape);
    });
    return found;
}

} // namespace jw::inline formats::tmx
