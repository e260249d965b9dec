#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline panels {

/// Declares Object > Dress with Material.
void addMaterialDressing(Workbench& workbench);

} // namespace jw::inline panels
