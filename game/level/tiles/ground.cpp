#include "game/level/tiles/ground.h"

#include "game/base/geometry.h"
#include "game/level/limits.h"

#include <utility>

namespace jw::inline level {
namespace {

/// Keeps a hazard from touching what stands flush beside or above it.
constexpr double hazardInset = 0.04;

int chunkStart(int cell) { return cell - ((cell % chunkCells) + chunkCells) % chunkCells; }

bool isPlank(const Surface& surface) { return surface.acts == Acts::Solid && surface.oneWay; }

/// Joins full cells into rectangles: along a row first, and then with an equal stretch of the row above. It is given
/// the cells by rows from the top, and then from the left.
class RectangleMerger {
public:
    using Emit = std::function<void(const CellRect&, int surface)>;
    RectangleMerger(const std::vector<Surface>& surfaces, Emit emit) : surfaces_(surfaces), emit_(std::move(emit)) {}

    void add(int left, int right, int row, int surface) {
        if (row != row_)
            endRow();
        row_ = row;
        while (left < right) {
            const int end = std::min(right, chunkStart(left) + chunkCells);
            Open* last = current_.empty() ? nullptr : &current_.back();
            if (last && last->surface == surface && last->rect.right == left && left != chunkStart(left))
                last->rect.right = end;
            else
                current_.push_back({{left, row, end, row + 1}, surface});
            left = end;
        }
    }

    void finish() {
        endRow();
        endRow();
    }

private:
    struct Open {
        CellRect rect;
        int surface;
    };

    bool continues(const Open& above, const Open& open) const {
        const Surface& surface = surfaces_[static_cast<std::size_t>(open.surface)];
        return above.surface == open.surface && above.rect.left == open.rect.left &&
               above.rect.right == open.rect.right && above.rect.bottom == open.rect.top && !isPlank(surface) &&
               (surface.acts == Acts::Ladder || open.rect.top != chunkStart(open.rect.top));
    }

    void endRow() {
        auto open = current_.begin();
        for (const Open& above : above_) {
            while (open != current_.end() && open->rect.left < above.rect.left)
                ++open;
            if (open != current_.end() && continues(above, *open))
                open->rect.top = above.rect.top;
            else
                emit_(above.rect, above.surface);
        }
        std::swap(above_, current_);
        current_.clear();
    }

