#include "editor/operations/cells/cell_stamp.h"

#include "game/base/digest.h"

namespace jw::inline operations {
namespace {

std::vector<ObjectPtr> definitionsNamed(const Level& level, const std::vector<std::string>& ids, Kind kind) {
    std::vector<ObjectPtr> found;
    found.reserve(ids.size());
    for (const std::string& id : ids) {
        const Handle handle = level.handleOf(id);
        found.push_back(handle != Handle::None && level[handle].kind() == kind ? level.share(handle) : nullptr);
    }
    return found;
}

void appendCell(CellSpans& spans, CellPlace place, const Cell& cell) {
    if (cell.tile == 0)
        return;
    CellSpan* last = spans.empty() ? nullptr : &spans.back();
    if (last && last->row == place.row && last->column + last->count == place.column && last->cell == cell)
        ++last->count;
    else
        spans.push_back({place.column, place.row, 1, cell});
}

/// What one place of a stamp holds.
struct StampCell {
    Cell ground;
    Cell tile;
    bool operator==(const StampCell&) const = default;
};

/// By rows.
std::vector<StampCell> cellsOfStamp(const CellStamp& stamp) {
    const auto width = static_cast<std::size_t>(stamp.width());
    std::vector<StampCell> cells(width * static_cast<std::size_t>(stamp.height()));
    for (const bool ground : {true, false}) {
        for (const CellSpan& span : ground ? stamp.ground : stamp.tiles) {
            std::size_t at = static_cast<std::size_t>(span.row - stamp.bounds.top) * width +
                             static_cast<std::size_t>(span.column - stamp.bounds.left);
            for (int i = 0; i < span.count; ++i, ++at)
                (ground ? cells[at].ground : cells[at].tile) = span.cell;
        }
    }
    return cells;
}

Cell turnedCell(const Cell& cell) { return {cell.tile, !cell.flipDiagonal, !cell.flipY, cell.flipX, cell.shape}; }

Cell turnedGround(const Cell& cell) {
    if (cell.shape == CellShape::Slope)
        return {cell.tile, false, !cell.flipY, cell.flipX, cell.shape};
    return {cell.shape == CellShape::LowHalf ? 0 : cell.tile};
}

std::size_t placeInPattern(int offset, int period) {
    return static_cast<std::size_t>((offset % period + period) % period);
}

} // namespace

const Object* CellStamp::soleMaterial() const {
    if (width() != 1 || height() != 1 || ground.size() != 1 || !tiles.empty() ||
        ground.front().cell.shape != CellShape::Full)
        return nullptr;
    const auto place = static_cast<std::size_t>(ground.front().cell.tile - 1);
    return place < materials.size() ? materials[place].get() : nullptr;
}

std::pair<const Object*, int> tileOfStamp(const CellStamp& stamp, int number) {
    std::pair<const Object*, int> found{nullptr, 0};
    for (const ObjectPtr& tileset : stamp.tilesets)
        if (const int index = tileset ? number - tileset->as<Tileset>()->first : -1;
            index >= 0 && (!found.first || index < found.second))
            found = {tileset.get(), index};
    return found;
}

CellStamp stampOfMaterial(ObjectPtr material) {
    return {.bounds = {0, 0, 1, 1}, .ground = {CellSpan{.cell = {1}}}, .materials = {std::move(material)}};
}

CellStamp stampOfTiles(ObjectPtr tileset, std::span<const int> indices, int columns) {
    const auto count = static_cast<int>(indices.size());
    CellStamp stamp{.bounds = {0, 0, columns, (count + columns - 1) / columns}};
    for (int i = 0; i < count; ++i)
        if (const int index = indices[static_cast<std::size_t>(i)]; index >= 0)
            appendCell(stamp.tiles, {i % columns, i / columns}, {tileset->as<Tileset>()->first + index});
    stamp.tilesets = {std::move(tileset)};
    return stamp;
}

CellStamp stampOfLayer(const Level& level, const Object& layer, const CellSpans& area) {
    const Terrain* terrain = layer.as<Terrain>();
    CellStamp stamp;
    stamp.tilesets = definitionsNamed(level, terrain ? terrain->tilesets : layer.as<Tiles>()->tilesets, Kind::Tileset);
    if (terrain)
        stamp.materials = definitionsNamed(level, terrain->materials, Kind::Material);
    const CellGrid ground = terrain ? CellGrid(terrain->rows) : CellGrid();
    const CellGrid tiles(*rowsOf(layer), terrain != nullptr);
    for (const CellSpan& part : area) {
        const CellRect rect{part.column, part.row, part.column + part.count, part.row + 1};
        const CellRect old = stamp.bounds.empty() ? rect : stamp.bounds;
        stamp.bounds = {std::min(old.left, rect.left), std::min(old.top, rect.top), std::max(old.right, rect.right),
                        std::max(old.bottom, rect.bottom)};
        ground.forEachSpanIn(rect, [&](const CellSpan& span) { stamp.ground.push_back(span); });
        tiles.forEachSpanIn(rect, [&](const CellSpan& span) { stamp.tiles.push_back(span); });
    }
    return stamp;
}

CellStamp erasingStamp(CellSpans area, bool ground) {
    for (CellSpan& span : area)
        span.cell = {};
    CellStamp stamp{.ground = ground ? area : CellSpans{}};
    stamp.tiles = std::move(area);
    return stamp;
}

CellSpans shiftedSpans(CellSpans spans, CellPlace by) {
    for (CellSpan& span : spans) {
        span.column += by.column;
        span.row += by.row;
    }
    return spans;
}

CellStamp flippedStamp(CellStamp stamp, bool horizontally) {
    for (const bool ground : {true, false}) {
        for (CellSpan& span : ground ? stamp.ground : stamp.tiles) {
            if (horizontally)
                span.column = stamp.bounds.left + stamp.bounds.right - span.column - span.count;
            else
                span.row = stamp.bounds.top + stamp.bounds.bottom - span.row - 1;
            bool& flip = horizontally ? span.cell.flipX : span.cell.flipY;
            flip = !flip && (!ground || span.cell.shape != CellShape::Full);
        }
    }
    return stamp;
}

CellStamp turnedStamp(CellStamp stamp) {
    const std::vector<StampCell> cells = cellsOfStamp(stamp);
    const int width = stamp.width();
    const int height = stamp.height();
    stamp.bounds = {0, 0, height, width};
    stamp.ground.clear();
    stamp.tiles.clear();
    for (int row = 0; row < width; ++row) {
        for (int column = 0; column < height; ++column) {
            const int from = (height - 1 - column) * width + row;
            appendCell(stamp.ground, {column, row}, turnedGround(cells[static_cast<std::size_t>(from)].ground));
            appendCell(stamp.tiles, {column, row}, turnedCell(cells[static_cast<std::size_t>(from)].tile));
        }
    }
    return stamp;
}

std::optional<CellStamp> filledWith(const CellStamp& brush, const CellSpans& area, CellPlace origin,
                                    std::optional<std::uint32_t> seed) {
    CellStamp fill{.materials = brush.materials, .tilesets = brush.tilesets};
    if (brush.empty())
        return fill;
    std::vector<StampCell> cells = cellsOfStamp(brush);
    if (seed)
        std::erase(cells, StampCell{});
    if (cells.size() == 1) {
        const StampCell& only = cells.front();
        for (const CellSpan& span : area) {
            Cell ground = only.ground.shape == CellShape::Full ? span.cell : only.ground;
            ground.tile = only.ground.tile;
            if (ground.tile != 0)
                fill.ground.push_back({span.column, span.row, span.count, ground});
            if (only.tile.tile != 0)
                fill.tiles.push_back({span.column, span.row, span.count, only.tile});
        }
        return fill;
    }
    if (cellCount(area) > mostCellsAtOnce)
        return std::nullopt;
    for (const CellSpan& span : area) {
        const std::size_t rowStart =
            placeInPattern(span.row - origin.row, brush.height()) * static_cast<std::size_t>(brush.width());
        for (int column = span.column; column < span.column + span.count; ++column) {
            const StampCell& cell = cells[seed ? Digest().add(*seed, column, span.row).value() % cells.size()
                                               : rowStart + placeInPattern(column - origin.column, brush.width())];
            appendCell(fill.ground, {column, span.row}, cell.ground);
            appendCell(fill.tiles, {column, span.row}, cell.tile);
        }
    }
    return fill;
}

std::int64_t cellCount(const CellSpans& spans) {
    std::int64_t count = 0;
    for (const CellSpan& span : spans)
        count += span.count;
    return count;
}

} // namespace jw::inline operations
