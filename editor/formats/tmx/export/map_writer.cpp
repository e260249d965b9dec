#include "editor/formats/tmx/export/map_writer.h"

#include "game/level/properties/values.h"
#include "game/xml/level_xml.h"

#include <algorithm>
#include <utility>

namespace jw::inline formats::tmx {
namespace {

std::string tiledColour(Colour colour) {
    const std::string ours = formatColour(colour);
    return '#' + (ours.size() > 7 ? ours.substr(7) : "ff") + ours.substr(1, 6);
}

class MapWriter {
public:
    explicit MapWriter(const Map& map) : map_(map) {}

    std::string write() {
        int lastObject = 0;
        for (const MapLayer& layer : map_.layers)
            for (const MapObject& object : layer.objects)
                lastObject = std::max(lastObject, object.id);
        out_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";
        open("map").put("version", "1.8").put("orientation", "orthogonal").put("renderorder", "right-down");
        putSizeInCells();
        put("tilewidth", map_.tileSize.x).put("tileheight", map_.tileSize.y).put("infinite", 1);
        put("parallaxoriginx", map_.parallaxOrigin.x).put("parallaxoriginy", map_.parallaxOrigin.y);
        if (map_.background)
            put("backgroundcolor", tiledColour(*map_.background));
        put("nextlayerid", static_cast<double>(map_.layers.size() + 1)).put("nextobjectid", lastObject + 1);
        writeFields(map_.fields);
        for (const MapTileset& tileset : map_.tilesets)
            writeTileset(tileset);
        for (const MapLayer& layer : map_.layers)
            writeLayer(layer);
        close();
        return std::move(out_) + '\n';
    }

private:
    void endTag() {
        if (std::exchange(inTag_, false))
            out_ += '>';
    }
    void newLine() {
        out_ += '\n';
        out_.append(open_.size(), ' ');
    }
    MapWriter& open(std::string_view name) {
        endTag();
        newLine();
        (out_ += '<') += name;
        open_.push_back(name);
        inTag_ = true;
        return *this;
    }
    void close() {
        const std::string_view name = open_.back();
        open_.pop_back();
        if (std::exchange(inTag_, false)) {
            out_ += "/>";
            return;
        }
        newLine();
        ((out_ += "</") += name) += '>';
    }
    MapWriter& put(std::string_view key, std::string_view text) {
        ((out_ += ' ') += key) += "=\"";
        appendXmlEscaped(out_, text);
        out_ += '"';
        return *this;
    }
    /// Tiled takes no exponent in a whole number.
    MapWriter& put(std::string_view key, double number) {
        const bool whole = number == std::trunc(number) && std::abs(number) < 1e15;
        return put(key, whole ? std::to_string(static_cast<std::int64_t>(number)) : formatNumber(number));
    }
    MapWriter& putUnless(double usual, std::string_view key, double number) {
        return number == usual ? *this : put(key, number);
    }
    void putSizeInCells() { put("width", map_.size.x / map_.tileSize.x).put("height", map_.size.y / map_.tileSize.y); }

    void writeFields(const Fields& fields) {
        if (fields.empty())
            return;
        constexpr std::array typeNames{"string", "float", "bool", "color", "file", "object"};
        open("properties");
        for (const auto& [name, field] : fields) {
            open("property").put("name", name);
            if (field.type != FieldType::String)
                put("type", typeNames[static_cast<std::size_t>(field.type)]);
            put("value", field.type == FieldType::Colour ? tiledColour(*parseColour(field.value)) : field.value)
                .close();
        }
        close();
    }

    void writeTileset(const MapTileset& tileset) {
        const TileSource& source = *tileset.source;
        const Tileset& sheet = source.sheet;
        open("tileset").put("firstgid", tileset.firstGid).put("name", source.name);
        put("tilewidth", sheet.tileWidth).put("tileheight", sheet.tileHeight);
        putUnless(0, "spacing", sheet.spacing).putUnless(0, "margin", sheet.margin);
        put("columns", sheet.image.empty() ? 0 : sheet.columns).put("objectalignment", "topleft");
        if (sheet.fit != TileFit::Own)
            put("tilerendersize", "grid")
                .put("fillmode", sheet.fit == TileFit::Contain ? "preserve-aspect-fit" : "stretch");
        if (sheet.offset != Vec2{})
            open("tileoffset").put("x", std::round(sheet.offset.x)).put("y", std::round(-sheet.offset.y)).close();
        writeFields(source.fields);
        if (!sheet.image.empty()) {
            open("image").put("source", sheet.image);
            if (sheet.transparent.a != 0)
                put("trans", formatColour(sheet.transparent).substr(1, 6));
            close();
        }
        for (const auto& [id, tile] : source.tiles)
            writeTile(id, tile);
        close();
    }

