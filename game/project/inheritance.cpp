#include "game/project/inheritance.h"

#include "game/level/properties/property.h"
#include "game/project/level_paths.h"
#include "game/project/shared_types.h"

#include <algorithm>
#include <set>

namespace jw::inline project {
namespace {

/// What an object stands for, between a level and its project.
using ShareKey = std::pair<Kind, std::string>;
using ShareGroups = std::map<ShareKey, Handles>;

std::optional<ShareKey> shareKeyOf(const Level& level, const Object& object) {
    if (object.is(Trait::Definition))
        return ShareKey{object.kind(), object.id};
    if (const auto* sound = object.as<Sound>())
        return ShareKey{Kind::Sound, std::to_string(static_cast<int>(sound->cue))};
    if (const auto* look = object.as<Look>())
        return ShareKey{Kind::Look, std::to_string(static_cast<int>(look->role))};
    if (object.as<Sprite>() && level.player() != Handle::None && object.carrier() == level[level.player()].id)
        return ShareKey{Kind::Sprite, {}};
    return std::nullopt;
}

ShareGroups shareGroupsOf(const Level& level) {
    Handles handles = level.player() == Handle::None ? Handles() : level.referrers(level[level.player()].id);
    std::erase_if(handles, [&level](Handle handle) { return level[handle].kind() != Kind::Sprite; });
    level.sortByRank(handles);
    handles.erase(std::unique(handles.begin(), handles.end()), handles.end());
    for (const Kind kind : {Kind::Tileset, Kind::Material, Kind::EntityType, Kind::Sound, Kind::Look})
        std::ranges::copy(level.ofKind(kind), std::back_inserter(handles));
    ShareGroups groups;
    for (const Handle handle : handles) {
        if (const std::optional<ShareKey> key = shareKeyOf(level, level[handle]))
            groups[*key].push_back(handle);
    }
    return groups;
}

const std::vector<const Property<Object>*>& feelRows() {
    static const auto rows = [] {
        std::vector<const Property<Object>*> own;
        for (const Property<Object>& row : propertiesOf(Object::of(Kind::Player))) {
            if (row.key != "faces-left" && !findProperty(Object::of(Kind::Group), row.key))
                own.push_back(&row);
        }
        return own;
    }();
    return rows;
}

/// A player that came with a prefab follows that instead.
bool takesFromProject(const Level& level) {
    return level.player() != Handle::None && level[level.player()].extras->source.empty();
}

/// The object that follows `base`. The base of a skin's sprite lies about the origin, and goes wherever the player
/// does.
Object heirOf(const Level& level, const ObjectPtr& base) {
    Object heir = *base;
    heir.extras.edit().inheritance.base = base;
    if (auto* sprite = heir.as<Sprite>()) {
        const Object& player = level[level.player()];
        sprite->on = player.id;
        heir.parent = player.parent;
        heir.position = player.position + base->position;
    }
    return heir;
}

/// Of an object in one of the level's groups.
bool isAsItsBase(const Level& level, const Object& object) {
    const ObjectPtr& base = object.extras->inheritance.base;
    if (!base)
        return false;
    Object heir = heirOf(level, base);
    // It is moved step by step with the player, so the last digits may differ.
    if (std::abs(heir.position.x - object.position.x) + std::abs(heir.position.y - object.position.y) < 1e-4)
        heir.position = object.position;
    return heir == object;
}

bool hasBase(const Object& object) { return object.extras->inheritance.base != nullptr; }

/// Those that are the project's. A change to any of them makes them all the level's own.
Handles inheritedAmong(const Level& level, Handles group) {
    std::erase_if(group, [&level](Handle handle) { return !hasBase(level[handle]); });
    const bool unchanged = std::ranges::all_of(group, [&](Handle it) { return isAsItsBase(level, level[it]); });
    return unchanged ? std::move(group) : Handles();
}

void disinherit(EditBuilder& edit, Handle handle) {
    if (hasBase(edit.level()[handle]))
        edit.change(handle).extras.edit().inheritance.base.reset();
}

void followFeel(EditBuilder& edit, const Level& shared, bool yields) {
    const Handle handle = edit.level().player();
    const Object& player = edit.level()[handle];
    Object base = Object::of(Kind::Player);
    if (shared.player() != Handle::None) {
        for (const Property<Object>* row : feelRows())
            row->set(base, row->get(shared[shared.player()]));
    }
    if (const ObjectPtr& old = player.extras->inheritance.base; !yields && old && *old == base)
        return;
    const std::vector<std::string> own = yields ? std::vector<std::string>() : ownFeel(player);
    Object& changed = edit.change(handle);
    for (const Property<Object>* row : feelRows()) {
        if (std::ranges::find(own, row->key) == own.end())
            setProperty(changed, *row, row->get(base));
    }
    changed.extras.edit().inheritance = {std::make_shared<const Object>(std::move(base)), own};
}

class Bequest {
public:
    Bequest(EditBuilder& edit, const Level& shared, std::function<void(Object&)> rebase)
        : edit_(edit), level_(edit.level()), shared_(shared), rebase_(std::move(rebase)) {}

    /// Makes `held`, which the level does not claim as its own, follow the project's `given`.
    void renew(const Handles& held, const Handles& given) {
        for (std::size_t i = 0; i < std::max(held.size(), given.size()); ++i) {
            if (i >= given.size())
                edit_.remove(held[i]);
            else if (i < held.size())
                replace(held[i], baseFor(shared_[given[i]], held));
            else
                bring(baseFor(shared_[given[i]], held));
        }
    }

private:
    Object baseFor(const Object& given, const Handles& held) {
        Object base = given;
        const auto isAnothers = [&](Handle it) { return std::ranges::count(held, it) == 0; };
        while (!base.is(Trait::Definition) &&
               (std::ranges::any_of(level_.withId(base.id), isAnothers) || !ids_.insert(base.id).second))
            base.id += '+';
        rebase_(base);
        base.parent.clear();
        if (auto* type = base.as<EntityType>())
            type->library.clear(); // The project follows the library for it.
        if (base.as<Sprite>())
            base.position = given.position - shared_[shared_.player()].position;
        return base;
    }

