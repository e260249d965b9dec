#include "game/level/tiles/tilesets.h"

#include <utility>

namespace jw::inline level {

const TileRows* rowsOf(const Object& object) {
    if (const Terrain* terrain = object.as<Terrain>())
        return &terrain->rows;
    return object.as<Tiles>() ? &object.as<Tiles>()->rows : nullptr;
}

TileRows* rowsOf(Object& object) { return const_cast<TileRows*>(rowsOf(std::as_const(object))); }

CellFrame cellFrameOf(const Object& layer) {
    return {layer.position, layer.as<Terrain>() ? layer.as<Terrain>()->cell : layer.as<Tiles>()->cell};
}

TileRef tileNumbered(const Level& level, std::span<const std::string> tilesets, int number) {
    const Tileset* owner = nullptr;
    for (const std::string& id : tilesets) {
        const Object* object = level.find(id);
        const Tileset* set = object ? object->as<Tileset>() : nullptr;
        if (set && set->first >= 0 && set->first <= number && (!owner || set->first > owner->first))
            owner = set;
    }
    return owner ? TileRef{owner, number - owner->first} : TileRef{};
}

TilePicture pictureOfTile(const Tileset& tileset, int index) {
    for (const TileImage& tile : tileset.tiles)
        if (tile.index == index && !tile.image.empty())
            return {tile.image, tile.crop, tileset.transparent};
    const auto start = [&](int place, int side) {
        const double pixel = tileset.margin + place * (1.0 * side + tileset.spacing);
        return static_cast<int>(std::clamp(pixel, -1.0, 1e9));
    };
    const int columns = std::max(tileset.columns, 1);
    return {tileset.image,
            {start(index % columns, tileset.tileWidth), start(index / columns, tileset.tileHeight), tileset.tileWidth,
             tileset.tileHeight},
            tileset.transparent};
}

TilePlace placeOfTile(const Tileset& tileset, Vec2 picture, Vec2 cell) {
    if (tileset.fit == TileFit::Own || !(picture.x > 0 && picture.y > 0))
        return {picture, tileset.offset, {1, 1}, {}};
    Vec2 scale{cell.x / picture.x, cell.y / picture.y};
    if (tileset.fit == TileFit::Contain)
        scale.x = scale.y = std::min(scale.x, scale.y);
    return {cell,
            {tileset.offset.x * scale.x, tileset.offset.y * scale.y},
            scale,
            (cell - Vec2{picture.x * scale.x, picture.y * scale.y}) / 2};
}

int shownTile(const Tileset& tileset, int index, double seconds) {
    for (const TileImage& tile : tileset.tiles) {
        if (const auto period = static_cast<double>(tile.frames.summary().width); tile.index == index && period > 0) {
            const double into = std::fmod(seconds * 1000, period);
            return tile.frames.runs()[tile.frames.runAt(into > 0 ? static_cast<std::int64_t>(into) : 0)].tile;
        }
    }
    return index;
}

void dropUnnamedMaterials(Terrain& terrain) {
    std::vector<int> places{0};
    int kept = 0;
    for (const std::string& id : terrain.materials)
        places.push_back(id.empty() ? 0 : ++kept);
    const auto dropped = static_cast<int>(std::erase(terrain.materials, std::string()));
    if (dropped == 0)
        return;
    for (TileRow& row : terrain.rows) {
        if (row.pinned)
            continue;
        std::vector<TileRun> runs = row.cells.runs();
        for (TileRun& run : runs) {
            run.tile = run.tile < std::ssize(places) ? places[static_cast<std::size_t>(run.tile)] : run.tile - dropped;
            if (run.tile == 0)
                run = {0, run.count};
        }
        row.cells = std::move(runs);
    }
}

} // namespace jw::inline level
