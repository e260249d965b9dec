#pragma once

#include "editor/formats/json/json_fields.h"
#include "editor/formats/tmx/world/map_world.h"

#include <set>

namespace jw::inline formats::ldtk {

using tmx::Map;
using tmx::MapLayer;
using tmx::MapObject;

struct Sheet {
    std::size_t place = 0; ///< In each map's tilesets.
    std::shared_ptr<const tmx::TileSource> source;
};

/// What the levels of one project share while they are read.
struct Reading {
    QString folder;
    JsonFields json{};
    std::map<int, const Json*> layers{}; ///< The definitions, by their uids.
    std::map<int, const Json*> entities{};
    std::map<int, Sheet> sheets{};              ///< Those that have an image.
    std::map<std::string, std::string> enums{}; ///< The values of each, parted by "|".
    std::map<std::string, std::string> files{}; ///< The level that each becomes, by its iid.
    std::set<int> shownValues{}; ///< The layers of values whose rules give tiles, to themselves or to another.
    bool hasValues = false;
    std::size_t spent = 0;

    /// Counts what a small file could multiply; false once that is past the limit.
    bool spend(const Json& at, std::size_t items);
    /// The path that a file in the project's folder would give for it.
    std::string fromProject(const std::string& stored) const;
    /// An empty object if there is none.
    const Json& definition(const std::map<int, const Json*>& definitions, const Json& instance, std::string_view key);
    int uid(const Json& owner, std::string_view key) { return json.integer(owner, key, -1, -1, 2'000'000'000); }
};

/// A level that is becoming a map.
struct Room {
    Reading& reading;
    Map& map;
    std::string iid;
    /// Pictures that are no whole tile of a sheet. It is the last of the map's tilesets.
    std::shared_ptr<tmx::TileSource> parts;
    std::map<std::string, int> numbers{}; ///< Of the entities, by their iids.
    int lastNumber = 0;

    tmx::TileUse partOf(const std::string& image, const PixelRect& crop);
    int numberOf(const std::string& entity);
};

/// Adds the map's layers for a layer instance's tiles. `plain` has its name, offset and the like.
void readTiles(Room& room, const Json& instance, const MapLayer& plain);
void readValues(Room& room, const Json& instance, MapLayer layer);
void readEntities(Room& room, const Json& instance, MapLayer layer);
/// The `fieldInstances` of a level or an entity.
void readFields(Room& room, const Json& owner, tmx::Fields& fields);

} // namespace jw::inline formats::ldtk
