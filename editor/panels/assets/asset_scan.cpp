#include "editor/panels/assets/asset_scan.h"

#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/image_kinds.h"
#include "game/hosts/qt/read_file.h"

#include <QDirIterator>

namespace jw::inline panels {

bool isPrefabAsset(const QString& relativePath) {
    return relativePath.endsWith(".jwl", Qt::CaseInsensitive) && relativePath.split('/').contains("prefabs");
}

AssetScan scanAssets(const QString& levelFolder, const AssetLimits& limits, const Cancelled& cancelled,
                     const QString& projectFile) {
    AssetScan scan{.project = ProjectFolder(levelFolder, projectFile).path()};
    const QDir project(scan.project);
    int entries = 0;
    const auto lookInto = [&](const QString& folder, const QString& done) {
        for (QDirIterator it(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot); scan.whole && it.hasNext();) {
            const QFileInfo file = it.nextFileInfo();
            const QString path = file.filePath();
            const bool wanted = file.isFile() &&
                                (isArtPath(path) || isSoundPath(path) || isPrefabAsset(project.relativeFilePath(path)));
            if (++entries > limits.entries || (wanted && scan.assets.size() == limits.assets) || cancelled())
                scan.whole = false;
            else if (wanted)
                scan.assets << path;
            else if (file.isDir() && !file.isSymLink() && path != done &&
                     !QFileInfo::exists(path + "/.jumpwright-export"))
                scan.folders << path;
        }
    };
    QString done;
    for (const QString& top : {realPath(levelFolder), scan.project}) {
        if (top == done)
            break;
        scan.folders << top;
        for (qsizetype next = scan.folders.size() - 1; scan.whole && next < scan.folders.size(); ++next)
            lookInto(scan.folders.value(next), done);
        done = top;
    }
    scan.assets.sort(Qt::CaseInsensitive);
    return scan;
}

} // namespace jw::inline panels
