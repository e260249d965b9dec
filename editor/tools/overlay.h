#pragma once

#include "editor/tools/canvas_view.h"

#include <QColor>

#include <span>

class QPainter;

namespace jw::inline tools {

/// The colours of what lies over the level. They are the same in every palette, since the level is.
namespace ink {
inline constexpr QColor selection{0x1e, 0x8f, 0xff};
inline constexpr QColor hover{0x7c, 0xd4, 0xff};
inline constexpr QColor guide{0xff, 0x3d, 0xa6};
inline constexpr QColor path{0x9a, 0x5c, 0xf0};
inline constexpr QColor wire{0xff, 0x9f, 0x1a};
inline constexpr QColor joint{0x0e, 0xb5, 0x8d};
inline constexpr QColor error{0xe5, 0x39, 0x35};
inline constexpr QColor warning{0xf2, 0xb0, 0x1e};
} // namespace ink

enum class GripLook : std::uint8_t { Square, Round, Diamond, Plus, Turn, Cross };

/// Draws over the level: places are in the world, and widths and sizes are in pixels.
class Overlay {
public:
    Overlay(QPainter& painter, const CanvasView& view) : painter_(painter), view_(view) {}

    /// In screen points, antialiased.
    QPainter& painter() { return painter_; }
    const CanvasView& view() const { return view_; }

    void line(Vec2 from, Vec2 to, QColor colour, Qt::PenStyle style = Qt::SolidLine, double width = 1.5);
    void polyline(std::span<const Vec2> points, QColor colour, Qt::PenStyle style = Qt::SolidLine, double width = 1.5);
    /// `fill` is the opacity of the inside.
    void outline(std::span<const Vec2> points, QColor colour, double fill = 0, Qt::PenStyle style = Qt::SolidLine);
    void box(const Bounds& bounds, QColor colour, double fill = 0, Qt::PenStyle style = Qt::SolidLine);
    void arrow(Vec2 from, Vec2 to, QColor colour, Qt::PenStyle style = Qt::SolidLine);
    void grip(Vec2 at, GripLook look, QColor colour, bool lit = false);
    /// Plain text on a dark plate, centred `shift` pixels from the place.
    void label(Vec2 at, const QString& text, QPointF shift = {0, -20});

private:
    QPainter& painter_;
    const CanvasView& view_;
};

} // namespace jw::inline tools
