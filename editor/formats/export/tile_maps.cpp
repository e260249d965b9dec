#include "editor/formats/export/tile_maps.h"

#include "editor/formats/export/part_painter.h"

#include <QCryptographicHash>
#include <QHash>

#include <algorithm>

namespace jw::inline formats {
namespace {

constexpr int pageSide = 1024;
constexpr int sheetSide = 2048;
constexpr std::size_t mostPages = 512;

bool isClear(const QImage& tile) {
    const auto* pixels = reinterpret_cast<const QRgb*>(tile.constBits());
    return std::all_of(pixels, pixels + tile.sizeInBytes() / 4, [](QRgb pixel) { return pixel == 0; });
}

/// Fills sheets with the tiles that are new, and hands each to the bundle when it is full.
class SheetMaker {
public:
    SheetMaker(FlatTileMap& map, QString name, ExportBundle& bundle)
        : map_(map), name_(std::move(name)), bundle_(bundle) {}

    int indexOf(const QImage& tile) {
        const QByteArray digest =
            QCryptographicHash::hash(QByteArrayView(tile.constBits(), tile.sizeInBytes()), QCryptographicHash::Md5);
        if (const auto known = indices_.constFind(digest); known != indices_.cend())
            return *known;
        waiting_.push_back(tile);
        if (std::ssize(waiting_) == map_.tilesPerSheet)
            flush();
        return indices_[digest] = map_.tileCount++;
    }

    void flush() {
        if (waiting_.empty())
            return;
        constexpr int margin = FlatTileMap::margin;
        const int count = static_cast<int>(waiting_.size());
        const QSize step = map_.tile + QSize(2, 2) * margin;
        QImage sheet(std::min(count, map_.columns) * step.width(),
                     (count + map_.columns - 1) / map_.columns * step.height(), QImage::Format_ARGB32_Premultiplied);
        sheet.fill(Qt::transparent);
        for (int i = 0; i < count; ++i) {
            const QPoint place = map_.placeOf(i);
            const QImage& tile = waiting_[static_cast<std::size_t>(i)];
            for (int y = -margin; y < tile.height() + margin; ++y) {
                const auto* from =
                    reinterpret_cast<const QRgb*>(tile.constScanLine(std::clamp(y, 0, tile.height() - 1)));
                QRgb* to = reinterpret_cast<QRgb*>(sheet.scanLine(place.y() + y)) + place.x();
                std::fill_n(to - margin, margin, from[0]);
                std::fill_n(std::copy_n(from, tile.width(), to), margin, from[tile.width() - 1]);
            }
        }
        map_.sheets.push_back(bundle_.addImage(name_, sheet));
        waiting_.clear();
    }

private:
    FlatTileMap& map_;
    QString name_;
    ExportBundle& bundle_;
    QHash<QByteArray, int> indices_;
    std::vector<QImage> waiting_;
};

} // namespace

QPoint FlatTileMap::placeOf(int index) const {
    index %= tilesPerSheet;
    return {margin + index % columns * (tile.width() + 2 * margin),
            margin + index / columns * (tile.height() + 2 * margin)};
}

PageGrid::PageGrid(Vec2 corner, Vec2 cell, double pixelsPerMetre) : corner_(corner) {
    const auto isWhole = [](double pixels) {
        return pixels >= 1 && pixels <= pageSide && std::abs(pixels - std::round(pixels)) < 1e-4;
    };
    const Vec2 pixels = cell * pixelsPerMetre;
    constexpr int usualSide = 32;
    tile_.setWidth(isWhole(pixels.x) ? qRound(pixels.x) : usualSide);
    tile_.setHeight(isWhole(pixels.y) ? qRound(pixels.y) : tile_.width());
    scale_ = pixelsPerMetre;
    page_ = {pageSide / tile_.width() * tile_.width(), pageSide / tile_.height() * tile_.height()};
}

bool PageGrid::cover(const Bounds& area) {
    const Vec2 side = Vec2{1.0 * page_.width(), 1.0 * page_.height()} / scale_;
    const Vec2 first{std::floor((area.min.x - corner_.x) / side.x), std::floor((corner_.y - area.max.y) / side.y)};
    const Vec2 end{(area.max.x - corner_.x) / side.x, (corner_.y - area.min.y) / side.y};
    if (std::max({std::abs(first.x), std::abs(first.y), std::abs(end.x), std::abs(end.y)}) * pageSide > 1e9)
        return false;
    for (double y = first.y; y < end.y && pages_.size() <= mostPages; ++y)
        for (double x = first.x; x < end.x && pages_.size() <= mostPages; ++x)
            pages_.emplace(y, x);
    return pages_.size() <= mostPages;
}

Viewport PageGrid::viewOf(const std::pair<double, double>& page) const {
    const Vec2 size{1.0 * page_.width(), 1.0 * page_.height()};
    return {corner_ + Vec2{(page.second + 0.5) * size.x, -(page.first + 0.5) * size.y} / scale_, scale_, size};
}

FlatTileMap PageGrid::paint(PartPainter& painter, const QString& name, ExportBundle& bundle) const {
    FlatTileMap map{corner_, Vec2{1.0 * tile_.width(), 1.0 * tile_.height()} / scale_, tile_};
    map.columns = sheetSide / (tile_.width() + 2 * FlatTileMap::margin);
    map.tilesPerSheet = map.columns * (sheetSide / (tile_.height() + 2 * FlatTileMap::margin));
    SheetMaker sheets(map, name, bundle);
    const int columns = page_.width() / tile_.width();
    const int rows = page_.height() / tile_.height();
    for (const auto& page : pages_) {
        const QImage image = painter.paint(viewOf(page));
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                if (const QImage tile = image.copy({{column * tile_.width(), row * tile_.height()}, tile_});
                    !isClear(tile))
                    map.cells.push_back({static_cast<int>(page.second) * columns + column,
                                         static_cast<int>(page.first) * rows + row, sheets.indexOf(tile)});
    }
    sheets.flush();
    std::ranges::sort(map.cells, {}, [](const FlatTileMap::Cell& cell) { return std::pair(cell.row, cell.column); });
    return map;
}

void writeTileMap(DataWriter& out, const FlatTileMap& map) {
    out.key("x").number(map.corner.x);
    out.key("y").number(map.corner.y);
    out.key("cell-width").number(map.cell.x);
    out.key("cell-height").number(map.cell.y);
    out.key("tile-width").number(map.tile.width());
    out.key("tile-height").number(map.tile.height());
    out.key("margin").number(FlatTileMap::margin);
    out.key("spacing").number(2 * FlatTileMap::margin);
    out.key("columns").number(map.columns);
    out.key("tiles-per-sheet").number(map.tilesPerSheet);
    out.key("sheets").beginArray();
    for (const ExportedImage& sheet : map.sheets)
        out.text(sheet.path.toStdString());
    out.end();
    out.key("rows").beginArray();
    for (auto cell = map.cells.begin(); cell != map.cells.end();) {
        const FlatTileMap::Cell first = *cell;
        out.beginObject();
        out.key("column").number(first.column);
        out.key("row").number(first.row);
        out.key("tiles").beginArray();
        for (int column = first.column; cell != map.cells.end() && cell->row == first.row && cell->column == column;
             ++cell, ++column)
            out.number(cell->tile);
        out.end();
        out.end();
    }
    out.end();
}

} // namespace jw::inline formats
