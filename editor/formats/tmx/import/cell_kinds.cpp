#include "editor/formats/tmx/import/cell_kinds.h"

#include "editor/formats/tmx/import/roles.h"
#include "game/base/geometry.h"
#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Collision shapes are drawn by hand: a vertex within this share of a tile from its edge is meant to lie on it.
constexpr double edgeSnap = 0.02;

} // namespace

CellKinds::CellKinds(LevelBuilder& builder, const MapLayer& layer, bool solid)
    : builder_(builder), map_(builder.map), layer_(layer), solid_(solid),
      wholeCells_(solid && takesWholeCells(map_, layer)) {
    takeMaterial(layerMaterial_, layer.fields);
    if (const std::string_view role = roleNamed(layer.name);
        !solid && !namesScenery(layer.name) && (role == "pickup" || role == "hazard" || role == "ladder"))
        layerRole_ = role;
}

const CellKind& CellKinds::of(std::uint32_t cell) {
    auto found = kinds_.find(cell);
    if (found == kinds_.end()) {
        const TileUse tile = *map_.tileFor(cell);
        if (!map_.sourceOf(tile).hasPicture(tile.id) || builder_.failure) {
            noteMissingTile(builder_, layer_.line, tile);
            return missing_ = {.tile = tile};
        }
        builder_.spend(layer_.line, 16);
        found = kinds_.emplace(cell, describe(tile)).first;
    }
    return found->second;
}

CellKind CellKinds::describe(const TileUse& tile) {
    const TileSource& source = map_.sourceOf(tile);
    const TileInfo& info = source.info(tile.id);
    if (info.firstFrame)
        noteAnimation(builder_, layer_.line, tile);
    CellKind kind{
        .tile = tile, .role = namesScenery(layer_.name) ? std::string_view() : roleOfTile(info), .hasPicture = true};
    const bool namedSolid = isGroundRole(kind.role);
    if (kind.role.empty() || namedSolid)
        kind.role = layerRole_;
    kind.solid = solid_ && statedSolidity(info.fields).value_or(wholeCells_ || namedSolid || !info.collision.empty());

    const Vec2 natural = source.sizeOf(tile.id);
    const Vec2 size = tile.flipDiagonal ? Vec2{natural.y, natural.x} : natural;
    const Vec2 corner{source.sheet.offset.x, map_.tileSize.y - size.y - source.sheet.offset.y};
    kind.picture = {corner, corner + size};
    const Bounds cell{{}, map_.tileSize};
    if (map_.renderOrder != Map().renderOrder && !(cell.contains(kind.picture.min) && cell.contains(kind.picture.max)))
        builder_.note(layer_.line,
                      {JW_TEXT("Tiles that overlap are drawn right and down, not in the map's order \"%1\"."),
                       {excerpt(map_.renderOrder)}});
    const auto snapped = [](double value, double side) {
        return std::abs(value) < edgeSnap * side ? 0 : std::abs(value - side) < edgeSnap * side ? side : value;
    };
    for (const Figure& figure : info.collision) {
        Points points = pixelOutline(figure);
        for (Vec2& p : points) {
            p = {std::clamp(snapped(p.x, natural.x), -4 * natural.x, 5 * natural.x),
                 std::clamp(snapped(p.y, natural.y), -4 * natural.y, 5 * natural.y)};
            if (tile.flipDiagonal)
                std::swap(p.x, p.y);
            p = corner + Vec2{tile.flipX ? size.x - p.x : p.x, tile.flipY ? size.y - p.y : p.y};
        }
        if (!builder_.spend(layer_.line, points.size()))
            break;
        (isClosed(figure) ? kind.outlines : kind.lines).push_back(std::move(points));
    }
    if (info.collision.empty())
        kind.outlines.push_back(rectangleCorners({kind.picture.centre()}, size));
    kind.fillsCell = kind.lines.empty() && kind.outlines.size() == 1 && boundsOf(kind.outlines[0]) == cell &&
                     std::abs(signedArea(kind.outlines[0])) == map_.tileSize.x * map_.tileSize.y;
    for (const Outlines* list : {&kind.outlines, &kind.lines})
        for (const Points& points : *list)
            kind.corners += points.size();
    if (kind.solid)
        kind.material = materialIndex(info);
    return kind;
}

std::size_t CellKinds::materialIndex(const TileInfo& info) {
    Shape material = layerMaterial_;
    takeMaterial(material, info.fields);
    builder_.spend(layer_.line, materials_.size() / 16);
    const auto index = static_cast<std::size_t>(std::ranges::find(materials_, material) - materials_.begin());
    if (index == materials_.size())
        materials_.push_back(std::move(material));
    return index;
}

} // namespace jw::inline formats::tmx
