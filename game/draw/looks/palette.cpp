#include "game/draw/looks/palette.h"

namespace jw::inline draw::palette {

Finish finishOf(const Body& body, const Shape& shape) {
    if (body.key != KeyColour::None)
        return Finish::Gate;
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
    case Finish::Gate: return colourOf(body.key);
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

Colour colourOf(KeyColour key) {
    constexpr std::array<Colour, keyColourCount> colours{white,         gold,          rgb(0xff6259), rgb(0x5fd068),
                                                         rgb(0x58aaff), rgb(0xdfe5f0), rgb(0xc58bff)};
    return colours[static_cast<std::size_t>(key)];
}

Colour colourOf(Ability ability) {
    constexpr std::array colours{gold, rgb(0x55c8ff), rgb(0x6fe07a), rgb(0xff6fb5), rgb(0xffa43d)};
    return colours[static_cast<std::size_t>(ability)];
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
        case ZoneType::Key: return colourOf(zone->colour);
        case ZoneType::Pickup: return colourOf(zone->gives);
        case ZoneType::Trigger: return gold;
        }
    }
    const Colour own = rgb(traitsOf(object.kind()).colour);
    const Sprite* sprite = object.as<Sprite>();
    return sprite ? multiplied(own, sprite->tint) : own;
}

} // namespace jw::inline draw::palette
