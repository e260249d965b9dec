#pragma once

#include "editor/formats/level_files.h"

/// What an import gave, which Import Again compares with both the source and the level to tell who changed what. It is
/// kept as a level in a hidden file, so that the level's own file stays clean.
namespace jw::inline formats {

struct RecordedRoom {
    std::string file; ///< As the import names it, in doors too.
    Vec2 place;       ///< On the world map.
};

/// Of a map, of a project, or of one of that project's rooms.
struct ImportRecord {
    Level level;      ///< Its paths hold from the source's folder. For a project, what its levels share.
    QString source{}; ///< Absolute. A room has none.
    ImportOptions options{};
    std::string room{};                          ///< A room's key, which lasts through a renaming.
    std::map<std::string, RecordedRoom> rooms{}; ///< A project's, by their keys.
};

/// Where the record of that level or project lies.
QString importRecordPath(const QString& file);
Result<ImportRecord> readImportRecord(const QString& file);
/// The record as it is stored beside that file.
Level storedRecord(const ImportRecord& record, const QString& file);
/// The same as a file for that file's folder.
Result<OutputFile> importRecordFile(const ImportRecord& record, const QString& file);

/// Nothing unless it comes from Tiled or LDtk, whose objects keep their ids from one import to the next.
std::optional<ImportRecord> recordOfImport(const LoadedLevel& loaded);
/// One for each level of the game, in their order.
std::vector<ImportRecord> recordsOfRooms(const ImportedGame& game);
/// Adds the records of an import, if it has any, to the export that makes it the level or the project at that path.
Failure addImportRecords(Exported& exported, const LoadedLevel& loaded, const QString& path);

} // namespace jw::inline formats
