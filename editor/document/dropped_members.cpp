#include "editor/document/dropped_members.h"

#include "game/project/instances.h"

#include <algorithm>
#include <set>

namespace jw::inline document {
namespace {

constexpr std::size_t mostRemovalsKept = 16;

/// The id of its instance and its id inside the prefab.
using MemberName = std::pair<std::string, std::string>;

MemberName memberName(const Level& level, Handle handle) {
    const Handle instance = instanceOf(level, handle);
    return {instance == Handle::None ? std::string() : level[instance].id, level[handle].extras->source};
}

std::set<MemberName> addedMembers(Level level, const Edit& edit) {
    level.apply(edit);
    std::set<MemberName> names;
    for (const Change& change : edit.changes)
        if (!change.before)
            names.insert(memberName(level, change.handle));
    return names;
}

} // namespace

Edit DroppedMembers::follow(const Level& level, const std::function<Edit(const Level&)>& update) {
    Edit edit = update(level);
    std::set<MemberName> added = removals_.empty() ? std::set<MemberName>() : addedMembers(level, edit);
    Level restored = level;
    Edit back;
    for (const Removal& removal : removals_) {
        Handles returning;
        for (const Change& change : removal.edit.changes)
            if (!change.after && added.erase(memberName(removal.before, change.handle)) > 0)
                returning.push_back(change.handle);
        if (returning.empty())
            continue;
        const Edit step = bringBack(restored, removal, returning);
        restored.apply(step);
        back = back.then(step);
    }
    if (!back.empty())
        edit = update(restored);
    if (std::ranges::any_of(edit.changes, [](const Change& change) { return !change.after; }))
        removals_.push_front({std::move(restored), edit});
    if (removals_.size() > mostRemovalsKept)
        removals_.pop_back();
    return back.then(edit);
}

} // namespace jw::inline document
