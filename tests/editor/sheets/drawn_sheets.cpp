#include "tests/editor/sheets/drawn_sheets.h"

#include "tests/support/testing.h"

namespace jw::test {
namespace {

/// From the nearest place that is not ground to a point of a tile, in tiles.
Vec2 depthInGround(TileGrid grid, int mask, Vec2 point) {
    constexpr std::array bits{128, 1, 2, 64, 0, 4, 32, 16, 8};
    const int across = grid == TileGrid::Dual ? 2 : 3;
    const double start = grid == TileGrid::Dual ? -0.5 : -1;
    Vec2 nearest{9, 9};
    for (int i = 0; i < across * across; ++i) {
        const int bit = grid == TileGrid::Dual ? 1 << i : bits[static_cast<std::size_t>(i)];
        const int row = i / across;
        const Vec2 from{start + i % across, start + row};
        const Vec2 way = point - Vec2{std::clamp(point.x, from.x, from.x + 1), std::clamp(point.y, from.y, from.y + 1)};
        if ((mask & bit) != bit && length(way) < length(nearest))
            nearest = way;
    }
    return nearest;
}

QColor groundColour(const DrawnSheet& sheet, Vec2 way, int x, int y, Random& random) {
    const double depth = length(way);
    const bool underTop = way.y > 0 && way.y >= std::abs(way.x);
    const QColor earth = QColor::fromHsv((sheet.seed * 47 + 337) % 360, 130, 150);
    const QColor grass(0x62, 0xb8, 0x48);
    const auto grainy = [&](const QColor& colour, int by) { return colour.lighter(100 + random.integer(-by, by)); };
    switch (sheet.style) {
    case SheetStyle::Grass:
        return depth == 0                                     ? Qt::transparent
               : underTop && depth < 0.2 + 0.04 * (x * 7 % 3) ? grainy(grass, 6)
               : depth < 0.1                                  ? earth.darker(170)
                                                              : grainy(earth, 6);
    case SheetStyle::Rounded: return depth < 0.09 ? Qt::transparent : depth < 0.2 ? earth.lighter(150) : earth;
    case SheetStyle::Outlined:
        return depth == 0 ? QColor(40, 70, 140) : depth * sheet.side < 1 ? QColor(Qt::black) : grainy(earth, 12);
    case SheetStyle::Bricks: {
        const int course = std::max(sheet.side / 4, 2);
        const bool mortar = y % course == 0 || (x + y / course * course) % (2 * course) == 0;
        const QColor brick = mortar ? earth.darker(150) : grainy(earth, 8);
        return depth == 0 ? Qt::transparent : depth > 0.15 ? brick : underTop ? brick.lighter(160) : brick.darker(180);
    }
    case SheetStyle::Faint:
        return grainy(depth == 0 ? earth.lighter(140) : depth < 0.2 ? earth.darker(120) : earth, 20);
    default: return depth == 0 ? Qt::transparent : grainy(underTop && depth < 0.25 ? grass : earth, 10);
    }
}

} // namespace

const SheetLayout& layoutNamed(std::string_view key) {
    return *std::ranges::find(sheetLayouts(), key, &SheetLayout::key);
}

QImage drawSheet(const DrawnSheet& sheet) {
    const SheetLayout& layout = layoutNamed(sheet.layout);
    const int pitch = sheet.side + sheet.spacing;
    const int rim = 2 * sheet.margin - sheet.spacing;
    QImage image(layout.columns * pitch + rim, layout.rows() * pitch + rim, QImage::Format_ARGB32_Premultiplied);
    image.fill(sheet.gutters == Gutters::Coloured ? Qt::magenta : Qt::transparent);
    Random random(static_cast<std::uint64_t>(sheet.seed));
    const int reach = sheet.gutters == Gutters::Extruded ? sheet.margin : 0;
    for (int i = 0; i < std::ssize(layout.masks); ++i) {
        const int mask = layout.masks[static_cast<std::size_t>(i)];
        QImage tile(sheet.side, sheet.side, image.format());
        tile.fill(Qt::transparent);
        for (int y = 0; y < sheet.side && mask >= 0; ++y)
            for (int x = 0; x < sheet.side; ++x) {
                const Vec2 way = depthInGround(layout.grid, mask, Vec2{x + 0.5, y + 0.5} / sheet.side);
                tile.setPixelColor(x, y, groundColour(sheet, way, x, y, random));
            }
        for (int y = -reach; y < sheet.side + reach; ++y)
            for (int x = -reach; x < sheet.side + reach; ++x)
                image.setPixel(sheet.margin + i % layout.columns * pitch + x,
                               sheet.margin + i / layout.columns * pitch + y,
                               tile.pixel(std::clamp(x, 0, sheet.side - 1), std::clamp(y, 0, sheet.side - 1)));
    }
    return image;
}

} // namespace jw::test
