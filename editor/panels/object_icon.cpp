#include "editor/panels/object_icon.h"

#include "editor/workbench/icons.h"

namespace jw::inline panels {
namespace {

const char* objectIconName(const Object& object) {
    switch (object.kind()) {
    case Kind::Body:
        switch (object.as<Body>()->type) {
        case BodyType::Static: return "kind-static";
        case BodyType::Kinematic: return "kind-kinematic";
        default: return "kind-dynamic";
        }
    case Kind::Zone:
        switch (object.as<Zone>()->type) {
        case ZoneType::Goal:
        case ZoneType::Checkpoint: return "kind-goal";
        case ZoneType::Hazard: return "kind-hazard";
        case ZoneType::Pickup: return "kind-pickup";
        default: return "kind-zone";
        }
    case Kind::Player: return "tool-player";
    case Kind::Joint: return "kind-joint";
    case Kind::Enemy: return "kind-enemy";
    case Kind::Snake: return "kind-snake";
    case Kind::Sprite: return "kind-sprite";
    case Kind::Tiles:
    case Kind::Tileset: return "kind-tiles";
    case Kind::Layer: return "layers";
    case Kind::Group: return "group";
    case Kind::Instance: return "kind-instance";
    case Kind::EntityType: return "kind-type";
    case Kind::Marker: return "kind-marker";
    case Kind::Region: return "kind-region";
    case Kind::Run: return "kind-run";
    default: return "kind-note";
    }
}

} // namespace

QIcon objectIcon(const Object& object) { return themedIcon(objectIconName(object)); }

} // namespace jw::inline panels
