#include "editor/formats/tmx/export/map_export.h"

#include "editor/formats/export/export_bundle.h"
#include "editor/formats/export/part_painter.h"
#include "editor/formats/tmx/export/map_writer.h"
#include "editor/formats/tmx/export/terrain_tiles.h"
#include "editor/formats/tmx/import/level_restore.h"
#include "editor/formats/tmx/records.h"
#include "editor/formats/tmx/tile_records.h"
#include "editor/formats/writing/exporting.h"
#include "game/draw/atlas.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"
#include "game/level/properties/versions.h"
#include "game/level/tiles/ground.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace jw::inline formats::tmx {
namespace {

/// Each of the level's tilesets gets this many of the map's numbers, and the sprites come after them.
constexpr int numbersPerTileset = 1 << 18;
constexpr std::size_t maxTilesets = 512;

/// The tile layer, or else the terrain, whose grid the map takes; null if there is neither.
const Object* gridOfMap(const Level& level) {
    for (const Kind kind : {Kind::Tiles, Kind::Terrain})
        if (const Handles layers = level.ofKind(kind); !layers.empty())
            return &level[layers.front()];
    return nullptr;
}

class MapExport {
public:
    MapExport(const ExportJob& job, double pixelsPerMetre) : job_(job), level_(job.level), bundle_(job), links_(job) {
        layOut(pixelsPerMetre);
    }

    Exported run() {
        for (const Handle handle : level_.ofKind(Kind::Tileset))
            addTileset(handle);
        for (const Handle handle : level_.ofKind(Kind::Terrain))
            addTerrainSheet(handle);
        for (const Handle handle : level_.ofKind(Kind::Layer))
            groupFor(handle);
        for (const Handle handle : level_.handles())
            addObject(handle);
        if (!sprites_.tiles.empty())
            addTileSource(std::move(sprites_));

        for (const Handle handle : level_.ofKind(Kind::Layer))
            addLayers(groupFor(handle));
        addLayers(groupFor(Handle::None));
        if (!data_.objects.empty())
            map_.layers.push_back(std::move(data_));
        map_.fields = toFields(level_.settings());
        map_.fields[std::string(field::pixelsPerMetre)] = {FieldType::Number, formatNumber(scale_.pixelsPerMetre)};
        map_.fields[std::string(field::objects)] = {FieldType::Number, formatNumber(lastNumber_)};
        putVersion(map_.fields, versionOf(level_));
        bundle_.addFile(bundle_.mainFileName(), QByteArray::fromStdString(writeMap(map_)));
        return bundle_.finish();
    }

private:
    /// Tiled's layers for one of ours, or for what lies in none.
    struct LayerGroup {
        std::vector<MapLayer> tiles;
        MapLayer objects;
    };

