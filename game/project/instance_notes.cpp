#include "game/project/instance_notes.h"

#include "game/level/edits/transform.h"
#include "game/project/expansion.h"
#include "game/project/instances.h"
#include "game/project/overrides.h"

#include <algorithm>

namespace jw::inline project {
namespace {

using Keys = std::vector<std::string>;

bool isLinked(const ObjectPtr& object) { return object && !object->extras->source.empty(); }

bool isInstanceIn(const Level& level, Handle handle) {
    return level.contains(handle) && level[handle].kind() == Kind::Instance;
}

/// The instance whose members a change to the object can concern: it is one, or a group that may hold some.
Handle instanceConcerned(const Level& level, Handle handle) {
    const bool may = level.contains(handle) && (isLinked(level.share(handle)) || level[handle].kind() == Kind::Group);
    return may ? instanceOf(level, handle) : Handle::None;
}

/// What one edit did to an instance that was there before it.
struct Touched {
    bool itself = false;
    bool members = false;
    bool lostMembers = false;
};
using TouchedInstances = std::map<Handle, Touched>;

/// Who is a member after the edit. `notes` is of the level with the edit.
TouchedInstances noteMembership(EditBuilder& notes, const Level& level, const Edit& edit) {
    const Level& after = notes.level();
    TouchedInstances touched;
    for (const Change& change : edit.changes) {
        if (change.after && change.after->is(Trait::Definition)) {
            if (!change.before)
                continue;
            unlinkMember(notes.change(change.handle));
            for (const Handle user : after.referrers(change.after->id))
                touched.try_emplace(instanceConcerned(after, user));
            continue;
        }
        if (isInstanceIn(level, change.handle))
            touched[change.handle].itself = true;
        const Handle was = instanceConcerned(level, change.handle);
        const Handle is = instanceConcerned(after, change.handle);
        touched[was].members = touched[is].members = true;
        touched[was].lostMembers |= was != is;
        const bool cameWithItsInstance = is != Handle::None && !level.contains(is);
        if (!isLinked(change.after) || (is != Handle::None && was == is) || cameWithItsInstance)
            continue;
        // A member that was cut takes its place again; any other newcomer is no member.
        if (change.before || is == Handle::None ||
            std::erase(notes.change(is).as<Instance>()->removed, change.after->extras->source) == 0)
            unlinkMember(notes.change(change.handle));
    }
    std::erase_if(touched, [&](const auto& entry) {
        return !isInstanceIn(level, entry.first) || !isInstanceIn(after, entry.first);
    });
    for (const auto& [instance, what] : touched) {
        for (const auto& [source, member] : what.lostMembers ? membersOf(level, level[instance].id) : Members()) {
            if (instanceConcerned(after, member) == instance)
                continue;
            notes.change(instance).as<Instance>()->removed.push_back(source);
            if (after.contains(member))
                unlinkMember(notes.change(member));
        }
    }
    return touched;
}

/// For an instance that was given another place, and nothing more.
void bringMembersAlong(EditBuilder& notes, const Object& before, const Object& now) {
    if (before.pose() != now.pose() && *before.as<Instance>() == *now.as<Instance>())
        transformObjects(
            notes, notes.level().children(now.id),
            {.pivot = before.position, .angle = now.angle - before.angle, .offset = now.position - before.position});
}

/// Without those at which the member is as its prefab has it.
void dropIdleKeys(Keys& keys, const Keys& apart) {
    std::erase_if(keys, [&](const std::string& key) {
        return std::ranges::none_of(apart, [&](const std::string& other) { return isOverridden({&key, 1}, other); });
    });
}

class OverrideNoter {
public:
    OverrideNoter(const Level& before, EditBuilder& notes, const std::string& folder, PrefabFiles& files)
        : before_(before), notes_(notes), then_(before, folder, files), now_(notes.level(), folder, files) {}

