#pragma once

#include "editor/workbench/fwd.h"

#include <QStringList>

#include <string>
#include <vector>

namespace jw::inline panels {

/// None if the designer cancels.
QStringList askForSounds(Workbench& workbench, const QString& title, bool several);
/// How the current level is to name those files, or the copies that it offers to make of them. None if one cannot be
/// played, which a banner then says, or if the designer cancels.
std::vector<std::string> takeSoundsIn(Workbench& workbench, const QStringList& paths, bool music);

} // namespace jw::inline panels
