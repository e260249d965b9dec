#include "game/hosts/qt/painting.h"

#include "game/hosts/qt/words.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPainter>

namespace jw::inline qt {
namespace {

/// Qt gives all lines one direction, so each that runs from the right is isolated: its full stop belongs at its left.
QString shownPartOf(const DrawText& text) {
    QStringList lines = toQt(std::string_view{text.text}.substr(0, longestShownText)).split('\n');
    for (QString& line : lines) {
        if (line.isRightToLeft())
            line = QChar(0x2067) + line + QChar(0x2069);
    }
    return lines.join('\n');
}

int flagsOf(const DrawText& text) {
    return Qt::TextWordWrap | Qt::AlignVCenter | (text.style.centred ? Qt::AlignHCenter : Qt::AlignLeft);
}

} // namespace

QSizeF sidesOf(std::span<const PixelPoint> corners) {
    const Vec2 sides = sideLengths(corners);
    return {sides.x, sides.y};
}

QTransform placementOf(std::span<const PixelPoint> corners, QSizeF image) {
    const QPointF across = (toQt(corners[1]) - toQt(corners[0])) / image.width();
    const QPointF down = (toQt(corners[2]) - toQt(corners[0])) / image.height();
    return {across.x(), across.y(), down.x(), down.y(), corners[0].x, corners[0].y};
}

QImage tinted(QImage image, Colour tint) {
    if (tint == Colour{})
        return image;
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    const QRgb by = qPremultiply(qRgba(tint.r, tint.g, tint.b, tint.a));
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<std::size_t>(image.width())))
            pixel = qRgba(times(qRed(pixel), qRed(by)), times(qGreen(pixel), qGreen(by)),
                          times(qBlue(pixel), qBlue(by)), times(qAlpha(pixel), qAlpha(by)));
    }
    return image;
}

QFont gameFont(double pixels, bool bold) {
    QFont font;
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont fittedFont(const DrawText& text, QSizeF box) {
    const QString words = shownPartOf(text);
    QFont font = gameFont(text.style.height, text.style.bold);
    for (int attempt = 0; attempt < 10 && font.pixelSize() > 3; ++attempt) {
        const QRectF needed = QFontMetricsF(font).boundingRect({{}, box}, flagsOf(text), words);
        if (needed.width() <= box.width() + 1 && needed.height() <= box.height() + 1)
            break;
        font.setPixelSize(font.pixelSize() * 9 / 10);
    }
    return font;
}

void paintText(QPainter& painter, const QRectF& box, const DrawText& text) {
    painter.setFont(fittedFont(text, box.size()));
    painter.setPen(toQt(text.style.colour));
    painter.drawText(box, flagsOf(text), shownPartOf(text));
}

} // namespace jw::inline qt
