#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// A scene that needs nothing but its images.
Format godot3Format();
Format godot4Format();

} // namespace jw::inline formats
