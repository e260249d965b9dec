#pragma once

#include "editor/formats/tmx/import/level_builder.h"
#include "editor/outlines/booleans.h"

#include <unordered_map>

namespace jw::inline formats::tmx {

/// What one tile number, with its flips, does in a layer. Pixels are from the cell's top left.
struct CellKind {
    TileUse tile;
    std::string_view role;
    bool hasPicture = false;
    bool solid = false;
    bool fillsCell = false;
    std::size_t material = 0; ///< In CellKinds::materials().
    std::size_t corners = 0;  ///< Of its outlines and lines.
    Bounds picture;
    Outlines outlines;
    Outlines lines;

    bool isArea() const { return role == "hazard" || role == "ladder"; }
    bool isObject() const { return !role.empty() && !isArea(); }
    bool isGround() const { return solid && role.empty(); }
};

/// The kinds of one layer's cells, each worked out once.
class CellKinds {
public:
    CellKinds(LevelBuilder& builder, const MapLayer& layer, bool solid);

    /// That of a tile which its tileset does not have is valid until the next call.
    const CellKind& of(std::uint32_t cell);
    const std::vector<Shape>& materials() const { return materials_; }

private:
    CellKind describe(const TileUse& tile);
    std::size_t materialIndex(const TileInfo& info);

    LevelBuilder& builder_;
    const Map& map_;
    const MapLayer& layer_;
    bool solid_;
    bool wholeCells_;
    std::string_view layerRole_;
    Shape layerMaterial_;
    std::unordered_map<std::uint32_t, CellKind> kinds_;
    CellKind missing_;
    std::vector<Shape> materials_;
};

} // namespace jw::inline formats::tmx