    void note(Handle instance, const Touched& touched) {
        const Level& level = notes_.level();
        const bool hasPrefab = static_cast<bool>(now_.prefabOf(level[instance]));
        if (!hasPrefab && touched.itself)
            return;
        const Expected expected = expectedOf(now_, level, instance);
        std::optional<Expected> expectedBefore;
        for (const auto& [source, handle] : membersOf(level, level[instance].id)) {
            const Object& member = level[handle];
            const Object* old = before_.contains(handle) ? &before_[handle] : nullptr;
            Keys keys = old && old != &member ? differingKeys(*old, member) : Keys();
            std::ranges::copy(member.extras->overrides, std::back_inserter(keys));
            if (const auto fresh = expected.find(source); fresh != expected.end()) {
                const Keys apart = differingKeys(member, fresh->second);
                Keys further = apart;
                std::erase_if(further, [&](const std::string& key) { return isOverridden(keys, key); });
                // A member can come apart from its prefab without changing, as when its tileset is edited. Where it was
                // apart already, it is only behind the file.
                if (old && !further.empty()) {
                    if (!expectedBefore)
                        expectedBefore = expectedOf(then_, before_, instance);
                    if (const auto was = expectedBefore->find(source); was != expectedBefore->end())
                        for (const std::string& key : differingKeys(*old, was->second))
                            std::erase(further, key);
                }
                std::ranges::copy(further, std::back_inserter(keys));
                if (old != &member)
                    dropIdleKeys(keys, apart);
            } else if (hasPrefab && !old) {
                unlinkMember(notes_.change(handle));
                continue;
            }
            std::ranges::sort(keys);
            keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
            if (!std::ranges::is_permutation(keys, member.extras->overrides))
                notes_.change(handle).extras.edit().overrides = std::move(keys);
        }
    }

private:
    /// By id inside the prefab.
    using Expected = std::map<std::string, Object>;

    static Expected expectedOf(Expander& expander, const Level& level, Handle handle) {
        Expected expected;
        const Object& instance = level[handle];
        if (const Result<Prefab>& prefab = expander.prefabOf(instance))
            for (const Object& fresh : expander.expansion(instance, membersOf(level, instance.id), *prefab))
                expected.emplace(fresh.extras->source, fresh);
        return expected;
    }

    const Level& before_;
    EditBuilder& notes_;
    Expander then_;
    Expander now_;
};

} // namespace

Edit instanceNotes(const Level& level, const Edit& edit, const std::string& folder, PrefabFiles& files) {
    const bool hadInstances = level.firstOfKind(Kind::Instance) != Handle::None;
    const auto matters = [&](const Change& change) {
        if (!change.before)
            return isLinked(change.after) || change.after->kind() == Kind::Instance;
        return hadInstances && (isLinked(change.before) || isLinked(change.after) ||
                                isContainer(change.before->kind()) || change.before->is(Trait::Definition));
    };
    if (std::ranges::none_of(edit.changes, matters))
        return {};
    Level after = level;
    after.apply(edit);
    EditBuilder membership(after);
    const TouchedInstances touched = noteMembership(membership, level, edit);
    for (const auto& [handle, what] : touched)
        if (!what.members)
            bringMembersAlong(membership, level[handle], after[handle]);
    const Edit first = membership.finish();
    after.apply(first);

    EditBuilder notes(after);
    OverrideNoter noter(level, notes, folder, files);
    Expander expander(after, folder, files);
    // Where following fails the members stay, and the Problems panel says why.
    for (const auto& [handle, what] : touched) {
        if (!what.members && level[handle].as<Instance>()->prefab != after[handle].as<Instance>()->prefab)
            expander.followFile(notes, after[handle]);
        else
            noter.note(handle, what);
    }
    // One that is pasted may be older than its prefab.
    for (const Change& change : edit.changes)
        if (!change.before && change.after->kind() == Kind::Instance)
            expander.followFile(notes, after[change.handle]);
    return first.then(notes.finish());
}

} // namespace jw::inline project
