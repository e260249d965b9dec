#include "editor/panels/object_icon.h"

#include "editor/workbench/icons.h"

namespace jw::inline panels {
namespace {

const char* objectIconName(const Object& object) {
    if (const Body* body = object.as<Body>(); body && body->type != BodyType::Static)
        return body->type == BodyType::Kinematic ? "kind-kinematic" : "kind-dynamic";
    if (const Zone* zone = object.as<Zone>()) {
        switch (zone->type) {
        case ZoneType::Goal:
        case ZoneType::Checkpoint: return "kind-goal";
        case ZoneType::Hazard: return "kind-hazard";
        case ZoneType::Pickup: return "kind-pickup";
        default: break;
        }
    }
    return traitsOf(object.kind()).icon;
}

} // namespace

QIcon objectIcon(const Object& object) { return themedIcon(objectIconName(object)); }

} // namespace jw::inline panels
