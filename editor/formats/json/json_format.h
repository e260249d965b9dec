#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// Flat JSON for any engine. resources/schemas/level.schema.json describes it.
Format jsonFormat();

} // namespace jw::inline formats
