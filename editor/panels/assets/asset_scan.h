#pragma once

#include "game/base/cancelled.h"

#include <QStringList>

namespace jw::inline panels {

struct AssetLimits {
    int assets = 5'000;
    int entries = 100'000; ///< The files and folders of any kind that are looked at.
};

/// What a project folder holds. Paths are absolute.
struct AssetScan {
    QString project;
    QStringList assets;  ///< By folder and name.
    QStringList folders; ///< Those that were looked into, the nearest to the level first.
    bool whole = true;   ///< No limit stopped it.
};

/// Whether it is a level in a folder "prefabs".
bool isPrefabAsset(const QString& relativePath);
/// Finds the art, sounds and prefabs in the project folder of a level, beginning with the level's own folder. Passes
/// over what is hidden, exports, and links to folders.
AssetScan scanAssets(const QString& levelFolder, const AssetLimits& limits, const Cancelled& cancelled,
                     const QString& projectFile = {});

} // namespace jw::inline panels
