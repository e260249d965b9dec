#include "editor/formats/tmx/import/level_restore.h"

#include "editor/formats/tmx/records.h"
#include "editor/formats/tmx/tile_records.h"
#include "game/draw/draw_list.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/edits/references.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/tilesets.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

struct Source {
    const MapObject* main;
    const MapLayer* layer;
    std::vector<const MapObject*> shapes{};
};

/// By their numbers in the map, which the export gave in the order of the level.
std::vector<Source> sourcesOf(LevelBuilder& builder) {
    std::vector<Source> sources;
    std::vector<const MapObject*> shapes;
    for (const MapLayer& layer : builder.map.layers) {
        for (const MapObject& object : layer.objects) {
            if (object.fields.contains(field::body))
                shapes.push_back(&object);
            else if (isRecord(object))
                sources.push_back({&object, &layer});
        }
    }
    const auto numberOf = [](const Source& source) { return static_cast<double>(source.main->id); };
    std::ranges::stable_sort(sources, {}, numberOf);
    std::ranges::stable_sort(shapes, {}, &MapObject::id);
    for (const MapObject* shape : shapes) {
        const double number = parseNumber(valueOf(shape->fields, field::body)).value_or(-1);
        const auto body = std::ranges::lower_bound(sources, number, {}, numberOf);
        if (body != sources.end() && numberOf(*body) == number)
            body->shapes.push_back(shape);
        else
            builder.note(shape->line, {JW_TEXT("Object %1 is a shape whose body is gone, so it is left out."),
                                       {std::to_string(shape->id)}});
    }
    return sources;
}

/// Puts back the properties that the export showed as a layer and as a tile's flips.
Record recordOf(const Source& source, int version) {
    Record record{*source.main, {}};
    renameLaterFields(record.main, version);
    for (const MapObject* shape : source.shapes)
        record.shapes.push_back(*shape);
    Fields& fields = record.main.fields;
    if (const std::string layer = unescaped(valueOf(source.layer->fields, field::layer)); !layer.empty())
        fields.try_emplace("parent", Field{FieldType::String, shownText(layer)});
    if (const std::optional<TileUse>& tile = record.main.tile) {
        if (tile->flipX)
            fields["flip-x"] = {FieldType::Bool, "true"};
        if (tile->flipY)
            fields["flip-y"] = {FieldType::Bool, "true"};
    }
    return record;
}

/// Takes another tile that it was given, and what its object and its layer do to its colours.
void restoreSprite(Sprite& sprite, const Source& source, const Map& map) {
    const MapObject& shown = *source.main;
    sprite.opacity *= shown.opacity * source.layer->opacity;
    sprite.tint = multiplied(sprite.tint, source.layer->tint);
    if (!shown.tile || !map.sourceOf(*shown.tile).hasPicture(shown.tile->id))
        return;
    Sprite now = spriteFor(map, *shown.tile, sprite.size);
    if (const std::string_view given = valueOf(shown.fields, field::tile);
        given.empty() || (now.image == given && map.sourceOf(*shown.tile).sheet.image.empty()))
        return;
    playFromSheet(now, map, *shown.tile);
    const auto choice = [](auto& s) {
        return std::tie(s.image, s.region, s.crop, s.columns, s.rows, s.frame, s.frames, s.fps, s.transparent);
    };
    choice(sprite) = choice(now);
}

/// Gives each copy that was made in Tiled an id of its own. Those that were pasted together name each other.
void addCopies(LevelBuilder& builder, std::vector<Object> copies) {
    std::map<std::string, std::string> renamed;
    Handles together;
    const auto relink = [&] {
        EditBuilder edit(builder.level);
        for (const Handle handle : std::exchange(together, {})) {
            rewriteReferences(edit.change(handle), [&renamed](std::string& id) {
                if (const auto found = renamed.find(id); found != renamed.end())
                    id = found->second;
            });
        }
        builder.level.apply(edit.finish());
        renamed.clear();
    };
    for (Object& copy : copies) {
        const std::string old = copy.id;
        if (renamed.contains(old))
            relink();
        const std::string id = builder.add(std::move(copy));
        if (builder.failure)
            return;
        together.push_back(builder.level.handleOf(id));
        if (!old.empty())
            renamed[old] = id;
    }
    relink();
}

