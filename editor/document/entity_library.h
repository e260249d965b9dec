#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/level/problem.h"

#include <QString>

/// Levels share entity types through a library: a level file that holds types. `folder` is the level's.
namespace jw::inline document {

/// Adds every type of the library to the level, linked to it. A type that the level has already is replaced.
Failure loadEntityTypes(EditBuilder& edit, const QString& folder, const QString& library);
/// A library as it is to be written to: empty if there is no such file. Refuses a file that holds anything but types.
Result<Level> readLibrary(const QString& path);
Failure writeLibrary(const QString& path, const Level& types);

} // namespace jw::inline document
