#include "editor/operations/links.h"

#include "game/level/edits/references.h"
#include "game/level/handle_set.h"
#include "game/level/properties/property.h"

#include <algorithm>

namespace jw::inline operations {
namespace {

bool mayName(const PropertyInfo* reference, const Object& target) {
    return reference && (reference->targets & kindSet(target.kind())) != 0;
}

} // namespace

Handles referrersOf(const Level& level, Handle handle) {
    const std::string& id = level[handle].id;
    return level.isReferredTo(id) && level.handleOf(id) == handle ? level.referrers(id) : Handles{};
}

const Object* doorWithin(const Level& level, const Object& door) {
    if (!isZoneOf(&door, ZoneType::Door) || !door.as<Zone>()->to.empty() || door.as<Zone>()->at.empty())
        return nullptr;
    const Object* other = level.find(door.as<Zone>()->at);
    return isZoneOf(other, ZoneType::Door) ? other : nullptr;
}

void connectDoors(EditBuilder& edit, Handle door, Handle other) {
    const Level& level = edit.level();
    Zone& from = *edit.change(door).as<Zone>();
    from.to.clear();
    from.at = level[other].id;
    if (const Zone& back = *level[other].as<Zone>(); back.to.empty() && back.at.empty())
        edit.change(other).as<Zone>()->at = level[door].id;
}

Handles withRiders(const Level& level, std::span<const Handle> handles) {
    Handles all = withDescendants(level, handles);
    HandleSet taken(level, all);
    for (std::size_t next = 0; next < all.size();) {
        const Handle handle = all[next++];
        for (const Handle other : referrersOf(level, handle))
            if (level[other].carrier() == level[handle].id && taken.insert(other))
                all.push_back(other);
    }
    level.sortByRank(all);
    return all;
}

bool canRide(const Object& object) { return object.kind() == Kind::Zone || object.kind() == Kind::Sprite; }

bool canCarry(const Object& carrier, const Object& rider) {
    return carrier.id != rider.id && carrier.kind() != Kind::Sprite && mayName(findProperty(rider, "on"), carrier);
}

void attach(EditBuilder& edit, Handle rider, Handle carrier) {
    Object& object = edit.change(rider);
    setProperty(object, *findProperty(object, "on"),
                carrier == Handle::None ? std::string() : edit.level()[carrier].id);
}

void takeOff(EditBuilder& edit, std::span<const Handle> handles) {
    for (const Handle handle : handles)
        if (canRide(edit.level()[handle]))
            attach(edit, handle, Handle::None);
}

} // namespace jw::inline operations
