#include "game/draw/looks/dress_look.h"

#include "game/base/geometry.h"
#include "game/draw/clipping.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/terrain_pictures.h"

#include <algorithm>

namespace jw::inline draw {
namespace {

/// A side that rises faster than this is a wall.
constexpr double steepestStrip = 3;
/// Cutting each side's strip to the outline takes as many steps as the outline has points.
constexpr std::size_t mostPointsToCutBy = 400;

/// What the material shows in the middle column of a painted block, in that row.
DressLook::Patch patchFor(const Level& level, PictureSource& pictures, const std::string& material, int row) {
    Terrain block{.materials = {material}};
    for (int each = 0; each < 3; ++each)
        block.rows.push_back({.row = each, .cells = {TileRun{1, 3}}});
    std::optional<TerrainPicture> first;
    Bounds pixels;
    forEachTerrainPicture(level, Object::make({}, {}, std::move(block)), {0, 0, 3, 3},
                          [&](const TerrainPicture& shown) {
                              if (shown.cell != CellPlace{1, row})
                                  return;
                              first = first.value_or(shown);
                              const PixelRect crop = pictureOfTile(*shown.tileset, shown.index).crop;
                              for (const Vec2 share : {shown.part.min, shown.part.max})
                                  pixels.add(Vec2{crop.x + share.x * crop.width, crop.y + share.y * crop.height});
                          });
    if (!first)
        return {};
    TilePicture tile = pictureOfTile(*first->tileset, first->index);
    // In a sheet that is made of quarters, the four of an edge or of the inside lie together, astride its tiles.
    if (pixels.size() == Vec2{1.0 * tile.crop.width, 1.0 * tile.crop.height}) {
        tile.crop.x = static_cast<int>(pixels.min.x);
        tile.crop.y = static_cast<int>(pixels.min.y);
    }
    return {pictures.part(tile), first->flipX, first->flipY};
}

/// Draws one shape. It works with the body as placed, and carries the result to where the body is now.
class ShapeDresser {
public:
    ShapeDresser(const Brush& brush, const Pose& placed, const DressLook::Cloth& cloth)
        : brush_(brush.at(placed.toLocal(Pose{}))), cloth_(cloth), view_(brush_.visible().grown(cloth.cell.y)) {}

    void dress(Points outline, bool closed) const {
        if (outline.size() < 2 || !boundsOf(outline).meets(view_))
            return;
        if (closed && signedArea(outline) > 0)
            std::ranges::reverse(outline);
        if (closed)
            lay(cloth_.fill, cloth_.origin, 0, outline);
        for (std::size_t i = closed ? 0 : 1; i < outline.size(); ++i) {
            Vec2 left = outline[(i + outline.size() - 1) % outline.size()];
            Vec2 right = outline[i];
            if (!closed && left.x > right.x)
                std::swap(left, right);
            if (std::abs(right.y - left.y) < steepestStrip * (right.x - left.x) && clipSegment(left, right, view_))
                layStrip(left, right, closed && outline.size() <= mostPointsToCutBy ? outline : Points());
        }
    }

private:
    /// Sheared, not turned, so that the strips of two sides meet without a gap.
    void layStrip(Vec2 left, Vec2 right, Points inside) const {
        const double slope = (right.y - left.y) / (right.x - left.x);
        const double above = cloth_.dual ? cloth_.cell.y / 2 : 0;
        const double overlap = brush_.pixel() / 2;
        // The strip keeps clear of the copies above and below it, which would show as hairlines.
        const double margin = std::min(brush_.pixel() * (1 + std::abs(slope)) * 0.75, cloth_.cell.y / 16);
        const double depth = above - cloth_.cell.y + 2 * margin;
        const auto layLevel = [&](Points level) {
            for (Vec2& point : level)
                point.y += left.y + slope * (point.x - left.x);
            lay(cloth_.top, {cloth_.origin.x, left.y + slope * (cloth_.origin.x - left.x) + above + margin}, slope,
                level);
        };
        const auto band = [&](double top, double bottom) {
            return Points{{left.x, top}, {right.x, top}, {right.x, bottom}, {left.x, bottom}};
        };
        if (inside.empty())
            return layLevel(band(above, depth));
        for (Vec2& point : inside)
            point.y -= left.y + slope * (point.x - left.x);
        clipOutline(inside, {{left.x - overlap, depth}, {right.x + overlap, 0}});
        layLevel(std::move(inside));
        if (above > 0)
            layLevel(band(above, -overlap));
    }

    /// Fills the outline with copies, one of which has its top left at `corner`.
    void lay(const DressLook::Patch& patch, Vec2 corner, double slope, const Points& outline) const {
        const Vec2 across = Vec2{1, slope} * (patch.flipX ? -cloth_.cell.x : cloth_.cell.x);
        const Vec2 down{0, patch.flipY ? cloth_.cell.y : -cloth_.cell.y};
        const Pose& frame = brush_.frame;
        if (outline.size() >= 3)
            brush_.list.pattern(patch.picture.id,
                                {frame.toWorld(corner), rotated(across, frame.angle), rotated(down, frame.angle)},
                                transformed(outline, frame), faded({}, brush_.opacity), false);
    }

    Brush brush_;
    const DressLook::Cloth& cloth_;
    Bounds view_;
};

} // namespace

const std::optional<DressLook::Cloth>& DressLook::clothOf(const std::string& id) {
    const auto [place, added] = cloths_.try_emplace(id);
    const Object* named = added ? level_.find(id) : nullptr;
    const Material* material = named ? named->as<Material>() : nullptr;
    if (!material || !artOf(level_, *material))
        return place->second;
    const bool dual = material->grid == TileGrid::Dual;
    Cloth cloth{patchFor(level_, pictures_, id, 1), patchFor(level_, pictures_, id, 0), dual};
    for (const Handle handle : level_.ofKind(Kind::Terrain)) {
        const Terrain& terrain = *level_[handle].as<Terrain>();
        if (std::ranges::count(terrain.materials, id) > 0 && terrain.cell.x > 0 && terrain.cell.y > 0) {
            cloth.origin = level_[handle].position;
            cloth.cell = terrain.cell;
            break;
        }
    }
    if (dual)
        cloth.origin += cloth.cell / 2;
    return place->second = cloth;
}

void DressLook::draw(const Brush& brush, const Object& object, const Body& body) {
    const ShapeDresser dresser(brush, object.pose(), *clothOf(body.material));
    for (const Shape& shape : body.shapes)
        if (!shape.sensor)
            dresser.dress(transformed(shapeOutline(shape, 48), object.pose()),
                          shape.type != ShapeType::Chain || shape.loop);
}

} // namespace jw::inline draw
