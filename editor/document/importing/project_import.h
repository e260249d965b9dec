#pragma once

#include "editor/document/open_project.h"
#include "editor/formats/again/import_record.h"
#include "editor/formats/again/level_merge.h"

namespace jw::inline document {

/// Writes an imported game as the project at that path, with its levels beside it. It replaces no file.
Failure saveImportedGame(const LoadedLevel& loaded, const QString& path);

struct ProjectMergeReport {
    MergeReport levels;
    int newRooms = 0;
};
/// Takes the changes from the project's record, `last`, to a new import of its game, as one step of the project. A room
/// that has been taken off the list stays off it.
Result<ProjectMergeReport> importProjectAgain(OpenProject& project, const ImportRecord& last, const LoadedLevel& fresh);

} // namespace jw::inline document
