#include "game/level/objects/wires.h"

#include <algorithm>

namespace jw::inline level {

bool canSendWire(const Object& object) {
    constexpr std::array senders{ZoneType::Trigger, ZoneType::Plate,      ZoneType::Lever, ZoneType::Pickup,
                                 ZoneType::Key,     ZoneType::Checkpoint, ZoneType::Goal};
    return object.as<Logic>() || std::ranges::any_of(senders, [&](ZoneType type) { return isZoneOf(&object, type); });
}

bool canActOn(WireAction action, const Object& target) {
    const auto* joint = target.as<Joint>();
    const auto* logic = target.as<Logic>();
    const auto isOneOf = [&target](auto... kinds) { return ((target.kind() == kinds) || ...); };
    switch (action) {
    case WireAction::Start:
    case WireAction::Pause: return target.path() || isOneOf(Kind::Walker, Kind::Turret);
    case WireAction::Reverse: return target.path() || isOneOf(Kind::Walker);
    case WireAction::MotorOn:
    case WireAction::MotorOff:
    case WireAction::MotorToggle:
        return joint && (joint->type == JointType::Revolute || joint->type == JointType::Prismatic ||
                         joint->type == JointType::Wheel);
    case WireAction::Break: return joint;
    case WireAction::Remove: return target.is(Trait::Simulated) && !isOneOf(Kind::Terrain, Kind::Logic);
    case WireAction::Signal: return logic;
    case WireAction::Reset: return logic && logic->type >= LogicType::Toggle;
    case WireAction::Show:
    case WireAction::Hide: return isOneOf(Kind::Sprite) || target.is(Trait::Cells) || target.is(Trait::Container);
    case WireAction::SwitchOn:
    case WireAction::SwitchOff: return isOneOf(Kind::Body, Kind::Zone);
    case WireAction::Spawn: return isOneOf(Kind::Group, Kind::Instance);
    case WireAction::Teleport:
    case WireAction::Look: return isOneOf(Kind::Body, Kind::Zone, Kind::Marker, Kind::Region);
    case WireAction::Play: return isOneOf(Kind::Speaker);
    }
    return false;
}

} // namespace jw::inline level
