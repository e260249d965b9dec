#include "game/level/objects/spawns.h"

#include "game/level/edits/references.h"
#include "game/level/tiles/ground.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline level {
namespace {

/// The id of what a joint or a rider goes with.
std::string_view hostOf(const Level& level, const Object& object) {
    const Joint* joint = object.as<Joint>();
    if (!joint)
        return object.carrier();
    if (joint->type == JointType::Gear)
        return joint->joint1;
    const Handle b = joint->b.empty() ? Handle::None : level.handleOf(joint->b);
    return b != Handle::None && spawningGroupOf(level, b) != Handle::None ? joint->b : joint->a;
}

} // namespace

int spawnsOf(const Object& object) {
    if (const Group* group = object.as<Group>())
        return group->spawns;
    return object.as<Instance>() ? object.as<Instance>()->spawns : 0;
}

Handles spawningGroups(const Level& level) {
    Handles groups;
    for (const Kind kind : {Kind::Group, Kind::Instance})
        std::ranges::copy_if(level.ofKind(kind), std::back_inserter(groups),
                             [&](Handle handle) { return spawnsOf(level[handle]) > 0; });
    return groups;
}

Handle spawningGroupOf(const Level& level, Handle handle) {
    for (const Handle above : ancestors(level, handle))
        if (spawnsOf(level[above]) > 0)
            return above;
    return Handle::None;
}

Handles spawnedWith(const Level& level, Handle group) {
    Handles members = withDescendants(level, std::array{group});
    std::erase_if(members, [&](Handle handle) {
        return handle == group || level[handle].kind() == Kind::Player || level[handle].kind() == Kind::Terrain ||
               isGround(level[handle]);
    });
    std::unordered_set<Handle> adopted;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::string& id = level[members[i]].id;
        for (const Handle other : id.empty() ? Handles{} : level.referrers(id))
            if (hostOf(level, level[other]) == id && spawningGroupOf(level, other) == Handle::None &&
                adopted.insert(other).second)
                members.push_back(other);
    }
    return members;
}

} // namespace jw::inline level
