#include "editor/tools/figures.h"

#include "editor/operations/neat_numbers.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"

#include <QLocale>

namespace jw::inline tools {
namespace {

QString shortNumber(double value) {
    return QLocale().toString(std::round(value * 1000) / 1000 + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace

double toAngleStep(double degrees) { return std::round(degrees / 15) * 15 + 0.0; }

double angleOf(Vec2 direction) { return toDegrees(std::atan2(direction.y, direction.x)); }

Vec2 lockedDirection(Vec2 from, Vec2 to, const Pointer& pointer) {
    if (!pointer.shift)
        return to;
    const Vec2 unit = rotated({1, 0}, toAngleStep(angleOf(to - from)));
    return tidy(from + neat(unit * dot(to - from, unit)));
}

Vec2 lockedAxis(Vec2 offset, const Pointer& pointer) {
    if (pointer.shift)
        (std::abs(offset.x) < std::abs(offset.y) ? offset.x : offset.y) = 0;
    return offset;
}

QString metresText(double metres) { return translated(JW_TEXT("%1 m")).arg(shortNumber(metres)); }

QString degreesText(double degrees) { return shortNumber(std::round(degrees * 10) / 10) + QChar(0xb0); }

QString sizeText(Vec2 size) { return translated(JW_TEXT("%1 × %2 m")).arg(shortNumber(size.x), shortNumber(size.y)); }

QString offsetText(Vec2 offset) {
    return translated(JW_TEXT("x %1 m   y %2 m")).arg(shortNumber(offset.x), shortNumber(offset.y));
}

} // namespace jw::inline tools
