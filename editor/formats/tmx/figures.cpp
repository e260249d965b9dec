#include "editor/formats/tmx/figures.h"

#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <charconv>

namespace jw::inline formats::tmx {
namespace {

constexpr int ellipseSides = 24;

Points ellipsePoints(Vec2 size) {
    Points points = circlePoints({}, 0.5, ellipseSides);
    for (Vec2& point : points)
        point = {point.x * size.x, point.y * size.y};
    return points;
}

bool isBoxed(const Figure& figure) { return figure.form == Form::Rect || figure.form == Form::Ellipse; }

double asTiledKeeps(double value) { return std::abs(value) < 1e9 ? *parseNumber(sixDigits(tidied(value))) : 0; }
Vec2 asTiledKeeps(Vec2 point) { return {asTiledKeeps(point.x), asTiledKeeps(point.y)}; }

} // namespace

double tidied(double value) { return std::round(value * 1e7) / 1e7 + 0.0; }
Vec2 tidied(Vec2 point) { return {tidied(point.x), tidied(point.y)}; }

std::string sixDigits(double value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::general, 6).ptr};
}

Failure checkPixelsPerMetre(double pixelsPerMetre) {
    if (!(pixelsPerMetre >= 1 && pixelsPerMetre <= 10'000))
        return Problem{
            .code = "bad-option",
            .message = {JW_TEXT("Pixels per metre must be from 1 to 10000, not %1."), {formatRounded(pixelsPerMetre)}}};
    return {};
}

Pose Scale::poseOf(const Figure& figure) const {
    const Vec2 toCentre = isBoxed(figure) ? rotated(figure.size / 2, figure.rotation) : Vec2{};
    return {toWorld(figure.position + toCentre), 0 - figure.rotation};
}

void Scale::reshape(Shape& shape, const Figure& figure) const {
    const Vec2 size = sizeToWorld({std::abs(figure.size.x), std::abs(figure.size.y)});
    if (figure.form == Form::Ellipse && size.x == size.y) {
        shape.type = ShapeType::Circle;
        shape.radius = size.x / 2;
    } else if (figure.form == Form::Ellipse) {
        shape.type = ShapeType::Polygon;
        shape.points = ellipsePoints(size);
        for (Vec2& point : shape.points)
            point = tidied(point);
    } else if (figure.form == Form::Polygon || figure.form == Form::Polyline) {
        shape.type = figure.form == Form::Polygon && !shape.loop ? ShapeType::Polygon : ShapeType::Chain;
        shape.points.clear();
        for (const Vec2 point : figure.points)
            shape.points.push_back(offsetToWorld(point));
    } else if (figure.form == Form::Rect) {
        shape.type = ShapeType::Rect;
        shape.size = size;
    }
}

Figure Scale::pointAt(const Pose& pose) const {
    return {Form::Point, asTiledKeeps(toPixels(pose.position)), {}, asTiledKeeps(-pose.angle), {}};
}

Figure Scale::figureOf(const Shape& shape, const Pose& pose) const {
    Figure figure = pointAt(pose);
    if (shape.type == ShapeType::Rect || shape.type == ShapeType::Circle) {
        const bool round = shape.type == ShapeType::Circle;
        const Vec2 size = (round ? Vec2{2 * shape.radius, 2 * shape.radius} : shape.size) * pixelsPerMetre;
        figure.form = round ? Form::Ellipse : Form::Rect;
        figure.size = asTiledKeeps(size);
        figure.position = asTiledKeeps(toPixels(pose.position) - rotated(size / 2, -pose.angle));
    } else if (!shape.points.empty() && shape.points.size() <= limits::outlineVertices) {
        figure.form = shape.type == ShapeType::Polygon || shape.loop ? Form::Polygon : Form::Polyline;
        for (const Vec2 point : shape.points)
            figure.points.push_back(asTiledKeeps(offsetToPixels(point)));
    }
    return figure;
}

Points pixelOutline(const Figure& figure) {
    const Pose frame{figure.position, figure.rotation};
    if (figure.form == Form::Ellipse)
        return transformed(ellipsePoints(figure.size), frame.toWorld(Pose{figure.size / 2}));
    if (figure.form == Form::Rect)
        return rectangleCorners(frame.toWorld(Pose{figure.size / 2}), figure.size);
    return transformed(figure.points, frame);
}

bool isClosed(const Figure& figure) {
    if (figure.form != Form::Polyline)
        return figure.form != Form::Point;
    return figure.points.size() > 3 && distance(figure.points.front(), figure.points.back()) < 1;
}

} // namespace jw::inline formats::tmx
