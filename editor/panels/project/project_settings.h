#pragma once

#include "game/project/project_files.h"

class QWidget;

namespace jw::inline panels {

/// Asks for the title, the icon and the ending. Gives the change, or null if the user cancels.
std::function<void(Project&)> askProjectSettings(QWidget* parent, const ProjectFile& file);

} // namespace jw::inline panels
