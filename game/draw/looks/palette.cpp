#include "game/draw/looks/palette.h"

namespace jw::inline draw::palette {

Finish finishOf(const Body& body, const Shape& shape) {
    if (shape.springboard > 0)
        return Finish::Springboard;
    if (shape.conveyor != 0)
        return Finish::Belt;
    if (body.crumble > 0)
        return Finish::Crumbling;
    if (shape.grip < 0.5)
        return Finish::Ice;
    if (body.type == BodyType::Kinematic)
        return Finish::Steel;
    if (body.type == BodyType::Dynamic)
        return shape.restitution >= 0.5 ? Finish::Rubber : Finish::Wood;
    if (shape.oneWay)
        return Finish::Ledge;
    return body.colour.a != 0 ? Finish::Painted : Finish::Earth;
}

Colour colourOf(const Body& body, const Shape& shape) {
    if (body.colour.a != 0)
        return body.colour;
    switch (finishOf(body, shape)) {
    case Finish::Earth:
    case Finish::Painted: return earth;
    case Finish::Wood:
    case Finish::Ledge: return wood;
    case Finish::Steel: return steel;
    case Finish::Ice: return ice;
    case Finish::Crumbling: return sandstone;
    case Finish::Rubber: return rubber;
    case Finish::Belt: return belt;
    case Finish::Springboard: return danger;
    }
    return earth;
}

Colour colourOf(const Object& object) {
    if (const Body* body = object.as<Body>())
        return body->shapes.empty() ? earth : colourOf(*body, body->shapes.front());
    if (const Zone* zone = object.as<Zone>()) {
        switch (zone->type) {
        case ZoneType::Hazard:
        case ZoneType::Plate: return danger;
        case ZoneType::Goal:
        case ZoneType::Checkpoint: return leaf;
        case ZoneType::Door:
        case ZoneType::Lever:
        case ZoneType::Sign:
        case ZoneType::Ladder: return wood;
        case ZoneType::Camera:
        case ZoneType::Wind: return air;
        case ZoneType::Key:
        case ZoneType::Pickup:
        case ZoneType::Trigger: return gold;
        }
    }
    const Colour own = rgb(traitsOf(object.kind()).colour);
    const Sprite* sprite = object.as<Sprite>();
    return sprite ? multiplied(own, sprite->tint) : own;
}

} // namespace jw::inline draw::palette