    /// The map's top left is the level's, on the grid. With parallax it is the level's origin, since versions of Tiled
    /// agree on no other parallax origin.
    void layOut(double pixelsPerMetre) {
        const Object* grid = gridOfMap(level_);
        const Vec2 cell = grid ? cellFrameOf(*grid).cell : Vec2{1, 1};
        const auto side = [&](double metres) { return std::clamp(std::round(metres * pixelsPerMetre), 1.0, 10'000.0); };
        map_.tileSize = {side(cell.x), side(cell.y)};
        const auto onGrid = [&](double metres, double tile) {
            const double pixels = std::ceil(metres * pixelsPerMetre / tile) * tile;
            return std::abs(pixels) < 1e6 ? pixels + 0.0 : 0;
        };
        const Bounds bounds = levelBounds(level_);
        const auto slides = [this](Handle layer) { return level_[layer].as<Layer>()->parallax != Vec2{1, 1}; };
        if (std::ranges::none_of(level_.ofKind(Kind::Layer), slides))
            map_.parallaxOrigin = {onGrid(-bounds.min.x, map_.tileSize.x), onGrid(bounds.max.y, map_.tileSize.y)};
        map_.size = {std::max(map_.tileSize.x, map_.parallaxOrigin.x + onGrid(bounds.max.x, map_.tileSize.x)),
                     std::max(map_.tileSize.y, map_.parallaxOrigin.y + onGrid(-bounds.min.y, map_.tileSize.y))};
        scale_ = {map_.parallaxOrigin, pixelsPerMetre};
        if (level_.settings().sky == Sky::Plain)
            map_.background = level_.settings().background;
        sprites_.name = "Sprites";
        data_.name = "Jumpwright data";
        data_.visible = false;
        data_.fields[std::string(field::layer)] = {};
    }

    /// With its art beside the map, and its other files named from there.
    Object relocated(Handle handle) {
        Object object = level_[handle];
        rewriteFiles(object, [&](std::string& path) {
            if (path.empty())
                return;
            if (!object.as<Sprite>() && !object.as<Tileset>())
                path = linkFromMap(handle, path);
            else if (const std::optional<QString> copy = copyOfArt(handle, path))
                path = copy->toStdString();
            else
                path = links_.toUnreadableArt(path);
        });
        return object;
    }

    std::optional<QString> copyOfArt(Handle handle, const std::string& path) {
        if (isAtlasPath(path))
            return bundle_.copyAtlas(handle, path);
        const std::optional<ExportedImage> copy = bundle_.copyImage(handle, path);
        return copy ? std::optional(copy->path) : std::nullopt;
    }

    std::string linkFromMap(Handle handle, const std::string& path) {
        const std::optional<std::string>& link = links_.fromExport(path);
        if (!link)
            bundle_.lose(handle,
                         JW_TEXT("%1: the map names \"%2\" as the level does, so it is found only if the map lies "
                                 "beside the level."),
                         {path});
        return link.value_or(path);
    }

    void addTileSource(TileSource source) {
        map_.tilesets.push_back({static_cast<std::uint32_t>(1 + map_.tilesets.size() * numbersPerTileset),
                                 std::make_shared<TileSource>(std::move(source))});
    }

    /// Only one that Tiled can draw.
    void addTileset(Handle handle) {
        const Object& object = level_[handle];
        TileSource source{.name = shownText(displayName(object)), .sheet = *object.as<Tileset>()};
        Tileset& sheet = source.sheet;
        if (map_.tilesets.size() >= maxTilesets || level_.withId(object.id).size() != 1 || sheet.first < 1 ||
            sheet.first > 1'000'000'000 || !Range{1, limits::imageSide}.contains(sheet.tileWidth) ||
            !Range{1, limits::imageSide}.contains(sheet.tileHeight) ||
            !Range{0, limits::imageSide}.contains(sheet.margin) ||
            !Range{0, limits::imageSide}.contains(sheet.spacing) || !Range{1, 1e6}.contains(sheet.columns) ||
            !(length(sheet.offset) < 1e6))
            return;
        if (!sheet.image.empty()) {
            const std::optional<ExportedImage> copy = bundle_.copyImage(handle, sheet.image);
            if (!copy ||
                (copy->size.width() / sheet.tileWidth) * (copy->size.height() / sheet.tileHeight) > numbersPerTileset)
                return;
            sheet.image = copy->path.toStdString();
        }
        for (const TileImage& tile : sheet.image.empty() ? sheet.tiles : std::vector<TileImage>())
            if (const auto copy = tile.image.empty() ? std::nullopt : bundle_.copyImage(handle, tile.image);
                copy && Range{0, numbersPerTileset - 1}.contains(tile.index))
                source.tiles[tile.index] = {
                    .image = copy->path.toStdString(), .crop = tile.crop, .size = sizeOf(*copy)};
        source.count = numbersPerTileset;
        showTileParts(*object.as<Tileset>(), source);
        source.fields[std::string(field::tileset)] = {FieldType::String, escaped(object.id)};
        tilesetIndex_[object.id] = map_.tilesets.size();
        addTileSource(std::move(source));
    }

    /// Only for one that lies on the map's grid.
    void addTerrainSheet(Handle handle) {
        const Terrain& terrain = *level_[handle].as<Terrain>();
        const std::optional<TileRows> rows = rowsAsInTiled(withoutPinned(terrain.rows));
        for (const TileRow& row : terrain.rows)
            cellCount_ += static_cast<std::size_t>(row.cells.summary().painted);
        if (!rows || map_.tilesets.size() >= maxTilesets || cellCount_ > limits::tileCells / 4 ||
            tidied(terrain.cell * scale_.pixelsPerMetre) != map_.tileSize)
            return;
        std::optional<TerrainTiles> shown = terrainAsTiles(job_, handle, *rows, map_.tileSize, bundle_);
        if (!shown)
            return;
        addTileSource(std::move(shown->source));
        for (CellRun& run : shown->cells)
            run.gid += map_.tilesets.back().firstGid;
        terrainCells_[handle] = std::move(shown->cells);
    }

    static Vec2 sizeOf(const ExportedImage& image) { return {1.0 * image.size.width(), 1.0 * image.size.height()}; }

    LayerGroup& groupFor(Handle layer) {
        const auto [entry, isNew] = groups_.try_emplace(layer);
        MapLayer& shown = entry->second.objects;
        if (isNew && layer == Handle::None) {
            shown.name = "Objects";
            shown.fields[std::string(field::layer)] = {};
        } else if (isNew) {
            const Object& object = level_[layer];
            const Layer& data = *object.as<Layer>();
            shown.name = shownText(displayName(object));
            shown.visible = !data.hidden;
            shown.locked = data.locked;
            shown.parallax = data.parallax;
            shown.fields[std::string(field::layer)] = {FieldType::String, escaped(object.id)};
        }
        return entry->second;
    }

    LayerGroup& groupHolding(Handle handle) {
        const auto [entry, isNew] = layerOfParent_.try_emplace(level_[handle].parent, Handle::None);
        if (isNew)
            for (const Handle container : ancestors(level_, handle))
                if (entry->second == Handle::None && level_[container].as<Layer>())
                    entry->second = container;
        return groupFor(entry->second);
    }

    void addLayers(LayerGroup& group) {
        std::ranges::move(group.tiles, std::back_inserter(map_.layers));
        map_.layers.push_back(std::move(group.objects));
    }

    /// Nothing if the map's grid or tilesets cannot show them.
    std::optional<std::vector<CellRun>> cellsOf(const Tiles& tiles, const std::vector<TileRow>& rows) {
        if (tidied(tiles.cell * scale_.pixelsPerMetre) != map_.tileSize ||
            tiles.pixelsPerMetre != scale_.pixelsPerMetre)
            return {};
        std::map<int, const Object*> byFirst;
        for (const std::string& id : tiles.tilesets)
            if (const Object* tileset = level_.find(id); tileset && tileset->as<Tileset>())
                byFirst[tileset->as<Tileset>()->first] = tileset;
        std::vector<CellRun> cells;
        for (const TileRow& row : rows) {
            int column = row.column;
            for (const TileRun& run : row.cells) {
                column += run.count;
                if (run.tile == 0)
                    continue;
                auto owner = byFirst.upper_bound(run.tile);
                const auto index =
                    owner == byFirst.begin() ? tilesetIndex_.end() : tilesetIndex_.find((--owner)->second->id);
                cellCount_ += static_cast<std::size_t>(run.count);
                if (index == tilesetIndex_.end() || run.tile - owner->first >= numbersPerTileset ||
                    cellCount_ > limits::tileCells / 4)
                    return {};
                cells.push_back({row.row, column - run.count, run.count,
                                 map_.tilesets[index->second].firstGid + gid::of(run.tile - owner->first, run.cell())});
            }
        }
        return cells;
    }

    /// Moves the rows to a tile layer. They also stay in the object if that would not give them back as they are.
    void showTiles(Handle handle, Object& object) {
        const Tiles* tiles = object.as<Tiles>();
        const std::optional<TileRows> rows = rowsAsInTiled(*rowsOf(object));
        std::optional<std::vector<CellRun>> cells;
        if (const auto made = terrainCells_.find(handle); made != terrainCells_.end())
            cells = std::move(made->second);
        else if (tiles && rows)
            cells = cellsOf(*tiles, *rows);
        if (!cells || level_.withId(object.id).size() != 1)
            return bundle_.lose(handle, JW_TEXT("Tiled does not show the tiles of %1, which do not fit the map's grid "
                                                "and tilesets. They still come back from the map."));
        if (rows == *rowsOf(object))
            rowsOf(object)->clear();
        LayerGroup& group = groupHolding(handle);
        MapLayer& layer = group.tiles.emplace_back();
        layer.kind = LayerKind::Tiles;
        layer.name = shownText(displayName(object));
        layer.offset = tileLayerOffset(object.position, scale_);
        layer.parallax = isGround(object) ? Vec2{1, 1} : group.objects.parallax;
        layer.visible = group.objects.visible;
        if (tiles) {
            layer.tint = tiles->tint;
            layer.opacity = std::clamp(tiles->opacity, 0.0, 1.0);
        }
        layer.fields = group.objects.fields;
        layer.fields[std::string(field::tiles)] = {FieldType::String, escaped(object.id)};
        layer.cells = std::move(*cells);
    }

    void showSprite(Handle handle, MapObject& shown) {
        const bool sized = shown.figure.size.x > 0 && shown.figure.size.y > 0;
        const std::optional<ExportedImage> picture = sized ? bundle_.spritePicture(handle) : std::nullopt;
        if (!picture)
            return;
        const int id = spriteIds_.try_emplace(picture->path, static_cast<int>(spriteIds_.size())).first->second;
        sprites_.tiles[id] = {.image = picture->path.toStdString(), .size = sizeOf(*picture)};
        shown.fields[std::string(field::tile)] = {FieldType::File, picture->path.toStdString()};
        shown.tile = {map_.tilesets.size(), id, shown.fields.erase("flip-x") > 0, shown.fields.erase("flip-y") > 0,
                      false};
    }

    void addObject(Handle handle) {
        Object object = relocated(handle);
        if (rowsOf(object))
            showTiles(handle, object);
        Record record = toRecord(object, scale_);
        if (object.as<Sprite>())
            showSprite(handle, record.main);

        const bool onMap = isPlaced(object.kind()) && !object.as<Joint>() && !rowsOf(object);
        MapLayer& layer = onMap ? groupHolding(handle).objects : data_;
        if (valueOf(layer.fields, field::layer) == escaped(object.parent))
            record.main.fields.erase("parent");
        const int number = record.main.id = ++lastNumber_;
        layer.objects.push_back(std::move(record.main));
        for (MapObject& shape : record.shapes) {
            shape.id = ++lastNumber_;
            shape.fields[std::string(field::body)] = {FieldType::Object, std::to_string(number)};
            layer.objects.push_back(std::move(shape));
        }
    }

    const ExportJob& job_;
    const Level& level_;
    ExportBundle bundle_;
    ExportLinks links_;
    Scale scale_;
    Map map_;
    MapLayer data_;
    TileSource sprites_;
    std::map<QString, int> spriteIds_;
    std::map<std::string, std::size_t> tilesetIndex_;
    std::map<Handle, std::vector<CellRun>> terrainCells_;
    std::map<Handle, LayerGroup> groups_;
    std::unordered_map<std::string, Handle> layerOfParent_;
    std::size_t cellCount_ = 0;
    int lastNumber_ = 0;
};

} // namespace

Result<Exported> exportMap(const ExportJob& job) {
    const Object* grid = gridOfMap(job.level);
    const double usual = grid ? naturalScale(job.level, *grid) : 32;
    const double pixelsPerMetre = job.options.pixelsPerMetre.value_or(std::clamp(usual, 1.0, 10'000.0));
    if (Failure failure = checkPixelsPerMetre(pixelsPerMetre))
        return *failure;
    return MapExport(job, pixelsPerMetre).run();
}

} // namespace jw::inline formats::tmx
