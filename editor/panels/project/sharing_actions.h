#pragma once

#include "editor/workbench/fwd.h"
#include "game/level/level.h"

namespace jw::inline panels {

/// Share with the Project and Use the Project's, for the selection.
void addSharingActions(Workbench& workbench);

/// Of the current level.
void shareOrSayWhyNot(Workbench& workbench, const Handles& handles);

} // namespace jw::inline panels
