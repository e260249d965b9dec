#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// A .jwp file. Written to another folder, it takes its levels, prefabs, art and sounds along.
Format projectFormat();

} // namespace jw::inline formats
