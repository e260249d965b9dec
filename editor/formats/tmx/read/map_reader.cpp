#include "editor/formats/tmx/read/file_reader.h"
#include "editor/formats/tmx/records.h"
#include "game/draw/draw_list.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/tilesets.h"

#include <QVersionNumber>

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Sorts after the tilesets that the map's own numbers can reach.
constexpr std::uint32_t unnumbered = gid::number + 1;

class MapReader {
public:
    explicit MapReader(const QString& path) : reading_{folderOfFile(path)}, file_(reading_, {}) { map_.path = path; }

    Result<Map> read(const Element& root) {
        readCustomTypes(reading_);
        readHeader(root);
        measureLayers(root);
        for (const Element& child : root.children)
            if (child.name == "tileset" && !file_.failed())
                map_.tilesets.push_back(readTileset(file_, child));
        std::ranges::stable_sort(map_.tilesets, {}, &MapTileset::firstGid);
        readLayers(root, {});
        if (reading_.failure)
            return *reading_.failure;
        map_.notes = std::move(reading_.notes);
        return std::move(map_);
    }

private:
    void readHeader(const Element& root) {
        if (root.name != "map")
            return file_.fail(root, "wrong-file",
                              {JW_TEXT("This is not a Tiled map: it holds a \"%1\"."), {root.name}});
        if (QVersionNumber::fromString(toQt(root.get("version"))).majorVersion() > 1)
            return file_.fail(root, "newer-version",
                              {JW_TEXT("The map is in version %1 of Tiled's format. Jumpwright reads version 1."),
                               {excerpt(root.get("version"))}});
        if (const std::string_view orientation = root.find("orientation").value_or("orthogonal");
            orientation != "orthogonal")
            return file_.fail(root, "not-orthogonal",
                              {JW_TEXT("The map's orientation is \"%1\". Only orthogonal maps can be imported."),
                               {std::string(orientation)}});
        map_.tileSize = {1.0 * file_.integer(root, "tilewidth", 0, 1, limits::imageSide),
                         1.0 * file_.integer(root, "tileheight", 0, 1, limits::imageSide)};
        if (!file_.flag(root, "infinite", false))
            map_.size = {file_.number(root, "width") * map_.tileSize.x, file_.number(root, "height") * map_.tileSize.y};
        map_.parallaxOrigin = {file_.number(root, "parallaxoriginx"), file_.number(root, "parallaxoriginy")};
        map_.renderOrder = root.find("renderorder").value_or(map_.renderOrder);
        map_.background = file_.colour(root, "backgroundcolor");
        file_.fieldsWithClass(root, map_.fields);
        // From 1.11 on Tiled shows the origin with the opposite sign. In our export it is the level's origin.
        if (QVersionNumber::fromString(toQt(root.get("tiledversion"))) >= QVersionNumber(1, 11) &&
            !map_.fields.contains(field::exact))
            map_.parallaxOrigin = Vec2{} - map_.parallaxOrigin;
    }

    /// Refuses a map past the limits before any of it takes memory.
    void measureLayers(const Element& parent) {
        for (const Element& element : parent.children) {
            if (file_.failed())
                return;
            const bool isLayer =
                element.name == "objectgroup" || element.name == "layer" || element.name == "imagelayer";
            if ((isLayer || element.name == "object") && ++objects_ > limits::objects)
                reading_.failure = tooManyObjects(element.line);
            else if (element.name == "group" || element.name == "objectgroup")
                measureLayers(element);
            else if (element.name == "layer")
                runCounts_[&element] = countRuns(file_, element);
        }
    }

    MapTileset readTileset(const FileReader& file, const Element& element) {
        const auto first = static_cast<std::uint32_t>(file.integer(element, "firstgid", 1, 1, gid::number));
        if (!element.find("source"))
            return {first, std::make_shared<TileSource>(readTileSource(file, element))};
        const QString path = file.resolved(element.get("source"));
        std::shared_ptr<const TileSource>& source = sources_[realPath(path)];
        if (!source) {
            const std::optional<Element> root = file.open(element, "source", "tileset");
            source = std::make_shared<TileSource>(root ? readTileSource({reading_, path}, *root)
                                                       : standIn(file, element.get("source")));
        }
        return {first, source};
    }

