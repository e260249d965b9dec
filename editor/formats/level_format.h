#pragma once

#include "editor/formats/format.h"

namespace jw {

/// Our own XML.
Format levelFormat();

} // namespace jw
