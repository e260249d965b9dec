#include "game/draw/looks/palette.h"

namespace jw::inline draw::palette {

Material materialOf(const Body& body, const Shape& shape) {
    if (shape.springboard > 0)
        return Material::Springboard;
    if (shape.conveyor != 0)
        return Material::Belt;
    if (body.crumble > 0)
        return Material::Crumbling;
    if (shape.grip < 0.5)
        return Material::Ice;
    if (body.type == BodyType::Kinematic)
        return Material::Steel;
    if (body.type == BodyType::Dynamic)
        return shape.restitution >= 0.5 ? Material::Rubber : Material::Wood;
    if (shape.oneWay)
        return Material::Ledge;
    return body.colour.a != 0 ? Material::Painted : Material::Earth;
}

Colour colourOf(const Body& body, const Shape& shape) {
    if (body.colour.a != 0)
        return body.colour;
    switch (materialOf(body, shape)) {
    case Material::Earth:
    case Material::Painted: return earth;
    case Material::Wood:
    case Material::Ledge: return wood;
    case Material::Steel: return steel;
    case Material::Ice: return ice;
    case Material::Crumbling: return sandstone;
    case Material::Rubber: return rubber;
    case Material::Belt: return belt;
    case Material::Springboard: return danger;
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
        case ZoneType::Ladder: return wood;
        case ZoneType::Wind: return air;
        case ZoneType::Pickup:
        case ZoneType::Trigger: return gold;
        }
    }
    const Colour own = rgb(traitsOf(object.kind()).colour);
    const Sprite* sprite = object.as<Sprite>();
    return sprite ? multiplied(own, sprite->tint) : own;
}

} // namespace jw::inline draw::palette
