#pragma once

#include "editor/operations/cells/cell_stamp.h"
#include "game/level/edits/edit_builder.h"

#include <QString>

namespace jw::inline operations {

/// Why cells were not changed, in the user's language. The edit is then to be dropped.
using PaintRefusal = std::optional<QString>;

/// All tile layers and terrains, in the order of the file.
Handles cellLayers(const Level& level);
/// `stem`, or that with a number if the level has it.
std::string unusedId(const Level& level, const std::string& stem);
/// The id under which the level has that material, or would get it: no other kind of object has that id.
std::string materialIdIn(const Level& level, const Object& material);
/// Finds the materials and tilesets of a stamp from another level by their content, adds those that are not there, and
/// has the stamp name them. The paths of `source` must be relative to the folder of the level that is edited.
void bringDefinitionsOf(EditBuilder& edit, CellStamp& stamp, const Level& source);
/// An empty terrain or tile layer, with an id that is new to the level.
Object newCellLayer(const Level& level, Kind kind);

/// Lays the stamp where its spans are. The layer takes on the materials and tilesets that this needs, and the level any
/// material that it lacks.
PaintRefusal layStamp(EditBuilder& edit, Handle layer, const CellStamp& stamp);
/// Moves what is painted in the area, pinned tiles too; with `keep`, a copy of it.
PaintRefusal moveCells(EditBuilder& edit, Handle layer, const CellSpans& area, CellPlace by, bool keep);

} // namespace jw::inline operations
