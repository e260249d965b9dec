#include "editor/formats/tmx/read/file_reader.h"
#include "game/level/limits.h"

namespace jw::inline formats::tmx {
namespace {

constexpr int lastTileId = gid::number;

Vec2 alignmentNamed(std::string_view name) {
    if (name.empty() || name == "unspecified")
        return {0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

/// A tile has one material, so only a sole shape's properties count, as the tile's.
void readCollision(const FileReader& file, const Element& group, TileInfo& info) {
    for (const Element& object : group.children) {
        Figure figure;
        file.figure(object, figure);
        if (object.name == "object" && (figure.points.size() > 1 || (figure.size.x > 0 && figure.size.y > 0))) {
            info.collision.push_back(std::move(figure));
            file.fields(object, info.fields);
        }
    }
    if (info.collision.size() > 1 && !info.fields.empty()) {
        info.fields.clear();
        file.note(group, {JW_TEXT("The properties of a tile's several shapes are left out. Give them to the tile.")});
    }
}

TileInfo readTileInfo(const FileReader& file, const Element& tile) {
    TileInfo info;
    info.type = FileReader::classOf(tile).value_or("");
    std::tie(info.image, info.size) = file.image(tile);
    const auto side = [&](const char* key) { return file.integer(tile, key, 0, 0, limits::imageSide); };
    if (side("width") > 0 && side("height") > 0) {
        info.crop = {side("x"), side("y"), side("width"), side("height")};
        info.size = {1.0 * info.crop.width, 1.0 * info.crop.height};
    }
    if (const Element* animation = tile.child("animation"))
        for (const Element& frame : animation->children)
            info.frames.push_back(
                {file.integer(frame, "tileid", 0, 0, lastTileId),
                 std::max(1, file.integer(frame, "duration", 0, 0, std::numeric_limits<int>::max()))});
    if (const Element* group = tile.child("objectgroup"))
        readCollision(file, *group, info);
    file.fields(tile, info.fields);
    return info;
}

} // namespace

TileSource readTileSource(const FileReader& file, const Element& tileset) {
    TileSource source;
    source.name = tileset.get("name");
    source.alignment = alignmentNamed(tileset.get("objectalignment"));
    file.fields(tileset, source.fields);

    Tileset& sheet = source.sheet;
    Vec2 imageSize;
    std::tie(sheet.image, imageSize) = file.image(tileset);
    const int least = sheet.image.empty() ? 0 : 1;
    sheet.tileWidth = std::max(1, file.integer(tileset, "tilewidth", 0, least, limits::imageSide));
    sheet.tileHeight = std::max(1, file.integer(tileset, "tileheight", 0, least, limits::imageSide));
    if (!sheet.image.empty()) {
        sheet.margin = file.integer(tileset, "margin", 0, 0, limits::imageSide);
        sheet.spacing = file.integer(tileset, "spacing", 0, 0, limits::imageSide);
        const int fitting =
            (static_cast<int>(imageSize.x) - sheet.margin + sheet.spacing) / (sheet.tileWidth + sheet.spacing);
        sheet.columns = std::max(1, file.integer(tileset, "columns", std::max(0, fitting), 0, 1 << 24));
        source.count = file.integer(tileset, "tilecount", 0, 0, lastTileId);
    }
    if (const Element* offset = tileset.child("tileoffset"))
        sheet.offset = {file.number(*offset, "x"), 0 - file.number(*offset, "y")};
    if (tileset.get("tilerendersize") == "grid")
        file.note(tileset,
                  {JW_TEXT("The tiles of \"%1\" are drawn at their own size, not the grid's."), {source.name}});
    for (const Element& tile : tileset.children)
        if (tile.name == "tile" && !file.failed())
            source.tiles[file.integer(tile, "id", -1, 0, lastTileId)] = readTileInfo(file, tile);
    return source;
}

} // namespace jw::inline formats::tmx
