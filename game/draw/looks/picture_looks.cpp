#include "game/draw/looks/picture_looks.h"

#include "game/base/geometry.h"
#include "game/draw/looks/brush.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/tilesets.h"

#include <unordered_map>

namespace jw::inline draw {
namespace {

Picture currentFrame(PictureSource& pictures, const Sprite& sprite, double seconds) {
    return pictures.frame(sprite, frameAt(sprite, pictures.frameCount(sprite), seconds, pictures.frameTimes(sprite)));
}

Colour tintOfSprite(const Sprite& sprite, const Picture& picture) {
    return picture.missing() ? Colour{} : faded(sprite.tint, sprite.opacity);
}

/// The first copy of a sprite's picture: the whole sprite, or where it repeats, the one at its top left.
Placement firstCopy(const Sprite& sprite, const Pose& centre) {
    const Vec2 copy{sprite.repeat.x > 0 ? sprite.repeat.x : sprite.size.x,
                    sprite.repeat.y > 0 ? sprite.repeat.y : sprite.size.y};
    const Pose middle = centre.toWorld(Pose{{(copy.x - sprite.size.x) / 2, (sprite.size.y - copy.y) / 2}});
    return Placement::around(middle, {sprite.flipX ? -copy.x : copy.x, sprite.flipY ? -copy.y : copy.y});
}

Pose pictureCentre(const Sprite& sprite, const Pose& pose) {
    return pose.toWorld(Pose{{-sprite.origin.x * sprite.size.x, -sprite.origin.y * sprite.size.y}});
}

/// Finds the picture of each tile number of a layer, once.
class TileLookup {
public:
    struct Tile {
        Picture picture;
        TilePlace place;
    };

    TileLookup(PictureSource& pictures, const Level& level, const Tiles& tiles, double seconds)
        : pictures_(pictures), level_(level), tiles_(tiles), seconds_(seconds) {
        for (const std::string& id : tiles.tilesets) {
            const Object* object = level.find(id);
            if (const Tileset* tileset = object ? object->as<Tileset>() : nullptr) {
                reach_ = std::max(reach_, std::max(tileset->tileWidth, tileset->tileHeight) + length(tileset->offset));
            }
        }
        fallback_.place.box = tiles.cell * tiles.pixelsPerMetre;
    }

    /// How many pixels from its cell's bottom left a tile's picture can go.
    double reach() const { return reach_; }

    const Tile& operator[](int number) {
        const auto [place, added] = known_.try_emplace(number);
        if (added)
            place->second = find(number);
        return place->second;
    }

private:
    Tile find(int number) const {
        const auto [owner, index] = tileNumbered(level_, tiles_.tilesets, number);
        if (!owner)
            return fallback_;
        const Picture picture = pictures_.part(pictureOfTile(*owner, shownTile(*owner, index, seconds_)));
        return picture.missing() ? fallback_
                                 : Tile{picture, placeOfTile(*owner, {1.0 * picture.width, 1.0 * picture.height},
                                                             fallback_.place.box)};
    }