void restoreLayer(Object& object, const MapLayer& shown) {
    Layer& layer = *object.as<Layer>();
    if (shown.name != shownText(displayName(object)))
        object.name = shown.name;
    layer.hidden = !shown.visible;
    layer.locked = shown.locked;
    if (sixDigits(layer.parallax.x) != sixDigits(shown.parallax.x) ||
        sixDigits(layer.parallax.y) != sixDigits(shown.parallax.y))
        layer.parallax = shown.parallax;
}

void restoreTiles(LevelBuilder& builder, Tiles& tiles, const MapLayer& shown) {
    std::vector<std::uint32_t> numbers;
    numbers.reserve(shown.uses.size());
    for (const auto& use : shown.uses)
        numbers.push_back(use.first);
    tiles.tint = shown.tint;
    if (std::abs(shown.opacity - std::clamp(tiles.opacity, 0.0, 1.0)) > 1e-5)
        tiles.opacity = shown.opacity;
    const LayerRules solid{.solid = true, .wholeCells = true};
    TileRows rows = rowsFor(shown, builder.tilesets.cellsFor(numbers, tiles.solid ? &solid : nullptr, tiles.tilesets));
    if (rows != rowsAsInTiled(tiles.rows))
        tiles.rows = std::move(rows);
}

/// Nothing unless the tile is one of the looks of a terrain. Lists its material, which may be another terrain's.
std::optional<Cell> cellShownBy(const Map& map, const TileUse& tile, std::vector<std::string>& materials) {
    const Fields& fields = map.infoOf(tile).fields;
    const std::optional<Value> value = parseValue(*findProperty(TileRow(), "cells"), valueOf(fields, field::cell));
    if (!value || std::get<std::vector<TileRun>>(*value).empty())
        return {};
    Cell cell = std::get<std::vector<TileRun>>(*value).front().cell();
    cell.flipX = cell.flipX != tile.flipX;
    cell.flipY = cell.flipY != tile.flipY;
    cell.flipDiagonal = cell.flipDiagonal != tile.flipDiagonal;
    const std::string id = unescaped(valueOf(fields, field::material));
    if (cell.tile > std::ssize(materials) ||
        (cell.tile > 0 && materials[static_cast<std::size_t>(cell.tile - 1)] != id)) {
        cell.tile = static_cast<int>(std::ranges::find(materials, id) - materials.begin()) + 1;
        if (cell.tile > std::ssize(materials))
            materials.push_back(id);
    }
    return cell;
}

/// A tile of any other tileset is pinned there.
void restoreTerrain(LevelBuilder& builder, Terrain& terrain, const MapLayer& shown) {
    CellsByGid cells;
    std::vector<std::uint32_t> others;
    for (const auto& use : shown.uses) {
        if (!builder.spend(shown.line, terrain.materials.size() / 16))
            return;
        if (const std::optional<Cell> cell =
                cellShownBy(builder.map, *builder.map.tileFor(use.first), terrain.materials))
            cells[use.first] = *cell;
        else
            others.push_back(use.first);
    }
    if (TileRows rows = rowsFor(shown, cells); rows != rowsAsInTiled(withoutPinned(terrain.rows))) {
        std::ranges::copy_if(terrain.rows, std::back_inserter(rows), &TileRow::pinned);
        terrain.rows = std::move(rows);
    }
    std::vector<CellSpan> pins;
    const CellGrid placed(rowsFor(shown, builder.tilesets.cellsFor(others, nullptr, terrain.tilesets)));
    placed.forEachSpanIn(placed.bounds(), [&](const CellSpan& span) { pins.push_back(span); });
    paintCells(terrain.rows, pins, true);
}

void restoreCells(LevelBuilder& builder, Object& object, const MapLayer& shown) {
    if (Terrain* terrain = object.as<Terrain>())
        restoreTerrain(builder, *terrain, shown);
    else
        restoreTiles(builder, *object.as<Tiles>(), shown);
    if (shown.name != shownText(displayName(object)))
        object.name = shown.name;
    const Vec2 expected = tileLayerOffset(object.position, builder.scale);
    if (shown.offset != expected)
        object.position = builder.scale.toWorld(shown.offset);
}

