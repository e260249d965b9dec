// What is painted as a hazard or a ladder, in a place where it cannot act.
#include "game/level/tiles/ground.h"
#include "game/level/validators/check.h"

#include <map>

namespace jw::inline level {
namespace {

const std::vector<std::string>& tilesetsOfLayer(const Object& layer) {
    return layer.as<Terrain>() ? layer.as<Terrain>()->tilesets : layer.as<Tiles>()->tilesets;
}

/// By their numbers in the layer.
std::map<std::int64_t, Acts> actingTiles(const Level& level, const Object& layer) {
    std::map<std::int64_t, Acts> acting;
    for (const std::string& id : tilesetsOfLayer(layer)) {
        const Tileset* tileset = level.find(id) ? level.find(id)->as<Tileset>() : nullptr;
        for (const TileImage& tile : tileset ? std::span(tileset->tiles) : std::span<const TileImage>())
            if (tile.surface.acts == Acts::Hazard || tile.surface.acts == Acts::Ladder)
                acting.emplace(std::int64_t{tileset->first} + tile.index, tile.surface.acts);
    }
    return acting;
}

/// But for those that are pinned over a material which acts as they would.
std::vector<CellSpan> idleSpans(const Level& level, const Object& layer) {
    const std::map<std::int64_t, Acts> acting = actingTiles(level, layer);
    std::vector<CellSpan> spans;
    if (acting.empty())
        return spans;
    const bool pinned = layer.as<Terrain>() != nullptr;
    const std::optional<Ground> ground = pinned ? std::optional(Ground(level, layer)) : std::nullopt;
    const CellGrid grid(*rowsOf(layer), pinned);
    grid.forEachSpanIn(grid.bounds(), [&](CellSpan span) {
        const auto tile = acting.find(span.cell.tile);
        if (tile == acting.end())
            return;
        const int end = span.column + span.count;
        const auto addUpTo = [&](int column) {
            if (column > span.column)
                spans.push_back({span.column, span.row, column - span.column, span.cell});
        };
        if (ground)
            ground->grid().forEachSpanIn({span.column, span.row, end, span.row + 1}, [&](const CellSpan& under) {
                const auto material = static_cast<std::size_t>(under.cell.tile - 1);
                if (material >= ground->surfaces().size() || ground->surfaces()[material].acts != tile->second)
                    return;
                addUpTo(under.column);
                span.column = under.column + under.count;
            });
        addUpTo(end);
    });
    return spans;
}

/// The one that an earlier fix made, or else a new one.
Object solidLayerBeside(const Level& level, const Object& layer, const Tileset& tileset) {
    Tiles tiles;
    if (const Terrain* terrain = layer.as<Terrain>())
        tiles = {terrain->tilesets, terrain->cell, tileset.tileWidth / terrain->cell.x};
    else
        tiles = *layer.as<Tiles>();
    tiles.rows.clear();
    tiles.solid = true;
    const auto serves = [&](const Object& made) {
        const Tiles* own = made.as<Tiles>();
        return own && own->solid && own->tilesets == tiles.tilesets && own->cell == tiles.cell &&
               made.position == layer.position;
    };
    std::string id = layer.id + "-solid";
    for (int number = 2; level.find(id); ++number) {
        if (serves(*level.find(id)))
            return *level.find(id);
        id = layer.id + "-solid-" + std::to_string(number);
    }
    Object beside = Object::make(id, layer.position, std::move(tiles));
    beside.parent = layer.parent;
    return beside;
}

void makeTilesAct(EditBuilder& edit, Handle handle) {
    const Level& level = edit.level();
    const Object& layer = level[handle];
    std::vector<CellSpan> spans = idleSpans(level, layer);
    const Tileset* tileset =
        spans.empty() ? nullptr : tileNumbered(level, tilesetsOfLayer(layer), spans.front().cell.tile).tileset;
    if (!tileset)
        return;
    Object solid = solidLayerBeside(level, layer, *tileset);
    paintCells(*rowsOf(solid), spans);
    for (CellSpan& span : spans)
        span.cell = {};
    TileRows rest = *rowsOf(layer);
    paintCells(rest, spans);
    if (layer.as<Terrain>()) {
        paintCells(rest, spans, true);
    } else if (std::ranges::all_of(rest, [](const TileRow& row) { return row.cells.summary().painted == 0; })) {
        edit.change(handle).as<Tiles>()->solid = true;
        return;
    }
    *rowsOf(edit.change(handle)) = std::move(rest);
    if (level.find(solid.id))
        edit.change(level.handleOf(solid.id)).data = std::move(solid.data);
    else
        edit.add(std::move(solid));
}

} // namespace

void checkIdleTiles(const Check& check) {
    const Tiles* tiles = check.object.as<Tiles>();
    if (tiles ? tiles->solid : !check.object.as<Terrain>())
        return;
    const std::vector<CellSpan> spans = idleSpans(check.level, check.object);
    if (spans.empty())
        return;
    Problem& problem = check.warning("idle-tiles", JW_TEXT("\"%1\" has hazard or ladder tiles, but there they are only "
                                                           "pictures: tiles act in a tile layer that is solid"));
    const CellSpan& first = spans.front();
    problem.where = cellFrameOf(check.object).corner(first.column + 0.5, first.row + 0.5);
    problem.fix = {JW_TEXT("Make them act"),
                   [handle = check.handle](EditBuilder& edit) { makeTilesAct(edit, handle); }};
}

void checkBuriedHazard(const Check& check) {
    const Body* body = check.object.as<Body>();
    if (!body || check.around.grounds.empty() || body->type != BodyType::Static || !check.object.size() ||
        check.object.angle != 0)
        return;
    // A lid that can go is a trap, and meant so.
    const Shape& shape = body->shapes.front();
    const auto isWired = [&](Handle it) { return check.level[it].wires() != nullptr; };
    if (!body->enabled || body->crumble > 0 || body->key != KeyColour::None || shape.sensor || shape.oneWay ||
        std::ranges::any_of(check.level.referrers(check.object.id), isWired))
        return;
    const Bounds box = Bounds::around(check.object.position, *check.object.size()).grown(0.01);
    std::optional<Vec2> where;
    for (const auto& [layer, painted] : check.around.grounds) {
        const Ground& ground = painted;
        const auto isHazard = [](const Surface& surface) { return surface.acts == Acts::Hazard; };
        if (where || std::ranges::none_of(ground.surfaces(), isHazard))
            continue;
        ground.forEachPiece(ground.frame().cellsIn(box).within(ground.grid().bounds()), [&](const GroundPiece& piece) {
            if (!where && isHazard(ground.surfaceOf(piece)) && box.contains(piece.bounds.min) &&
                box.contains(piece.bounds.max))
                where = piece.bounds.centre();
        });
    }
    if (where)
        check
            .warning("buried-hazard", JW_TEXT("\"%1\" covers a painted hazard, which nothing can therefore touch; "
                                              "paint the ground there instead, or move one of them"))
            .where = where;
}

} // namespace jw::inline level
