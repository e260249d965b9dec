#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline panels {

/// Lists the sheets that are damaged or have changed size among each level's problems, with their fixes.
void addSheetProblems(Workbench& workbench);

} // namespace jw::inline panels
