#include "game/level/objects/wires.h"

namespace jw::inline level {

bool canSendWire(const Object& object) {
    const Zone* zone = object.as<Zone>();
    return zone && (zone->type == ZoneType::Trigger || zone->type == ZoneType::Plate || zone->type == ZoneType::Pickup);
}

bool canActOn(WireAction action, const Object& target) {
    const auto* joint = target.as<Joint>();
    switch (action) {
    case WireAction::Start:
    case WireAction::Pause:
    case WireAction::Reverse: return target.path();
    case WireAction::Break: return joint;
    case WireAction::Remove: return true;
    default:
        return joint && (joint->type == JointType::Revolute || joint->type == JointType::Prismatic ||
                         joint->type == JointType::Wheel);
    }
}

} // namespace jw::inline level
