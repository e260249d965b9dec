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

Object patrolling(Kind kind, double travel) {
    Object object = Object::of(kind);
    object.path()->travel = {travel, 0};
    return object;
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
    case Piece::Player: return Object::of(Kind::Player);
    case Piece::Goal: return zonePiece(ZoneType::Goal, {1, 2});
    case Piece::Checkpoint: return zonePiece(ZoneType::Checkpoint, {1, 1.5});
    case Piece::Pickup: return zonePiece(ZoneType::Pickup, {0.5, 0.5});
    case Piece::Hazard: return zonePiece(ZoneType::Hazard, {1, 0.5});
    case Piece::Ladder: return zonePiece(ZoneType::Ladder, {1, 3});
    case Piece::Wind: return zonePiece(ZoneType::Wind, {2, 4});
    case Piece::Trigger: return zonePiece(ZoneType::Trigger, {2, 2});
    case Piece::Plate: return zonePiece(ZoneType::Plate, {1, 0.25});
    case Piece::Enemy: return patrolling(Kind::Enemy, 3);
    case Piece::Snake: return patrolling(Kind::Snake, 5);
    case Piece::Marker: return Object::of(Kind::Marker);
    case Piece::Region: return Object::make({}, {}, Region{{}, {2, 2}});
    case Piece::Note: {
        Note note;
        note.text = translated(newNoteText).toStdString();
        return Object::make({}, {}, note);
    }
    }
    return makeBox({}, fixed, {});
}

bool standsOnGround(Piece piece) {
    switch (piece) {
    case Piece::Crate:
    case Piece::Ball:
    case Piece::Springboard:
    case Piece::Player:
    case Piece::Goal:
    case Piece::Checkpoint:
    case Piece::Hazard:
    case Piece::Ladder:
    case Piece::Plate:
    case Piece::Enemy: return true;
    default: return false;
    }
}

} // namespace jw::inline tools
