#include "editor/formats/tmx/tiled_map.h"

#include <algorithm>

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

} // namespace jw::inline formats::tmx
