#include "editor/panels/outliner/outliner_drops.h"

#include "editor/operations/containers.h"
#include "editor/operations/links.h"
#include "editor/panels/outliner/level_tree.h"
#include "game/level/handle_set.h"

#include <algorithm>

namespace jw::inline panels {
namespace {

void dropOnCarrier(EditBuilder& edit, const Handles& riders, Handle carrier, Handle beside, bool inFront) {
    const Level& level = edit.level();
    for (const Handle rider : riders)
        attach(edit, rider, carrier);
    // An order among riders means something only within one container.
    if (beside == Handle::None ||
        std::ranges::any_of(riders, [&](Handle rider) { return level[rider].parent != level[beside].parent; }))
        return;
    const std::string& parent = level[beside].parent;
    placeObjects(edit, riders, parent.empty() ? Handle::None : level.handleOf(parent), beside, inFront);
}

} // namespace

bool canDropOn(const Level& level, Handle owner, std::span<const Handle> handles) {
    if (!level.contains(owner) || !level[owner].is(Trait::Carrier))
        return canHold(level, owner, handles);
    const Object& carrier = level[owner];
    return !carrier.id.empty() && level.handleOf(carrier.id) == owner &&
           std::ranges::all_of(
               handles, [&](Handle handle) { return canRide(level[handle]) && canCarry(carrier, level[handle]); });
}

void dropObjects(EditBuilder& edit, const Handles& handles, Handle owner, Handle beside, bool inFront) {
    const Level& level = edit.level();
    if (owner != Handle::None && level[owner].is(Trait::Carrier))
        return dropOnCarrier(edit, handles, owner, beside, inFront);
    Handles moved = handles;
    HandleSet isMoved(level, moved);
    for (std::size_t next = 0; next < moved.size(); ++next) {
        const Handle carrier = moved[next];
        for (const Handle rider : referrersOf(level, carrier))
            if (carrierOf(level, level[rider]) == carrier && level[rider].parent == level[carrier].parent &&
                isMoved.insert(rider))
                moved.push_back(rider);
    }
    for (const Handle handle : handles)
        if (const Handle carrier = carrierOf(level, level[handle]);
            carrier != Handle::None && !isMoved.contains(carrier))
            attach(edit, handle, Handle::None);
    placeObjects(edit, moved, owner, beside, inFront);
}

} // namespace jw::inline panels
