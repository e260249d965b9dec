#include "game/draw/looks/dress_look.h"

#include "game/base/geometry.h"
#include "game/draw/clipping.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/tilesets.h"

#include <algorithm>
#include <bit>

namespace jw::inline draw {
namespace {

/// A side that rises faster than this is a wall.
constexpr double steepestStrip = 3;
/// Cutting each side's strip to the outline takes as many steps as the outline has points.
constexpr std::size_t mostPointsToCutBy = 400;

/// The likeliest of the rules for that part of a full cell whose masks are nearest in the bits that count.
const TileRule* nearestDressRule(const Material& material, Quarter part, int mask, int counted) {
    const auto rank = [&](const TileRule& rule) {
        return std::pair(std::popcount(static_cast<unsigned>((rule.mask ^ mask) & counted)), -rule.weight);
    };
    const TileRule* best = nullptr;
    for (const TileRule& rule : material.rules)
        if (rule.shape == CellShape::Full && rule.serves == part && (!best || rank(rule) < rank(*best)))
            best = &rule;
    return best;
}

/// In a sheet that is made of quarters, the four of an edge or of the inside lie together, astride its tiles.
std::optional<TilePicture> joinedQuarters(const Material& material, const Tileset& tileset, int mask) {
    constexpr std::array<std::pair<Quarter, int>, 4> neighbours{
        {{Quarter::TopLeft, 193}, {Quarter::TopRight, 7}, {Quarter::BottomLeft, 112}, {Quarter::BottomRight, 28}}};
    Bounds all;
    for (const auto& [part, counted] : neighbours) {
        const TileRule* rule = nearestDressRule(material, part, mask, counted);
        if (!rule)
            return std::nullopt;
        const PixelRect crop = pictureOfTile(tileset, rule->tile).crop;
        const Vec2 half{crop.width / 2.0, crop.height / 2.0};
        const Vec2 corner{crop.x +
                              (rule->takes == Quarter::TopRight || rule->takes == Quarter::BottomRight ? half.x : 0),
                          crop.y + (rule->takes >= Quarter::BottomLeft ? half.y : 0)};
        all.add(Bounds{corner, corner + half});
    }
    if (all.size() != Vec2{1.0 * tileset.tileWidth, 1.0 * tileset.tileHeight})
        return std::nullopt;
    return TilePicture{
        tileset.image,
        {static_cast<int>(all.min.x), static_cast<int>(all.min.y), tileset.tileWidth, tileset.tileHeight}};
}

DressLook::Patch patchFor(PictureSource& pictures, const Material& material, const Tileset& tileset, int mask) {
    const TileRule* whole = nearestDressRule(material, Quarter::Whole, mask, 255);
    if (const auto joined = whole && whole->mask == mask ? std::nullopt : joinedQuarters(material, tileset, mask))
        return {pictures.part(std::string(joined->image), joined->crop)};
    const TileRule& rule = whole ? *whole : material.rules.front();
    const TilePicture tile = pictureOfTile(tileset, rule.tile);
    return {pictures.part(std::string(tile.image), tile.crop), rule.flipX, rule.flipY};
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
        const auto layLevel = [&](Points level) {
            for (Vec2& point : level)
                point.y += left.y + slope * (point.x - left.x);
            lay(cloth_.top, {cloth_.origin.x, left.y + slope * (cloth_.origin.x - left.x) + above}, slope, level);
        };
        const auto band = [&](double top, double bottom) {
            return Points{{left.x, top}, {right.x, top}, {right.x, bottom}, {left.x, bottom}};
        };
        if (inside.empty())
            return layLevel(band(above, above - cloth_.cell.y));
        for (Vec2& point : inside)
            point.y -= left.y + slope * (point.x - left.x);
        clipOutline(inside, {{left.x - overlap, above - cloth_.cell.y}, {right.x + overlap, 0}});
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
    const Object* art =
        material && !material->rules.empty() && !material->tileset.empty() ? level_.find(material->tileset) : nullptr;
    const Tileset* tileset = art ? art->as<Tileset>() : nullptr;
    if (!tileset)
        return place->second;
    const bool dual = material->grid == TileGrid::Dual;
    Cloth cloth{patchFor(pictures_, *material, *tileset, dual ? 15 : 255),
                patchFor(pictures_, *material, *tileset, dual ? 12 : 124), dual};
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
