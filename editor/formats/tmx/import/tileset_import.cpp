#include "editor/formats/tmx/import/tileset_import.h"

#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/records.h"
#include "editor/formats/tmx/tile_records.h"
#include "game/level/edits/edit_builder.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Tilesets that were added to our own export are numbered from here, clear of the level's.
constexpr int addedTileNumbers = 500'000'000;
constexpr int highestFirstTile = 1'000'000'000;
/// Of a larger sheet, the tiles that are neither described nor used are not marked.
constexpr int mostMarkedTiles = 16'384;

} // namespace

CellsByGid TilesetImport::cellsFor(std::span<const std::uint32_t> gids, const LayerRules* rules,
                                   std::vector<std::string>& tilesets) {
    std::map<std::size_t, std::set<int>> used;
    for (const std::uint32_t number : gids) {
        const TileUse tile = *builder_.map.tileFor(number);
        used[tile.tileset].insert(tile.id);
    }
    std::map<std::size_t, int> firsts;
    std::set<std::string> listed(tilesets.begin(), tilesets.end());
    for (const auto& [tileset, ids] : used) {
        const Copy copy = copyFor(tileset, ids, rules);
        firsts[tileset] = copy.first;
        if (listed.insert(copy.id).second)
            tilesets.push_back(copy.id);
    }
    CellsByGid cells;
    for (const std::uint32_t number : gids) {
        const TileUse tile = *builder_.map.tileFor(number);
        cells[number] = {firsts[tile.tileset] + tile.id, tile.flipDiagonal, tile.flipX, tile.flipY};
    }
    return cells;
}

TilesetImport::Copy TilesetImport::copyFor(std::size_t tileset, const std::set<int>& used, const LayerRules* rules) {
    Level& level = builder_.level;
    const MapTileset& inMap = builder_.map.tilesets[tileset];
    if (isOwnExport(builder_.map) && (!rules || rules->solid))
        if (const Object* known = level.find(unescaped(valueOf(inMap.source->fields, field::tileset))))
            if (const auto* sheet = known->as<Tileset>(); sheet && sheet->first <= highestFirstTile)
                return {known->id, sheet->first};

    std::vector<Copy>& copies = copies_[tileset];
    if (!rules && !copies.empty())
        return copies.front();
    std::vector<TileImage> tiles = tilesOf(*inMap.source, used, rules);
    if (!builder_.spend(0, copies.size() * (1 + tiles.size() / 16)))
        return {};
    for (Copy& copy : copies) {
        const Handle handle = level.handleOf(copy.id);
        if (!std::exchange(copy.acts, true)) {
            EditBuilder edit(level);
            edit.change(handle).as<Tileset>()->tiles = std::move(tiles);
            level.apply(edit.finish());
            return copy;
        }
        if (level[handle].as<Tileset>()->tiles == tiles)
            return copy;
    }
    Copy copy = add(inMap, std::move(tiles), copies.size());
    copy.acts = rules != nullptr;
    return copies.emplace_back(std::move(copy));
}

/// Also those that no cell has, so that they act by the same rules once they are painted.
std::vector<TileImage> TilesetImport::tilesOf(const TileSource& source, std::set<int> ids, const LayerRules* rules) {
    for (const auto& described : source.tiles)
        ids.insert(described.first);
    for (int id = 0; rules && id < std::min(source.count, mostMarkedTiles); ++id)
        ids.insert(id);
    std::vector<TileImage> tiles;
    for (const int id : ids) {
        const TileInfo& info = source.info(id);
        if (!builder_.spend(0, 4 + info.frames.size() + (rules ? info.corners() : 0)))
            break;
        if (!source.hasPicture(id))
            continue;
        TileImage tile{id, info.image, info.image.empty() ? PixelRect() : info.crop, {}};
        tile.frames = framesOf(source, id);
        const TileMeaning meaning = rules ? meaningOf(builder_.map, source, id, *rules) : TileMeaning{{}, {}};
        tile.surface = meaning.surface;
        addTileParts(tiles, std::move(tile), meaning.outlines, source);
    }
    return tiles;
}

TilesetImport::Copy TilesetImport::add(const MapTileset& tileset, std::vector<TileImage> tiles,
                                       std::size_t earlierCopies) {
    const std::int64_t first = std::int64_t{tileset.firstGid} + (isOwnExport(builder_.map) ? addedTileNumbers : 0) +
                               (earlierCopies == 0 ? 0 : static_cast<std::int64_t>(earlierCopies) * numbersInMap());
    if (first > highestFirstTile) {
        builder_.fail(
            0, "too-large",
            {JW_TEXT("The map's tilesets need more than %1 tile numbers."), {std::to_string(highestFirstTile)}});
        return {};
    }
    Tileset sheet = tileset.source->sheet;
    sheet.first = static_cast<int>(first);
    sheet.tiles = std::move(tiles);
    Object object = Object::make("tileset-" + std::to_string(first % addedTileNumbers), {}, std::move(sheet));
    object.name = tileset.source->name;
    for (const auto& [name, field] : tileset.source->fields)
        if (name != field::tileset)
            object.extras.edit().properties.push_back(customPropertyFor(name, field));
    return {builder_.add(std::move(object)), static_cast<int>(first)};
}

std::int64_t TilesetImport::numbersInMap() {
    if (numbersInMap_ > 0)
        return numbersInMap_;
    for (const MapTileset& tileset : builder_.map.tilesets) {
        const TileSource& source = *tileset.source;
        const int count = std::max(source.count, source.tiles.empty() ? 1 : source.tiles.rbegin()->first + 1);
        if (tileset.firstGid <= gid::number)
            numbersInMap_ = std::max(numbersInMap_, std::int64_t{tileset.firstGid} + count - 1);
    }
    for (const MapLayer& layer : builder_.map.layers)
        for (const auto& use : layer.uses)
            numbersInMap_ = std::max<std::int64_t>(numbersInMap_, use.first & gid::number);
    return numbersInMap_;
}

TileRows rowsFor(const MapLayer& layer, const CellsByGid& cells) {
    RowBuilder rows;
    for (const CellRun& run : layer.cells)
        if (const auto cell = cells.find(run.gid); cell != cells.end())
            rows.add({run.column, run.row, run.count, cell->second});
    return rows.finish();
}

} // namespace jw::inline formats::tmx
