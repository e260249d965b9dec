#include "editor/operations/links.h"

#include "game/level/edits/references.h"
#include "game/level/handle_set.h"
#include "game/level/objects/wires.h"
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

bool canTakeWire(const Object& target, const Object& sender) {
    return target.id != sender.id && mayName(findProperty(Wire{}, "target"), target);
}

Wire prepareWire(EditBuilder& edit, Handle target) {
    const Object& object = edit.level()[target];
    Wire wire{object.id, WireAction::Remove, {}};
    const Body* body = object.as<Body>();
    if (const Joint* joint = object.as<Joint>()) {
        const bool driven = canActOn(WireAction::MotorOn, object) && (joint->motor || joint->motorSpeed != 0);
        wire.action = !driven ? WireAction::Break : joint->motor ? WireAction::MotorToggle : WireAction::MotorOn;
    } else if (object.path() && (object.path()->moves() || !body || body->spin != 0)) {
        wire.action = WireAction::Start;
        edit.change(target).path()->paused = true;
    }
    return wire;
}

void addWire(EditBuilder& edit, Handle zone, Handle target) {
    std::vector<Wire>& wires = edit.change(zone).as<Zone>()->wires;
    if (std::ranges::find(wires, edit.level()[target].id, &Wire::target) == wires.end())
        wires.push_back(prepareWire(edit, target));
}

const char* wireLabel(WireAction action) {
    return findProperty(Wire{}, "action")->choices[static_cast<std::size_t>(action)].label;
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
