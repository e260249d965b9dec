#include "game/level/validators/surroundings.h"

#include "game/base/geometry.h"
#include "game/level/objects/extent.h"

namespace jw::inline level {
namespace {

Bounds hitboxBounds(const Object& zone) { return rectangleBounds(hitboxPose(zone), zone.as<Zone>()->hitboxSize()); }

} // namespace

bool isZoneOf(ZoneType type, const Object* object) {
    return object && object->as<Zone>() && object->as<Zone>()->type == type;
}

Pose hitboxPose(const Object& zone) { return zone.pose().toWorld(Pose{zone.as<Zone>()->hitboxOffset}); }

Surroundings::Surroundings(const Level& level) {
    for (const Handle handle : level.handles()) {
        if (level[handle].kind() == Kind::Body)
            bodies.insert(handle, objectBounds(level, level[handle]));
        if (isZoneOf(ZoneType::Hazard, &level[handle]))
            hazards.insert(handle, hitboxBounds(level[handle]));
        pickups += isPickup(&level[handle]) ? 1 : 0;
    }
}

void Surroundings::update(const Level& level, const Edit& edit) {
    for (const Change& change : edit.changes) {
        if (change.before && change.before->kind() == Kind::Body)
            bodies.erase(change.handle, objectBounds(level, *change.before));
        if (change.after && change.after->kind() == Kind::Body)
            bodies.insert(change.handle, objectBounds(level, *change.after));
        if (isZoneOf(ZoneType::Hazard, change.before.get()))
            hazards.erase(change.handle, hitboxBounds(*change.before));
        if (isZoneOf(ZoneType::Hazard, change.after.get()))
            hazards.insert(change.handle, hitboxBounds(*change.after));
        pickups += (isPickup(change.after.get()) ? 1 : 0) - (isPickup(change.before.get()) ? 1 : 0);
    }
}

} // namespace jw::inline level
