#pragma once

#include "game/draw/looks/palette.h"

namespace jw::inline draw {

/// The same number from 0 to 1 for the same arguments: scatters decoration without any state.
double scatter(std::int64_t a, std::int64_t b = 0);
/// The whole number at or below it, for any value.
std::int64_t cellOf(double value);

/// Draws in an object's own frame, in metres.
struct Brush {
    DrawList& list;
    Pose frame;
    double opacity = 1;
    double seconds = 0;

    /// One logical pixel.
    double pixel() const { return 1 / list.viewport().scale; }
    /// Whether a detail of that size would show.
    bool shows(double metres) const { return metres > 2.5 * pixel(); }
    Brush at(const Pose& local) const { return {list, frame.toWorld(local), opacity, seconds}; }
    /// The view, or somewhat more, in this frame.
    Bounds visible() const;

    void box(Vec2 centre, Vec2 size, Colour colour) const;
    void rounded(Vec2 centre, Vec2 size, double radius, Colour colour) const;
    void disc(Vec2 centre, double radius, Colour colour) const;
    void polygon(std::span<const Vec2> outline, Colour colour) const;
    /// Never thinner than a pixel.
    void line(std::span<const Vec2> points, bool closed, double thickness, Colour colour) const;
    void line(Vec2 from, Vec2 to, double thickness, Colour colour) const;
    void art(Art art, Vec2 centre, Vec2 size, Colour tint = {}, double angle = 0) const;
    /// A see-through box with a dashed edge, for what only the designer sees.
    void area(Vec2 centre, Vec2 size, Colour colour) const;

    /// Parts a length about the origin into equal steps near `step`, and visits the middle of each one in view.
    template <class Visit> void steps(double Vec2::*axis, double length, double step, Visit visit) const {
        const double count = std::max(1.0, std::round(length / step));
        const double each = length / count;
        if (!(each > pixel()))
            return;
        const Bounds view = visible();
        const std::int64_t last = std::min(cellOf(count) - 1, cellOf((view.max.*axis + length / 2) / each) + 1);
        for (auto i = std::max<std::int64_t>(0, cellOf((view.min.*axis + length / 2) / each) - 1); i <= last; ++i)
            visit((static_cast<double>(i) + 0.5) * each - length / 2, each);
    }
};

} // namespace jw::inline draw
