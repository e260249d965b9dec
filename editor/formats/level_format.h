#pragma once

#include "editor/formats/format.h"
#include "game/base/cancelled.h"

namespace jw::inline formats {

/// Our own XML.
Format levelFormat();

/// The level's text after `heading`. Fails if a file of that could not be opened again. That of a level
/// that is `listed` in a project leaves out what it inherits.
Result<QByteArray> reopenableText(const Level& level, const QByteArray& heading = {}, bool listed = false);
/// Writes a level, a prefab or a library of types to the job's path, with its paths naming the same files from there.
Failure saveLevel(const ExportJob& job, const Cancelled& cancelled = {});

} // namespace jw::inline formats
