#include "editor/panels/object_icon.h"

#include "editor/workbench/icons.h"

namespace jw::inline panels {
namespace {

const char* objectIconName(const Object& object) {
    if (const Logic* logic = object.as<Logic>()) {
        constexpr std::array icons{"tool-logic-and",     "tool-logic-or",    "tool-logic-not",  "tool-logic-toggle",
                                   "tool-logic-counter", "tool-logic-delay", "tool-logic-timer"};
        return icons.at(static_cast<std::size_t>(logic->type));
    }
    if (const Body* body = object.as<Body>(); body && body->key != KeyColour::None)
        return "tool-gate";
    if (const Body* body = object.as<Body>(); body && body->type != BodyType::Static)
        return body->type == BodyType::Kinematic ? "kind-kinematic" : "kind-dynamic";
    if (const Zone* zone = object.as<Zone>()) {
        switch (zone->type) {
        case ZoneType::Goal:
        case ZoneType::Checkpoint: return "kind-goal";
        case ZoneType::Hazard: return "kind-hazard";
        case ZoneType::Pickup: return zone->gives == Ability::None ? "kind-pickup" : "tool-ability";
        case ZoneType::Door: return "tool-door";
        case ZoneType::Key: return "tool-key";
        case ZoneType::Lever: return "tool-lever";
        case ZoneType::Sign: return "tool-sign";
        case ZoneType::Camera: return "tool-camera";
        case ZoneType::Trigger:
        case ZoneType::Plate:
        case ZoneType::Ladder:
        case ZoneType::Wind: break;
        }
    }
    return traitsOf(object.kind()).icon;
}

} // namespace

QIcon objectIcon(const Object& object) { return themedIcon(objectIconName(object)); }

} // namespace jw::inline panels
