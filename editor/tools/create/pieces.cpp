#include "editor/tools/create/pieces.h"

#include "game/hosts/qt/words.h"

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
        return body->type == BodyType::Dynamic || body->shapes.front().springboard > 0;
    if (const Zone* zone = piece.as<Zone>())
        return zone->type != ZoneType::Pickup && zone->type != ZoneType::Wind && zone->type != ZoneType::Trigger;
    return piece.is(Trait::Walks);
}

} // namespace jw::inline tools