    /// For a tileset that is missing: its tiles keep their cells, and want only an image.
    TileSource standIn(const FileReader& file, const std::string& stored) const {
        return {.name = fileNameOf(stored),
                .sheet = {.image = file.fromMap(stored),
                          .tileWidth = static_cast<int>(map_.tileSize.x),
                          .tileHeight = static_cast<int>(map_.tileSize.y)}};
    }

    /// `group` holds what the groups round these layers add to them.
    void readLayers(const Element& parent, const MapLayer& group) {
        for (const Element& element : parent.children) {
            if (file_.failed())
                return;
            if (element.name == "group")
                readLayers(element, layerWithin(group, element));
            else if (element.name == "layer")
                readTileLayer(element, map_.layers.emplace_back(layerWithin(group, element)));
            else if (element.name == "objectgroup")
                readObjectLayer(element, map_.layers.emplace_back(layerWithin(group, element)));
            else if (element.name == "imagelayer")
                readImageLayer(element, map_.layers.emplace_back(layerWithin(group, element)));
        }
    }

    MapLayer layerWithin(const MapLayer& group, const Element& element) {
        const auto parallax = [&](double outer, const char* key) {
            return std::clamp(outer * file_.number(element, key, 1), -1e6, 1e6);
        };
        MapLayer layer;
        layer.line = element.line;
        layer.name = element.get("name");
        layer.type = element.find("class").value_or(group.type);
        layer.offset = group.offset + Vec2{file_.number(element, "offsetx"), file_.number(element, "offsety")};
        layer.parallax = {parallax(group.parallax.x, "parallaxx"), parallax(group.parallax.y, "parallaxy")};
        layer.tint = multiplied(group.tint, file_.colour(element, "tintcolor").value_or(Colour()));
        layer.opacity = group.opacity * std::clamp(file_.number(element, "opacity", 1), 0.0, 1.0);
        layer.visible = file_.flag(element, "visible", true) && group.visible;
        layer.locked = file_.flag(element, "locked", false) || group.locked;
        if (file_.inherit(element, bytesOf(group.fields)))
            layer.fields = group.fields;
        file_.fieldsWithClass(element, layer.fields);
        if (element.find("mode").value_or("normal") != "normal")
            file_.note(element, {JW_TEXT("The layer \"%1\" loses its blend mode."), {layer.name}});
        return layer;
    }

    void readTileLayer(const Element& element, MapLayer& layer) {
        layer.kind = LayerKind::Tiles;
        layer.cells = readCells(file_, element, runCounts_[&element]);
        summariseCells(layer);
        for (const auto& use : layer.uses)
            if (!map_.tileFor(use.first))
                return failOnTile(file_, element, use.first);
        if ((differentTiles_ += layer.uses.size()) > maxDifferentTiles)
            file_.fail(
                element, "too-large",
                {JW_TEXT("The map's layers have more than %1 different tiles."), {std::to_string(maxDifferentTiles)}});
    }

    void readImageLayer(const Element& element, MapLayer& layer) {
        layer.kind = LayerKind::Image;
        // Before Tiled 0.15 these two were its offset.
        if (!element.find("offsetx"))
            layer.offset += {file_.number(element, "x"), file_.number(element, "y")};
        const FileReader::Image image = file_.image(element);
        layer.image = image.path;
        layer.imageSize = image.size;
        layer.transparent = image.transparent;
        layer.repeatX = file_.flag(element, "repeatx", false);
        layer.repeatY = file_.flag(element, "repeaty", false);
    }

    void readObjectLayer(const Element& element, MapLayer& layer) {
        layer.objects.reserve(element.children.size());
        for (const Element& child : element.children) {
            if (child.name != "object" || file_.failed())
                continue;
            MapObject object = child.find("template") ? fromTemplate(child) : MapObject();
            readObject(file_, child, object, map_);
            object.id = file_.integer(child, "id", 0, 0, std::numeric_limits<int>::max());
            object.line = child.line;
            object.figure.position += layer.offset;
            layer.objects.push_back(std::move(object));
        }
        const auto depthOf = [](const MapObject& object) { return object.figure.position.y; };
        if (element.get("draworder") != "index" && !std::ranges::is_sorted(layer.objects, {}, depthOf))
            std::ranges::stable_sort(layer.objects, {}, depthOf);
        for (MapObject& object : layer.objects) {
            if (object.tile && !file_.failed())
                takeFromTile(element, object);
            if (!reading_.types.classes.empty() && !(map_.fields.contains(field::exact) && isRecord(object)))
                file_.addDefaults(element, object.type, object.fields);
        }
    }

