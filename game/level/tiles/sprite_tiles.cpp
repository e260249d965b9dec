#include "game/level/tiles/sprite_tiles.h"

#include "game/level/properties/values.h"

namespace jw::inline level {

bool namesTileset(const Sprite& sprite) {
    const std::size_t dot = sprite.region.empty() ? std::string::npos : sprite.image.rfind('.');
    if (dot == std::string::npos)
        return false;
    const std::string_view ending = std::string_view{sprite.image}.substr(dot + 1);
    return !equalIgnoringCase(ending, "atlas") && !equalIgnoringCase(ending, "aseprite") &&
           !equalIgnoringCase(ending, "ase");
}

const Tileset* tilesetOf(const Level& level, const Sprite& sprite) {
    const Object* named = namesTileset(sprite) ? level.find(sprite.region) : nullptr;
    return named ? named->as<Tileset>() : nullptr;
}

Sprite showingTile(Sprite sprite, const Tileset& tileset, int index) {
    const TilePicture picture = pictureOfTile(tileset, index);
    sprite.image = picture.image;
    sprite.crop = picture.crop;
    sprite.transparent = picture.transparent;
    sprite.region.clear();
    sprite.columns = sprite.rows = 1;
    sprite.frame = sprite.frames = 0;
    return sprite;
}

} // namespace jw::inline level
