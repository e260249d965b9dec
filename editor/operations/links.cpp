#include "editor/operations/links.h"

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

bool canRide(const Object& object) { return object.kind() == Kind::Zone || object.kind() == Kind::Sprite; }

bool canCarry(const Object& carrier, const Object& rider) {
    return carrier.id != rider.id && carrier.kind() != Kind::Sprite && mayName(findProperty(rider, "on"), carrier);
}

void attach(EditBuilder& edit, Handle rider, Handle carrier) {
    Object& object = edit.change(rider);
    setProperty(object, *findProperty(object, "on"),
                carrier == Handle::None ? std::string() : edit.level()[carrier].id);
}

} // namespace jw::inline operations
