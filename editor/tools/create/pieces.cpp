#include "editor/tools/create/pieces.h"

#include "game/hosts/qt/words.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

constexpr const char* newNoteText = JW_TEXT("Double-click to write here.");

template <class Tune> Object tunedBox(BodyType type, Vec2 size, Tune tune) {
    Object object = makeBox({}, type, {}, size);
    Body& body = *object.as<Body>();
    tune(body, body.shapes.front());
    return object;
}

Object discPiece(BodyType type) {
    return tunedBox(type, {1, 1}, [](Body&, Shape& shape) { shape.type = ShapeType::Circle; });
}

Object zonePiece(ZoneType type, Vec2 size) {
    Zone zone;
    zone.type = type;
    zone.size = size;
    return Object::make({}, {}, zone);
}

} // namespace

std::span<const GatePiece> gatePieces() {
    using enum LogicType;
    static const std::array pieces{
        GatePiece{"and", JW_TEXT("And"), JW_TEXT("On while all of its signals are."), {.type = And}},
        GatePiece{"or", JW_TEXT("Or"), JW_TEXT("On while any of its signals is."), {.type = Or}},
        GatePiece{"not", JW_TEXT("Not"), JW_TEXT("On while none of its signals is."), {.type = Not}},
        GatePiece{"toggle", JW_TEXT("Toggle"), JW_TEXT("Each signal turns it on or off."), {.type = Toggle}},
        GatePiece{"counter",
                  JW_TEXT("Counter"),
                  JW_TEXT("Goes on after a number of signals."),
                  {.type = Counter, .count = 3}},
        GatePiece{"delay", JW_TEXT("Delay"), JW_TEXT("Goes on some time after its signal."), {.type = Delay}},
        GatePiece{"pulse",
                  JW_TEXT("For a While"),
                  JW_TEXT("A delay that goes on at once, and off after some time."),
                  {.type = Delay, .seconds = 0, .lasts = 3}},
        GatePiece{
            "timer", JW_TEXT("Timer"), JW_TEXT("Goes on and off, again and again."), {.type = Timer, .seconds = 2}}};
    return pieces;
}

Object makePiece(Piece piece) {
    constexpr BodyType fixed = BodyType::Static;
    switch (piece) {
    case Piece::Box: break;
    case Piece::Circle: return discPiece(fixed);
    case Piece::Platform:
        return tunedBox(BodyType::Kinematic, {2, 0.5}, [](Body& body, Shape&) { body.path.travel = {4, 0}; });
    case Piece::Crate: return makeBox({}, BodyType::Dynamic, {});
    case Piece::Ball: return discPiece(BodyType::Dynamic);
    case Piece::Ice:
        return tunedBox(fixed, {3, 0.5}, [](Body&, Shape& shape) {
            shape.grip = 0.1;
            shape.friction = 0.02;
        });
    case Piece::Conveyor: return tunedBox(fixed, {3, 0.5}, [](Body&, Shape& shape) { shape.conveyor = 2; });
    case Piece::Springboard: return tunedBox(fixed, {1, 0.5}, [](Body&, Shape& shape) { shape.springboard = 5; });
    case Piece::Crumbling: return tunedBox(fixed, {1.5, 0.5}, [](Body& body, Shape&) { body.crumble = 0.5; });
    case Piece::OneWay: return tunedBox(fixed, {2, 0.25}, [](Body&, Shape& shape) { shape.oneWay = true; });
    case Piece::Goal: return zonePiece(ZoneType::Goal, {1, 2});
    case Piece::Checkpoint: return zonePiece(ZoneType::Checkpoint, {1, 1.5});
    case Piece::Pickup: return zonePiece(ZoneType::Pickup, {0.5, 0.5});
    case Piece::Hazard: return zonePiece(ZoneType::Hazard, {1, 0.5});
    case Piece::Ladder: return zonePiece(ZoneType::Ladder, {1, 3});
    case Piece::Wind: return zonePiece(ZoneType::Wind, {2, 4});
    case Piece::Trigger: return zonePiece(ZoneType::Trigger, {2, 2});
    case Piece::Plate: return zonePiece(ZoneType::Plate, {1, 0.25});
    case Piece::Door: return zonePiece(ZoneType::Door, {1, 1.75});
    case Piece::Key: return zonePiece(ZoneType::Key, {0.75, 0.75});
    case Piece::Gate: return tunedBox(fixed, {0.75, 3}, [](Body& body, Shape&) { body.key = KeyColour::Gold; });
    case Piece::Ability:
        return Object::make({}, {}, Zone{.type = ZoneType::Pickup, .gives = Ability::Dash, .size = {0.75, 0.75}});
    case Piece::Lever: return zonePiece(ZoneType::Lever, {1, 1});
    case Piece::Sign: return zonePiece(ZoneType::Sign, {1, 1});
    case Piece::Camera: return zonePiece(ZoneType::Camera, {20, 12});
    }
    return makeBox({}, fixed, {});
}

Object makePiece(Kind kind) {
    Object object = Object::of(kind);
    if (Path* path = object.path())
        path->travel = {object.is(Trait::Walks) ? 3.0 : 5.0, 0};
    else if (Region* region = object.as<Region>())
        region->size = {2, 2};
    else if (Note* note = object.as<Note>())
        note->text = translated(newNoteText).toStdString();
    return object;
}

bool standsOnGround(const Object& piece) {
    if (const Body* body = piece.as<Body>())
        return body->type == BodyType::Dynamic || body->shapes.front().springboard > 0 || body->key != KeyColour::None;
    constexpr std::array floating{ZoneType::Pickup, ZoneType::Key, ZoneType::Wind, ZoneType::Trigger, ZoneType::Camera};
    if (const Zone* zone = piece.as<Zone>())
        return std::ranges::count(floating, zone->type) == 0;
    return piece.is(Trait::Walks) || piece.as<Turret>();
}

} // namespace jw::inline tools
