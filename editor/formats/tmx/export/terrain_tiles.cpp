#include "editor/formats/tmx/export/terrain_tiles.h"

#include "editor/formats/export/part_painter.h"
#include "editor/formats/tmx/records.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"
#include "game/level/tiles/tilesets.h"

#include <QPainter>

#include <set>

namespace jw::inline formats::tmx {
namespace {

constexpr int cellShapes = 4;
constexpr int sheetColumns = 16;
constexpr int sheetPixels = 16 << 20;
constexpr int largestLookSide = 512;
/// Cells with art are painted a page at a time, and only so many.
constexpr int lookPageSide = 1024;
constexpr std::size_t mostLookPages = 256;

class TerrainSheet {
public:
    TerrainSheet(const ExportJob& job, Handle handle, const TileRows& rows, QSize tile, ExportBundle& bundle)
        : job_(job), handle_(handle), object_(job.level[handle]), terrain_(*object_.as<Terrain>()), bundle_(bundle),
          tile_(tile), grid_(rows), pinned_(terrain_.rows, true),
          mostLooks_(std::min(sheetPixels / std::max(256, tile.width() * tile.height()),
                              limits::imageSide / tile.height() * sheetColumns)) {}

    std::optional<TerrainTiles> make() {
        if (std::ssize(terrain_.materials) * cellShapes > mostLooks_ || terrain_.materials.empty())
            return {};
        for (int place = 1; place <= std::ssize(terrain_.materials); ++place)
            addMaterial(place);
        if (!paintArt())
            bundle_.lose(handle_,
                         JW_TEXT("%1 has too much art for Tiled, which shows some cells without their edges."));

        // The numbers of the looks stand in for cells, from 1.
        TileRows shown;
        std::vector<CellSpan> spans;
        grid_.forEachSpanIn(grid_.bounds(), [&](CellSpan span) {
            span.cell.tile = 1 + (span.cell.tile - 1) * cellShapes + static_cast<int>(span.cell.shape);
            span.cell.shape = CellShape::Full;
            spans.push_back(span);
        });
        spans.insert(spans.end(), dressed_.begin(), dressed_.end());
        paintCells(shown, spans);
        const CellGrid looks(shown);
        looks.forEachSpanIn(looks.bounds(), [&](const CellSpan& span) {
            made_.cells.push_back({span.row, span.column, span.count, gid::of(span.cell.tile - 1, span.cell)});
        });
        writeSheet();
        return std::move(made_);
    }

private:
    QImage paint(PartPainter& painter, const CellRect& cells) const {
        const Vec2 pixels{1.0 * tile_.width() * (cells.right - cells.left),
                          1.0 * tile_.height() * (cells.bottom - cells.top)};
        return painter.paint({cellFrameOf(object_).boundsOf(cells).centre(), tile_.width() / terrain_.cell.x, pixels});
    }

    void addLook(QImage image, const Cell& cell) {
        Fields& fields = made_.source.tiles[static_cast<int>(looks_.size())].fields;
        fields[std::string(field::cell)] = {FieldType::String, formatValue(std::vector{TileRun::of(cell, 1)})};
        if (cell.tile > 0)
            fields[std::string(field::material)] = {
                FieldType::String, escaped(terrain_.materials[static_cast<std::size_t>(cell.tile - 1)])};
        looks_.push_back(std::move(image));
    }

    /// A full cell as it looks among others, and each slope alone.
    void addMaterial(int place) {
        hasArt_.push_back(artOfMaterial(job_.level, terrain_.materials[static_cast<std::size_t>(place - 1)]) !=
                          nullptr);
        Object sample = object_;
        TileRows& rows = sample.as<Terrain>()->rows;
        rows.clear();
        for (int row = -1; row <= 1; ++row)
            rows.push_back({-1, row, {TileRun{place, 3}}});
        for (int shape = 1; shape < cellShapes; ++shape)
            rows.push_back({4 * shape, 0, {TileRun{.tile = place, .shape = static_cast<CellShape>(shape)}}});
        PartPainter painter(aloneWithItsArt(job_.level, sample), job_.levelFolder, bundle_.imageStore());
        for (int shape = 0; shape < cellShapes; ++shape)
            addLook(paint(painter, {4 * shape, 0, 4 * shape + 1, 1}),
                    {.tile = place, .shape = static_cast<CellShape>(shape)});
    }

