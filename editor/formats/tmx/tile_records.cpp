#include "editor/formats/tmx/tile_records.h"

#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/import/tile_meaning.h"
#include "editor/formats/tmx/record_fields.h"
#include "game/base/geometry.h"
#include "game/level/limits.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace jw::inline formats::tmx {
namespace {

Surface statedSurface(const TileInfo& info) {
    Shape shape;
    takeMaterial(shape, info.fields);
    TileImage tile{.surface = surfaceOfShape(shape)};
    const Property<TileImage>& acts = *findProperty(tile, "acts");
    const std::string_view role = roleOfTile(Map(), info);
    if (role == "hazard" || role == "ladder")
        setProperty(tile, acts, std::string(role));
    else if (const std::optional<bool> solid = statedSolidity(info.fields))
        tile.surface.acts = *solid ? Acts::Solid : Acts::None;
    else if (const std::optional<Value> value = fittingValue(acts, valueOf(info.fields, "acts")))
        setProperty(tile, acts, *value);
    return tile.surface;
}

/// The first, with the others' image and frames too.
TileImage joinedParts(const std::vector<TileImage>& parts) {
    TileImage joined = parts.front();
    for (const TileImage& part : parts) {
        if (joined.image.empty() && !part.image.empty())
            std::tie(joined.image, joined.crop) = std::tie(part.image, part.crop);
        if (joined.frames.runs().empty())
            joined.frames = part.frames;
    }
    return joined;
}

bool collides(const TileImage& part) { return !part.outline.empty() || part.surface != Surface{}; }

} // namespace

void showTileParts(const Tileset& tileset, TileSource& source) {
    // A figure has only the six digits that Tiled saves.
    const Scale pixels{{}, 1};
    std::set<int> hasSurface;
    for (const TileImage& tile : tileset.tiles) {
        if (tile.index < 0 || !source.hasPicture(tile.index) || (!collides(tile) && tile.frames.runs().empty()))
            continue;
        TileInfo& info = source.tiles[tile.index];
        if (info.frames.empty())
            std::ranges::copy_if(tile.frames, std::back_inserter(info.frames),
                                 [&](const TileRun& frame) { return source.hasPicture(frame.tile); });
        if (collides(tile) && hasSurface.insert(tile.index).second)
            putOwnFields(info.fields, TileImage{.surface = tile.surface}, TileImage());
        if (tile.outline.size() < 3 || tile.outline.size() > limits::outlineVertices)
            continue;
        Shape shape{.type = ShapeType::Polygon};
        for (const Vec2 point : tile.outline)
            shape.points.push_back(pixels.offsetToWorld(point));
        info.collision.push_back(pixels.figureOf(shape, {}));
    }
}

void takeTileEdits(Tileset& tileset, const TileSource& now) {
    TileSource before{.sheet = now.sheet, .count = now.count};
    for (const auto& [id, info] : now.tiles)
        before.tiles[id].image = info.image;
    showTileParts(tileset, before);
    std::map<int, std::vector<TileImage>> partsOf;
    for (const TileImage& tile : tileset.tiles)
        partsOf[tile.index].push_back(tile);

    std::set<int> edited;
    std::vector<TileImage> anew;
    for (const auto& [id, was] : before.tiles) {
        const TileInfo& is = now.info(id);
        const bool newFrames = is.frames != was.frames;
        const bool newSurface = statedSurface(is) != statedSurface(was);
        const bool newOutlines = is.collision != was.collision;
        if (!now.hasPicture(id) || (!newFrames && !newSurface && !newOutlines))
            continue;
        edited.insert(id);
        std::vector<TileImage>& parts = partsOf.try_emplace(id, 1, TileImage{id}).first->second;
        for (TileImage& part : parts) {
            if (newFrames)
                part.frames = &part == parts.data() ? framesOf(now, id) : CellRuns();
            if (newSurface && (collides(part) || std::ranges::none_of(parts, collides)))
                part.surface = statedSurface(is);
        }
        TileImage joined = joinedParts(parts);
        joined.surface = statedSurface(is);
        if (newOutlines)
            addTileParts(anew, std::move(joined), collisionOutlines(is, now.sizeOf(id)), now);
        else
            std::ranges::copy_if(parts, std::back_inserter(anew),
                                 [](const TileImage& part) { return part != TileImage{part.index}; });
    }
    std::erase_if(tileset.tiles, [&](const TileImage& tile) { return edited.contains(tile.index); });
    std::ranges::move(anew, std::back_inserter(tileset.tiles));
}

CellRuns framesOf(const TileSource& source, int id) {
    std::vector<TileRun> frames = source.info(id).frames;
    std::erase_if(frames, [&](const TileRun& frame) { return !source.hasPicture(frame.tile); });
    return frames;
}

void addTileParts(std::vector<TileImage>& tiles, TileImage tile, const Outlines& outlines, const TileSource& source) {
    // Collision is worked out without opening any image, so only a crop can tell it that picture's size.
    const Vec2 size = source.sizeOf(tile.index);
    if (!outlines.empty() && !tile.image.empty() && tile.crop == PixelRect() &&
        size != Vec2{1.0 * source.sheet.tileWidth, 1.0 * source.sheet.tileHeight})
        tile.crop = {0, 0, static_cast<int>(size.x), static_cast<int>(size.y)};
    tile.outline = outlines.empty() ? Points() : outlines.front();
    if (tile != TileImage{tile.index})
        tiles.push_back(tile);
    for (std::size_t i = 1; i < outlines.size(); ++i)
        tiles.push_back({.index = tile.index, .surface = tile.surface, .outline = outlines[i]});
}

} // namespace jw::inline formats::tmx
