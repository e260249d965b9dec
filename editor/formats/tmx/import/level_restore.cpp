#include "editor/formats/tmx/import/level_restore.h"

#include "editor/formats/tmx/records.h"
#include "game/level/properties/values.h"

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
Record recordOf(const Source& source) {
    Record record{*source.main, {}};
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

void restoreTiles(LevelBuilder& builder, Object& object, const MapLayer& shown) {
    Tiles& tiles = *object.as<Tiles>();
    std::vector<TileRow> rows = rowsFor(builder, shown.cells, tiles);
    if (rows != rowsAsInTiled(tiles.rows))
        tiles.rows = std::move(rows);
    const Vec2 expected = tileLayerOffset(object.position, builder.scale);
    if (shown.offset != expected)
        object.position = builder.scale.toWorld(shown.offset);
}

/// Layers and tiles take their look from Tiled's own layers.
void restoreFromLayers(LevelBuilder& builder) {
    std::map<Handle, Object> changed;
    for (const MapLayer& shown : builder.map.layers) {
        const bool isTiles = shown.kind == LayerKind::Tiles;
        const Handle handle =
            builder.level.handleOf(unescaped(valueOf(shown.fields, isTiles ? field::tiles : field::layer)));
        if (handle == Handle::None || builder.level[handle].kind() != (isTiles ? Kind::Tiles : Kind::Layer))
            continue;
        const auto [entry, isFirst] = changed.try_emplace(handle, builder.level[handle]);
        if (isFirst && isTiles)
            restoreTiles(builder, entry->second, shown);
        else if (isFirst)
            restoreLayer(entry->second, shown);
        else if (isTiles)
            builder.fail(
                shown.line, "damaged-export",
                {JW_TEXT(
                     "The layer \"%1\" is a copy. Remove its property \"jumpwright-tiles\" to import it as a new one."),
                 {shown.name}});
    }
    Edit edit;
    for (auto& [handle, object] : changed)
        edit.changes.push_back({handle, builder.level.share(handle), std::make_shared<Object>(std::move(object))});
    builder.level.apply(edit);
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
    std::vector<Object> needIds;
    for (const Source& source : sourcesOf(builder)) {
        Result<Object> object = fromRecord(recordOf(source), builder.scale);
        if (!object) {
            builder.failure = object.problem();
            return;
        }
        // A copy made in Tiled, or what has lost its id, needs a new one; ids that clashed in the level still do.
        if ((source.main->id > exported || object->id.empty()) && !object->as<Verbatim>())
            needIds.push_back(std::move(*object));
        else
            builder.level.add(std::move(*object));
    }
    // Last, so that none takes an id that another comes back with.
    for (Object& object : needIds)
        builder.add(std::move(object));
    restoreFromLayers(builder);
}

bool holdsRestoredTiles(const Level& level, const MapLayer& layer) {
    const Object* tiles = level.find(unescaped(valueOf(layer.fields, field::tiles)));
    return tiles && tiles->as<Tiles>();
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

Vec2 tileLayerOffset(Vec2 position, const Scale& scale) { return scale.pointAt({position}).position; }

} // namespace jw::inline formats::tmx
