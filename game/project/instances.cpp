#include "game/project/instances.h"

#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/limits.h"
#include "game/project/level_paths.h"
#include "game/project/overrides.h"

#include <algorithm>
#include <set>

namespace jw::inline project {
namespace {

/// By their ids inside the prefab.
using Members = std::map<std::string, Handle>;

Members membersOf(const Level& level, const std::string& instanceId) {
    Members members;
    Handles pending = level.children(instanceId);
    for (std::size_t next = 0; next < pending.size() && next < level.size(); ++next) {
        const Object& object = level[pending[next]];
        if (!object.extras->source.empty())
            members.emplace(object.extras->source, pending[next]);
        if (object.kind() == Kind::Group)
            std::ranges::copy(level.children(object.id), std::back_inserter(pending));
    }
    return members;
}

const Result<Prefab>& prefabOf(const Object& instance, const std::string& folder, PrefabFiles& files) {
    return files.get(files.fileSystem().resolvePath(folder, instance.as<Instance>()->prefab));
}

const Result<Prefab>& storedPrefabOf(const Object& instance, const std::string& folder, PrefabFiles& files) {
    return files.stored(files.fileSystem().resolvePath(folder, instance.as<Instance>()->prefab));
}

/// The prefab's objects as they would stand in the level for that instance, without any override.
std::vector<Object> expansion(const Level& level, const Object& instance, const Members& members, const Prefab& prefab,
                              const std::string& folder) {
    Level placed = prefab.level;
    Handles removed;
    for (const std::string& id : instance.as<Instance>()->removed)
        removed.push_back(placed.handleOf(id));
    EditBuilder trim(placed);
    removeWithDependants(trim, removed);
    placed.apply(trim.finish());
    EditBuilder move(placed);
    transformObjects(move, placed.handles(),
                     {.scale = instance.as<Instance>()->scale, .angle = instance.angle, .offset = instance.position});
    placed.apply(move.finish());

    const auto rename = [&](std::string& id) {
        if (const Object* named = placed.find(id); named && isSharedDefinition(*named))
            return;
        const auto member = members.find(id);
        const bool known = member != members.end();
        id = known ? level[member->second].id : instance.id + '.' + id;
        while (!known && level.find(id))
            id += '+';
    };
    std::vector<Object> objects;
    for (const Handle handle : placed.handles()) {
        if (placed[handle].kind() == Kind::Run || placed[handle].kind() == Kind::Verbatim)
            continue;
        Object& object = objects.emplace_back(placed[handle]);
        object.line = instance.line; // Its own is a line of another file.
        rebasePaths(object, prefab.folder, folder, *prefab.fileSystem);
        if (isSharedDefinition(object))
            continue;
        if (isContainer(object.kind()) && object.kind() != Kind::Group)
            object.data = Group{};
        object.extras.edit().source = object.id;
        object.extras.edit().overrides.clear();
        rename(object.id);
        rewriteReferences(object, rename);
        if (object.parent.empty())
            object.parent = instance.id;
    }
    return objects;
}

/// `defined` has the shared definitions that this edit has added already.
void followPrefab(EditBuilder& edit, const Object& instance, const Prefab& prefab, const std::string& folder,
                  std::set<std::string>& defined) {
    const Level& level = edit.level();
    Members members = membersOf(level, instance.id);
    for (Object& fresh : expansion(level, instance, members, prefab, folder)) {
        if (isSharedDefinition(fresh)) {
            if (!level.find(fresh.id) && defined.insert(fresh.id).second)
                edit.add(std::move(fresh));
        } else if (const auto member = members.extract(fresh.extras->source); member.empty()) {
            edit.add(std::move(fresh));
        } else if (const Object* now = edit.peek(member.mapped())) {
            edit.change(member.mapped()) = followed(*now, fresh);
        }
    }
    Handles dropped;
    for (const auto& member : members)
        dropped.push_back(member.second);
    removeWithDependants(edit, dropped);
}

Failure followFile(EditBuilder& edit, const Object& instance, const std::string& folder, PrefabFiles& files) {
    if (const Result<Prefab>& stored = storedPrefabOf(instance, folder, files);
        stored && edit.level().size() + missingMembers(edit.level(), instance, *stored) >= limits::objects)
        return tooManyObjects(instance.as<Instance>()->prefab);
    const Result<Prefab>& prefab = prefabOf(instance, folder, files);
    if (!prefab)
        return prefab.problem();
    std::set<std::string> defined;
    followPrefab(edit, instance, *prefab, folder, defined);
    return std::nullopt;
}

/// What one edit did to one instance.
struct Touched {
    bool itself = false;
    std::vector<const Change*> members;
};

void noteOverrides(EditBuilder& notes, Handle handle, const Touched& touched, const std::string& folder,
                   PrefabFiles& files) {
    const Level& after = notes.level();
    const Object& instance = *notes.peek(handle);
    const Result<Prefab>& prefab = prefabOf(instance, folder, files);
    if (!prefab && touched.itself)
        return;
    std::map<std::string, Object> expected;
    for (Object& fresh :
         prefab ? expansion(after, instance, membersOf(after, instance.id), *prefab, folder) : std::vector<Object>())
        expected.emplace(fresh.extras->source, fresh);
    for (const Change* change : touched.members) {
        std::vector<std::string> keys = differingKeys(*change->before, *change->after);
        std::ranges::copy(change->after->extras->overrides, std::back_inserter(keys));
        std::ranges::sort(keys);
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        if (const auto fresh = expected.find(change->after->extras->source); fresh != expected.end()) {
            const std::vector<std::string> apart = differingKeys(*change->after, fresh->second);
            const auto isOfParts = [](const std::string& key) { return key == "parts" || key.starts_with("part."); };
            std::erase_if(keys, [&](const std::string& key) {
                const bool listDiffers =
                    isOfParts(key) && (key == "parts" ? std::ranges::any_of(apart, isOfParts)
                                                      : std::ranges::binary_search(apart, "parts"));
                return !listDiffers && !std::ranges::binary_search(apart, key);
            });
        }
        if (keys != change->after->extras->overrides)
            notes.change(change->handle).extras.edit().overrides = std::move(keys);
    }
}

} // namespace

bool isSharedDefinition(const Object& object) {
    return object.kind() == Kind::EntityType || object.kind() == Kind::Tileset;
}

Handle instanceOf(const Level& level, Handle handle) {
    for (const Handle container : ancestors(level, handle)) {
        if (level[container].kind() == Kind::Instance)
            return container;
    }
    return Handle::None;
}

Problem tooManyObjects(const std::string& prefab) {
    return {.code = "too-large",
            .message = {JW_TEXT("the prefab \"%1\" would expand past the limit of %2 objects"),
                        {prefab, std::to_string(limits::objects)}}};
}

std::size_t missingMembers(const Level& level, const Object& instance, const Prefab& prefab) {
    return prefab.size - std::min(prefab.size, membersOf(level, instance.id).size());
}

void unlinkMember(Object& object) {
    if (!object.extras->source.empty()) {
        object.extras.edit().source.clear();
        object.extras.edit().overrides.clear();
    }
}

Result<Handle> placeInstance(EditBuilder& edit, const std::string& folder, Object instance, PrefabFiles& files) {
    const Handle handle = edit.add(std::move(instance));
    if (const Failure failure = followFile(edit, *edit.peek(handle), folder, files)) {
        edit.remove(handle);
        return *failure;
    }
    return handle;
}

Problems updateInstances(EditBuilder& edit, const std::string& folder, PrefabFiles& files) {
    const Level& level = edit.level();
    Problems refused;
    const auto refuse = [&](Handle handle, const Problem& why) {
        refused.push_back(problemAbout(level, handle, Severity::Warning, why.code, why.message));
    };
    // Sizes are added up first, so that an expansion past the limit is refused before it is begun.
    const Handles instances = level.ofKind(Kind::Instance);
    std::size_t objects = level.size();
    for (const Handle handle : instances) {
        const Result<Prefab>& stored = storedPrefabOf(level[handle], folder, files);
        objects += stored ? missingMembers(level, level[handle], *stored) : 0;
        if (objects > limits::objects) {
            refuse(handle, tooManyObjects(level[handle].as<Instance>()->prefab));
            return refused;
        }
    }
    std::set<std::string> defined;
    for (const Handle handle : instances) {
        if (const Result<Prefab>& prefab = prefabOf(level[handle], folder, files); !prefab)
            refuse(handle, prefab.problem());
        else if (edit.peek(handle))
            followPrefab(edit, level[handle], *prefab, folder, defined);
    }
    return refused;
}

Failure revertInstance(EditBuilder& edit, Handle instance, const std::string& folder, PrefabFiles& files) {
    if (const Result<Prefab>& prefab = prefabOf(edit.level()[instance], folder, files); !prefab)
        return prefab.problem();
    edit.change(instance).as<Instance>()->removed.clear();
    for (const auto& member : membersOf(edit.level(), edit.level()[instance].id))
        edit.change(member.second).extras.edit().overrides.clear();
    return followFile(edit, *edit.peek(instance), folder, files);
}

void relinkInstances(EditBuilder& edit, const std::string& from, const std::string& to) {
    for (const Handle handle : edit.level().ofKind(Kind::Instance)) {
        if (edit.level()[handle].as<Instance>()->prefab == from)
            edit.change(handle).as<Instance>()->prefab = to;
    }
}

void detachInstance(EditBuilder& edit, Handle instance) {
    for (const auto& member : membersOf(edit.level(), edit.level()[instance].id))
        unlinkMember(edit.change(member.second));
    Object& group = edit.change(instance);
    group.data = Group{};
    group.position = {};
    group.angle = 0;
}

Edit instanceNotes(const Level& level, const Edit& edit, const std::string& folder, PrefabFiles& files) {
    const auto isLinked = [](const ObjectPtr& object) {
        return object && (object->kind() == Kind::Instance || !object->extras->source.empty());
    };
    const bool hadInstances = level.firstOfKind(Kind::Instance) != Handle::None;
    const auto matters = [&](const Change& change) {
        return (hadInstances || !change.before) && (isLinked(change.before) || isLinked(change.after));
    };
    if (std::ranges::none_of(edit.changes, matters))
        return {};
    Level after = level;
    after.apply(edit);
    EditBuilder notes(after);
    std::map<Handle, Touched> touched;
    for (const Change& change : edit.changes) {
        if (change.before && change.after && change.before->kind() == Kind::Instance &&
            change.after->kind() == Kind::Instance)
            touched[change.handle].itself = true;
        const Handle was =
            change.before && !change.before->extras->source.empty() ? instanceOf(level, change.handle) : Handle::None;
        const Handle is =
            change.after && !change.after->extras->source.empty() ? instanceOf(after, change.handle) : Handle::None;
        if (was != Handle::None && was == is) {
            touched[is].members.push_back(&change);
            continue;
        }
        if (was != Handle::None && after.contains(was) && after[was].kind() == Kind::Instance)
            notes.change(was).as<Instance>()->removed.push_back(change.before->extras->source);
        // A copy of a member is no member, unless its whole instance was copied with it.
        const bool cameWithItsInstance = is != Handle::None && !level.contains(is);
        if (isLinked(change.after) && !change.after->extras->source.empty() && !cameWithItsInstance) {
            for (const Handle handle : change.after->kind() == Kind::Group
                                           ? withDescendants(after, std::array{change.handle})
                                           : Handles{change.handle})
                unlinkMember(notes.change(handle));
        }
    }
    for (const auto& [handle, what] : touched) {
        const Object& before = level[handle];
        const Object& now = after[handle];
        if (!what.members.empty()) {
            noteOverrides(notes, handle, what, folder, files);
        } else if (before.as<Instance>()->prefab != now.as<Instance>()->prefab) {
            followFile(notes, now, folder, files); // If it fails the members stay, and the Problems panel says why.
        } else if (before.pose() != now.pose()) {
            transformObjects(notes, after.children(now.id),
                             {.pivot = before.position,
                              .angle = now.angle - before.angle,
                              .offset = now.position - before.position});
        }
    }
    return notes.finish();
}

} // namespace jw::inline project
