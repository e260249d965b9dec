#pragma once

#include "game/level/properties/property.h"

/// The child elements of an object: its shapes, wires, drags, tiles, rows or rules. Custom properties are in its
/// extras.
namespace jw::inline level {

inline std::string_view partElement(const Shape& shape) { return elementName(shape.type); }
inline std::string_view partElement(const Wire&) { return "wire"; }
inline std::string_view partElement(const Drag&) { return "drag"; }
inline std::string_view partElement(const TileImage&) { return "tile"; }
inline std::string_view partElement(const TileRow& row) { return row.pinned ? "pinned" : "row"; }
inline std::string_view partElement(const TileRule&) { return "rule"; }
inline std::string_view partElement(const CustomProperty&) { return "property"; }

/// Calls `visit` with the vector of the object's parts, if its kind has one. The object may be const.
template <class AnObject, class Visit> void visitParts(AnObject& object, Visit&& visit) {
    if (auto* body = object.template as<Body>())
        visit(body->shapes);
    else if (auto* wires = object.wires())
        visit(*wires);
    else if (auto* run = object.template as<Run>())
        visit(run->drags);
    else if (auto* tileset = object.template as<Tileset>())
        visit(tileset->tiles);
    else if (auto* tiles = object.template as<Tiles>())
        visit(tiles->rows);
    else if (auto* terrain = object.template as<Terrain>())
        visit(terrain->rows);
    else if (auto* material = object.template as<Material>())
        visit(material->rules);
}

/// A part with every default for each element that can stand for one.
template <class Part> std::vector<Part> blankParts() {
    if constexpr (std::is_same_v<Part, Shape>)
        return {{ShapeType::Rect}, {ShapeType::Circle}, {ShapeType::Polygon}, {ShapeType::Chain}};
    else if constexpr (std::is_same_v<Part, TileRow>)
        return {{}, {.pinned = true}};
    else
        return {Part{}};
}

} // namespace jw::inline level
