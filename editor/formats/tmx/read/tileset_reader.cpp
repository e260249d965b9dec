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

/// What its template gives a collision shape.
MapObject shapeTemplate(const FileReader& file, const Element& user) {
    const QString path = file.resolved(user.get("template"));
    const auto [entry, isNew] = file.reading().shapeTemplates.try_emplace(path);
    const std::optional<Element> root = isNew ? file.open(user, "template", "template") : std::nullopt;
    if (const Element* object = root ? root->child("object") : nullptr)
        FileReader(file.reading(), path).object(*object, entry->second);
    return file.inherit(user, bytesOf(entry->second)) ? entry->second : MapObject();
}

/// A tile has one material, so only a sole shape's properties count, as the tile's.
void readCollision(const FileReader& file, const Element& group, TileInfo& info) {
    Fields fields;
    for (const Element& element : group.children) {
        if (element.name != "object")
            continue;
        MapObject object = element.find("template") ? shapeTemplate(file, element) : MapObject();
        file.object(element, object);
        file.addDefaults(element, object.type, object.fields);
        if (const Figure& figure = object.figure;
            figure.points.size() > 1 || (figure.size.x > 0 && figure.size.y > 0)) {
            info.collision.push_back(std::move(object.figure));
            fields.merge(object.fields);
        }
    }
    if (info.collision.size() > 1 && !fields.empty())
        file.note(group, {JW_TEXT("The properties of a tile's several shapes are left out. Give them to the tile.")});
    else
        info.fields.merge(fields);
}

/// Old JSON describes a tile in two places, so this adds to `info`.
void readTileInfo(const FileReader& file, const Element& tile, TileInfo& info) {
    info.type = std::string(FileReader::classOf(tile).value_or(info.type));
    if (FileReader::Image image = file.image(tile); !image.path.empty()) {
        info.image = std::move(image.path);
        info.size = image.size;
    }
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
    file.addDefaults(tile, info.type, info.fields);
}

} // namespace

TileSource readTileSource(const FileReader& file, const Element& tileset) {
    TileSource source;
    source.name = tileset.get("name");
    source.alignment = alignmentNamed(tileset.get("objectalignment"));
    source.keepsShape = tileset.get("fillmode") == "preserve-aspect-fit";
    file.fieldsWithClass(tileset, source.fields);

    Tileset& sheet = source.sheet;
    const FileReader::Image image = file.image(tileset);
    sheet.image = image.path;
    sheet.transparent = image.transparent;
    const int least = sheet.image.empty() ? 0 : 1;
    sheet.tileWidth = std::max(1, file.integer(tileset, "tilewidth", 0, least, limits::imageSide));
    sheet.tileHeight = std::max(1, file.integer(tileset, "tileheight", 0, least, limits::imageSide));
    if (!sheet.image.empty()) {
        sheet.margin = file.integer(tileset, "margin", 0, 0, limits::imageSide);
        sheet.spacing = file.integer(tileset, "spacing", 0, 0, limits::imageSide);
        const auto fitting = [&sheet](double length, int side) {
            return std::max(0, (static_cast<int>(length) - sheet.margin + sheet.spacing) / (side + sheet.spacing));
        };
        const int columns = fitting(image.size.x, sheet.tileWidth);
        // Tiled cuts the image as it is now, whatever the tileset last said of it.
        sheet.columns = std::max(1, image.measured ? columns : file.integer(tileset, "columns", columns, 0, 1 << 24));
        source.count = image.measured
                           ? static_cast<int>(std::min<std::int64_t>(
                                 std::int64_t{columns} * fitting(image.size.y, sheet.tileHeight), lastTileId))
                           : file.integer(tileset, "tilecount", 0, 0, lastTileId);
    }
    if (const Element* offset = tileset.child("tileoffset"))
        sheet.offset = {file.number(*offset, "x"), 0 - file.number(*offset, "y")};
    if (tileset.get("tilerendersize") == "grid")
        sheet.fit = source.keepsShape ? TileFit::Contain : TileFit::Stretch;
    for (const Element& tile : tileset.children)
        if (tile.name == "tile" && !file.failed())
            readTileInfo(file, tile, source.tiles[file.integer(tile, "id", -1, 0, lastTileId)]);
    return source;
}

} // namespace jw::inline formats::tmx
