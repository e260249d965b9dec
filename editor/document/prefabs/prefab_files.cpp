#include "editor/document/prefabs/prefab_files.h"

#include "editor/document/prefabs/instances.h"
#include "editor/formats/level_files.h"
#include "game/level/limits.h"
#include "game/level/references.h"
#include "game/level/transform.h"
#include "game/level/validate.h"
#include "game/view/read_file.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace jw {

const Result<Prefab>& PrefabFiles::get(const QString& path) {
    const QFileInfo file(path);
    const QString key = file.exists() ? file.canonicalFilePath() : path;
    if (const auto known = known_.find(key); known != known_.end())
        return known->second;
    if (reading_.contains(key) || static_cast<std::size_t>(reading_.size()) >= limits::nesting) {
        const Message why{reading_.contains(key)
                              ? JW_TEXT("the prefab \"%1\" contains itself")
                              : JW_TEXT("the prefab \"%1\" lies deeper than the limit of %2 prefabs"),
                          {file.fileName().toStdString(), std::to_string(limits::nesting)}};
        return known_.emplace(key, Problem{.code = "prefab-cycle", .message = why}).first->second;
    }
    reading_ << key;
    Result<Prefab> prefab = read(key);
    reading_.removeLast();
    return known_.emplace(key, std::move(prefab)).first->second;
}

Result<Prefab> PrefabFiles::read(const QString& path) {
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded)
        return loaded.problem();
    Prefab prefab{std::move(loaded->level), loaded->folder, {path}};
    for (const Handle handle : prefab.level.ofKind(Kind::Instance)) {
        const Result<Prefab>& inner = get(resolvePath(prefab.folder, prefab.level[handle].as<Instance>()->prefab));
        // One that is only missing stays as it is stored.
        if (!inner && (inner.problem().code == "prefab-cycle" || inner.problem().code == "too-large"))
            return inner.problem();
        prefab.files << (inner ? inner->files : QStringList());
        prefab.files.removeDuplicates();
    }
    EditBuilder edit(prefab.level);
    const Problems refused = updateInstances(edit, prefab.folder, *this);
    if (const auto tooLarge = std::ranges::find(refused, std::string_view("too-large"), &Problem::code);
        tooLarge != refused.end())
        return Problem{.code = tooLarge->code, .message = tooLarge->message};
    prefab.level.apply(edit.finish());
    if (const Problems errors = findErrors(prefab.level); !errors.empty())
        return errors.front();
    return prefab;
}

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
            if (const Object* named = level.find(id); named && isSharedDefinition(*named))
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

} // namespace jw
