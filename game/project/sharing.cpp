#include "game/project/sharing.h"

#include "game/level/properties/property.h"

#include <algorithm>
#include <set>

namespace jw::inline project {
namespace {

Handles skinOf(const Level& level) {
    for (const Handle rider : level.referrers(level[level.player()].id)) {
        if (level[rider].as<Sprite>() && isShareable(level, rider))
            return sharedWith(level, rider);
    }
    return {};
}

Handles withCompanions(const Level& level, std::span<const Handle> handles) {
    std::set<Handle> all;
    for (const Handle handle : handles) {
        if (!canShare(level, handle))
            continue;
        all.insert(handle);
        const Handles others = handle == level.player() ? skinOf(level) : sharedWith(level, handle);
        std::ranges::copy_if(others, std::inserter(all, all.end()), [&](Handle it) { return !isInherited(level, it); });
    }
    Handles sorted(all.begin(), all.end());
    level.sortByRank(sorted);
    return sorted;
}

} // namespace

bool canShare(const Level& level, Handle handle) {
    const auto isOwn = [&level](Handle it) { return isShareable(level, it) && !isInherited(level, it); };
    if (level[handle].as<Sprite>() && !level[handle].extras->source.empty())
        return false;
    if (handle != level.player())
        return isOwn(handle);
    return level[handle].extras->source.empty() &&
           (!ownFeel(level[handle]).empty() || std::ranges::any_of(skinOf(level), isOwn));
}

bool canUseProjects(const Level& level, Handle handle, const Project& project) {
    return !toYield(level, {&handle, 1}, project).empty();
}

Handles toShare(const Level& level, std::span<const Handle> handles) {
    Handles all(handles.begin(), handles.end());
    for (const Handle handle : handles) {
        if (const auto* material = level[handle].as<Material>(); material && level.find(material->tileset))
            all.push_back(level.handleOf(material->tileset));
    }
    return withCompanions(level, all);
}

Handles toYield(const Level& level, std::span<const Handle> handles, const Project& project) {
    Handles all = withCompanions(level, handles);
    std::erase_if(all, [&](Handle it) {
        return it == level.player() ? ownFeel(level[it]).empty() : counterpartsIn(project.shared, level, it).empty();
    });
    return all;
}

void putCopies(EditBuilder& edit, const Level& from, std::span<const Handle> handles,
               const std::function<void(Object&)>& rebase) {
    const Level& level = edit.level();
    for (const Handle handle : handles) {
        for (const Handle old : counterpartsIn(level, from, handle))
            edit.remove(old);
    }
    std::set<std::string> given;
    const auto freeId = [&](std::string id) {
        while ((level.find(id) && edit.peek(level.handleOf(id))) || !given.insert(id).second)
            id += '+';
        return id;
    };
    Handle player = level.player();
    for (const Handle handle : handles) {
        Object copy = from[handle];
        if (player == Handle::None && (copy.as<Player>() || copy.as<Sprite>()))
            player = edit.add(Object::make(freeId("player"), {}, Player()));
        if (copy.as<Player>()) {
            Object& changed = edit.change(player);
            const std::vector<std::string> own = ownFeel(copy);
            for (const std::string& key : own)
                setProperty(changed, *findProperty(copy, key), findProperty(copy, key)->get(copy));
            // With another base it counts as changed, even if only `stated` is.
            const ObjectPtr base = changed.extras->inheritance.base;
            changed.extras.edit().inheritance = {base ? std::make_shared<const Object>(*base) : nullptr, own};
            continue;
        }
        if (rebase)
            rebase(copy);
        copy.extras.edit().inheritance = {};
        copy.extras.edit().source.clear();
        copy.parent.clear();
        if (!copy.is(Trait::Definition))
            copy.id = freeId(copy.id);
        if (auto* sprite = copy.as<Sprite>()) {
            const Object& wearer = *edit.peek(player);
            sprite->on = wearer.id;
            copy.parent = wearer.parent;
            const Vec2 place = copy.position - from[from.player()].position + wearer.position;
            copy.position = {std::round(place.x * 1e6) / 1e6, std::round(place.y * 1e6) / 1e6};
        }
        edit.add(std::move(copy));
    }
}

Handles neededFromProject(const Level& level) {
    std::set<Handle> needed;
    // In this order, since a material names a tileset.
    for (const Kind kind : {Kind::EntityType, Kind::Material, Kind::Tileset}) {
        for (const Handle handle : level.ofKind(kind)) {
            const auto stays = [&](Handle user) { return needed.contains(user) || !isInherited(level, user); };
            if (isInherited(level, handle) && std::ranges::any_of(level.referrers(level[handle].id), stays))
                needed.insert(handle);
        }
    }
    return {needed.begin(), needed.end()};
}

} // namespace jw::inline project
