#include "editor/document/prefabs/prefab_files.h"

#include "editor/document/prefabs/instances.h"
#include "editor/formats/level_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/limits.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace jw::inline document {

const Result<Prefab>& PrefabFiles::stored(const QString& path) {
    const QFileInfo file(path);
    const QString key = file.exists() ? file.canonicalFilePath() : path;
    if (const auto known = stored_.find(key); known != stored_.end())
        return known->second;
    if (reading_.contains(key) || static_cast<std::size_t>(reading_.size()) >= limits::nesting) {
        const Message why{reading_.contains(key)
                              ? JW_TEXT("the prefab \"%1\" contains itself")
                              : JW_TEXT("the prefab \"%1\" lies deeper than the limit of %2 prefabs"),
                          {file.fileName().toStdString(), std::to_string(limits::nesting)}};
        return stored_.emplace(key, Problem{.code = "prefab-cycle", .message = why}).first->second;
    }
    reading_ << key;
    Result<Prefab> prefab = read(key);
    reading_.removeLast();
    return stored_.emplace(key, std::move(prefab)).first->second;
}

Result<Prefab> PrefabFiles::read(const QString& path) {
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded)
        return loaded.problem();
    const std::size_t ownSize = loaded->level.size();
    Prefab prefab{std::move(loaded->level), loaded->folder, {path}, ownSize};
    for (const Handle handle : prefab.level.ofKind(Kind::Instance)) {
        const Result<Prefab>& inner = stored(resolvePath(prefab.folder, prefab.level[handle].as<Instance>()->prefab));
        // One that is only missing stays as it is stored.
        if (!inner && (inner.problem().code == "prefab-cycle" || inner.problem().code == "too-large"))
            return inner.problem();
        if (!inner)
            continue;
        prefab.size += missingMembers(prefab.level, prefab.level[handle], *inner);
        if (!prefab.files.contains(inner->files.front())) {
            prefab.files << inner->files;
            prefab.files.removeDuplicates();
        }
    }
    // Each file inside it is expanded and kept too, so a long chain of large ones is refused as well.
    std::size_t inside = 0;
    for (const QString& file : prefab.files.mid(1))
        inside += stored_.at(file)->size;
    if (std::max(prefab.size, inside) > limits::objects)
        return tooManyObjects(QFileInfo(path).fileName().toStdString());
    return prefab;
}

const Result<Prefab>& PrefabFiles::get(const QString& path) {
    const Result<Prefab>& source = stored(path);
    if (!source)
        return source;
    const QString& key = source->files.front();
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
    updateInstances(edit, prefab.folder, *this); // Those that it cannot update stay as they are stored.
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

std::optional<Handles> originalsOf(const Level& prefab, const Level& level) {
    Handles originals;
    for (const Handle handle : prefab.handles()) {
        if (isSharedDefinition(prefab[handle]))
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
    PrefabFiles files;
    const bool holdsItself = std::ranges::any_of(prefab.ofKind(Kind::Instance), [&](Handle handle) {
        const Result<Prefab>& inner = files.stored(resolvePath(folder, prefab[handle].as<Instance>()->prefab));
        return inner && inner->files.contains(file.canonicalFilePath());
    });
    if (holdsItself || (file.exists() && file == QFileInfo(levelPath)))
        return Problem{.code = "prefab-cycle",
                       .message = {JW_TEXT("the prefab \"%1\" would contain itself"), {file.fileName().toStdString()}}};
    prefab.apply(rebasePaths(prefab, folder, file.absolutePath()));
    return writeFileAtomically(path, QByteArray::fromStdString(writeLevel(prefab)));
}

} // namespace jw::inline document
