#include "editor/canvas/rulers.h"

#include "editor/tools/overlay.h"

#include <QLocale>
#include <QPainter>
#include <QPalette>

namespace jw {
namespace {

/// Calls `visit` with the number and the value of each multiple of `step` between two values.
template <class Visit> void forEachMultiple(double low, double high, double step, Visit visit) {
    for (auto i = static_cast<std::int64_t>(std::ceil(low / step)); static_cast<double>(i) * step <= high; ++i)
        visit(i, static_cast<double>(i) * step);
}

/// 1, 2 or 5 times a power of ten.
double roundStepAbove(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/// Darkens what is light and lightens what is dark, so that a line shows on any sky. `strength` is out of 256.
QRgb shaded(QRgb pixel, std::uint32_t strength) {
    const std::uint32_t towards = (pixel & 0xff00) > 0x6000 ? 0 : strength;
    const std::uint32_t redBlue = ((pixel & 0xff00ff) * (256 - strength) + 0xff00ff * towards) >> 8 & 0xff00ff;
    const std::uint32_t green = ((pixel & 0xff00) * (256 - strength) + 0xff00 * towards) >> 8 & 0xff00;
    return 0xff000000 | redBlue | green;
}

} // namespace

void paintGrid(QImage& picture, const CanvasView& view, double grid) {
    double step = grid;
    while (step * view.zoom < 10)
        step *= 4;
    const Bounds visible = view.visible();
    const double ratio = picture.devicePixelRatio();
    const auto strengthOf = [](std::int64_t i) { return i == 0 ? 56U : i % 4 == 0 ? 20U : 8U; };
    std::vector<std::pair<int, std::uint32_t>> columns;
    forEachMultiple(visible.min.x, visible.max.x, step, [&](std::int64_t i, double x) {
        if (const int column = qRound(view.toScreen({x, 0}).x() * ratio); column >= 0 && column < picture.width())
            columns.emplace_back(column, strengthOf(i));
    });
    std::vector<std::uint32_t> rows(static_cast<std::size_t>(picture.height()));
    forEachMultiple(visible.min.y, visible.max.y, step, [&](std::int64_t i, double y) {
        if (const int row = qRound(view.toScreen({0, y}).y() * ratio); row >= 0 && row < picture.height())
            rows[static_cast<std::size_t>(row)] = strengthOf(i);
    });
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (const auto& [x, strength] : columns)
            pixels[x] = shaded(pixels[x], strength);
        if (const std::uint32_t strength = rows[static_cast<std::size_t>(y)])
            for (int x = 0; x < width; ++x)
                pixels[x] = shaded(pixels[x], strength);
    }
}

void paintRulers(QPainter& painter, const CanvasView& view, const QPalette& palette, const Bounds& selection,
                 std::optional<Vec2> pointer) {
    const Bounds visible = view.visible();
    const double step = roundStepAbove(view.metres(64));
    QFont font = painter.font();
    font.setPixelSize(10);
    QColor faint = palette.color(QPalette::WindowText);
    faint.setAlpha(110);
    QColor span = ink::selection;
    span.setAlpha(70);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const bool across = axis == &Vec2::x;
        const double extent = across ? view.size.width() : view.size.height();
        const auto place = [&](double value) {
            const double pixels = across ? view.toScreen({value, 0}).x() : extent - view.toScreen({0, value}).y();
            return std::round(std::clamp(pixels, -100.0, extent + 100));
        };
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setFont(font);
        // The left ruler is the top one, turned to read upwards.
        if (!across) {
            painter.translate(0, extent);
            painter.rotate(-90);
        }
        painter.fillRect(QRectF(0, 0, extent, rulerWidth), palette.window());
        if (!selection.empty())
            painter.fillRect(
                QRectF(QPointF(place(selection.min.*axis), 0), QPointF(place(selection.max.*axis), rulerWidth)), span);
        painter.fillRect(QRectF(0, rulerWidth - 1, extent, 1), faint);
        painter.setPen(palette.color(QPalette::WindowText));
        forEachMultiple(visible.min.*axis - step, visible.max.*axis, step / 5, [&](std::int64_t i, double value) {
            const double tick = i % 5 == 0 ? 14 : 4;
            painter.fillRect(QRectF(place(value), rulerWidth - 1 - tick, 1, tick), faint);
            if (i % 5 == 0)
                painter.drawText(QPointF(place(value) + 3, 12), QLocale().toString(value, 'g', 9));
        });
        if (pointer)
            painter.fillRect(QRectF(place((*pointer).*axis), 0, 1, rulerWidth), ink::guide);
        painter.restore();
    }
    painter.fillRect(QRect(0, 0, rulerWidth, rulerWidth), palette.window());
}

} // namespace jw
