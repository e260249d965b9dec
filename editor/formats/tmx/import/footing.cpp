#include "editor/formats/tmx/import/footing.h"

#include "editor/formats/tmx/import/walls.h"
#include "game/base/geometry.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// An overlap no deeper than this is touching.
constexpr double touchingDepth = 0.005;
constexpr double ledgeThickness = 0.1;
constexpr std::size_t mostShapesRoundPlayer = 400;

bool cutsInto(const Shape& shape, const Bounds& box) {
    const Points outline = shapeOutline(shape);
    const Points corners = rectangleCorners({box.centre()}, box.size());
    const bool open = shape.type == ShapeType::Chain && !shape.loop;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (box.contains(outline[i]))
            return true;
        for (std::size_t side = 0; side < 4 && !(open && i + 1 == outline.size()); ++side)
            if (segmentCrossing(outline[i], outline[(i + 1) % outline.size()], corners[side], corners[(side + 1) % 4]))
                return true;
    }
    return distanceToShape(shape, box.centre()) == 0;
}

/// The shortest move that frees the box, where one upwards counts for less than one aside or down.
std::optional<Vec2> wayOutOf(const std::vector<Shape>& shapes, const Bounds& box, double reach) {
    std::set<double> asides{0};
    std::set<double> rises{0};
    for (const Shape& shape : shapes) {
        const Bounds bounds = shapeBounds(shape, {});
        asides.insert({bounds.max.x - box.min.x, bounds.min.x - box.max.x});
        rises.insert({bounds.max.y - box.min.y, bounds.min.y - box.max.y});
    }
    // For slopes.
    constexpr int steps = 40;
    for (int step = 1; step <= steps; ++step)
        rises.insert(reach * step / steps);
    std::erase_if(asides, [&](double aside) { return std::abs(aside) > box.size().x; });
    std::erase_if(rises, [&](double rise) { return rise > reach || rise < -box.size().y; });
    Points moves;
    for (const double aside : asides)
        for (const double rise : rises)
            moves.push_back({aside, rise});
    std::ranges::stable_sort(moves, {}, [](Vec2 move) { return 2 * std::abs(move.x) + std::max(move.y, -3 * move.y); });
    moves.resize(std::min(moves.size(), mostShapesRoundPlayer));
    for (const Vec2 move : moves) {
        const Bounds moved = Bounds{box.min + move, box.max + move}.grown(-touchingDepth);
        if (std::ranges::none_of(
                shapes, [&](const Shape& it) { return shapeBounds(it, {}).meets(moved) && cutsInto(it, moved); }))
            return move;
    }
    return {};
}

struct LadderPiece {
    Bounds bounds;
    std::string ledgeId;
    std::string parent;
};

std::vector<LadderPiece> ladderPiecesOf(const Level& level) {
    std::vector<LadderPiece> ladders;
    for (const Handle handle : level.ofKind(Kind::Zone))
        if (const Object& zone = level[handle]; isZoneOf(&zone, ZoneType::Ladder) && zone.carrier().empty())
            ladders.push_back({objectBounds(level, zone), zone.id + "-top", zone.parent});
    for (const Handle handle : groundLayers(level)) {
        const Object& layer = level[handle];
        const Ground ground(level, layer);
        if (std::ranges::count(ground.surfaces(), Acts::Ladder, &Surface::acts) == 0)
            continue;
        ground.forEachPiece([&](const GroundPiece& piece) {
            if (ground.surfaceOf(piece).acts != Acts::Ladder)
                return;
            const CellPlace top =
                ground.frame().placeAt({piece.bounds.min.x + touchingDepth, piece.bounds.max.y - touchingDepth});
            ladders.push_back({piece.bounds,
                               layer.id + '-' + std::to_string(top.column) + '-' + std::to_string(top.row) + "-top",
                               layer.parent});
        });
    }
    return ladders;
}

} // namespace

