#include "game/level/tiles/baked_ground.h"

#include "game/base/geometry.h"

namespace jw::inline level {

Object zoneOfPiece(const Ground& ground, const GroundPiece& piece) {
    const ZoneType type = ground.surfaceOf(piece).acts == Acts::Ladder ? ZoneType::Ladder : ZoneType::Hazard;
    return Object::make({}, piece.bounds.centre(), Zone{.type = type, .size = piece.bounds.size()});
}

Shape shapeOfPiece(const Ground& ground, const GroundPiece& piece, Vec2 origin) {
    Shape shape = shapeWith(ground.surfaceOf(piece));
    if (piece.outline.empty()) {
        shape.position = piece.bounds.centre() - origin;
        shape.size = piece.bounds.size();
    } else {
        shape.type = ShapeType::Polygon;
        shape.points = transformed(piece.outline, {-origin});
    }
    return shape;
}

std::vector<Shape> solidsIn(const Ground& ground, const Bounds& area) {
    std::vector<Shape> shapes;
    ground.forEachPiece(ground.frame().cellsIn(area), [&](const GroundPiece& piece) {
        if (const Surface& it = ground.surfaceOf(piece);
            it.acts == Acts::Solid && !it.oneWay && piece.bounds.meets(area))
            shapes.push_back(shapeOfPiece(ground, piece, {}));
    });
    return shapes;
}

std::vector<Object> bakedGround(const Level& level, const Object& layer) {
    const Ground ground(level, layer);
    const CellFrame chunks{layer.position, ground.frame().cell * chunkCells};
    std::vector<Object> objects;
    int number = 0;
    const auto add = [&](Object object) {
        do
            object.id = layer.id + '-' + std::to_string(++number);
        while (level.find(object.id));
        object.parent = layer.parent;
        objects.push_back(std::move(object));
    };
    std::map<CellPlace, std::size_t> bodies;
    ground.forEachPiece([&](const GroundPiece& piece) {
        if (ground.surfaceOf(piece).acts != Acts::Solid)
            return add(zoneOfPiece(ground, piece));
        const CellPlace chunk = chunks.placeAt(piece.bounds.centre());
        const auto [place, isNew] = bodies.try_emplace(chunk, objects.size());
        if (isNew)
            add(Object::make({}, chunks.corner(chunk.column, chunk.row), Body{.hidden = true}));
        Object& body = objects[place->second];
        body.as<Body>()->shapes.push_back(shapeOfPiece(ground, piece, body.position));
    });
    return objects;
}

} // namespace jw::inline level
