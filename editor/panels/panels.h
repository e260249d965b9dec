#pragma once

namespace jw {

class Workbench;

/// The outliner, the layers, the history, the inspector and the problems.
void addPanels(Workbench& workbench);

} // namespace jw
