#pragma once

#include "editor/workbench/fwd.h"

#include <QString>

/// The game that ships with the program.
namespace jw::inline window {

/// The level in which it starts; empty if it is not installed.
QString showcaseStart();
/// In a window and a process of its own, with its title screen and saved games.
void playShowcase(Workbench& workbench);
/// Asks where to put the copy, and opens it.
void editShowcaseCopy(Workbench& workbench);

} // namespace jw::inline window