    bool hasArt(const Cell& cell) const { return cell.tile > 0 && hasArt_[static_cast<std::size_t>(cell.tile - 1)]; }

    /// False if there is too much of it.
    bool paintArt() {
        const int side = lookPageSide / std::max(tile_.width(), tile_.height());
        const auto pageOf = [side](int cell) { return cell - (cell % side + side) % side; };
        std::set<CellPlace> pages;
        const auto addPages = [&](const CellSpan& span) {
            for (int left = pageOf(span.column); left < span.column + span.count && pages.size() <= mostLookPages;
                 left += side)
                pages.insert({left, pageOf(span.row)});
        };
        pinned_.forEachSpanIn(pinned_.bounds(), addPages);
        grid_.forEachSpanIn(grid_.bounds(), [&](const CellSpan& span) {
            if (hasArt(span.cell))
                addPages(span);
        });
        if (pages.size() > mostLookPages)
            return false;
        PartPainter painter(aloneWithItsArt(job_.level, object_), job_.levelFolder, bundle_.imageStore());
        return std::ranges::all_of(pages, [&](CellPlace corner) {
            const CellRect page{corner.column, corner.row, corner.column + side, corner.row + side};
            return cutUp(paint(painter, page), page);
        });
    }

    bool cutUp(const QImage& image, const CellRect& page) {
        for (int row = page.top; row < page.bottom; ++row) {
            for (int column = page.left; column < page.right; ++column) {
                const Cell cell = grid_.at({column, row});
                if (!hasArt(cell) && pinned_.at({column, row}).tile == 0)
                    continue;
                QImage look = image.copy(
                    {QPoint((column - page.left) * tile_.width(), (row - page.top) * tile_.height()), tile_});
                std::string key = formatValue(std::vector{TileRun::of(cell, 1)}) + ' ';
                key.append(reinterpret_cast<const char*>(look.constBits()),
                           static_cast<std::size_t>(look.sizeInBytes()));
                const auto [known, isNew] = numbers_.try_emplace(std::move(key), static_cast<int>(looks_.size()) + 1);
                if (isNew && std::ssize(looks_) == mostLooks_)
                    return false;
                if (isNew)
                    addLook(std::move(look), cell);
                dressed_.push_back({column, row, 1, {known->second}});
            }
        }
        return true;
    }

    void writeSheet() {
        const int count = static_cast<int>(looks_.size());
        const int columns = std::min(count, sheetColumns);
        QImage image(columns * tile_.width(), (count + columns - 1) / columns * tile_.height(),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (int i = 0; i < count; ++i)
            painter.drawImage(i % columns * tile_.width(), i / columns * tile_.height(),
                              looks_[static_cast<std::size_t>(i)]);
        painter.end();
        made_.source.name = shownText(displayName(object_));
        made_.source.sheet = {.image = bundle_.addImage(toQt(displayName(object_)), image).path.toStdString(),
                              .tileWidth = tile_.width(),
                              .tileHeight = tile_.height(),
                              .columns = columns};
    }

    const ExportJob& job_;
    Handle handle_;
    const Object& object_;
    const Terrain& terrain_;
    ExportBundle& bundle_;
    QSize tile_;
    CellGrid grid_;
    CellGrid pinned_;
    int mostLooks_;
    std::vector<bool> hasArt_;
    std::vector<QImage> looks_;
    std::unordered_map<std::string, int> numbers_; ///< Of the looks of art, by their cells and pixels.
    std::vector<CellSpan> dressed_;
    TerrainTiles made_;
};

} // namespace

std::optional<TerrainTiles> terrainAsTiles(const ExportJob& job, Handle handle, const TileRows& rows, Vec2 tileSize,
                                           ExportBundle& bundle) {
    const auto materials = std::ssize(job.level[handle].as<Terrain>()->materials);
    if (std::max(tileSize.x, tileSize.y) > largestLookSide ||
        std::ranges::any_of(rows, [&](const TileRow& row) { return row.cells.summary().highest > materials; }))
        return {};
    return TerrainSheet(job, handle, rows, {static_cast<int>(tileSize.x), static_cast<int>(tileSize.y)}, bundle).make();
}

} // namespace jw::inline formats::tmx
