#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// A folder that LÖVE runs: the level as a Lua table, and the Lua of resources/engines/love, which plays it.
Format loveFormat();

} // namespace jw::inline formats
