#include "game/project/prefab_files.h"

#include "game/level/limits.h"
#include "game/level/validators/validate.h"
#include "game/project/instances.h"
#include "game/project/shared_types.h"

#include <algorithm>

namespace jw::inline project {

const Result<Prefab>& PrefabFiles::stored(const std::string& path) {
    if (const auto known = stored_.find(path); known != stored_.end())
        return known->second;
    const std::string key = fileSystem_.realPath(path);
    if (const auto known = stored_.find(key); known != stored_.end())
        return known->second;
    if (reading_.contains(key) || reading_.size() >= limits::nesting) {
        const Message why{reading_.contains(key)
                              ? JW_TEXT("the prefab \"%1\" contains itself")
                              : JW_TEXT("the prefab \"%1\" lies deeper than the limit of %2 prefabs"),
                          {fileNameOf(path), std::to_string(limits::nesting)}};
        return stored_.emplace(key, Problem{.code = "prefab-cycle", .message = why}).first->second;
    }
    reading_.insert(key);
    Result<Prefab> prefab = read(key);
    reading_.erase(key);
    return stored_.emplace(key, std::move(prefab)).first->second;
}

Result<Prefab> PrefabFiles::read(const std::string& path) {
    Result<Level> level = fileSystem_.storedLevel(path);
    if (!level)
        return foundIn(path, level.problem());
    const std::size_t ownSize = level->size();
    Prefab prefab{std::move(*level), &fileSystem_, path, folderOf(path), {path}, ownSize};
    for (const Handle handle : prefab.level.ofKind(Kind::Instance)) {
        const Result<Prefab>& inner =
            stored(fileSystem_.resolvePath(prefab.folder, prefab.level[handle].as<Instance>()->prefab));
        // One that is only missing stays as it is stored.
        if (!inner && (inner.problem().code == "prefab-cycle" || inner.problem().code == "too-large"))
            return inner.problem();
        if (!inner)
            continue;
        prefab.size += missingMembers(prefab.level, prefab.level[handle], *inner);
        if (!prefab.files.contains(inner->path))
            prefab.files.insert(inner->files.begin(), inner->files.end());
    }
    // Each file inside it is expanded and kept too, so a long chain of large ones is refused as well.
    std::size_t inside = 0;
    for (const std::string& file : prefab.files)
        inside += file == path ? 0 : stored_.at(file)->size;
    if (std::max(prefab.size, inside) > limits::objects)
        return tooManyObjects(fileNameOf(path));
    return prefab;
}

const Result<Prefab>& PrefabFiles::get(const std::string& path) {
    const Result<Prefab>& source = stored(path);
    if (!source)
        return source;
    const std::string& key = source->path;
    if (const auto known = expanded_.find(key); known != expanded_.end())
        return known->second;
    return expanded_.emplace(key, expand(*source)).first->second;
}

void PrefabFiles::forget() {
    stored_.clear();
    expanded_.clear();
}

Result<Prefab> PrefabFiles::expand(Prefab prefab) {
    EditBuilder edit(prefab.level);
    updateEntityTypes(edit, prefab.folder, fileSystem());
    updateInstances(edit, prefab.folder, *this); // Those that it cannot update stay as they are stored.
    prefab.level.apply(edit.finish());
    if (const Problems errors = findErrors(prefab.level); !errors.empty())
        return foundIn(prefab.path, errors.front());
    return prefab;
}

} // namespace jw::inline project
