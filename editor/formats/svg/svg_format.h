#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// A picture of the level as a player sees it, in one file that holds its images.
Format svgFormat();

} // namespace jw::inline formats
