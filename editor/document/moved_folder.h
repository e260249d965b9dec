#pragma once

#include "game/level/level.h"

#include <QString>

namespace jw::inline document {

/// Where a level's folder is now, for one that may have been renamed or moved while the level was open: the folder
/// round `near` from which most of the level's paths lead to files. That is `folder` itself unless another does better.
QString whereFolderWent(const Level& level, const QString& folder, const QString& near);

} // namespace jw::inline document
