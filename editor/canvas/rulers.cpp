#include "editor/canvas/rulers.h"

#include "editor/tools/overlay.h"

#include <QLocale>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace jw::inline canvas {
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

void shadeRow(QRgb* pixels, int width, std::uint32_t strength) {
    // The compiler turns a loop of a fixed length into vector instructions.
    constexpr int batch = 8;
    int x = 0;
    for (; x + batch <= width; x += batch) {
        QRgb* const some = pixels + x;
        for (int i = 0; i < batch; ++i)
            some[i] = shaded(some[i], strength);
    }
    for (; x < width; ++x)
        pixels[x] = shaded(pixels[x], strength);
}

/// A ruler's number, as high as the ruler and turned to read upwards unless `across`. Kept, as text is slow to shape.
QPixmap rulerLabel(const QString& text, const QFont& font, QColor colour, double pixelRatio, bool across) {
    const QString key = QStringList{"ruler",
                                    text,
                                    font.family(),
                                    QString::number(colour.rgba()),
                                    QString::number(qRound(pixelRatio * 1000)),
                                    across ? "across" : "up"}
                            .join(u' ');
    QPixmap label;
    if (QPixmapCache::find(key, &label))
        return label;
    const QSize size(QFontMetrics(font).horizontalAdvance(text) + 2, rulerWidth);
    label = QPixmap(size * pixelRatio);
    label.setDevicePixelRatio(pixelRatio);
    label.fill(Qt::transparent);
    {
        QPainter painter(&label);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(0, 12, text);
    }
    if (!across) {
        label = label.transformed(QTransform().rotate(-90));
        label.setDevicePixelRatio(pixelRatio);
    }
    QPixmapCache::insert(key, label);
    return label;
}

/// The opaque colour of `over` at that alpha on `under`. Qt fills opaque rectangles far faster than it blends them.
QColor flattened(QColor over, int alpha, QColor under) {
    const auto mix = [alpha](int top, int bottom) { return (top * alpha + bottom * (255 - alpha)) / 255; };
    return {mix(over.red(), under.red()), mix(over.green(), under.green()), mix(over.blue(), under.blue())};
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
            shadeRow(pixels, width, strength);
    }
}

void paintRulers(QPainter& painter, const CanvasView& view, const QPalette& palette, const Bounds& selection,
                 std::optional<Vec2> pointer) {
    const Bounds visible = view.visible();
    const double step = roundStepAbove(view.metres(64));
    QFont font = painter.font();
    font.setPixelSize(10);
    const QColor text = palette.color(QPalette::WindowText);
    const QColor ground = palette.color(QPalette::Window);
    const QColor faint = flattened(text, 110, ground);
    const double pixelRatio = painter.device()->devicePixelRatioF();
    const QLocale locale;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const bool across = axis == &Vec2::x;
        const double extent = across ? view.size.width() : view.size.height();
        const auto place = [&](double value) {
            const double pixels = across ? view.toScreen({value, 0}).x() : extent - view.toScreen({0, value}).y();
            return std::round(std::clamp(pixels, -100.0, extent + 100));
        };
        // The left ruler is the top one, turned to read upwards.
        const auto fill = [&](double from, double length, double top, double depth, QColor colour) {
            painter.fillRect(
                across ? QRectF(from, top, length, depth) : QRectF(top, extent - from - length, depth, length), colour);
        };
        fill(0, extent, 0, rulerWidth, ground);
        if (!selection.empty()) {
            const double from = place(selection.min.*axis);
            fill(from, place(selection.max.*axis) - from, 0, rulerWidth, flattened(ink::selection, 70, ground));
        }
        fill(0, extent, rulerWidth - 1, 1, faint);
        forEachMultiple(visible.min.*axis - step, visible.max.*axis, step / 5, [&](std::int64_t i, double value) {
            const double tick = i % 5 == 0 ? 14 : 4;
            const double at = place(value);
            fill(at, 1, rulerWidth - 1 - tick, tick, faint);
            if (i % 5 != 0)
                return;
            const QPixmap label = rulerLabel(locale.toString(value, 'g', 9), font, text, pixelRatio, across);
            painter.drawPixmap(across ? QPointF(at + 3, 0) : QPointF(0, extent - at - 3 - label.height() / pixelRatio),
                               label);
        });
        if (pointer)
            fill(place((*pointer).*axis), 1, 0, rulerWidth, ink::guide);
    }
    painter.restore();
    painter.fillRect(QRect(0, 0, rulerWidth, rulerWidth), palette.window());
}

} // namespace jw::inline canvas
