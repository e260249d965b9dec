#include "game/base/geometry.h"
#include "game/draw/looks/looks.h"
#include "game/level/objects/extent.h"

namespace jw::inline draw {
namespace {

using palette::Finish;

double edgeOfSlab(const Brush& brush, Vec2 size) {
    return std::min(std::max(0.035, brush.pixel()), std::min(size.x, size.y) / 5);
}

/// A box with a dark edge, a lit top and a shaded foot.
void drawSlab(const Brush& brush, Vec2 size, Colour colour, double radius) {
    const double edge = edgeOfSlab(brush, size);
    const Vec2 inner = size - Vec2{2 * edge, 2 * edge};
    brush.rounded({}, size, radius, palette::darker(colour, 0.55));
    brush.rounded({}, inner, radius - edge, colour);
    const Vec2 strip{inner.x - std::min(radius, inner.x / 2), std::min(0.05, inner.y / 4)};
    if (brush.shows(strip.y * 3)) {
        brush.box({0, (inner.y - strip.y) / 2}, strip, palette::lighter(colour, 0.4));
        brush.box({0, (strip.y - inner.y) / 2}, strip, palette::darker(colour, 0.18));
    }
}

void drawEndRivets(const Brush& brush, Vec2 size) {
    const double side = std::min({0.11, size.y * 0.42, size.x * 0.42});
    if (!brush.shows(side))
        return;
    const Vec2 corner{size.x / 2 - std::min(0.16, size.x / 2), size.y > 0.6 ? size.y / 2 - 0.17 : 0};
    for (const double x : {-corner.x, corner.x}) {
        brush.art(Art::Rivet, {x, corner.y}, {side, side});
        if (corner.y > 0)
            brush.art(Art::Rivet, {x, -corner.y}, {side, side});
    }
}

void drawBoards(const Brush& brush, Vec2 size, Colour colour) {
    drawSlab(brush, size, colour, 0);
    if (size.y > 0.45 && brush.shows(0.15)) {
        brush.steps(&Vec2::y, size.y, 0.28, [&](double y, double each) {
            if (y + each < size.y / 2)
                brush.box({0, y + each / 2}, {size.x - 0.07, 0.025}, palette::darker(colour, 0.25));
        });
    }
    drawEndRivets(brush, size);
}

void drawLedge(const Brush& brush, Vec2 size, Colour colour) {
    const double thickness = std::min(size.y, 0.2);
    const double underside = size.y / 2 - thickness;
    if (size.y > 0.3)
        brush.box({}, size, faded(colour, 0.25));
    for (const double side : {-1.0, 1.0}) {
        const double x = side * std::max(size.x / 2 - 0.3, 0.0);
        brush.polygon(std::array{Vec2{x - 0.1, underside + 0.02}, Vec2{x + 0.1, underside + 0.02},
                                 Vec2{x + side * 0.1, underside - 0.16}},
                      palette::darker(colour, 0.45));
    }
    brush.steps(&Vec2::x, size.x, std::max(0.7, 8 * brush.pixel()), [&](double x, double each) {
        drawSlab(brush.at({{x, underside + thickness / 2}}), {each + 0.02, thickness}, colour, 0);
    });
}

void drawBelt(const Brush& brush, Vec2 size, Colour colour, double speed) {
    const double height = std::min(size.y, 0.45);
    if (size.y > height)
        drawSlab(brush, size, palette::lighter(colour, 0.25), 0.06);
    const Brush belt = brush.at({{0, (size.y - height) / 2}});
    belt.rounded({}, {size.x, height}, height / 2, palette::ink);
    belt.rounded({}, {size.x - 0.1, height - 0.1}, height / 2, colour);
    if (!brush.shows(height / 3))
        return;
    const double run = size.x - 2.2 * height;
    const double mark = height * 0.5;
    belt.steps(&Vec2::x, run, 0.45, [&](double x, double each) {
        const double shift = brush.seconds * speed / each + 0.5;
        belt.art(Art::Chevron, {x + (shift - std::floor(shift) - 0.5) * each, 0}, {speed > 0 ? mark : -mark, mark},
                 palette::gold);
    });
    for (const double side : {-1.0, 1.0}) {
        belt.art(Art::Cog, {side * std::max(size.x - height, 0.0) / 2, 0}, Vec2{height, height} * 0.78, rgb(0xc9d2e3),
                 -toDegrees(brush.seconds * speed * 2 / height));
    }
}

void drawSpringboard(const Brush& brush, Vec2 size, Colour colour) {
    const double pad = std::min(0.15, size.y * 0.4);
    const double coil = std::min(size.y - pad * 1.6, 0.5);
    const double base = size.y - pad - coil;
    brush.steps(&Vec2::x, size.x * 0.85, 0.45, [&](double x, double each) {
        brush.art(Art::Spring, {x, size.y / 2 - pad - coil / 2}, {each * 0.8, coil + 0.03});
    });
    drawSlab(brush.at({{0, (base - size.y) / 2}}), {size.x, base}, palette::lighter(palette::belt, 0.2), 0.03);
    drawSlab(brush.at({{0, (size.y - pad) / 2}}), {size.x, pad}, colour, 0.07);
}

void drawCrumbling(const Brush& brush, Vec2 size, Colour colour, double crumbled) {
    brush.steps(&Vec2::x, size.x, std::max(0.6, 8 * brush.pixel()), [&](double x, double each) {
        const double luck = scatter(cellOf((brush.frame.position.x + x) * 7));
        const Vec2 shake = Vec2{std::sin(brush.seconds * 60 + luck * 9), -2 * luck} * (0.03 * crumbled);
        const Brush stone = brush.at({Vec2{x, 0} + shake, (luck - 0.5) * 10 * crumbled});
        drawSlab(stone, {each, size.y}, colour, 0.06);
        const double height = std::min(size.y, 0.7) * 0.9;
        if (brush.shows(height / 2))
            stone.art(Art::Cracks, {0, (size.y * 0.95 - height) / 2}, {each * (luck < 0.5 ? 0.8 : -0.8), height});
    });
}

/// Bars that run along its longer side, between two beams.
void drawBars(const Brush& brush, Vec2 size, Colour colour) {
    if (size.x > size.y)
        return drawBars(brush.at({{}, 90}), {size.y, size.x}, colour);
    const Colour iron = mixed(rgb(0x8f9cc0), colour, 0.35);
    brush.box({}, size, faded(palette::ink, 0.55));
    brush.steps(&Vec2::x, size.x, std::max(0.24, 5 * brush.pixel()), [&](double x, double each) {
        brush.box({x, 0}, {each * 0.6, size.y}, palette::ink);
        brush.box({x, 0}, {each * 0.36, size.y}, iron);
    });
    const double beam = std::min(0.24, size.y / 5);
    for (const double side : {-1.0, 1.0})
        drawSlab(brush.at({{0, side * (size.y - beam) / 2}}), {size.x, beam}, colour, 0.04);
}

void drawRectangleAs(Finish finish, const Brush& brush, const Body& body, const Shape& shape, double crumbled) {
    const Vec2 size = shape.size;
    const Colour colour = palette::colourOf(body, shape);
    switch (finish) {
    case Finish::Gate: drawBars(brush, size, colour); break;
    case Finish::Wood:
        if (body.colour.a != 0)
            drawSlab(brush, size, colour, 0);
        else if (size.x < 1.5 * size.y && size.y < 1.5 * size.x)
            brush.art(Art::Crate, {}, size, shape.density >= 10 ? rgb(0x8f9cc0) : Colour{});
        else if (size.x >= size.y)
            drawBoards(brush, size, colour);
        else
            drawBoards(brush.at({{}, 90}), {size.y, size.x}, colour);
        break;
    case Finish::Steel:
        drawSlab(brush, size, colour, 0.08);
        if (size.x > 1 && size.y > 0.15)
            brush.rounded({}, {std::min(size.x * 0.3, 0.7), std::min(size.y * 0.28, 0.09)}, 0.04, palette::gold);
        drawEndRivets(brush, size);
        break;
    case Finish::Ledge: drawLedge(brush, size, colour); break;
    case Finish::Belt: drawBelt(brush, size, colour, shape.conveyor); break;
    case Finish::Springboard: drawSpringboard(brush, size, colour); break;
    case Finish::Crumbling: drawCrumbling(brush, size, colour, crumbled); break;
    case Finish::Earth:
    case Finish::Painted:
    case Finish::Ice:
    case Finish::Rubber: drawSlab(brush, size, colour, 0.05); break;
    }
}

} // namespace

void drawShape(const Brush& brush, const Body& body, const Shape& shape, double crumbled) {
    const Brush own = brush.at(shape.pose());
    const Colour colour = palette::colourOf(body, shape);
    const Finish finish = palette::finishOf(body, shape);
    if (shape.type == ShapeType::Chain) {
        const bool grassy = finish == Finish::Earth;
        own.line(shape.points, shape.loop, 0.11, palette::darker(grassy ? palette::leaf : colour, 0.5));
        own.line(shape.points, shape.loop, 0.06, grassy ? palette::leaf : colour);
    } else if (shape.sensor) {
        const Points outline = transformed(shapeOutline(shape), brush.frame);
        brush.list.polygon(outline, faded(palette::gold, 0.15 * brush.opacity));
        brush.list.dashes(outline, true, faded(palette::gold, brush.opacity));
    } else if (shape.type == ShapeType::Circle) {
        own.art(Art::Ball, {}, Vec2{2, 2} * shape.radius, colour);
    } else if (shape.type == ShapeType::Polygon) {
        own.polygon(shape.points, colour);
        own.line(shape.points, true, 0.035, palette::darker(colour, 0.55));
    } else if (!own.shows(std::min(shape.size.x, shape.size.y) / 1.6) || brush.opacity < 1) {
        own.box({}, shape.size, colour);
    } else {
        drawRectangleAs(finish, own, body, shape, crumbled);
    }
}

void drawShapeEdge(const Brush& brush, const Shape& shape) {
    brush.line(shapeOutline(shape), shape.type != ShapeType::Chain || shape.loop, 0, rgb(0x35d0e8, 200));
}

} // namespace jw::inline draw
