#include "editor/formats/ldtk/ldtk_format.h"

#include "editor/formats/ldtk/ldtk_reading.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <QFileInfo>
#include <QVersionNumber>

#include <algorithm>

namespace jw::inline formats {
namespace ldtk {
namespace {

constexpr std::size_t mostSpent = 20'000'000;
constexpr std::uint32_t numbersPerSheet = 1 << 18;
constexpr std::size_t mostSheets = 512;

class ProjectReader {
public:
    explicit ProjectReader(const QString& path) : world_{path}, reading_{folderOfFile(path)}, json_(reading_.json) {}

    Result<tmx::MapWorld> read(const Json& root) {
        readHeader(root);
        if (const Json* definitions = root.find("defs"))
            readDefinitions(*definitions);
        std::vector<const Json*> worlds{&root};
        for (const Json& world : json_.list(root, "worlds"))
            worlds.push_back(&world);
        tmx::RoomNames names;
        for (const Json* world : worlds)
            for (const Json& level : json_.list(*world, "levels"))
                if (files_.size() <= limits::levels)
                    reading_.files[json_.text(level, "iid")] = files_[&level] =
                        names.fileFor(json_.text(level, "identifier"));
        for (const Json* world : worlds)
            readWorld(*world);
        if (json_.failure)
            return *json_.failure;
        if (world_.rooms.empty() && world_.notes.empty())
            return Problem{
                .code = "wrong-file", .message = {JW_TEXT("The LDtk project has no levels.")}, .line = root.line};
        if (!world_.rooms.empty())
            return std::move(world_);
        world_.notes.back().severity = Severity::Error;
        return world_.notes.back();
    }

private:
    void readHeader(const Json& root) {
        const std::string version = json_.text(root, "jsonVersion");
        if (!root.find("defs"))
            json_.fail(root, "wrong-file", {JW_TEXT("This is not an LDtk project: it has no \"defs\".")});
        else if (QVersionNumber::fromString(toQt(version)).majorVersion() > 1)
            json_.fail(*root.find("jsonVersion"), "newer-version",
                       {JW_TEXT("The project is in version %1 of LDtk's format. Jumpwright reads version 1."),
                        {excerpt(version)}});
        grid_ = json_.integer(root, "defaultGridSize", 16, 1, limits::imageSide);
    }

    void readDefinitions(const Json& definitions) {
        for (const Json& layer : json_.list(definitions, "layers")) {
            reading_.layers[reading_.uid(layer, "uid")] = &layer;
            reading_.hasValues |= json_.text(layer, "__type") == "IntGrid";
            if (!json_.list(layer, "autoRuleGroups").empty() &&
                (layer.find("tilesetDefUid") || layer.find("autoTilesetDefUid")))
                reading_.shownValues.insert(
                    reading_.uid(layer, layer.find("autoSourceLayerDefUid") ? "autoSourceLayerDefUid" : "uid"));
        }
        for (const Json& entity : json_.list(definitions, "entities"))
            reading_.entities[reading_.uid(entity, "uid")] = &entity;
        for (const char* key : {"enums", "externalEnums"}) {
            for (const Json& type : json_.list(definitions, key)) {
                std::string& choices = reading_.enums[json_.text(type, "identifier")];
                for (const Json& value : json_.list(type, "values"))
                    choices.append(choices.empty() ? "" : "|").append(json_.text(value, "id"));
            }
        }
        for (const Json& tileset : json_.list(definitions, "tilesets"))
            readSheet(tileset);
    }

    /// One without an image holds LDtk's own icons, which are not in the project.
    void readSheet(const Json& tileset) {
        const std::string image = json_.text(tileset, "relPath");
        if (image.empty())
            return;
        if (tilesets_.size() >= mostSheets)
            return json_.fail(tileset, "too-large",
                              {JW_TEXT("The project has more than %1 tilesets."), {std::to_string(mostSheets)}});
        const auto source = std::make_shared<tmx::TileSource>();
        source->name = json_.text(tileset, "identifier");
        Tileset& sheet = source->sheet;
        sheet.image = reading_.fromProject(image);
        sheet.tileWidth = sheet.tileHeight = json_.integer(tileset, "tileGridSize", grid_, 1, limits::imageSide);
        sheet.margin = json_.integer(tileset, "padding", 0, 0, limits::imageSide);
        sheet.spacing = json_.integer(tileset, "spacing", 0, 0, limits::imageSide);
        const QSize saved(json_.integer(tileset, "pxWid", 0, 0, 1 << 24),
                          json_.integer(tileset, "pxHei", 0, 0, 1 << 24));
        const QSize real = imageSize(resolvePath(reading_.folder, image));
        const auto fitting = [&sheet](int pixels) {
            return std::max(0, pixels - sheet.margin + sheet.spacing) / (sheet.tileWidth + sheet.spacing);
        };
        const QSize size = real.isEmpty() ? saved : real;
        sheet.columns = std::max(1, fitting(size.width()));
        source->count = static_cast<int>(
            std::clamp<std::int64_t>(std::int64_t{sheet.columns} * fitting(size.height()), 1, numbersPerSheet));
        // LDtk's own tile numbers count a partial column.
        const int theirColumns = std::max(1, json_.integer(tileset, "__cWid", sheet.columns, 0, 1 << 24));
        for (const Json& tag : json_.list(tileset, "enumTags")) {
            const std::string name = json_.text(tag, "enumValueId").substr(0, 200);
            for (const Json& id : json_.list(tag, "tileIds")) {
                const int number = static_cast<int>(std::clamp(id.number, 0.0, 1.0 * numbersPerSheet));
                if (number % theirColumns >= sheet.columns)
                    continue;
                const auto ours = static_cast<int>(std::min<std::int64_t>(
                    std::int64_t{number / theirColumns} * sheet.columns + number % theirColumns, numbersPerSheet));
                std::string& type = source->tiles[ours].type;
                if (type.empty() || tmx::roleNamed(type).empty())
                    type = name;
            }
        }
        reading_.sheets[reading_.uid(tileset, "uid")] = {tilesets_.size(), source};
        tilesets_.push_back({nextFirst_, source});
        nextFirst_ += static_cast<std::uint32_t>(source->count);
    }

