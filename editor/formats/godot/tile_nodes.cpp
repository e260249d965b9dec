#include "editor/formats/godot/nodes.h"

#include <algorithm>

namespace jw::inline formats::godot {
namespace {

std::string numberList(std::initializer_list<int> numbers) {
    std::string text;
    for (const int number : numbers)
        text.append(text.empty() ? "" : ", ").append(std::to_string(number));
    return text;
}

/// Godot keeps a cell's data in pairs of 16 bits.
int packed(int low, int high) {
    return static_cast<int>(static_cast<std::uint32_t>(high) << 16 | (static_cast<std::uint32_t>(low) & 0xffff));
}

std::string sheetTexture(SceneFile& file, const FlatTileMap& map, int tile) {
    return file.texture(map.sheets[static_cast<std::size_t>(tile / map.tilesPerSheet)].path.toStdString());
}

std::string tileSetOfThree(SceneFile& file, const FlatTileMap& map) {
    Assignments tiles;
    for (int tile = 0; tile < map.tileCount; ++tile) {
        const std::string key = std::to_string(tile) + '/';
        const QPoint place = map.placeOf(tile);
        tiles.emplace_back(key + "name", quotedText(std::to_string(tile)));
        tiles.emplace_back(key + "texture", sheetTexture(file, map, tile));
        tiles.emplace_back(key + "region",
                           "Rect2(" + numberList({place.x(), place.y(), map.tile.width(), map.tile.height()}) + ')');
    }
    return file.resource("TileSet", tiles);
}

std::string tileSetOfFour(SceneFile& file, const FlatTileMap& map) {
    const auto pair = [](int x, int y) { return "Vector2i(" + numberList({x, y}) + ')'; };
    constexpr int margin = FlatTileMap::margin;
    Assignments set{{"tile_size", pair(map.tile.width(), map.tile.height())}};
    for (int first = 0; first < map.tileCount; first += map.tilesPerSheet) {
        Assignments source{{"texture", sheetTexture(file, map, first)},
                           {"margins", pair(margin, margin)},
                           {"separation", pair(2 * margin, 2 * margin)},
                           {"texture_region_size", pair(map.tile.width(), map.tile.height())}};
        for (int tile = 0; tile < std::min(map.tilesPerSheet, map.tileCount - first); ++tile)
            source.emplace_back(std::to_string(tile % map.columns) + ':' + std::to_string(tile / map.columns) + "/0",
                                "0");
        set.emplace_back("sources/" + std::to_string(first / map.tilesPerSheet),
                         file.resource("TileSetAtlasSource", source));
    }
    return file.resource("TileSet", set);
}

} // namespace

void addTileMap(Target& target, const FlatPicture& picture, int depth) {
    SceneFile& file = target.file;
    const FlatTileMap& map = *picture.tiles;
    const auto isTooFar = [](const FlatTileMap::Cell& cell) {
        return std::max(std::abs(cell.column), std::abs(cell.row)) > 0x7fff;
    };
    if (std::ranges::any_of(map.cells, isTooFar))
        return target.bundle.lose(
            picture.source, JW_TEXT("%1: its tiles lie too far from its corner for a tile map, and are left out."));
    std::string data;
    for (const auto& [column, row, tile] : map.cells) {
        const int inSheet = tile % map.tilesPerSheet;
        data.append(data.empty() ? "" : ", ")
            .append(file.isFour()
                        ? numberList({packed(column, row), packed(tile / map.tilesPerSheet, inSheet % map.columns),
                                      inSheet / map.columns})
                        : numberList({packed(column, row), tile, 0}));
    }
    target.startNode(picture.source, {}, {map.corner}, "TileMap");
    file.set("scale", file.size({map.cell.x / map.tile.width(), map.cell.y / map.tile.height()}));
    file.set("z_index", std::to_string(depth));
    file.set("z_as_relative", "false");
    if (!picture.smooth && file.isFour())
        file.set("texture_filter", "1");
    file.set("tile_set", file.isFour() ? tileSetOfFour(file, map) : tileSetOfThree(file, map));
    if (!file.isFour())
        file.set("cell_size", "Vector2(" + numberList({map.tile.width(), map.tile.height()}) + ')');
    file.set("format", file.word("1", "2"));
    file.set(file.word("tile_data", "layer_0/tile_data"), file.word("PoolIntArray(", "PackedInt32Array(") + data + ')');
}

} // namespace jw::inline formats::godot