    void replace(Handle handle, Object base) {
        const Object& now = level_[handle];
        if (isAsItsBase(level_, now) && *now.extras->inheritance.base == base)
            return;
        Object& changed = edit_.change(handle) = heirOf(level_, std::make_shared<const Object>(std::move(base)));
        changed.rank = now.rank;
        changed.line = 0;
    }

    void bring(Object base) {
        // Others name a definition by its id, so whatever has that id in the level stands in its place.
        if (base.is(Trait::Definition) && level_.find(base.id))
            return;
        edit_.add(heirOf(level_, std::make_shared<const Object>(std::move(base))));
    }

    EditBuilder& edit_;
    const Level& level_;
    const Level& shared_;
    std::function<void(Object&)> rebase_;
    std::set<std::string> ids_;
};

} // namespace

Handles sharedWith(const Level& level, Handle handle) { return counterpartsIn(level, level, handle); }

Handles counterpartsIn(const Level& level, const Level& other, Handle handle) {
    const std::optional<ShareKey> key = shareKeyOf(other, other[handle]);
    if (!key)
        return {};
    if (!other[handle].is(Trait::Definition))
        return shareGroupsOf(level)[*key];
    Handles same = level.withId(key->second);
    std::erase_if(same, [&](Handle it) { return level[it].kind() != key->first; });
    return same;
}

bool isShareable(const Level& level, Handle handle) { return shareKeyOf(level, level[handle]).has_value(); }

bool isInherited(const Level& level, Handle handle) {
    return hasBase(level[handle]) && !inheritedAmong(level, sharedWith(level, handle)).empty();
}

bool isFeel(std::string_view key) {
    return std::ranges::any_of(feelRows(), [key](const Property<Object>* row) { return row->key == key; });
}

std::vector<std::string> ownFeel(const Object& player) {
    const Inheritance& inheritance = player.extras->inheritance;
    const Object& base = inheritance.base ? *inheritance.base : defaultsOf(player);
    const std::vector<ForeignAttribute>& kept = player.extras->foreign.attributes;
    std::vector<std::string> keys;
    for (const Property<Object>* row : feelRows()) {
        const auto isItsText = [row](const ForeignAttribute& it) { return it.badValue && it.key == row->key; };
        if (!row->same(player, base) || std::ranges::count(inheritance.stated, row->key) > 0 ||
            std::ranges::any_of(kept, isItsText))
            keys.emplace_back(row->key);
    }
    return keys;
}

void followProject(EditBuilder& edit, const std::string& folder, const ProjectFile& project, const FileSystem& files,
                   std::span<const Handle> yielding) {
    const Level& level = edit.level();
    const std::string projectFolder = project.folder();
    Level shared = project.project.shared;
    EditBuilder types(shared);
    updateEntityTypes(types, projectFolder, files);
    shared.apply(types.finish());

    const auto yields = [&yielding](Handle handle) { return std::ranges::count(yielding, handle) > 0; };
    ShareGroups given = shareGroupsOf(shared);
    if (takesFromProject(level))
        followFeel(edit, shared, yields(level.player()));
    else
        given.erase({Kind::Sprite, {}});
    Bequest bequest(edit, shared, [&](Object& object) { rebasePaths(object, projectFolder, folder, files); });
    for (const auto& [key, held] : shareGroupsOf(level)) {
        const Handles inherited = inheritedAmong(level, held);
        if (inherited == held || std::ranges::any_of(held, yields))
            bequest.renew(held, given[key]);
        else
            bequest.renew(inherited, {});
        given.erase(key);
    }
    Handles fresh;
    for (const auto& group : given)
        std::ranges::copy(group.second, std::back_inserter(fresh));
    shared.sortByRank(fresh);
    bequest.renew({}, fresh);
}

void leaveProject(EditBuilder& edit) {
    for (const auto& group : shareGroupsOf(edit.level())) {
        for (const Handle handle : group.second)
            disinherit(edit, handle);
    }
    if (edit.level().player() != Handle::None)
        disinherit(edit, edit.level().player());
}

bool inheritsAnything(const Level& level) {
    EditBuilder edit(level);
    leaveProject(edit);
    return !edit.finish().empty();
}

Level withoutInherited(Level level) {
    EditBuilder edit(level);
    for (const auto& group : shareGroupsOf(level)) {
        for (const Handle handle : inheritedAmong(level, group.second))
            edit.remove(handle);
    }
    level.apply(edit.finish());
    if (!takesFromProject(level))
        return level;
    // Not by way of EditBuilder, for which a change of `stated` alone is none.
    auto player = std::make_shared<Object>(level[level.player()]);
    const std::vector<std::string> own = ownFeel(*player);
    for (const Property<Object>* row : feelRows()) {
        if (std::ranges::find(own, row->key) == own.end())
            row->set(*player, row->get(defaultsOf(*player)));
    }
    player->extras.edit().inheritance = {nullptr, own};
    level.apply({.changes = {{level.player(), level.share(level.player()), player}}});
    return level;
}

Level standingAlone(Level level) {
    EditBuilder edit(level);
    leaveProject(edit);
    level.apply(edit.finish());
    return level;
}

} // namespace jw::inline project
