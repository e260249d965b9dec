#include "editor/formats/tmx/read/file_reader.h"
#include "game/draw/draw_list.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/limits.h"

#include <QFileInfo>

#include <algorithm>
#include <unordered_map>

namespace jw::inline formats::tmx {
namespace {

/// Bytes that objects may take over from their templates and tiles, which a small file could multiply without end.
constexpr std::size_t maxInherited = std::size_t{512} << 20;
/// Each counts once for each layer that has it, and for each way in which it is flipped there.
constexpr std::size_t maxDifferentTiles = 750'000;
/// Sorts after the tilesets that the map's own numbers can reach.
constexpr std::uint32_t unnumbered = gid::number + 1;

std::size_t bytesOf(const Fields& fields) {
    std::size_t bytes = 0;
    for (const auto& [name, field] : fields)
        bytes += 128 + name.size() + field.value.size();
    return bytes;
}

class MapReader {
public:
    explicit MapReader(const QString& path) : reading_{folderOfFile(path)}, file_(reading_, {}) { map_.path = path; }

    Result<Map> read(const Element& root) {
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
        file_.fields(root, map_.fields);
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
        std::shared_ptr<const TileSource>& source = sources_[QFileInfo(path).canonicalFilePath()];
        if (!source) {
            const std::optional<Element> root = file.open(element, "source", "tileset");
            source = std::make_shared<TileSource>(root ? readTileSource({reading_, path}, *root) : TileSource());
        }
        return {first, source};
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
        layer.offset = group.offset + Vec2{file_.number(element, "offsetx"), file_.number(element, "offsety")};
        layer.parallax = {parallax(group.parallax.x, "parallaxx"), parallax(group.parallax.y, "parallaxy")};
        layer.tint = multiplied(group.tint, file_.colour(element, "tintcolor").value_or(Colour()));
        layer.opacity = group.opacity * std::clamp(file_.number(element, "opacity", 1), 0.0, 1.0);
        layer.visible = file_.flag(element, "visible", true) && group.visible;
        layer.locked = file_.flag(element, "locked", false) || group.locked;
        if (inherit(element, bytesOf(group.fields)))
            layer.fields = group.fields;
        file_.fields(element, layer.fields);
        if (element.find("mode").value_or("normal") != "normal")
            file_.note(element, {JW_TEXT("The layer \"%1\" loses its blend mode."), {layer.name}});
        return layer;
    }

    void readTileLayer(const Element& element, MapLayer& layer) {
        layer.kind = LayerKind::Tiles;
        layer.cells = readCells(file_, element, runCounts_[&element]);
        if (layer.cells.empty())
            return;
        CellRect& bounds = layer.bounds;
        bounds = {layer.cells.front().column, layer.cells.front().row, layer.cells.front().column,
                  layer.cells.back().row + 1};
        std::unordered_map<std::uint32_t, std::int64_t> uses;
        for (const CellRun& run : layer.cells) {
            bounds.left = std::min(bounds.left, run.column);
            bounds.right = std::max(bounds.right, run.column + run.count);
            const auto [use, isNew] = uses.try_emplace(run.gid);
            use->second += run.count;
            if (isNew && !map_.tileFor(run.gid))
                return failOnTile(file_, element, run.gid);
            if (isNew && ++differentTiles_ > maxDifferentTiles)
                return file_.fail(element, "too-large",
                                  {JW_TEXT("The map's layers have more than %1 different tiles."),
                                   {std::to_string(maxDifferentTiles)}});
        }
        layer.uses.insert(uses.begin(), uses.end());
    }

    void readImageLayer(const Element& element, MapLayer& layer) {
        layer.kind = LayerKind::Image;
        layer.offset += {file_.number(element, "x"), file_.number(element, "y")};
        std::tie(layer.image, layer.imageSize) = file_.image(element);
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
        for (MapObject& object : layer.objects)
            if (object.tile && !file_.failed())
                takeFromTile(element, object);
    }

    /// Overrides what the element states. `numbering` has the tilesets that its tile number refers to.
    static void readObject(const FileReader& file, const Element& element, MapObject& object, const Map& numbering) {
        object.name = std::string(element.find("name").value_or(object.name));
        object.type = std::string(FileReader::classOf(element).value_or(object.type));
        object.visible = file.flag(element, "visible", object.visible);
        file.figure(element, object.figure);
        file.fields(element, object.fields);
        if (const Element* text = element.child("text"))
            object.text = text->text;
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
        const std::size_t bytes = bytesOf(object.fields) + object.figure.points.size() * sizeof(Vec2) +
                                  object.name.size() + object.type.size() + (object.text ? object.text->size() : 0);
        return inherit(user, bytes) ? object : MapObject();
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
        if (!inherit(at, bytesOf(info.fields) + info.type.size()))
            return;
        if (object.type.empty())
            object.type = info.type;
        object.fields.insert(info.fields.begin(), info.fields.end());
        object.tile->flipDiagonal = false;

        Figure& figure = object.figure;
        const Vec2 natural = source.sizeOf(object.tile->id);
        figure.form = Form::Rect;
        figure.size = {figure.size.x != 0 ? figure.size.x : natural.x, figure.size.y != 0 ? figure.size.y : natural.y};
        const Vec2 share{source.sheet.offset.x / natural.x - source.alignment.x,
                         -source.sheet.offset.y / natural.y - source.alignment.y};
        figure.position += rotated({share.x * figure.size.x, share.y * figure.size.y}, figure.rotation);
    }

    bool inherit(const Element& at, std::size_t bytes) {
        if ((inherited_ += bytes) > maxInherited)
            file_.fail(at, "too-large", {JW_TEXT("The map is too large once its templates and tiles are filled in.")});
        return !file_.failed();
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
    std::size_t inherited_ = 0;
};

} // namespace

Result<Map> readMap(const QString& path, std::string_view utf8) {
    const Result<Element> root = elementsFrom(path, utf8);
    if (!root)
        return root.problem();
    return MapReader(path).read(*root);
}

} // namespace jw::inline formats::tmx
