#include "game/project/expansion.h"

#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/level/limits.h"
#include "game/project/instances.h"
#include "game/project/level_paths.h"
#include "game/project/overrides.h"

#include <algorithm>

namespace jw::inline project {
namespace {

/// The prefab where the instance is, without what the designer removed there.
Level placedPrefab(const Object& instance, const Members& members, const Prefab& prefab) {
    Level placed = prefab.level;
    const Instance& link = *instance.as<Instance>();
    Handles removed;
    for (const std::string& id : link.removed)
        removed.push_back(placed.handleOf(id));
    EditBuilder trim(placed);
    removeWithDependants(trim, removed);
    // A member that has outlived what it depended on, as when two bodies were merged, is put back.
    for (const auto& member : members)
        if (const Handle own = placed.handleOf(member.first);
            own != Handle::None && !trim.peek(own) && std::ranges::count(removed, own) == 0)
            trim.change(own);
    placed.apply(trim.finish());
    EditBuilder move(placed);
    transformObjects(move, placed.handles(),
                     {.scale = link.scale, .angle = instance.angle, .offset = instance.position});
    placed.apply(move.finish());
    return placed;
}

} // namespace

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

Expander::Expander(const Level& level, const std::string& folder, PrefabFiles& files)
    : level_(level), folder_(folder), files_(files), definitions_(level) {}

const Result<Prefab>& Expander::prefabOf(const Object& instance) const {
    return files_.get(files_.fileSystem().resolvePath(folder_, instance.as<Instance>()->prefab));
}

const Result<Prefab>& Expander::storedPrefabOf(const Object& instance) const {
    return files_.stored(files_.fileSystem().resolvePath(folder_, instance.as<Instance>()->prefab));
}

std::vector<Object> Expander::definitionsOf(const Prefab& prefab) const {
    std::vector<Object> definitions;
    for (const Handle handle : tilesetsFirst(prefab.level)) {
        if (!prefab.level[handle].is(Trait::Definition))
            continue;
        Object& definition = definitions.emplace_back(prefab.level[handle]);
        rebasePaths(definition, prefab.folder, folder_, *prefab.fileSystem);
        rewriteReferences(definition, [&prefab](std::string& id) {
            if (const Object* named = prefab.level.find(id); !named || named->kind() != Kind::Tileset)
                id.clear();
        });
        // A shared type follows its own file.
        if (const auto* type = definition.as<EntityType>(); !type || type->library.empty())
            definition.extras.edit().source = definition.id;
    }
    return definitions;
}

const Expander::Ids& Expander::definitionIds(const Prefab& prefab) {
    const auto [ids, isNew] = definitionIds_.try_emplace(&prefab);
    if (isNew)
        for (Object& definition : definitionsOf(prefab)) {
            rewriteReferences(definition, [&known = ids->second](std::string& id) { id = known[id]; });
            ids->second[definition.id] = definitions_.adopt(definition);
        }
    return ids->second;
}

void Expander::renewDefinitions(const Prefab& prefab) {
    const auto isItsMember = [&](Handle user) {
        const Handle instance = level_[user].extras->source.empty() ? Handle::None : instanceOf(level_, user);
        return instance != Handle::None && prefabOf(level_[instance]) && &*prefabOf(level_[instance]) == &prefab;
    };
    for (Object& definition : definitionsOf(prefab)) {
        // A material is renewed only with a tileset that the level has; otherwise both come anew.
        if (Material* material = definition.as<Material>(); material && !material->tileset.empty()) {
            Object tileset = *prefab.level.find(material->tileset);
            rebasePaths(tileset, prefab.folder, folder_, *prefab.fileSystem);
            material->tileset = definitions_.find(tileset);
            if (material->tileset.empty())
                continue;
        }
        for (const Handle own : definitions_.find(definition).empty() ? level_.ofKind(definition.kind()) : Handles{}) {
            const std::string& id = level_[own].id;
            if (level_[own].extras->source == definition.id && level_.isReferredTo(id) &&
                std::ranges::all_of(level_.referrers(id), isItsMember))
                definitions_.redefine(id, definition);
        }
    }
}

std::vector<Object> Expander::expansion(const Object& instance, const Members& members, const Prefab& prefab) {
    const Level placed = placedPrefab(instance, members, prefab);
    const Ids& definitions = definitionIds(prefab);
    const auto rename = [&](std::string& id) {
        if (const auto definition = definitions.find(id); definition != definitions.end()) {
            id = definition->second;
        } else if (const auto member = members.find(id); member != members.end()) {
            id = level_[member->second].id;
        } else {
            const bool isNew = placed.find(id) != nullptr;
            id = instance.id + '.' + id;
            while (isNew && level_.find(id))
                id += '+';
        }
    };
    std::vector<Object> objects;
    for (const Handle handle : placed.handles()) {
        const Kind kind = placed[handle].kind();
        if (!isPlaced(kind) && !isContainer(kind))
            continue;
        Object& object = objects.emplace_back(placed[handle]);
        if (isContainer(kind) && kind != Kind::Group)
            makePlainGroup(object);
        rebasePaths(object, prefab.folder, folder_, *prefab.fileSystem);
        object.extras.edit().source = object.id;
        object.extras.edit().overrides.clear();
        rename(object.id);
        rewriteReferences(object, rename);
        if (object.parent.empty())
            object.parent = instance.id;
    }
    return objects;
}

void Expander::follow(EditBuilder& edit, const Object& instance, const Prefab& prefab) {
    const auto bring = [&](const std::string& id) { definitions_.bring(edit, id); };
    // Later on only those are brought that a member uses, so that one which the designer deleted stays away.
    if (!level_.find(instance.id))
        for (const auto& ids : definitionIds(prefab))
            bring(ids.second);
    Members members = membersOf(level_, instance.id);
    for (Object& fresh : expansion(instance, members, prefab)) {
        if (const auto member = members.extract(fresh.extras->source); member.empty()) {
            forEachReference(fresh, bring);
            edit.add(std::move(fresh));
        } else if (const Object* now = edit.peek(member.mapped())) {
            forEachReference(edit.change(member.mapped()) = followed(*now, fresh), bring);
        }
    }
    Handles dropped;
    for (const auto& member : members)
        dropped.push_back(member.second);
    removeWithDependants(edit, dropped);
}

Failure Expander::followFile(EditBuilder& edit, const Object& instance) {
    if (const Result<Prefab>& stored = storedPrefabOf(instance);
        stored && level_.size() + missingMembers(level_, instance, *stored) >= limits::objects)
        return tooManyObjects(instance.as<Instance>()->prefab);
    const Result<Prefab>& prefab = prefabOf(instance);
    if (!prefab)
        return prefab.problem();
    follow(edit, instance, *prefab);
    return std::nullopt;
}

} // namespace jw::inline project
