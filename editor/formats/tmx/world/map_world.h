#pragma once

#include "editor/formats/tmx/import/roles.h"

namespace jw::inline formats::tmx {

struct MapRoom {
    Map map;
    std::string file; ///< The name of the level that it becomes, as the project lists it.
    Vec2 corner;      ///< Of the map in the world, in pixels.
    int depth = 0;    ///< Only rooms of one depth are neighbours.
};

/// Maps that lie side by side: a world of Tiled's, or a project of LDtk's.
struct MapWorld {
    QString path;
    std::vector<MapRoom> rooms; ///< At least one.
    Problems notes;
    bool inSequence = false; ///< A room's goal leads to the next room.
};

/// Gives names to the levels that no file system takes amiss, and no two of them the same.
class RoomNames {
public:
    std::string fileFor(const std::string& name);

private:
    std::map<QString, int> taken_;
};

/// Keeps count of what a world's maps hold, which a small file could multiply by naming a large one again and again.
class WorldSize {
public:
    /// Counts one more room, and that many bytes of text.
    Failure add(std::size_t bytes, int line);
    Failure add(const Map& map, int line);

private:
    std::size_t rooms_ = 0;
    std::size_t bytes_ = 0;
    std::size_t objects_ = 0;
    std::size_t cells_ = 0;
};

/// Reads a .world file and its maps. One that cannot be read is a note.
Result<MapWorld> readWorld(const QString& path, std::string_view utf8);

Failure chooseRoles(MapWorld& world, const ImportOptions& options);
/// Those of all its rooms, each once.
std::vector<Label> labelsOf(const MapWorld& world);
/// The first that has a player, or else the first.
const MapRoom& startOf(const MapWorld& world);
/// A project with a level for each room, in which the player walks from one to the next. The roles must be chosen.
Result<Imported> importWorld(const MapWorld& world, const ImportOptions& options);

} // namespace jw::inline formats::tmx
