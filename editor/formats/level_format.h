#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// Our own XML.
Format levelFormat();

/// The level as a file at `path`, its own paths being relative to `folder`. Fails if the file could not be opened
/// again.
Result<std::string> levelFileText(Level level, const QString& folder, const QString& path);

} // namespace jw::inline formats