void freePlayer(Level& level) {
    const Object& player = level[level.player()];
    const Bounds box = objectBounds(level, player);
    const double reach = std::max(3.0, box.size().y);
    const std::vector<Shape> shapes = Walls(level).within(box.grown(reach));
    const std::optional<Vec2> move =
        shapes.size() > mostShapesRoundPlayer ? std::nullopt : wayOutOf(shapes, box, reach);
    if (!move || *move == Vec2{})
        return;
    EditBuilder edit(level);
    edit.change(level.player()).position = tidied(player.position + *move);
    for (const Handle rider : level.referrers(player.id))
        if (level[rider].carrier() == player.id)
            edit.change(rider).position = tidied(level[rider].position + *move);
    level.apply(edit.finish());
}

void addLadderLedges(LevelBuilder& builder, const Bounds& area) {
    const std::vector<LadderPiece> ladders = ladderPiecesOf(builder.level);
    if (ladders.empty())
        return;
    std::vector<BoxTree::Entry> entries;
    entries.reserve(ladders.size());
    for (const LadderPiece& ladder : ladders)
        entries.push_back({ladder.bounds, 0});
    const BoxTree climbable(std::move(entries));
    const Walls walls(builder.level);
    const Vec2 cell = builder.scale.sizeToWorld(builder.map.tileSize);
    const Vec2 hair{0, ledgeThickness / 4};
    const auto isFloor = [&](Vec2 point) { return walls.bear(point - hair) && !walls.fill(point + hair); };
    for (const LadderPiece& ladder : ladders) {
        const Bounds& bounds = ladder.bounds;
        const Vec2 top{bounds.centre().x, bounds.max.y};
        Body body{.hidden = true};
        const auto addLedge = [&](double y) {
            if (!walls.bear(Vec2{top.x, y} - hair) && !walls.fill(Vec2{top.x, y} + hair))
                body.shapes.push_back(
                    {.oneWay = true,
                     .position = tidied(Vec2{0, y - top.y - ledgeThickness / 2}),
                     .size = tidied(Vec2{std::max(bounds.size().x, ledgeThickness), ledgeThickness})});
        };
        // One that leaves the map goes on in the room above.
        if (std::abs(top.y - area.max.y) > hair.y &&
            !climbable.anyIn({top + hair, top + hair}, [](int) { return true; }))
            addLedge(top.y);
        const Vec2 beside{bounds.size().x / 2 + cell.x / 2, 0};
        const double firstRow = std::ceil((area.max.y - top.y + hair.y) / cell.y);
        for (int i = 0; builder.spend(0, 1); ++i) {
            const Vec2 point{top.x, area.max.y - (firstRow + i) * cell.y};
            if (point.y < bounds.min.y + hair.y)
                break;
            if (isFloor(point - beside) && isFloor(point + beside))
                addLedge(point.y);
        }
        if (body.shapes.empty())
            continue;
        Object ledges = Object::make(ladder.ledgeId, tidied(top), std::move(body));
        ledges.parent = ladder.parent;
        builder.add(std::move(ledges));
    }
}

bool addFloor(LevelBuilder& builder, const Bounds& area) {
    const Level& level = builder.level;
    const auto isSolidBody = [&](Handle handle) {
        const Body& body = *level[handle].as<Body>();
        return body.enabled && body.type != BodyType::Dynamic;
    };
    const auto hasSolids = [&](Handle handle) {
        const Ground ground(level, level[handle]);
        bool found = false;
        const auto look = [&](const GroundPiece& piece) {
            found = found || ground.surfaceOf(piece).acts == Acts::Solid;
        };
        // The bottom of a large map nearly always answers for it.
        const CellRect all = ground.grid().bounds();
        ground.forEachPiece({all.left, all.bottom - 1, all.right, all.bottom}, look);
        if (!found)
            ground.forEachPiece(look);
        return found;
    };
    if (area.empty() || std::ranges::any_of(level.ofKind(Kind::Body), isSolidBody) ||
        std::ranges::any_of(groundLayers(level), hasSolids))
        return false;
    builder.add(makeBox("floor", BodyType::Static, tidied(Vec2{area.centre().x, area.min.y - 0.5}),
                        tidied(Vec2{std::max(area.size().x, 2.0), 1})));
    return true;
}

} // namespace jw::inline formats::tmx
