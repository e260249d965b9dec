#include "game/draw/draw_list.h"

#include "game/base/geometry.h"
#include "game/draw/clipping.h"

#include <array>

namespace jw::inline draw {
namespace {

/// Past this many pixels from the picture, floats are too coarse and painters too slow.
constexpr double farPixels = 1e6;

int sidesOfCircle(double pixelRadius) {
    return pixelRadius > 0 ? static_cast<int>(std::clamp(5 * std::sqrt(pixelRadius), 8.0, 720.0)) : 8;
}

bool holdsAll(const Bounds& box, std::span<const Vec2> points) {
    return std::ranges::all_of(points, [&](Vec2 point) { return box.contains(point); });
}

} // namespace

Colour faded(Colour colour, double opacity) {
    colour.a = opacity > 0 ? static_cast<std::uint8_t>(std::lrint(colour.a * std::min(opacity, 1.0))) : 0;
    return colour;
}

Colour mixed(Colour a, Colour b, double share) {
    const auto mix = [share](int from, int to) {
        return static_cast<std::uint8_t>(std::lrint(from + (to - from) * share));
    };
    return {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
}

Colour multiplied(Colour a, Colour b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

Placement Placement::around(const Pose& centre, Vec2 size) {
    const Pose turn{{}, centre.angle};
    const Vec2 across = turn.toWorld(Vec2{size.x, 0});
    const Vec2 down = turn.toWorld(Vec2{0, -size.y});
    return {centre.position - (across + down) / 2, across, down};
}

void DrawList::begin(const Viewport& viewport, double pixelRatio) {
    ratio_ = pixelRatio;
    width_ = static_cast<int>(std::clamp(std::ceil(viewport.size.x * ratio_ - 1e-6), 1.0, 32000.0));
    height_ = static_cast<int>(std::clamp(std::ceil(viewport.size.y * ratio_ - 1e-6), 1.0, 32000.0));
    items_.clear();
    points_.clear();
    blocks_.clear();
    texts_.clear();
    backdrop_ = {};
    opacity_ = 1;
    setViewport(viewport);
}

void DrawList::setViewport(const Viewport& viewport) {
    viewport_ = viewport;
    pixelScale_ = viewport.scale * ratio_;
    origin_ = viewport.toScreen({}) * ratio_;
}

void DrawList::block(const Bounds& bounds, Colour colour) {
    const Vec2 low = toPixels({bounds.min.x, bounds.max.y});
    const Vec2 high = toPixels({bounds.max.x, bounds.min.y});
    if (!(high.x > 0 && high.y > 0 && low.x < width_ && low.y < height_) || colour.a == 0)
        return;
    const auto snapped = [](double value, int least, int most) {
        // A little over a half, so that two edges that are one but for rounding do not part at the middle of a pixel.
        return static_cast<std::int16_t>(std::clamp<double>(value + 0.501, least, most));
    };
    Block block{snapped(low.x, 0, width_ - 1), snapped(low.y, 0, height_ - 1), 0, 0, shown(colour)};
    block.right = snapped(high.x, block.left + 1, width_);
    block.bottom = snapped(high.y, block.top + 1, height_);
    if (items_.size() == backdrop_.items || items_.back().type != DrawItem::Type::Blocks)
        items_.push_back({.first = static_cast<std::uint32_t>(blocks_.size())});
    ++items_.back().count;
    blocks_.push_back(block);
}

void DrawList::rectangle(const Pose& centre, Vec2 size, Colour colour) {
    if (centre.angle == 0)
        block(Bounds::around(centre.position, size), colour);
    else
        polygon(rectangleCorners(centre, size), colour);
}

void DrawList::roundedRectangle(const Pose& centre, Vec2 size, double radius, Colour colour) {
    radius = std::min({radius, size.x / 2, size.y / 2});
    if (!(radius * pixelScale_ >= 1.5)) {
        rectangle(centre, size, colour);
        return;
    }
    const int steps = std::max(2, sidesOfCircle(radius * pixelScale_) / 4);
    const Vec2 inner = size / 2 - Vec2{radius, radius};
    Points outline;
    double start = 0;
    for (const Vec2 corner : {inner, Vec2{-inner.x, inner.y}, -inner, Vec2{inner.x, -inner.y}}) {
        for (int i = 0; i <= steps; ++i)
            outline.push_back(centre.toWorld(corner + rotated({radius, 0}, start + 90.0 * i / steps)));
        start += 90;
    }
    polygon(outline, colour);
}

bool DrawList::loadOutline(std::span<const Vec2> outline) {
    scratch_.clear();
    Bounds extent;
    for (const Vec2 point : outline) {
        const Vec2 pixel = toPixels(point);
        if (!std::isfinite(pixel.x + pixel.y))
            return false;
        const Vec2 step = scratch_.empty() ? Vec2{1, 1} : pixel - scratch_.back();
        if (std::abs(step.x) + std::abs(step.y) > 0.3) {
            scratch_.push_back(pixel);
            extent.add(pixel);
        }
    }
    const Bounds box = screen(4);
    if (!extent.meets(box))
        return false;
    if (!box.contains(extent.min) || !box.contains(extent.max))
        clipOutline(scratch_, box);
    return scratch_.size() >= 3;
}

void DrawList::addItem(DrawItem item, std::span<const Vec2> pixels) {
    item.colour = shown(item.colour);
    item.first = static_cast<std::uint32_t>(points_.size());
    item.count = static_cast<std::uint32_t>(pixels.size());
    for (const Vec2 pixel : pixels)
        points_.push_back({static_cast<float>(pixel.x), static_cast<float>(pixel.y)});
    items_.push_back(item);
}

void DrawList::polygon(std::span<const Vec2> outline, Colour colour) {
    if (colour.a != 0 && loadOutline(outline))
        addItem({.type = DrawItem::Type::Polygon, .colour = colour}, scratch_);
}

void DrawList::disc(Vec2 centre, double radius, Colour colour) {
    const Bounds bounds = Bounds::around(centre, {2 * radius, 2 * radius});
    if (radius * pixelScale_ < 1)
        block(bounds, colour);
    else if (bounds.meets(viewport_.visible()))
        polygon(circlePoints(centre, radius, sidesOfCircle(radius * pixelScale_)), colour);
}

void DrawList::line(Vec2 from, Vec2 to, Colour colour, double width) {
    line(std::array{from, to}, false, colour, width);
}

void DrawList::line(std::span<const Vec2> points, bool closed, Colour colour, double width) {
    width *= ratio_;
    if (points.size() < 2 || colour.a == 0 || !(width > 0))
        return;
    const DrawItem item{
        .type = DrawItem::Type::Line, .colour = colour, .width = static_cast<float>(std::min(width, 2000.0))};
    const Bounds box = screen(item.width + 2);
    const auto finishRun = [&] {
        if (scratch_.size() >= 2)
            addItem(item, scratch_);
        scratch_.clear();
    };
    scratch_.clear();
    const std::size_t segments = closed ? points.size() : points.size() - 1;
    for (std::size_t i = 0; i < segments; ++i) {
        const Vec2 a = toPixels(points[i]);
        const Vec2 b = toPixels(points[(i + 1) % points.size()]);
        const auto inside = clipSegment(a, b, box);
        if (!inside || inside->from > 0)
            finishRun();
        if (!inside)
            continue;
        if (scratch_.empty())
            scratch_.push_back(lerp(a, b, inside->from));
        const Vec2 end = lerp(a, b, inside->to);
        if (distance(end, scratch_.back()) > 0.3)
            scratch_.push_back(end);
    }
    finishRun();
}

void DrawList::dashes(std::span<const Vec2> points, bool closed, Colour colour, double width) {
    constexpr double period = 10;
    const Bounds visible = viewport_.visible();
    const std::size_t segments = closed || points.empty() ? points.size() : points.size() - 1;
    for (std::size_t i = 0; i < segments; ++i) {
        const Vec2 a = points[i];
        const Vec2 b = points[(i + 1) % points.size()];
        const double count = std::max(1.0, std::round(distance(a, b) * viewport_.scale / period));
        const auto inside = clipSegment(a, b, visible);
        if (!inside || count > 1e12)
            continue;
        const Vec2 half = Vec2{width, width} / (2 * viewport_.scale);
        const auto last = static_cast<std::int64_t>(std::ceil(inside->to * count));
        for (auto n = static_cast<std::int64_t>(inside->from * count); n < last; ++n) {
            const std::array dash{lerp(a, b, (static_cast<double>(n) + 0.2) / count),
                                  lerp(a, b, (static_cast<double>(n) + 0.8) / count)};
            if (a.x == b.x || a.y == b.y) {
                const Bounds bounds = boundsOf(dash);
                block({bounds.min - half, bounds.max + half}, colour);
            } else {
                line(dash, false, colour, width);
            }
        }
    }
}

void DrawList::ring(Vec2 centre, double radius, Colour colour, double width) {
    if (viewport_.visible().grown(radius + width / viewport_.scale).contains(centre))
        line(circlePoints(centre, radius, sidesOfCircle(radius * pixelScale_)), true, colour, width);
}

void DrawList::art(Art art, const Pose& centre, Vec2 size, Colour tint) {
    picture(pictureOf(art), Placement::around(centre, size), tint, true);
}

void DrawList::picture(PictureId picture, const Placement& placement, Colour tint, bool smooth) {
    const std::array corners{toPixels(placement.corner), toPixels(placement.corner + placement.across),
                             toPixels(placement.corner + placement.down)};
    Bounds extent = boundsOf(corners);
    extent.add(corners[1] + corners[2] - corners[0]);
    const double area = std::abs(cross(corners[1] - corners[0], corners[2] - corners[0]));
    if (tint.a != 0 && area > 0.2 && extent.meets(screen(0)) && holdsAll(screen(farPixels), corners))
        addItem({.type = DrawItem::Type::Picture, .smooth = smooth, .colour = tint, .picture = picture}, corners);
}

void DrawList::pattern(PictureId picture, const Placement& placement, std::span<const Vec2> outline, Colour tint,
                       bool smooth) {
    const double area = cross(placement.across, placement.down);
    if (tint.a == 0 || !(std::abs(area) * pixelScale_ * pixelScale_ > 1e-4) || !loadOutline(outline))
        return;
    // The copy nearest the middle of the picture, so that its corners keep their precision as floats.
    const Vec2 offset = viewport_.centre - placement.corner;
    const Vec2 corner = placement.corner + placement.across * std::floor(cross(offset, placement.down) / area) +
                        placement.down * std::floor(cross(placement.across, offset) / area);
    const std::array corners{toPixels(corner), toPixels(corner + placement.across), toPixels(corner + placement.down)};
    if (!holdsAll(screen(farPixels), corners))
        return;
    scratch_.insert(scratch_.begin(), corners.begin(), corners.end());
    addItem({.type = DrawItem::Type::Pattern, .smooth = smooth, .colour = tint, .picture = picture}, scratch_);
}

void DrawList::text(std::string text, const Bounds& box, const TextStyle& style) {
    const std::array corners{toPixels({box.min.x, box.max.y}), toPixels({box.max.x, box.min.y})};
    TextStyle inPixels = style;
    inPixels.height *= pixelScale_;
    inPixels.colour = shown(style.colour);
    if (text.empty() || !(inPixels.height >= 3 && inPixels.height < 2000) || box.empty() ||
        !boundsOf(corners).meets(screen(0)) || !holdsAll(screen(farPixels), corners))
        return;
    addItem({.type = DrawItem::Type::Text, .colour = style.colour, .text = static_cast<std::uint32_t>(texts_.size())},
            corners);
    texts_.push_back({std::move(text), inPixels});
}

} // namespace jw::inline draw
