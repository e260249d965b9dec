#include "game/level/validators/surroundings.h"

#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/spawns.h"

namespace jw::inline level {
namespace {

Bounds hitboxBounds(const Object& zone) { return rectangleBounds(hitboxPose(zone), zone.as<Zone>()->hitboxSize()); }

std::map<Handle, Ground> groundsOf(const Level& level) {
    std::map<Handle, Ground> grounds;
    for (const Handle layer : groundLayers(level)) {
        const Vec2 cell = cellFrameOf(level[layer]).cell;
        if (std::min(cell.x, cell.y) >= limits::leastGroundCell)
            grounds.try_emplace(layer, level, level[layer]);
    }
    return grounds;
}

} // namespace

bool isZoneOf(ZoneType type, const Object* object) {
    return object && object->as<Zone>() && object->as<Zone>()->type == type;
}

bool changesGround(const Change& change) {
    const auto makesGround = [](const ObjectPtr& it) {
        return it && (isGround(*it) || it->as<Material>() || it->as<Tileset>());
    };
    return makesGround(change.before) || makesGround(change.after);
}

Pose hitboxPose(const Object& zone) { return zone.pose().toWorld(Pose{zone.as<Zone>()->hitboxOffset}); }

Surroundings::Surroundings(const Level& level) : grounds(groundsOf(level)) {
    for (const Handle handle : level.handles()) {
        if (level[handle].kind() == Kind::Body)
            bodies.insert(handle, objectBounds(level, level[handle]));
        if (isZoneOf(ZoneType::Hazard, &level[handle]))
            hazards.insert(handle, hitboxBounds(level[handle]));
        count(handle, level[handle], 1);
    }
}

void Surroundings::count(Handle handle, const Object& object, int change) {
    pickups += isPickup(&object) ? change : 0;
    doors += isZoneOf(ZoneType::Door, &object) ? change : 0;
    spawningGroups += spawnsOf(object) > 0 ? change : 0;
    if (object.kind() != Kind::Sound && object.kind() != Kind::Look)
        return;
    if (change > 0)
        theme.insert(handle);
    else
        theme.erase(handle);
}

void Surroundings::update(const Level& level, const Edit& edit) {
    if (std::ranges::any_of(edit.changes, changesGround))
        grounds = groundsOf(level);
    for (const Change& change : edit.changes) {
        if (change.before && change.before->kind() == Kind::Body)
            bodies.erase(change.handle, objectBounds(level, *change.before));
        if (change.after && change.after->kind() == Kind::Body)
            bodies.insert(change.handle, objectBounds(level, *change.after));
        if (isZoneOf(ZoneType::Hazard, change.before.get()))
            hazards.erase(change.handle, hitboxBounds(*change.before));
        if (isZoneOf(ZoneType::Hazard, change.after.get()))
            hazards.insert(change.handle, hitboxBounds(*change.after));
        if (change.before)
            count(change.handle, *change.before, -1);
        if (change.after)
            count(change.handle, *change.after, 1);
    }
}

} // namespace jw::inline level
