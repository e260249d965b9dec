#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/level/problem.h"

#include <QString>

/// Levels share entity types through a library: a level file that holds types. `folder` is the level's.
namespace jw::inline document {

/// Adds every type of the library to the level, linked to it. A type that the level has already is replaced.
Failure loadEntityTypes(EditBuilder& edit, const QString& folder, const QString& library);
/// Writes the level's linked types to their libraries, which keep whatever else they hold.
Failure publishEntityTypes(const Level& level, const QString& folder);

} // namespace jw::inline document
