#include "game/hosts/qt/aseprite/blending.h"

#include <QPainter>
#include <QVector3D>

#include <algorithm>
#include <array>

namespace jw::inline qt {
namespace {

/// The first modes, in the order of their numbers.
constexpr std::array painterModes{
    QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Multiply,   QPainter::CompositionMode_Screen,
    QPainter::CompositionMode_Overlay,    QPainter::CompositionMode_Darken,     QPainter::CompositionMode_Lighten,
    QPainter::CompositionMode_ColorDodge, QPainter::CompositionMode_ColorBurn,  QPainter::CompositionMode_HardLight,
    QPainter::CompositionMode_SoftLight,  QPainter::CompositionMode_Difference, QPainter::CompositionMode_Exclusion};
/// Those that Qt lacks.
enum class OwnBlend { Hue = painterModes.size(), Saturation, Colour, Luminosity, Add, Subtract, Divide };

/// Red, green and blue, from 0 to 1.
using Channels = QVector3D;

Channels channelsOf(QRgb premultiplied) {
    const QColor colour(qUnpremultiply(premultiplied));
    return {colour.redF(), colour.greenF(), colour.blueF()};
}
Channels greyOf(float value) { return {value, value, value}; }
float lowestOf(Channels c) { return std::min({c.x(), c.y(), c.z()}); }
float highestOf(Channels c) { return std::max({c.x(), c.y(), c.z()}); }
float luminosityOf(Channels c) { return Channels::dotProduct(c, {0.3F, 0.59F, 0.11F}); }

Channels withLuminosityOf(Channels colour, Channels other) {
    const float wanted = luminosityOf(other);
    const Channels spread = colour - greyOf(luminosityOf(colour));
    float room = 1;
    if (wanted + lowestOf(spread) < 0)
        room = wanted / -lowestOf(spread);
    if (wanted + highestOf(spread) > 1 && highestOf(spread) > 0)
        room = std::min(room, (1 - wanted) / highestOf(spread));
    return greyOf(wanted) + spread * room;
}

Channels withSaturationOf(Channels colour, Channels other) {
    const float own = highestOf(colour) - lowestOf(colour);
    return own > 0 ? (colour - greyOf(lowestOf(colour))) * ((highestOf(other) - lowestOf(other)) / own) : Channels();
}

Channels blendedChannels(OwnBlend mode, Channels below, Channels above) {
    switch (mode) {
    case OwnBlend::Hue: return withLuminosityOf(withSaturationOf(above, below), below);
    case OwnBlend::Saturation: return withLuminosityOf(withSaturationOf(below, above), below);
    case OwnBlend::Colour: return withLuminosityOf(above, below);
    case OwnBlend::Luminosity: return withLuminosityOf(below, above);
    case OwnBlend::Add: return below + above;
    case OwnBlend::Subtract: return below - above;
    case OwnBlend::Divide: return below / (above + greyOf(1e-6F));
    }
    return above;
}

/// The picture with the colours that it takes on over the backdrop, to be laid on in the normal way.
QImage premixed(const QImage& backdrop, QImage picture, QPoint at, OwnBlend mode) {
    const QRect shared = backdrop.rect() & picture.rect().translated(at);
    for (int y = shared.top(); y <= shared.bottom(); ++y) {
        const auto* below = reinterpret_cast<const QRgb*>(backdrop.constScanLine(y));
        auto* above = reinterpret_cast<QRgb*>(picture.scanLine(y - at.y()));
        for (int x = shared.left(); x <= shared.right(); ++x) {
            QRgb& pixel = above[x - at.x()];
            const Channels own = channelsOf(pixel);
            const Channels full = blendedChannels(mode, channelsOf(below[x]), own);
            const auto mixed = [&](int i) {
                const float cover = static_cast<float>(qAlpha(below[x])) / 255;
                return qRound(255 * std::lerp(own[i], std::clamp(full[i], 0.0F, 1.0F), cover));
            };
            pixel = qPremultiply(qRgba(mixed(0), mixed(1), mixed(2), qAlpha(pixel)));
        }
    }
    return picture;
}

} // namespace

void blendOnto(QImage& backdrop, const QImage& picture, QPoint at, int mode, double opacity) {
    const bool byPainter = mode < std::ssize(painterModes);
    const QImage laid = byPainter ? picture : premixed(backdrop, picture, at, static_cast<OwnBlend>(mode));
    QPainter painter(&backdrop);
    painter.setCompositionMode(painterModes[byPainter ? static_cast<std::size_t>(mode) : 0]);
    painter.setOpacity(opacity);
    painter.drawImage(at, laid);
}

} // namespace jw::inline qt
