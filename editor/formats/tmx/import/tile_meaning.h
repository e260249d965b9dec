#pragma once

#include "editor/formats/tmx/tiled_map.h"
#include "editor/outlines/booleans.h"

namespace jw::inline formats::tmx {

/// What a tile layer says of all its tiles.
struct LayerRules {
    bool solid = false;
    bool wholeCells = false; ///< A tile that says nothing of itself is solid too.
    bool scenery = false;    ///< No tile stands for a zone or an object.
    std::string_view role{}; ///< Of a tile without one of its own.
    Shape material{};
    std::optional<TileUse> air{}; ///< A tile that is never solid.
};
LayerRules rulesOf(const MapLayer& layer, const Map& map, bool solid);

/// What a tile does in a layer. Points are pixels from the top left of its picture, before any flip.
struct TileMeaning {
    std::string_view role;
    Surface surface{Acts::None};
    Outlines outlines{}; ///< Of that surface. Without any it fills its cell.
    /// What a tileset cannot say, and so needs a body in each cell: lines, and outlines that are very long or that
    /// have a collision filter.
    std::vector<Shape> bodyShapes{};

    bool isArea() const { return role == "hazard" || role == "ladder"; }
    bool isObject() const { return !role.empty() && !isArea(); }
};
TileMeaning meaningOf(const Map& map, const TileSource& source, int id, const LayerRules& rules);

/// A tile's closed collision shapes as simple outlines.
Outlines collisionOutlines(const TileInfo& tile, Vec2 size);
/// Sets those of a shape's properties that the fields name.
void takeMaterial(Shape& shape, const Fields& fields);
/// Makes it a one-way ledge or a springboard, if that is the role.
void takeGroundRole(Shape& shape, std::string_view role);
Surface surfaceOfShape(const Shape& shape);

} // namespace jw::inline formats::tmx