    /// Overrides what the element states. `numbering` has the tilesets that its tile number refers to.
    static void readObject(const FileReader& file, const Element& element, MapObject& object, const Map& numbering) {
        file.object(element, object);
        const auto number = static_cast<std::uint32_t>(file.wholeNumber(element, "gid", 0, 0, 0xffffffff));
        if ((number & gid::number) == 0)
            return;
        object.tile = numbering.tileFor(number);
        if (!object.tile)
            failOnTile(file, element, number);
    }

    MapObject fromTemplate(const Element& user) {
        const QString path = file_.resolved(user.get("template"));
        const auto [entry, isNew] = templates_.try_emplace(path);
        MapObject& object = entry->second;
        if (isNew)
            if (const std::optional<Element> root = file_.open(user, "template", "template"))
                object = readTemplate({reading_, path}, *root);
        return file_.inherit(user, bytesOf(object)) ? object : MapObject();
    }

    MapObject readTemplate(const FileReader& file, const Element& root) {
        Map numbering;
        if (const Element* tileset = root.child("tileset"))
            numbering.tilesets.push_back(readTileset(file, *tileset));
        MapObject object;
        if (const Element* element = root.child("object"))
            readObject(file, *element, object, numbering);
        if (object.tile) {
            const std::shared_ptr<const TileSource>& source = numbering.tilesets.front().source;
            object.tile->tileset = static_cast<std::size_t>(
                std::ranges::find(map_.tilesets, source, &MapTileset::source) - map_.tilesets.begin());
            if (object.tile->tileset == map_.tilesets.size())
                map_.tilesets.push_back({unnumbered, source});
        }
        return object;
    }

    /// Gives a tile object its tile's class, properties and size, and moves its position to its top left.
    void takeFromTile(const Element& at, MapObject& object) {
        const TileSource& source = map_.sourceOf(*object.tile);
        const TileInfo& info = source.info(object.tile->id);
        if (!file_.inherit(at, bytesOf(info.fields) + info.type.size()))
            return;
        if (object.type.empty())
            object.type = info.type;
        object.fields.insert(info.fields.begin(), info.fields.end());
        object.tile->flipDiagonal = false;

        Figure& figure = object.figure;
        const Vec2 natural = source.sizeOf(object.tile->id);
        figure.form = Form::Rect;
        figure.size = {figure.size.x != 0 ? figure.size.x : natural.x, figure.size.y != 0 ? figure.size.y : natural.y};
        const TilePlace place =
            placeOfTile({.offset = source.sheet.offset, .fit = source.keepsShape ? TileFit::Contain : TileFit::Stretch},
                        natural, figure.size);
        const Vec2 aligned{source.alignment.x * figure.size.x, source.alignment.y * figure.size.y};
        const Vec2 inset = source.keepsShape ? place.inset : Vec2{};
        figure.position += rotated(Vec2{place.offset.x, -place.offset.y} + inset - aligned, figure.rotation);
        figure.size = figure.size - inset * 2;
    }

    static void failOnTile(const FileReader& file, const Element& at, std::uint32_t number) {
        file.fail(at, "unknown-tile",
                  {JW_TEXT("Tile %1 belongs to none of the map's tilesets."), {std::to_string(number & gid::number)}});
    }

    Reading reading_;
    FileReader file_;
    Map map_;
    std::size_t differentTiles_ = 0;
    std::map<QString, std::shared_ptr<const TileSource>> sources_;
    std::map<QString, MapObject> templates_;
    std::map<const Element*, std::size_t> runCounts_;
    std::size_t objects_ = 0;
};

} // namespace

Result<Map> readMap(const QString& path, std::string_view utf8) {
    const Result<Element> root = elementsFrom(path, utf8);
    if (!root)
        return root.problem();
    return MapReader(path).read(*root);
}

} // namespace jw::inline formats::tmx
