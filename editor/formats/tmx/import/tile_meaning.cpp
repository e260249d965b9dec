#include "editor/formats/tmx/import/tile_meaning.h"

#include "editor/formats/tmx/import/level_builder.h"
#include "editor/formats/tmx/import/roles.h"
#include "editor/formats/tmx/records.h"
#include "game/base/geometry.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Collision shapes are drawn by hand: a vertex within this share of a tile from its edge is meant to lie on it.
constexpr double edgeSnap = 0.02;

Points snappedOutline(const Figure& figure, Vec2 size) {
    const auto snapped = [](double value, double side) {
        const double moved = std::abs(value) < edgeSnap * side          ? 0
                             : std::abs(value - side) < edgeSnap * side ? side
                                                                        : value;
        return std::clamp(moved, std::max(-4 * side, -1.0 * limits::imageSide),
                          std::min(5 * side, 2.0 * limits::imageSide));
    };
    Points points = pixelOutline(figure);
    for (Vec2& point : points)
        point = tidied(Vec2{snapped(point.x, size.x), snapped(point.y, size.y)});
    return welded(points, isClosed(figure));
}

bool hasFilter(const Shape& shape) {
    const Shape plain;
    return shape.sensor || shape.category != plain.category || shape.mask != plain.mask || shape.group != plain.group;
}

/// One rectangle round all its shapes. A ladder of a cell's height takes the whole cell, so that it joins the next.
void describeArea(TileMeaning& meaning, const TileInfo& info, Vec2 size) {
    meaning.surface.acts = meaning.role == "ladder" ? Acts::Ladder : Acts::Hazard;
    Bounds box;
    for (const Figure& figure : info.collision)
        box.add(boundsOf(snappedOutline(figure, size)));
    if (box.empty() || (meaning.surface.acts == Acts::Ladder && box.size().y == size.y))
        box = {{}, size};
    meaning.outlines = {rectangleCorners({box.centre()}, {std::max(box.size().x, 1.0), std::max(box.size().y, 1.0)})};
}

void describeGround(TileMeaning& meaning, const TileInfo& info, Vec2 size, Shape material) {
    takeMaterial(material, info.fields);
    const auto needBody = [&](ShapeType type, Points points) {
        Shape& shape = meaning.bodyShapes.emplace_back(material);
        shape.type = type;
        shape.points = std::move(points);
    };
    Outlines outlines =
        info.collision.empty() ? Outlines{rectangleCorners({size / 2}, size)} : collisionOutlines(info, size);
    for (Points& outline : outlines) {
        if (hasFilter(material) || outline.size() > limits::tileOutlineVertices)
            needBody(ShapeType::Polygon, std::move(outline));
        else
            meaning.outlines.push_back(std::move(outline));
    }
    for (const Figure& figure : info.collision)
        if (!isClosed(figure))
            needBody(ShapeType::Chain, snappedOutline(figure, size));
    if (!meaning.outlines.empty())
        meaning.surface = surfaceOfShape(material);
}

} // namespace

LayerRules rulesOf(const MapLayer& layer, const Map& map, bool solid) {
    LayerRules rules{solid, solid && takesWholeCells(map, layer), !solid && isSceneryLayer(map, layer)};
    const std::string_view role = roleOfLayer(map, layer);
    takeGroundRole(rules.material, role);
    takeMaterial(rules.material, layer.fields);
    rules.air = rules.wholeCells ? airOf(map, layer) : std::nullopt;
    if (!solid && !rules.scenery && !isGroundRole(role))
        rules.role = role;
    return rules;
}

TileMeaning meaningOf(const Map& map, const TileSource& source, int id, const LayerRules& rules) {
    const TileInfo& info = source.info(id);
    TileMeaning meaning{rules.scenery ? std::string_view() : roleOfTile(map, info)};
    if (meaning.role == "none" || (rules.air && rules.air->id == id && &map.sourceOf(*rules.air) == &source))
        return {};
    const bool namedSolid = isGroundRole(meaning.role);
    // Games take a ledge out of their plain collision, and treat it apart.
    const std::optional<bool> stated = meaning.role == "one-way" ? std::nullopt : statedSolidity(info.fields);
    Shape material = rules.material;
    takeGroundRole(material, meaning.role);
    if (meaning.role.empty() || namedSolid)
        meaning.role = rules.role;
    const Vec2 size = source.sizeOf(id);
    if (meaning.isArea())
        describeArea(meaning, info, size);
    else if (meaning.role.empty() && rules.solid &&
             stated.value_or(rules.wholeCells || namedSolid || !info.collision.empty()))
        describeGround(meaning, info, size, material);

    if (meaning.outlines.size() == 1 && (size == map.tileSize || source.sheet.fit == TileFit::Stretch) &&
        source.sheet.offset == Vec2{} && boundsOf(meaning.outlines[0]) == Bounds{{}, size} &&
        std::abs(signedArea(meaning.outlines[0])) == size.x * size.y)
        meaning.outlines.clear();
    return meaning;
}

Outlines collisionOutlines(const TileInfo& tile, Vec2 size) {
    Outlines outlines;
    for (const Figure& figure : tile.collision) {
        Points points = isClosed(figure) ? snappedOutline(figure, size) : Points();
        if (points.size() < 3)
            continue;
        if (selfCrossing(points))
            std::ranges::move(unite({points}), std::back_inserter(outlines));
        else if (signedArea(points) != 0)
            outlines.push_back(std::move(points));
    }
    return outlines;
}

void takeMaterial(Shape& shape, const Fields& fields) {
    for (const auto& [name, field] : fields) {
        const std::string key = keyFor(name);
        if (const Property<Shape>* property = isFigureKey(key) ? nullptr : findProperty(shape, key))
            if (const std::optional<Value> value = fittingValue(*property, field.value))
                setProperty(shape, *property, *value);
    }
}

void takeGroundRole(Shape& shape, std::string_view role) {
    constexpr double usualThrow = 5;
    shape.oneWay = shape.oneWay || role == "one-way";
    shape.springboard = role == "springboard" ? usualThrow : shape.springboard;
}

Surface surfaceOfShape(const Shape& shape) {
    return {Acts::Solid, shape.oneWay,   shape.friction,   shape.restitution,
            shape.grip,  shape.conveyor, shape.springboard};
}

} // namespace jw::inline formats::tmx