    void readWorld(const Json& world) {
        const std::string layout = json_.text(world, "worldLayout");
        const std::span<const Json> levels = json_.list(world, "levels");
        world_.inSequence |= !levels.empty() && layout.starts_with("Linear");
        // Each further world lies below the others, with a gap between.
        double top = 0;
        for (const tmx::MapRoom& room : world_.rooms)
            top = std::max(top, room.corner.y + room.map.size.y + 8.0 * grid_);
        double highest = 0;
        for (const Json& level : levels)
            highest = std::min(highest, json_.number(level, "worldY"));
        Vec2 next{0, top};
        for (const Json& level : levels) {
            const Vec2 size{json_.number(level, "pxWid"), json_.number(level, "pxHei")};
            const Vec2 placed{json_.number(level, "worldX"),
                              json_.number(level, "worldY") + (top > 0 ? top - highest : 0)};
            addRoom(level, size, layout.starts_with("Linear") ? next : placed);
            next += layout == "LinearVertical" ? Vec2{0, size.y} : Vec2{size.x, 0};
        }
    }

    void addRoom(const Json& level, Vec2 size, Vec2 corner) {
        const std::string stored = level.find("layerInstances") ? std::string() : json_.text(level, "externalRelPath");
        const QString path = resolvePath(reading_.folder, stored);
        const QFileInfo file(path);
        if (json_.failure ||
            (json_.failure =
                 size_.add(stored.empty() || !file.isFile() ? 0 : static_cast<std::size_t>(file.size()), level.line)))
            return;
        tmx::MapRoom room{.file = files_[&level],
                          .corner = corner,
                          .depth = json_.integer(level, "worldDepth", 0, -1'000'000, 1'000'000)};
        room.map.size = size;
        if (stored.empty()) {
            readLevel(level, room.map);
        } else if (!file.isFile()) {
            world_.notes.push_back({Severity::Warning,
                                    "missing-file",
                                    {JW_TEXT("The project needs the level \"%1\", which is not there."), {stored}},
                                    level.line});
            return;
        } else if (const Failure failure = readOwnFile(path, room.map)) {
            if (failure->code == "too-large")
                json_.failure = failure;
            world_.notes.push_back(*failure);
            world_.notes.back().severity = Severity::Warning;
            return;
        }
        if (!json_.failure)
            json_.failure = size_.add(room.map, level.line);
        world_.rooms.push_back(std::move(room));
    }

    Failure readOwnFile(const QString& path, Map& map) {
        const Result<QByteArray> text = readTextFile(path);
        const Result<Json> level = text ? parseJson(viewOf(*text)) : text.problem();
        if (!level)
            return foundIn(path.toStdString(), level.problem());
        json_.file = map.ownFile = path.toStdString();
        readLevel(*level, map);
        json_.file.clear();
        return std::exchange(json_.failure, {});
    }

    void readLevel(const Json& level, Map& map) {
        map.path = world_.path;
        map.name = json_.text(level, "identifier");
        map.tileSize = {1.0 * grid_, 1.0 * grid_};
        map.background = parseColour(json_.text(level, "__bgColor"));
        Room room{reading_, map, json_.text(level, "iid"), std::make_shared<tmx::TileSource>()};
        map.tilesets = tilesets_;
        map.tilesets.push_back({tmx::gid::number + 1, room.parts});
        readFields(room, level, map.fields);
        if (!room.iid.empty())
            map.fields.try_emplace("iid", tmx::Field{.value = room.iid});
        readBackground(room, level);
        // The first layer is the top one.
        const std::span<const Json> layers = json_.list(level, "layerInstances");
        for (auto layer = layers.rbegin(); layer != layers.rend() && !json_.failure; ++layer)
            readLayer(room, *layer);
    }

