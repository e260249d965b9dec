#include "editor/formats/tmx/tiled_map.h"

#include <algorithm>
#include <unordered_map>

namespace jw::inline formats::tmx {

std::string_view valueOf(const Fields& fields, std::string_view name) {
    const auto found = fields.find(name);
    return found == fields.end() ? std::string_view() : found->second.value;
}

std::size_t TileInfo::corners() const {
    std::size_t count = 0;
    for (const Figure& figure : collision)
        count += std::max<std::size_t>(figure.points.size(), figure.form == Form::Ellipse ? 24 : 4);
    return count;
}

const TileInfo& TileSource::info(int id) const {
    static const TileInfo plain;
    const auto found = tiles.find(id);
    return found == tiles.end() ? plain : found->second;
}

bool TileSource::hasPicture(int id) const {
    return sheet.image.empty() ? !info(id).image.empty() : count == 0 || id < count;
}

Vec2 TileSource::sizeOf(int id) const {
    const Vec2 own = info(id).size;
    return own.x > 0 && own.y > 0 ? own : Vec2{1.0 * sheet.tileWidth, 1.0 * sheet.tileHeight};
}

int TileSource::shownFor(int id) const {
    const int frame = info(id).frames.empty() ? id : info(id).frames.front().tile;
    return hasPicture(frame) ? frame : id;
}

std::optional<TileUse> Map::tileFor(std::uint32_t globalId) const {
    const std::uint32_t number = globalId & gid::number;
    const auto after = std::ranges::upper_bound(tilesets, number, {}, &MapTileset::firstGid);
    if (after == tilesets.begin())
        return {};
    return TileUse{.tileset = static_cast<std::size_t>(after - tilesets.begin() - 1),
                   .id = static_cast<int>(number - (after - 1)->firstGid),
                   .flipX = (globalId & gid::flipX) != 0,
                   .flipY = (globalId & gid::flipY) != 0,
                   .flipDiagonal = (globalId & gid::flipDiagonal) != 0};
}

Bounds contentOf(const Map& map) {
    Bounds content{{}, map.size};
    for (const MapLayer& layer : map.layers) {
        if (const CellRect& cells = layer.bounds; !cells.empty()) {
            const Vec2 cell = map.cellOf(layer);
            content.add(Vec2{cells.left * cell.x, cells.top * cell.y});
            content.add(Vec2{cells.right * cell.x, cells.bottom * cell.y});
        }
        for (const MapObject& object : layer.objects)
            content.add(object.figure.position);
    }
    return content;
}

void summariseCells(MapLayer& layer) {
    if (layer.cells.empty())
        return;
    CellRect& bounds = layer.bounds;
    bounds = {layer.cells.front().column, layer.cells.front().row, layer.cells.front().column,
              layer.cells.back().row + 1};
    std::unordered_map<std::uint32_t, std::int64_t> uses;
    for (const CellRun& run : layer.cells) {
        bounds.left = std::min(bounds.left, run.column);
        bounds.right = std::max(bounds.right, run.column + run.count);
        // One past the limit is enough to refuse the map.
        if (uses.size() <= maxDifferentTiles)
            uses[run.gid] += run.count;
    }
    layer.uses.insert(uses.begin(), uses.end());
}

} // namespace jw::inline formats::tmx
