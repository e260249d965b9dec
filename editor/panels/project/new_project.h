#pragma once

#include "editor/workbench/fwd.h"

#include <QString>

namespace jw::inline panels {

/// Asks for a folder, offering `name`, and copies a project that ships with the program into it; `model` is as
/// dataPath() takes it. Gives the copy's file, or nothing if it was called off or has failed, which the user is told.
QString askForNewProject(Workbench& workbench, const QString& title, const QString& name, const QString& model);

} // namespace jw::inline panels
