#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline panels {

/// Share with the Project and Use the Project's, for the selection.
void addSharingActions(Workbench& workbench);

} // namespace jw::inline panels
