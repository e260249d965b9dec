#pragma once

namespace jw {

class Workbench;

/// The action that searches every other action, and every object, by name.
void addCommandPalette(Workbench& workbench);

} // namespace jw
