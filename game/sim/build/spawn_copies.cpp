#include "game/sim/build/spawn_copies.h"

#include "game/level/edits/references.h"
#include "game/level/objects/spawns.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline sim {

SpawnCopies SpawnCopies::of(const Level& level) {
    SpawnCopies made(level);
    for (const Handle group : spawningGroups(level))
        if (spawningGroupOf(level, group) == Handle::None)
            made.copyGroup(group, 0);
    return made;
}

void SpawnCopies::copyGroup(Handle group, int depth) {
    Handles members = spawnedWith(level_, group);
    for (const Handle member : members)
        if (homes_.insert_or_assign(member, Home{group, 0}).second)
            members_.push_back(member);
    std::erase_if(members, [&](Handle it) { return !isCopiedBySpawning(level_[it]); });
    std::unordered_set<std::string> ids;
    Handles inner;
    for (const Handle member : members) {
        ids.insert(level_[member].id);
        if (spawnsOf(level_[member]) > 0 && spawningGroupOf(level_, member) == group)
            inner.push_back(member);
    }
    const std::unordered_set<Handle> spawning(inner.begin(), inner.end());

    for (int copy = 1; copy < spawnsOf(level_[group]); ++copy) {
        // No file can hold such an id, and it sorts right after the original's.
        const std::string suffix{'\0', static_cast<char>(depth), static_cast<char>(copy)};
        ++numbers_;
        for (const Handle member : members) {
            Object object = level_[member];
            object.id += suffix;
            rewriteReferences(object, [&](std::string& id) { id += ids.contains(id) ? suffix : std::string(); });
            copies_.push_back({originalOf(member), numbers_});
            const Handle twin = level_.add(std::move(object));
            members_.push_back(twin);
            homes_[twin] = {group, copy};
            twins_[member].push_back({twin, group});
            if (spawning.contains(member))
                inner.push_back(twin);
        }
    }
    for (const Handle nested : inner)
        copyGroup(nested, depth + 1);
}

SpawnCopies::Home SpawnCopies::homeOf(Handle handle) const {
    const auto found = homes_.find(handle);
    return found == homes_.end() ? Home{} : found->second;
}

bool SpawnCopies::liesIn(Handle handle, Handle group) const {
    while (handle != Handle::None && handle != group)
        handle = homeOf(handle).group;
    return handle == group;
}

Handles SpawnCopies::targetsOf(Handle sender, const Wire& wire) const {
    const Handle named = wire.target.empty() ? Handle::None : level_.handleOf(wire.target);
    if (named == Handle::None)
        return {};
    Handles targets{named};
    if (wire.action == WireAction::Teleport || wire.action == WireAction::Look)
        return targets;
    for (std::size_t i = 0; i < targets.size(); ++i)
        if (const auto found = twins_.find(targets[i]); found != twins_.end())
            for (const Twin& twin : found->second)
                if (!liesIn(sender, twin.group))
                    targets.push_back(twin.handle);
    return targets;
}

} // namespace jw::inline sim