    const std::vector<Surface>& surfaces_;
    Emit emit_;
    std::vector<Open> above_;
    std::vector<Open> current_;
    int row_ = 0;
};

Points counterClockwise(Points outline) {
    if (signedArea(outline) < 0)
        std::ranges::reverse(outline);
    return outline;
}

} // namespace

bool isGround(const Object& object) {
    return object.as<Terrain>() || (object.as<Tiles>() && object.as<Tiles>()->solid);
}

Handles groundLayers(const Level& level) {
    Handles layers = level.ofKind(Kind::Terrain);
    std::ranges::copy_if(level.ofKind(Kind::Tiles), std::back_inserter(layers),
                         [&](Handle it) { return isGround(level[it]); });
    return layers;
}

Points outlineOfCell(const Cell& cell) {
    Points outline{{0, 0}, {1, 0}, {1, cell.shape == CellShape::LowHalf ? 0.5 : 1}};
    if (cell.shape == CellShape::Full || cell.shape == CellShape::HighHalf)
        outline.push_back({0, cell.shape == CellShape::Full ? 1 : 0.5});
    for (Vec2& point : outline)
        point = {cell.flipX ? 1 - point.x : point.x, cell.flipY ? 1 - point.y : point.y};
    return counterClockwise(std::move(outline));
}

Shape shapeWith(const Surface& surface) {
    return {.oneWay = surface.oneWay,
            .friction = surface.friction,
            .restitution = surface.restitution,
            .grip = surface.grip,
            .conveyor = surface.conveyor,
            .springboard = surface.springboard};
}

Ground::Ground(const Level& level, const Object& layer) : frame_(cellFrameOf(layer)), grid_(*rowsOf(layer)) {
    if (const Tiles* tiles = layer.as<Tiles>()) {
        addTiles(level, *tiles);
        return;
    }
    for (const std::string& id : layer.as<Terrain>()->materials) {
        const Object* material = level.find(id);
        surfaces_.push_back(material && material->as<Material>() ? material->as<Material>()->surface
                                                                 : Surface{Acts::None});
    }
}

int Ground::surfaceIndex(const Surface& surface) {
    auto found = std::ranges::find(surfaces_, surface);
    if (found == surfaces_.end())
        found = surfaces_.insert(found, surface);
    return static_cast<int>(found - surfaces_.begin());
}

void Ground::addTiles(const Level& level, const Tiles& tiles) {
    ofTiles_ = true;
    pixelsPerMetre_ = tiles.pixelsPerMetre;
    surfaces_.emplace_back();
    std::map<int, const Tileset*> byFirst;
    for (const std::string& id : tiles.tilesets)
        if (const Object* object = level.find(id); object && object->as<Tileset>())
            byFirst.emplace(object->as<Tileset>()->first, object->as<Tileset>());
    for (auto set = byFirst.begin(); set != byFirst.end(); ++set) {
        const Tileset& tileset = *set->second;
        const std::int64_t end =
            std::next(set) == byFirst.end() ? std::numeric_limits<int>::max() : std::next(set)->first;
        std::map<int, Vec2> ownSizes;
        for (const TileImage& tile : tileset.tiles)
            if (!tile.image.empty() && tile.crop.width > 0 && tile.crop.height > 0)
                ownSizes[tile.index] = {1.0 * tile.crop.width, 1.0 * tile.crop.height};
        for (const TileImage& tile : tileset.tiles) {
            if (tile.index < 0 || std::int64_t{tileset.first} + tile.index >= end ||
                (tile.outline.empty() && tile.surface == Surface{}))
                continue;
            const auto own = ownSizes.find(tile.index);
            const TilePlace place = placeOfTile(
                tileset, own == ownSizes.end() ? Vec2{1.0 * tileset.tileWidth, 1.0 * tileset.tileHeight} : own->second,
                tiles.cell * tiles.pixelsPerMetre);
            Points outline = tile.outline;
            for (Vec2& point : outline)
                point = place.inBox(point);
            tiles_.try_emplace(tileset.first + tile.index, TileParts{place.box, place.offset})
                .first->second.parts.push_back({std::move(outline), surfaceIndex(tile.surface)});
        }
    }
}

template <class Visit> void Ground::forEachPart(const Cell& cell, const Visit& visit) const {
    const auto visitActing = [&](int surface, const Points& outline) {
        if (surface < std::ssize(surfaces_) && surfaces_[static_cast<std::size_t>(surface)].acts != Acts::None)
            visit(surface, outline);
    };
    if (!ofTiles_) {
        Points outline = cell.shape == CellShape::Full ? Points{} : outlineOfCell(cell);
        for (Vec2& point : outline)
            point = {point.x * frame_.cell.x, point.y * frame_.cell.y};
        return visitActing(cell.tile - 1, outline);
    }
    const auto tile = tiles_.find(cell.tile);
    if (tile == tiles_.end())
        return visitActing(0, {});
    const auto turned = [&cell](Vec2 v) { return cell.flipDiagonal ? Vec2{v.y, v.x} : v; };
    const Vec2 size = turned(tile->second.size);
    for (const Part& part : tile->second.parts) {
        Points outline = part.outline;
        for (Vec2& point : outline) {
            const Vec2 p = turned(point);
            point = (Vec2{cell.flipX ? size.x - p.x : p.x, cell.flipY ? p.y : size.y - p.y} + tile->second.offset) /
                    pixelsPerMetre_;
        }
        visitActing(part.surface, counterClockwise(std::move(outline)));
    }
}

void Ground::forEachPiece(const CellRect& area, const std::function<void(const GroundPiece&)>& visit) const {
    const auto emit = [&](GroundPiece piece) {
        if (surfaceOf(piece).acts == Acts::Hazard && piece.outline.empty())
            piece.bounds = piece.bounds.grown(-hazardInset * std::min(frame_.cell.x, frame_.cell.y));
        visit(piece);
    };
    RectangleMerger merger(surfaces_, [&](const CellRect& rect, int surface) {
        GroundPiece piece{frame_.boundsOf(rect), {}, surface};
        if (isPlank(surfaceOf(piece)))
            piece.bounds.min.y = piece.bounds.max.y - plankShare * frame_.cell.y;
        emit(std::move(piece));
    });
    const CellRect chunks{chunkStart(area.left), chunkStart(area.top), chunkStart(area.right - 1) + chunkCells,
                          chunkStart(area.bottom - 1) + chunkCells};
    grid_.forEachSpanIn(area.empty() ? CellRect{} : chunks, [&](const CellSpan& span) {
        forEachPart(span.cell, [&](int surface, const Points& outline) {
            if (outline.empty())
                return merger.add(span.column, span.column + span.count, span.row, surface);
            for (int i = 0; i < span.count; ++i) {
                Points placed = transformed(outline, {frame_.corner(span.column + i, span.row + 1)});
                const Bounds bounds = boundsOf(placed);
                emit({bounds, std::move(placed), surface});
            }
        });
    });
    merger.finish();
}

const Surface* Ground::solidAt(Vec2 point) const {
    const CellPlace place = frame_.placeAt(point);
    const Cell cell = grid_.at(place);
    if (cell.tile == 0)
        return nullptr;
    const Vec2 inCell = point - frame_.corner(place.column, place.row + 1);
    const Surface* found = nullptr;
    forEachPart(cell, [&](int index, const Points& outline) {
        const Surface& surface = surfaces_[static_cast<std::size_t>(index)];
        const bool inside = outline.empty() ? !isPlank(surface) || inCell.y >= (1 - plankShare) * frame_.cell.y
                                            : outlineContains(outline, inCell);
        if (inside && surface.acts == Acts::Solid)
            found = &surface;
    });
    return found;
}

std::int64_t Ground::mostPieces(const Level& level, const Object& layer) {
    std::int64_t cornersOfATile = 0;
    if (const Tiles* tiles = layer.as<Tiles>()) {
        for (const std::string& id : tiles->tilesets) {
            const Object* object = level.find(id);
            std::map<int, std::int64_t> corners;
            if (const Tileset* tileset = object ? object->as<Tileset>() : nullptr)
                for (const TileImage& tile : tileset->tiles)
                    cornersOfATile = std::max(cornersOfATile, corners[tile.index] += std::ssize(tile.outline));
        }
    }
    const std::int64_t piecesOfATile =
        (cornersOfATile + std::int64_t{maxConvexVertices} - 1) / std::int64_t{maxConvexVertices};
    std::int64_t pieces = 0;
    for (const TileRow& row : *rowsOf(layer)) {
        if (const CellRuns::Summary& cells = row.cells.summary(); !row.pinned)
            pieces += std::max(cells.pieces + cells.painted / chunkCells, cells.painted * piecesOfATile);
    }
    if (pieces <= std::int64_t{limits::groundPieces} || !layer.as<Tiles>())
        return pieces;

    // That takes each cell for the tile with the most corners, and no two pictures for one piece.
    const Ground ground(level, layer);
    const std::vector<Part> plain(1);
    std::tuple<int, int, int> joinsAt{0, 0, -1};
    pieces = 0;
    ground.grid_.forEachSpanIn(ground.grid_.bounds(), [&](const CellSpan& span) {
        const auto tile = ground.tiles_.find(span.cell.tile);
        const int end = span.column + span.count;
        for (const Part& part :
             tile == ground.tiles_.end() || tile->second.parts.empty() ? plain : tile->second.parts) {
            if (ground.surfaces_[static_cast<std::size_t>(part.surface)].acts == Acts::None)
                continue;
            if (!part.outline.empty()) {
                pieces += span.count * (1 + (std::ssize(part.outline) - 1) / std::int64_t{maxConvexVertices});
                continue;
            }
            const bool joins = joinsAt == std::tuple(span.row, span.column, part.surface);
            pieces += (chunkStart(end - 1) - chunkStart(joins ? span.column - 1 : span.column)) / chunkCells +
                      (joins ? 0 : 1);
            joinsAt = {span.row, end, part.surface};
        }
    });
    return pieces;
}

} // namespace jw::inline level