    void readBackground(Room& room, const Json& level) {
        const Json* place = level.find("__bgPos");
        const std::span<const Json> crop = place ? json_.list(*place, "cropRect") : std::span<const Json>();
        if (crop.size() != 4 || !level.find("bgRelPath"))
            return;
        const auto whole = [&](std::size_t i) {
            return static_cast<int>(std::round(std::clamp(crop[i].number, 0.0, 1.0 * limits::imageSide)));
        };
        const Vec2 scale = json_.pair(*place, "scale", {1, 1});
        MapObject picture{.line = level.line, .key = "background-image"};
        picture.tile =
            room.partOf(reading_.fromProject(json_.text(level, "bgRelPath")), {whole(0), whole(1), whole(2), whole(3)});
        picture.figure = {tmx::Form::Rect,
                          json_.pair(*place, "topLeftPx"),
                          {std::round(scale.x * whole(2)), std::round(scale.y * whole(3))}};
        room.map.layers.push_back({.line = level.line,
                                   .name = "Background image",
                                   .key = "background",
                                   .onlyPictures = true,
                                   .objects = {picture}});
    }

    void readLayer(Room& room, const Json& instance) {
        MapLayer layer{.line = instance.line, .name = json_.text(instance, "__identifier")};
        layer.key = "layer-" + std::to_string(reading_.uid(instance, "layerDefUid"));
        layer.offset = {json_.number(instance, "__pxTotalOffsetX"), json_.number(instance, "__pxTotalOffsetY")};
        layer.opacity = std::clamp(json_.number(instance, "__opacity", 1), 0.0, 1.0);
        layer.visible = json_.flag(instance, "visible", true);
        const double side = json_.integer(instance, "__gridSize", grid_, 1, limits::imageSide);
        layer.cell = Vec2{side, side};
        const std::string type = json_.text(instance, "__type");
        if (type == "Entities")
            return readEntities(room, instance, std::move(layer));
        if (type == "IntGrid")
            readValues(room, instance, layer);
        else if (type != "Tiles" && type != "AutoLayer")
            room.map.notes.push_back(
                {Severity::Warning,
                 "not-imported",
                 {JW_TEXT("The layer \"%1\" is of the unknown type \"%2\". Only its tiles are imported."),
                  {layer.name, excerpt(type)}},
                 instance.line});
        layer.onlyPictures = type != "Tiles" || reading_.hasValues;
        readTiles(room, instance, layer);
    }

    tmx::MapWorld world_;
    Reading reading_;
    JsonFields& json_;
    tmx::WorldSize size_;
    std::map<const Json*, std::string> files_;
    std::vector<tmx::MapTileset> tilesets_;
    std::uint32_t nextFirst_ = 1;
    int grid_ = 16;
};

Result<Imported> importProject(const ImportSource& source) {
    Result<tmx::MapWorld> world = readLdtk(source.path, viewOf(source.text));
    const Failure failure = world ? tmx::chooseRoles(*world, source.options) : world.problem();
    return failure ? *failure : tmx::importWorld(*world, source.options);
}

} // namespace

bool Reading::spend(const Json& at, std::size_t items) {
    if ((spent += items) > mostSpent)
        json.fail(at, "too-large", {JW_TEXT("The project is too large once its definitions are filled in.")});
    return !json.failure;
}

std::string Reading::fromProject(const std::string& stored) const {
    return storedPath(folder, resolvePath(folder, stored));
}

const Json& Reading::definition(const std::map<int, const Json*>& definitions, const Json& instance,
                                std::string_view key) {
    static const Json none{Json::Type::Object};
    const auto found = definitions.find(uid(instance, key));
    return found == definitions.end() || !spend(instance, found->second->items.size() / 64) ? none : *found->second;
}

tmx::TileUse Room::partOf(const std::string& image, const PixelRect& crop) {
    const auto id = static_cast<int>(parts->tiles.size());
    parts->tiles[id] = {
        .image = image, .crop = crop, .size = {std::max(1.0, 1.0 * crop.width), std::max(1.0, 1.0 * crop.height)}};
    return {map.tilesets.size() - 1, id};
}

int Room::numberOf(const std::string& entity) {
    const auto [known, isNew] = numbers.try_emplace(entity, lastNumber + 1);
    lastNumber += isNew ? 1 : 0;
    return known->second;
}

} // namespace ldtk

Result<tmx::MapWorld> readLdtk(const QString& path, std::string_view utf8) {
    const Result<Json> root = parseJson(utf8);
    return root ? ldtk::ProjectReader(path).read(*root) : root.problem();
}

Format ldtkFormat() {
    return {.key = "ldtk",
            .label = JW_TEXT("LDtk project"),
            .extensions = {"ldtk", "json"},
            .recognises =
                [](const QByteArray& text) {
                    return text.contains("\"jsonVersion\"") && jsonRootHas(viewOf(text), {"jsonVersion"});
                },
            .read = ldtk::importProject,
            .usesPixels = true};
}

} // namespace jw::inline formats
