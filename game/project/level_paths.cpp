#include "game/project/level_paths.h"

#include "game/level/edits/references.h"

#include <map>

namespace jw::inline project {

bool namesFiles(const Object& object) {
    bool names = false;
    forEachFile(object, [&names](const std::string&) { names = true; });
    return names;
}

void rebasePaths(Object& object, const std::string& fromFolder, const std::string& toFolder, const FileSystem& files) {
    rewriteFiles(object,
                 [&](std::string& path) { path = files.storedPath(toFolder, files.resolvePath(fromFolder, path)); });
}

Edit rebasePaths(const Level& level, const std::string& fromFolder, const std::string& toFolder,
                 const FileSystem& files) {
    if (files.realPath(fromFolder) == files.realPath(toFolder))
        return {};
    return replacePaths(level, [&](const std::string& path) {
        return files.storedPath(toFolder, files.resolvePath(fromFolder, path));
    });
}

Edit replacePaths(const Level& level, const std::function<std::string(const std::string& stored)>& replace) {
    EditBuilder edit(level);
    std::map<std::string, std::string> replaced;
    for (const Handle handle : level.handles()) {
        if (!namesFiles(level[handle]))
            continue;
        rewriteFiles(edit.change(handle), [&](std::string& path) {
            const auto [known, isNew] = replaced.try_emplace(path);
            if (isNew)
                known->second = replace(path);
            path = known->second;
        });
    }
    return edit.finish();
}

} // namespace jw::inline project
