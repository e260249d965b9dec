#include "editor/formats/tmx/import/standing_place.h"

#include "game/base/box_tree.h"
#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/baked_ground.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

constexpr double spotSpacing = 0.5;
constexpr double harmMargin = 0.75;
/// Spots within this distance of the first count as equally near the end.
constexpr double nearEnd = 3;

/// What lies in one strip of a level, in the world.
class Strip {
public:
    Strip(const Level& level, const std::vector<Ground>& grounds, const Bounds& area) : area_(area) {
        const Bounds around = area.grown(4);
        for (const Ground& ground : grounds)
            ground.forEachPiece(ground.frame().cellsIn(around), [&](const GroundPiece& piece) {
                if (const Acts acts = ground.surfaceOf(piece).acts; acts == Acts::Solid)
                    add(shapeOfPiece(ground, piece, {}), true);
                else if (acts == Acts::Hazard)
                    keepClearOf(piece.bounds);
            });
        for (const Handle handle : level.handles())
            if (const Object& object = level[handle];
                object.is(Trait::Simulated) && !object.is(Trait::Cells) && objectBounds(level, object).meets(around))
                addObject(level, object);
        tree_ = BoxTree(std::move(entries_));
    }

    /// `way` is 1 to start on the left, and -1 on the right.
    std::optional<Vec2> bestSpot(Vec2 size, double headroom, double way) {
        std::ranges::sort(spots_, {}, [way](Vec2 spot) { return std::pair(way * spot.x, spot.y); });
        std::optional<Vec2> first;
        std::optional<Vec2> best;
        for (const Vec2 spot : spots_) {
            if (first && std::abs(spot.x - first->x) > nearEnd)
                break;
            if ((!best || spot.y < best->y - 0.5) && isFree(spot, size, headroom)) {
                first = first.value_or(spot);
                best = spot;
            }
        }
        return best;
    }

private:
    void addObject(const Level& level, const Object& object) {
        const Body* body = object.as<Body>();
        if (body && body->enabled) {
            for (Shape shape : body->shapes) {
                const Pose pose = object.pose().toWorld(shape.pose());
                shape.position = pose.position;
                shape.angle = pose.angle;
                if (!shape.sensor)
                    add(std::move(shape), body->type == BodyType::Static && body->crumble == 0);
            }
        } else if (object.is(Trait::Moves) || isZoneOf(&object, ZoneType::Hazard) ||
                   isZoneOf(&object, ZoneType::Goal)) {
            keepClearOf(objectBounds(level, object));
        }
    }

    void keepClearOf(const Bounds& bounds) {
        add({.position = bounds.centre(), .size = bounds.size() + Vec2{2 * harmMargin, 0}}, false);
    }

    void add(Shape shape, bool firm) {
        const Points outline =
            firm && shape.springboard == 0 && shape.type != ShapeType::Circle ? shapeOutline(shape) : Points();
        const bool open = shape.type == ShapeType::Chain && !shape.loop;
        for (std::size_t i = open ? 1 : 0; i < outline.size(); ++i)
            addSpots(outline[(i + outline.size() - 1) % outline.size()], outline[i]);
        entries_.push_back({shapeBounds(shape, {}), static_cast<int>(shapes_.size())});
        shapes_.push_back(std::move(shape));
    }

    /// Along an edge that is nearly level. One that faces down is never free.
    void addSpots(Vec2 a, Vec2 b) {
        const double left = std::max(std::min(a.x, b.x), area_.min.x);
        const double right = std::min(std::max(a.x, b.x), area_.max.x);
        if (std::abs(b.y - a.y) > 0.1 * std::abs(b.x - a.x))
            return;
        for (int i = 1; left + (i + 0.5) * spotSpacing <= right && i <= mostSpotsOnAnEdge; ++i) {
            const double x = left + i * spotSpacing;
            spots_.push_back({x, a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)});
        }
    }

    bool isFree(Vec2 feet, Vec2 size, double headroom) const {
        const double radius = size.x / 2 + 0.05;
        const double top = feet.y + std::max(size.y + headroom, 2 * radius + 0.1);
        if (feet.y < area_.min.y || top > area_.max.y)
            return false;
        const int steps = static_cast<int>(std::ceil((top - feet.y) / radius));
        for (int i = 0; i <= steps; ++i) {
            const Vec2 centre{feet.x, std::lerp(feet.y + radius + 0.05, top - radius, 1.0 * i / steps)};
            const auto touches = [&](int item) {
                return distanceToShape(shapes_[static_cast<std::size_t>(item)], centre) < radius;
            };
            if (tree_.anyIn(Bounds{centre, centre}.grown(radius), touches))
                return false;
        }
        return true;
    }

    static constexpr int mostSpotsOnAnEdge = 256;
    Bounds area_;
    std::vector<Shape> shapes_;
    std::vector<BoxTree::Entry> entries_;
    BoxTree tree_;
    Points spots_;
};

/// `way` is as for bestSpot().
std::optional<Vec2> placeNearEnd(const Level& level, const Bounds& area, Vec2 size, double way) {
    std::vector<Ground> grounds;
    for (const Handle layer : groundLayers(level))
        grounds.emplace_back(level, level[layer]);
    // Each strip is twice as wide as the last, so that a large map is seldom looked at whole, and never often.
    for (double from = 0, width = 32; from < area.size().x; from += width, width *= 2) {
        const double start = way > 0 ? area.min.x + from : area.max.x - from - width;
        Strip strip(level, grounds,
                    {{std::max(start, area.min.x), area.min.y}, {std::min(start + width, area.max.x), area.max.y}});
        for (const double headroom : {1.1, 0.0})
            if (const std::optional<Vec2> spot = strip.bestSpot(size, headroom, way))
                return spot;
    }
    return {};
}

} // namespace

std::optional<Vec2> standingPlace(const Level& level, const Bounds& area, Vec2 size) {
    const auto isGoalOnTheLeft = [&](Handle zone) {
        return isZoneOf(&level[zone], ZoneType::Goal) && level[zone].position.x < area.centre().x;
    };
    return placeNearEnd(level, area, size, std::ranges::any_of(level.ofKind(Kind::Zone), isGoalOnTheLeft) ? -1 : 1);
}

std::optional<Vec2> placeFarFrom(const Level& level, Vec2 start, const Bounds& area, Vec2 size) {
    const double way = start.x < area.centre().x ? -1 : 1;
    for (double height = 4; area.size().y > area.size().x && height < area.size().y; height *= 2) {
        const double bottom = start.y < area.centre().y ? area.max.y - height : area.min.y;
        if (const auto place = placeNearEnd(level, {{area.min.x, bottom}, {area.max.x, bottom + height}}, size, way))
            return place;
    }
    return placeNearEnd(level, area, size, way);
}

} // namespace jw::inline formats::tmx