    PictureSource& pictures_;
    const Level& level_;
    const Tiles& tiles_;
    double seconds_;
    std::unordered_map<int, Tile> known_;
    Tile fallback_;
    double reach_ = 0;
};

/// `corner` is its cell's bottom left.
Placement placeTile(Vec2 corner, const TilePlace& place, double pixelsPerMetre, const TileRun& run) {
    const auto turned = [&](Vec2 pixels) {
        return (run.flipDiagonal ? Vec2{pixels.y, pixels.x} : pixels) / pixelsPerMetre;
    };
    const Vec2 size = turned(place.box - place.inset * 2);
    const Vec2 bottomLeft = corner + place.offset / pixelsPerMetre + turned(place.inset);
    Placement placement{bottomLeft + Vec2{run.flipX ? size.x : 0, run.flipY ? 0 : size.y},
                        {run.flipX ? -size.x : size.x, 0},
                        {0, run.flipY ? size.y : -size.y}};
    if (run.flipDiagonal)
        std::swap(placement.across, placement.down);
    return placement;
}

} // namespace

void drawSprite(DrawList& list, PictureSource& pictures, const Sprite& sprite, const Pose& pose, double seconds,
                bool mirrored) {
    const Picture picture = currentFrame(pictures, sprite, seconds);
    const Colour tint = tintOfSprite(sprite, picture);
    const Pose centre = pictureCentre(sprite, pose);
    Placement placement = firstCopy(sprite, centre);
    const auto mirror = [&](Vec2 point) { return mirrored ? Vec2{2 * pose.position.x - point.x, point.y} : point; };
    if (mirrored)
        placement = {
            mirror(placement.corner), {-placement.across.x, placement.across.y}, {-placement.down.x, placement.down.y}};
    if (sprite.repeat.x > 0 || sprite.repeat.y > 0) {
        Points outline = rectangleCorners(centre, sprite.size);
        std::ranges::transform(outline, outline.begin(), mirror);
        list.pattern(picture.id, placement, outline, tint, sprite.smooth);
    } else {
        list.picture(picture.id, placement, tint, sprite.smooth);
    }
}

void drawSpriteFill(DrawList& list, PictureSource& pictures, const Sprite& sprite, const Pose& pose, const Body& body,
                    const Pose& bodyPose, double seconds) {
    const Picture picture = currentFrame(pictures, sprite, seconds);
    const Placement placement = firstCopy(sprite, pictureCentre(sprite, pose));
    for (const Shape& shape : body.shapes) {
        if (shape.type != ShapeType::Chain || shape.loop)
            list.pattern(picture.id, placement, transformed(shapeOutline(shape, 64), bodyPose),
                         tintOfSprite(sprite, picture), sprite.smooth);
    }
}

void drawTiles(DrawList& list, PictureSource& pictures, const Level& level, const Object& object, const Tiles& tiles,
               double seconds) {
    const Vec2 cell = tiles.cell;
    if (!(cell.x > 0 && cell.y > 0 && tiles.pixelsPerMetre > 0))
        return;
    TileLookup lookup(pictures, level, tiles, seconds);
    const Colour tint = faded(tiles.tint, tiles.opacity);
    // Cells of a few pixels become blocks of their average colour, and only one in `stride` of the tiniest is looked
    // at.
    const double cellPixels = std::min(cell.x, cell.y) * list.viewport().scale;
    const bool tiny = cellPixels < 4;
    const std::int64_t stride = tiny ? cellOf(std::ceil(1.5 / cellPixels)) : 1;
    const double reach = tiny ? 0 : std::min(lookup.reach() / tiles.pixelsPerMetre, 64 * std::min(cell.x, cell.y));
    const Bounds view = list.viewport().visible().grown(reach);
    const std::int64_t left = cellOf((view.min.x - object.position.x) / cell.x) - stride;
    const std::int64_t right = cellOf((view.max.x - object.position.x) / cell.x);
    const std::int64_t top = cellOf((object.position.y - view.max.y) / cell.y) - stride;
    const std::int64_t bottom = cellOf((object.position.y - view.min.y) / cell.y);
    const auto corner = [&](std::int64_t column, std::int64_t row) {
        return object.position + Vec2{static_cast<double>(column) * cell.x, -static_cast<double>(row) * cell.y};
    };
    for (const TileRow& row : tiles.rows) {
        if (row.row < top || row.row > bottom || row.row % stride != 0 || row.pinned)
            continue;
        const std::size_t first = row.cells.runAt(left - row.column);
        std::int64_t end = row.column + row.cells.offsetOf(first);
        std::int64_t drawnTo = left;
        for (const TileRun& run : std::span(row.cells.runs()).subspan(first)) {
            const std::int64_t start = std::max(end, drawnTo);
            end += std::max(run.count, 0);
            if (start > right)
                break;
            if (run.tile == 0 || end <= start)
                continue;
            const TileLookup::Tile& tile = lookup[run.tile];
            if (tiny) {
                drawnTo = std::max(end, start + stride);
                list.block({corner(start, row.row + stride), corner(drawnTo, row.row)},
                           multiplied(tile.picture.average, tint));
                continue;
            }
            for (std::int64_t column = start; column < end && column <= right; ++column) {
                const Vec2 bottomLeft = corner(column, row.row + std::int64_t{1});
                list.picture(tile.picture.id, placeTile(bottomLeft, tile.place, tiles.pixelsPerMetre, run), tint,
                             tiles.smooth);
            }
        }
    }
}

} // namespace jw::inline draw
