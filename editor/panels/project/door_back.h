#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline panels {

/// When a door is led to one in another level of the project that leads to no door yet, a banner offers the way back.
void offerDoorsBack(Workbench& workbench);

} // namespace jw::inline panels
