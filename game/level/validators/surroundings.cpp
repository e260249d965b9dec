#include "game/level/validators/surroundings.h"

#include "game/level/objects/extent.h"

namespace jw::inline level {

Surroundings::Surroundings(const Level& level) {
    for (const Handle handle : level.handles()) {
        if (level[handle].kind() == Kind::Body)
            bodies.insert(handle, objectBounds(level, level[handle]));
        pickups += isPickup(&level[handle]) ? 1 : 0;
    }
}

void Surroundings::update(const Level& level, const Edit& edit) {
    for (const Change& change : edit.changes) {
        if (change.before && change.before->kind() == Kind::Body)
            bodies.erase(change.handle, objectBounds(level, *change.before));
        if (change.after && change.after->kind() == Kind::Body)
            bodies.insert(change.handle, objectBounds(level, *change.after));
        pickups += (isPickup(change.after.get()) ? 1 : 0) - (isPickup(change.before.get()) ? 1 : 0);
    }
}

} // namespace jw::inline level
