#include "game/project/level_paths.h"

#include "game/level/edits/references.h"

#include <map>

namespace jw::inline project {

bool namesFiles(const Object& object) {
    bool names = false;
    forEachFile(object, [&names](const std::string&) { names = true; });
    return names;
}

void rewritePaths(Object& object, const std::function<void(std::string& path)>& rewrite) {
    rewriteFiles(object, rewrite);
    if (const ObjectPtr& base = object.extras->inheritance.base) {
        auto rewritten = std::make_shared<Object>(*base);
        rewriteFiles(*rewritten, rewrite);
        if (*rewritten != *base)
            object.extras.edit().inheritance.base = std::move(rewritten);
    }
}

void rebasePaths(Object& object, const std::string& fromFolder, const std::string& toFolder, const FileSystem& files) {
    rewritePaths(object,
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
        rewritePaths(edit.change(handle), [&](std::string& path) {
            const auto [known, isNew] = replaced.try_emplace(path);
            if (isNew)
                known->second = replace(path);
            path = known->second;
        });
    }
    return edit.finish();
}

} // namespace jw::inline project
