#include "game/project/instances.h"

#include "game/level/edits/references.h"
#include "game/level/limits.h"
#include "game/project/expansion.h"

#include <algorithm>
#include <set>

namespace jw::inline project {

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

void makePlainGroup(Object& container) {
    container.data = Group{};
    container.position = {};
    container.angle = 0;
}

Result<Handle> placeInstance(EditBuilder& edit, const std::string& folder, Object instance, PrefabFiles& files) {
    const Handle handle = edit.add(std::move(instance));
    if (const Failure failure = Expander(edit.level(), folder, files).followFile(edit, *edit.peek(handle))) {
        edit.remove(handle);
        return *failure;
    }
    return handle;
}

Problems updateInstances(EditBuilder& edit, const std::string& folder, PrefabFiles& files) {
    const Level& level = edit.level();
    Expander expander(level, folder, files);
    Problems refused;
    const auto refuse = [&](Handle handle, const Problem& why) {
        refused.push_back(problemAbout(level, handle, Severity::Warning, why.code, why.message));
        if (!why.file.empty()) {
            refused.back().file = why.file;
            refused.back().line = why.line;
        }
    };
    // Sizes are added up first, so that an expansion past the limit is refused before it is begun.
    const Handles instances = level.ofKind(Kind::Instance);
    std::size_t objects = level.size();
    for (const Handle handle : instances) {
        const Result<Prefab>& stored = expander.storedPrefabOf(level[handle]);
        objects += stored ? missingMembers(level, level[handle], *stored) : 0;
        if (objects > limits::objects) {
            refuse(handle, tooManyObjects(level[handle].as<Instance>()->prefab));
            return refused;
        }
    }
    std::set<const Prefab*> renewed;
    for (const Handle handle : instances)
        if (const Result<Prefab>& prefab = expander.prefabOf(level[handle]); prefab && renewed.insert(&*prefab).second)
            expander.renewDefinitions(*prefab);
    for (const Handle handle : instances) {
        if (const Result<Prefab>& prefab = expander.prefabOf(level[handle]); !prefab)
            refuse(handle, prefab.problem());
        else if (edit.peek(handle))
            expander.follow(edit, level[handle], *prefab);
    }
    return refused;
}

Failure revertInstances(EditBuilder& edit, std::span<const Handle> instances, const std::string& folder,
                        PrefabFiles& files) {
    const Level& level = edit.level();
    Expander expander(level, folder, files);
    Failure first;
    const auto revert = [&](Handle instance) -> Failure {
        if (const Result<Prefab>& prefab = expander.prefabOf(level[instance]); !prefab)
            return prefab.problem();
        edit.change(instance).as<Instance>()->removed.clear();
        for (const auto& member : membersOf(level, level[instance].id))
            edit.change(member.second).extras.edit().overrides.clear();
        return expander.followFile(edit, *edit.peek(instance));
    };
    for (const Handle instance : instances)
        if (Failure failure = edit.peek(instance) ? revert(instance) : Failure(); !first)
            first = std::move(failure);
    return first;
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
    makePlainGroup(edit.change(instance));
}

} // namespace jw::inline project
