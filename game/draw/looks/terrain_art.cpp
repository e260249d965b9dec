#include "game/draw/looks/terrain_art.h"

#include "game/draw/clipping.h"

namespace jw::inline draw {
namespace {

Picture partOfTile(PictureSource& pictures, const Tileset& tileset, int index, const Bounds& part = {{0, 0}, {1, 1}}) {
    const TilePicture source = pictureOfTile(tileset, index);
    const Picture whole = pictures.part(source);
    if (whole.missing() || part.size() == Vec2{1, 1})
        return whole;
    // Of an odd size, both halves have the middle pixel.
    const auto left = static_cast<int>(part.min.x * whole.width);
    const auto top = static_cast<int>(part.min.y * whole.height);
    return pictures.part(
        {source.image,
         {source.crop.x + left, source.crop.y + top, static_cast<int>(std::ceil(part.max.x * whole.width)) - left,
          static_cast<int>(std::ceil(part.max.y * whole.height)) - top},
         source.transparent});
}

} // namespace

std::optional<Colour> colourOfArt(PictureSource& pictures, const Level& level, const Material& material) {
    const Tileset* tileset = artOf(level, material);
    if (!tileset || std::ranges::any_of(material.rules, [&](const TileRule& rule) {
            return partOfTile(pictures, *tileset, rule.tile).missing();
        }))
        return {};
    return partOfTile(pictures, *tileset, std::ranges::max_element(material.rules, {}, &TileRule::mask)->tile).average;
}

void drawTerrainPicture(DrawList& list, PictureSource& pictures, const TerrainPicture& picture, double seconds) {
    const PictureId id =
        partOfTile(pictures, *picture.tileset, shownTile(*picture.tileset, picture.index, seconds), picture.part).id;
    const Bounds& place = picture.place;
    Placement placement{{place.min.x, place.max.y}, {place.size().x, picture.rise}, {0, -place.size().y}};
    if (picture.flipX)
        placement = {placement.corner + placement.across, -placement.across, placement.down};
    if (picture.flipY)
        placement = {placement.corner + placement.down, placement.across, -placement.down};
    if (picture.flipDiagonal)
        std::swap(placement.across, placement.down);
    if (picture.outline.empty())
        return list.picture(id, placement, {}, false);

    // A pattern repeats, so the outline is cut down to the one copy.
    Points outline = picture.outline;
    const auto shear = [&](double rise) {
        for (Vec2& point : outline)
            point.y += rise * (point.x - place.min.x) / place.size().x;
    };
    shear(-picture.rise);
    clipOutline(outline, place);
    shear(picture.rise);
    if (outline.size() > 2)
        list.pattern(id, placement, outline, {}, false);
}

} // namespace jw::inline draw
