#include "editor/document/prefab_making.h"

#include "editor/formats/level_files.h"
#include "editor/formats/level_format.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/project/instances.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace jw::inline document {

Level prefabFrom(const Level& level, std::span<const Handle> handles, Vec2 origin) {
    Handles taken = withDescendants(level, handles);
    std::set<Handle> inside(taken.begin(), taken.end());
    const auto holds = [&](const std::string& id) { return id.empty() || inside.contains(level.handleOf(id)); };
    const auto take = [&](Handle handle) {
        if (handle != Handle::None && inside.insert(handle).second)
            taken.push_back(handle);
    };
    for (std::size_t next = 0; next < taken.size();) {
        const Object& object = level[taken[next++]];
        for (const Handle other : level.referrers(object.id)) {
            const auto* joint = level[other].as<Joint>();
            const bool tied =
                joint && std::ranges::all_of(std::array{joint->a, joint->b, joint->joint1, joint->joint2}, holds);
            if (tied || level[other].carrier() == object.id)
                take(other);
        }
        forEachReference(object, [&](const std::string& id) {
            if (const Object* named = level.find(id); named && named->is(Trait::Definition))
                take(level.handleOf(id));
        });
    }

    Level whole = level;
    Handles outside;
    std::ranges::copy_if(level.handles(), std::back_inserter(outside),
                         [&](Handle handle) { return !inside.contains(handle); });
    EditBuilder unparent(whole);
    for (const Handle handle : taken) {
        if (!holds(level[handle].parent))
            unparent.change(handle).parent.clear();
    }
    whole.apply(unparent.finish());
    EditBuilder trim(whole);
    removeWithDependants(trim, outside);
    whole.apply(trim.finish());
    EditBuilder move(whole);
    transformObjects(move, whole.handles(), {.offset = -origin});
    whole.apply(move.finish());

    Level prefab;
    for (const Handle handle : whole.handles()) {
        Object object = whole[handle];
        if (instanceOf(whole, handle) == Handle::None)
            unlinkMember(object);
        prefab.add(std::move(object));
    }
    return prefab;
}

std::optional<Handles> originalsOf(const Level& prefab, const Level& level) {
    Handles originals;
    for (const Handle handle : prefab.handles()) {
        if (prefab[handle].is(Trait::Definition))
            continue;
        const std::string& id = prefab[handle].id;
        const Handles named = level.withId(id);
        bool tied = named.size() != 1 || std::ranges::any_of(level.referrers(id), [&](Handle other) {
                        return !prefab.find(level[other].id);
                    });
        if (!tied) {
            const Object& original = level[named.front()];
            forEachReference(original, [&](const std::string& other) {
                tied = tied || (!prefab.find(other) && other != original.parent);
            });
        }
        if (tied)
            return std::nullopt;
        originals.push_back(named.front());
    }
    return originals;
}

Failure writePrefab(Level prefab, const QString& folder, const QString& path, const QString& levelPath) {
    const QFileInfo file(path);
    PrefabFiles files(editorFiles());
    const bool holdsItself = std::ranges::any_of(prefab.ofKind(Kind::Instance), [&](Handle handle) {
        const Result<Prefab>& inner =
            files.stored(resolvePath(folder, prefab[handle].as<Instance>()->prefab).toStdString());
        return inner && inner->files.contains(realPath(file.filePath()).toStdString());
    });
    if (holdsItself || isSameFile(path, levelPath))
        return Problem{.code = "prefab-cycle",
                       .message = {JW_TEXT("the prefab \"%1\" would contain itself"), {file.fileName().toStdString()}}};
    return saveLevel({std::move(prefab), folder, path});
}

} // namespace jw::inline document
