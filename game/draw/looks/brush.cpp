#include "game/draw/looks/brush.h"

#include "game/base/geometry.h"

namespace jw::inline draw {

double scatter(std::int64_t a, std::int64_t b) {
    std::uint64_t bits =
        static_cast<std::uint64_t>(a) * 0x9e3779b97f4a7c15U + (static_cast<std::uint64_t>(b) + 1) * 0xd1b54a32d192ed03U;
    bits = (bits ^ (bits >> 31)) * 0xd6e8feb86659fd93U;
    bits = (bits ^ (bits >> 29)) * 0xd6e8feb86659fd93U;
    return static_cast<double>(bits >> 11) * 0x1p-53;
}

std::int64_t cellOf(double value) {
    return std::isnan(value) ? 0 : static_cast<std::int64_t>(std::floor(std::clamp(value, -1e15, 1e15)));
}

Bounds Brush::visible() const {
    const Viewport& view = list.viewport();
    return rectangleBounds(frame.toLocal(Pose{view.centre}), view.size / view.scale);
}

void Brush::box(Vec2 centre, Vec2 size, Colour colour) const {
    list.rectangle(frame.toWorld(Pose{centre}), size, faded(colour, opacity));
}

void Brush::rounded(Vec2 centre, Vec2 size, double radius, Colour colour) const {
    if (size.x > 0 && size.y > 0)
        list.roundedRectangle(frame.toWorld(Pose{centre}), size, radius, faded(colour, opacity));
}

void Brush::disc(Vec2 centre, double radius, Colour colour) const {
    list.disc(frame.toWorld(centre), radius, faded(colour, opacity));
}

void Brush::polygon(std::span<const Vec2> outline, Colour colour) const {
    list.polygon(transformed(outline, frame), faded(colour, opacity));
}

void Brush::line(std::span<const Vec2> points, bool closed, double thickness, Colour colour) const {
    list.line(transformed(points, frame), closed, faded(colour, opacity), std::max(1.0, thickness / pixel()));
}

void Brush::line(Vec2 from, Vec2 to, double thickness, Colour colour) const {
    list.line(frame.toWorld(from), frame.toWorld(to), faded(colour, opacity), std::max(1.0, thickness / pixel()));
}

void Brush::art(Art art, Vec2 centre, Vec2 size, Colour tint, double angle) const {
    list.art(art, frame.toWorld(Pose{centre, angle}), size, faded(tint, opacity));
}

void Brush::area(Vec2 centre, Vec2 size, Colour colour) const {
    box(centre, size, faded(colour, 0.18));
    list.dashes(rectangleCorners(frame.toWorld(Pose{centre}), size), true, faded(colour, opacity), 1.5);
}

} // namespace jw::inline draw
