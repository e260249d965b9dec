#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline panels {

/// The action that searches every other action, and every object, by name.
void addCommandPalette(Workbench& workbench);

} // namespace jw::inline panels
