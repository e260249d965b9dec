#include "game/draw/triangle_batches.h"

#include <array>

namespace jw::inline draw {
namespace {

/// A plain shape of more pixels than this is worth a batch of its own, since it then needs no texture, nor blending
/// if it is opaque. Both count where OpenGL is done in software.
constexpr float largePlainArea = 20'000;

bool isLargeMesh(const Mesh& mesh) {
    float twiceArea = 0;
    for (std::size_t i = 0; i + 2 < mesh.size(); i += 3) {
        const PixelPoint a = mesh[i].at;
        const PixelPoint b = mesh[i + 1].at;
        const PixelPoint c = mesh[i + 2].at;
        twiceArea += std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    }
    return twiceArea >= 2 * largePlainArea;
}

Colour premultipliedBy(Colour colour, float cover) {
    const auto alpha = static_cast<std::uint8_t>(static_cast<float>(colour.a) * cover);
    return alpha == 255 ? colour : multiplied({colour.r, colour.g, colour.b}, {alpha, alpha, alpha, alpha});
}

Vec2 stepBetween(PixelPoint from, PixelPoint to) { return {to.x - from.x, to.y - from.y}; }

} // namespace

Vec2 sideLengths(std::span<const PixelPoint> corners) {
    return {length(stepBetween(corners[0], corners[1])), length(stepBetween(corners[0], corners[2]))};
}

int artSide(double pixels) {
    int side = 4;
    while (side < pixels && side < 1024)
        side *= 2;
    return side;
}

bool isLoop(std::span<const PixelPoint> points) {
    return points.size() > 3 && length(stepBetween(points.front(), points.back())) < 0.4;
}

void TriangleBatches::build(const DrawList& list, Textures& textures) {
    vertices_.clear();
    batches_.clear();
    for (const DrawItem& item : list.items())
        addItem(list, item, textures);
}

void TriangleBatches::addItem(const DrawList& list, const DrawItem& item, Textures& textures) {
    if (item.type == DrawItem::Type::Blocks) {
        for (const Block& block : list.blocksOf(item)) {
            const auto corner = [](float x, float y) { return MeshPoint{{x, y}}; };
            mesh_ = {corner(block.left, block.top),     corner(block.right, block.top),
                     corner(block.right, block.bottom), corner(block.left, block.top),
                     corner(block.right, block.bottom), corner(block.left, block.bottom)};
            addSolid(block.colour, false);
        }
        return;
    }
    const std::span<const PixelPoint> points = list.pointsOf(item);
    mesh_.clear();
    if (item.type == DrawItem::Type::Polygon) {
        addFill(mesh_, points);
        addSolid(item.colour, false);
        mesh_.clear();
        addFringe(mesh_, points);
        addSolid(item.colour, true);
    } else if (item.type == DrawItem::Type::Line) {
        const bool loop = isLoop(points);
        addStroke(mesh_, points.first(points.size() - (loop ? 1 : 0)), loop, item.width);
        addSolid(item.colour, true);
    } else if (item.type == DrawItem::Type::Text) {
        addText(list.textOf(item), points, textures);
    } else if (item.type == DrawItem::Type::Picture) {
        addPicture(textures.pictureSlot(item.picture, sideLengths(points), false), points, item.colour, item.smooth);
    } else {
        addPattern(textures.pictureSlot(item.picture, sideLengths(points), true), points, item.colour, item.smooth);
    }
}

void TriangleBatches::addText(const DrawText& text, std::span<const PixelPoint> corners, Textures& textures) {
    const float width = std::round(corners[1].x - corners[0].x);
    const float height = std::round(corners[1].y - corners[0].y);
    const PixelPoint start{std::round(corners[0].x), std::round(corners[0].y)};
    addPicture(textures.textSlot(text, {width, height}),
               std::array{start, PixelPoint{start.x + width, start.y}, PixelPoint{start.x, start.y + height}},
               text.style.colour, true);
}

void TriangleBatches::addPicture(const TextureSlot& slot, std::span<const PixelPoint> corners, Colour tint,
                                 bool smooth) {
    useTexture(slot, smooth);
    const std::array quad{
        corners[0], corners[1],
        PixelPoint{corners[1].x + corners[2].x - corners[0].x, corners[1].y + corners[2].y - corners[0].y}, corners[2]};
    const std::array u{slot.left, slot.right, slot.right, slot.left};
    const std::array v{slot.top, slot.top, slot.bottom, slot.bottom};
    const auto add = [&](std::size_t corner, PixelPoint at, float cover) {
        vertices_.push_back({at, u[corner], v[corner], premultipliedBy(tint, cover)});
    };
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3})
        add(corner, quad[corner], 1);
    if (std::abs(corners[0].x - corners[2].x) < 0.01F || std::abs(corners[0].y - corners[2].y) < 0.01F)
        return;
    mesh_.clear();
    addFringe(mesh_, quad);
    for (std::size_t i = 0; i < mesh_.size(); ++i) {
        // Each side has two triangles, whose points belong to its start or its end in this order.
        constexpr std::array<std::size_t, 6> atEnd{0, 1, 1, 0, 1, 0};
        add((i / 6 + atEnd[i % 6]) % 4, mesh_[i].at, mesh_[i].cover);
    }
}

void TriangleBatches::addPattern(const TextureSlot& slot, std::span<const PixelPoint> points, Colour tint,
                                 bool smooth) {
    const Vec2 across = stepBetween(points[0], points[1]);
    const Vec2 down = stepBetween(points[0], points[2]);
    const double area = cross(across, down);
    if (area == 0)
        return;
    useTexture(slot, smooth);
    addFill(mesh_, points.subspan(3));
    for (const MeshPoint& point : mesh_) {
        const Vec2 step = stepBetween(points[0], point.at);
        vertices_.push_back({point.at, static_cast<float>(cross(step, down) / area),
                             static_cast<float>(cross(across, step) / area), premultipliedBy(tint, 1)});
    }
}

void TriangleBatches::addSolid(Colour colour, bool fringed) {
    const bool blended = fringed || colour.a != 255;
    const Batch* last = batches_.empty() ? nullptr : &batches_.back();
    const bool canJoin = last && (last->texture == 0 ? last->blended || !blended : last->onPage);
    if (!canJoin || isLargeMesh(mesh_))
        useTexture({}, true, blended);
    const Colour whole = premultipliedBy(colour, 1);
    for (const MeshPoint& point : mesh_)
        vertices_.push_back({point.at, TextureSlot::whitePoint, TextureSlot::whitePoint,
                             point.cover == 1 ? whole : premultipliedBy(colour, point.cover)});
}

void TriangleBatches::useTexture(const TextureSlot& slot, bool smooth, bool blended) {
    const Batch* last = batches_.empty() ? nullptr : &batches_.back();
    if (!last || last->texture != slot.texture || last->smooth != smooth || last->blended != blended)
        batches_.push_back({static_cast<std::uint32_t>(vertices_.size()), slot.texture, smooth, blended, slot.onPage});
}

} // namespace jw::inline draw