    void writeTile(int id, const TileInfo& tile) {
        open("tile").put("id", id);
        if (tile.crop.width > 0)
            put("x", tile.crop.x).put("y", tile.crop.y).put("width", tile.crop.width).put("height", tile.crop.height);
        writeFields(tile.fields);
        if (!tile.image.empty())
            open("image").put("width", tile.size.x).put("height", tile.size.y).put("source", tile.image).close();
        if (!tile.collision.empty()) {
            open("objectgroup").put("draworder", "index");
            int number = 0;
            for (const Figure& figure : tile.collision)
                writeObject({.id = ++number, .figure = figure});
            close();
        }
        if (!tile.frames.empty()) {
            open("animation");
            for (const TileRun& frame : tile.frames)
                open("frame").put("tileid", frame.tile).put("duration", frame.count).close();
            close();
        }
        close();
    }

    void writeLayer(const MapLayer& layer) {
        const bool isTiles = layer.kind == LayerKind::Tiles;
        open(isTiles ? "layer" : "objectgroup").put("id", static_cast<double>(&layer - map_.layers.data() + 1));
        put("name", layer.name);
        if (isTiles)
            putSizeInCells();
        else
            put("draworder", "index");
        putUnless(1, "visible", layer.visible ? 1 : 0).putUnless(0, "locked", layer.locked ? 1 : 0);
        putUnless(1, "opacity", layer.opacity)
            .putUnless(0, "offsetx", layer.offset.x)
            .putUnless(0, "offsety", layer.offset.y);
        putUnless(1, "parallaxx", layer.parallax.x).putUnless(1, "parallaxy", layer.parallax.y);
        if (layer.tint != Colour())
            put("tintcolor", tiledColour(layer.tint));
        writeFields(layer.fields);
        if (isTiles)
            writeCells(layer.cells);
        for (const MapObject& object : layer.objects)
            writeObject(object);
        close();
    }

    /// A chunk for each unbroken stretch of a row, so that empty cells cost nothing.
    void writeCells(const std::vector<CellRun>& runs) {
        open("data").put("encoding", "csv");
        for (auto first = runs.begin(); first != runs.end();) {
            auto last = std::adjacent_find(first, runs.end(), [](const CellRun& a, const CellRun& b) {
                return a.row != b.row || a.column + a.count != b.column;
            });
            last -= last == runs.end() ? 1 : 0;
            open("chunk").put("x", first->column).put("y", first->row);
            put("width", last->column + last->count - first->column).put("height", 1).endTag();
            for (; first <= last; ++first)
                for (int i = 0; i < first->count; ++i)
                    (out_ += std::to_string(first->gid)) += ',';
            out_.pop_back();
            close();
        }
        close();
    }

    void writeObject(const MapObject& object) {
        const Figure& figure = object.figure;
        open("object").put("id", object.id);
        if (!object.name.empty())
            put("name", object.name);
        put("type", object.type);
        if (const std::optional<TileUse>& tile = object.tile)
            put("gid", (map_.tilesets[tile->tileset].firstGid + static_cast<std::uint32_t>(tile->id)) |
                           (tile->flipX ? gid::flipX : 0) | (tile->flipY ? gid::flipY : 0));
        put("x", figure.position.x).put("y", figure.position.y);
        putUnless(0, "width", figure.size.x)
            .putUnless(0, "height", figure.size.y)
            .putUnless(0, "rotation", figure.rotation);
        writeFields(object.fields);
        if (figure.form == Form::Point || figure.form == Form::Ellipse)
            open(figure.form == Form::Point ? "point" : "ellipse").close();
        else if (figure.form != Form::Rect)
            open(figure.form == Form::Polygon ? "polygon" : "polyline")
                .put("points", formatPoints(figure.points))
                .close();
        close();
    }

    const Map& map_;
    std::string out_;
    std::vector<std::string_view> open_;
    bool inTag_ = false;
};

} // namespace

std::string writeMap(const Map& map) { return MapWriter(map).write(); }

} // namespace jw::inline formats::tmx
