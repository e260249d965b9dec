#include "editor/document/moved_folder.h"

#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace jw::inline document {

QString whereFolderWent(const Level& level, const QString& folder, const QString& near) {
    std::set<std::string> named;
    for (const Handle handle : level.handles())
        forEachFile(level[handle], [&named](const std::string& path) { named.insert(path); });
    const auto filesFoundFrom = [&named](const QString& place) {
        return std::ranges::count_if(
            named, [&place](const std::string& path) { return QFileInfo(resolvePath(place, path)).isFile(); });
    };
    QString best = folder;
    auto most = filesFoundFrom(folder);
    // The level may lie deeper than what was renamed, and be saved into another branch of that.
    const QStringList steps = folder.split('/');
    for (QDir above(near); most < std::ssize(named);) {
        for (qsizetype kept = 0; kept < steps.size(); ++kept) {
            const QString place = QDir::cleanPath(above.filePath(steps.last(kept).join('/')));
            if (const auto found = QFileInfo(place).isDir() ? filesFoundFrom(place) : 0; found > most) {
                best = place;
                most = found;
            }
        }
        if (!above.cdUp())
            break;
    }
    return best;
}

} // namespace jw::inline document
