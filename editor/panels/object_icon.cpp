#include "editor/panels/object_icon.h"

#include "editor/workbench/icons.h"
#include "game/draw/looks/palette.h"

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
    if (const Body* body = object.as<Body>(); body && !body->shapes.empty()) {
        switch (palette::finishOf(*body, body->shapes.front())) {
        case palette::Finish::Springboard: return "tool-springboard";
        case palette::Finish::Belt: return "tool-conveyor";
        case palette::Finish::Crumbling: return "tool-crumbling";
        case palette::Finish::Ice: return "tool-ice";
        case palette::Finish::Ledge: return "tool-one-way";
        default: break;
        }
    }
    if (const Body* body = object.as<Body>(); body && body->type != BodyType::Static)
        return body->type == BodyType::Kinematic ? "kind-kinematic" : "kind-dynamic";
    if (const Zone* zone = object.as<Zone>()) {
        switch (zone->type) {
        case ZoneType::Goal: return "kind-goal";
        case ZoneType::Checkpoint: return "tool-checkpoint";
        case ZoneType::Hazard: return "kind-hazard";
        case ZoneType::Pickup: return zone->gives == Ability::None ? "kind-pickup" : "tool-ability";
        case ZoneType::Door: return "tool-door";
        case ZoneType::Key: return "tool-key";
        case ZoneType::Lever: return "tool-lever";
        case ZoneType::Sign: return "tool-sign";
        case ZoneType::Camera: return "tool-camera";
        case ZoneType::Plate: return "tool-plate";
        case ZoneType::Ladder: return "tool-ladder";
        case ZoneType::Wind: return "tool-wind";
        case ZoneType::Trigger: break;
        }
    }
    return traitsOf(object.kind()).icon;
}

} // namespace

QIcon objectIcon(const Object& object) { return themedIcon(objectIconName(object)); }

} // namespace jw::inline panels
