#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline panels {

/// The outliner, the layers, the history, the inspector and the problems.
void addPanels(Workbench& workbench);

} // namespace jw::inline panels
