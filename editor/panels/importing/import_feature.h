#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline panels {

/// Makes the window ask how Tiled's and LDtk's files are to be imported before it opens one, and adds Import Again.
void addImporting(Workbench& workbench);

} // namespace jw::inline panels