/// Layers, cells and tilesets take what Tiled's own show.
void restoreFromLayers(LevelBuilder& builder) {
    std::map<Handle, Object> changed;
    for (const MapLayer& shown : builder.map.layers) {
        const bool isTiles = shown.kind == LayerKind::Tiles;
        const Handle handle =
            builder.level.handleOf(unescaped(valueOf(shown.fields, isTiles ? field::tiles : field::layer)));
        if (handle == Handle::None || (isTiles ? !rowsOf(builder.level[handle]) : !builder.level[handle].as<Layer>()))
            continue;
        const auto [entry, isFirst] = changed.try_emplace(handle, builder.level[handle]);
        if (isFirst && isTiles)
            restoreCells(builder, entry->second, shown);
        else if (isFirst)
            restoreLayer(entry->second, shown);
        else if (isTiles)
            builder.fail(
                shown.line, "damaged-export",
                {JW_TEXT(
                     "The layer \"%1\" is a copy. Remove its property \"jumpwright-tiles\" to import it as a new one."),
                 {shown.name}});
    }
    for (const MapTileset& shown : builder.map.tilesets) {
        const Handle handle = builder.level.handleOf(unescaped(valueOf(shown.source->fields, field::tileset)));
        if (handle != Handle::None && builder.level[handle].as<Tileset>() && !changed.contains(handle))
            takeTileEdits(*(changed[handle] = builder.level[handle]).as<Tileset>(), *shown.source);
    }
    EditBuilder edit(builder.level);
    for (auto& [handle, object] : changed)
        edit.change(handle) = std::move(object);
    builder.level.apply(edit.finish());
}

} // namespace

void restoreLevel(LevelBuilder& builder) {
    const Result<Settings> settings = settingsFrom(builder.map.fields);
    if (!settings) {
        builder.failure = settings.problem();
        return;
    }
    builder.level.editSettings() = *settings;
    const double exported = parseNumber(valueOf(builder.map.fields, field::objects)).value_or(0);
    const int version = versionIn(builder.map.fields);
    std::vector<Object> needIds;
    for (const Source& source : sourcesOf(builder)) {
        Result<Object> object = fromRecord(recordOf(source, version), builder.scale);
        if (!object) {
            builder.failure = object.problem();
            return;
        }
        if (auto* sprite = object->as<Sprite>())
            restoreSprite(*sprite, source, builder.map);
        // A copy made in Tiled, or what has lost its id, needs a new one; ids that clashed in the level still do.
        if ((source.main->id > exported || object->id.empty()) && !object->as<Verbatim>())
            needIds.push_back(std::move(*object));
        else
            builder.level.add(std::move(*object));
    }
    // Last, so that none takes an id that another comes back with.
    addCopies(builder, std::move(needIds));
    restoreFromLayers(builder);
}

bool holdsRestoredTiles(const Level& level, const MapLayer& layer) {
    const Object* tiles = level.find(unescaped(valueOf(layer.fields, field::tiles)));
    return tiles && rowsOf(*tiles);
}

std::optional<std::vector<TileRow>> rowsAsInTiled(const std::vector<TileRow>& rows) {
    constexpr std::int64_t farthest = 10'000'000;
    std::vector<const TileRow*> sorted;
    sorted.reserve(rows.size());
    for (const TileRow& row : rows)
        sorted.push_back(&row);
    std::ranges::stable_sort(sorted, {}, [](const TileRow* row) { return std::pair(row->row, row->column); });
    RowBuilder result;
    for (const TileRow* row : sorted) {
        std::int64_t column = row->column;
        for (const TileRun& run : row->cells) {
            if (run.count < 1 || column < -farthest || column + run.count > farthest ||
                std::abs(std::int64_t{row->row}) > farthest)
                return {};
            if (run.tile != 0 && !result.isNext({static_cast<int>(column), row->row}))
                return {};
            if (run.tile != 0)
                result.add({static_cast<int>(column), row->row, run.count, run.cell()});
            column += run.count;
        }
    }
    return result.finish();
}

TileRows withoutPinned(TileRows rows) {
    std::erase_if(rows, [](const TileRow& row) { return row.pinned; });
    return rows;
}

Vec2 tileLayerOffset(Vec2 position, const Scale& scale) { return scale.pointAt({position}).position; }

} // namespace jw::inline formats::tmx
