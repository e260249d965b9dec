#include "game/level/tiles/terrain_pictures.h"

#include "game/level/tiles/ground.h"
#include "game/level/tiles/rule_book.h"

namespace jw::inline level {
namespace {

/// In shares of a square from its top left, with y down.
Bounds shareOfQuarter(Quarter quarter) {
    if (quarter == Quarter::Whole)
        return {{0, 0}, {1, 1}};
    const Vec2 from{isRight(quarter) ? 0.5 : 0, isLow(quarter) ? 0.5 : 0};
    return {from, from + Vec2{0.5, 0.5}};
}

/// How much of a slope's cell is filled at that share of its width, as if it were not flipped.
double slopeDepthAt(CellShape shape, double x) {
    return shape == CellShape::Slope ? x : x / 2 + (shape == CellShape::HighHalf ? 0.5 : 0);
}

class PictureFinder {
public:
    PictureFinder(const Level& level, const Object& layer, const std::function<void(const TerrainPicture&)>& visit)
        : level_(level), terrain_(*layer.as<Terrain>()), frame_(cellFrameOf(layer)), pinned_(terrain_.rows, true),
          visit_(visit) {
        for (const std::string& id : terrain_.materials) {
            const Material* material = level.find(id) ? level.find(id)->as<Material>() : nullptr;
            const Tileset* tileset = material ? artOf(level, *material) : nullptr;
            arts_.push_back(tileset ? std::optional(Art{material, tileset, RuleBook(*material)}) : std::nullopt);
        }
    }

    void addDerived(const CellRect& area) {
        if (std::ranges::none_of(arts_, [](const auto& art) { return art.has_value(); }))
            return;
        forEachCellAround(CellGrid(terrain_.rows), area, [&](CellPlace place, const NineCells& cells) {
            const auto index = static_cast<std::size_t>(cells[4].tile - 1);
            if (index < arts_.size() && arts_[index])
                addCell(*arts_[index], place, cells);
        });
        std::ranges::for_each(edges_, std::cref(visit_));
    }

    void addPinned(const CellRect& area) const {
        pinned_.forEachSpanIn(area, [&](const CellSpan& span) {
            const TileRef tile = tileNumbered(level_, terrain_.tilesets, span.cell.tile);
            if (!tile.tileset)
                return;
            TerrainPicture picture{.tileset = tile.tileset,
                                   .index = tile.index,
                                   .flipDiagonal = span.cell.flipDiagonal,
                                   .flipX = span.cell.flipX,
                                   .flipY = span.cell.flipY};
            for (const std::string& id : terrain_.tilesets)
                if (const Object* named = level_.find(id); named && named->as<Tileset>() == tile.tileset)
                    picture.tilesetId = id;
            for (int column = span.column; column < span.column + span.count; ++column) {
                picture.cell = {column, span.row};
                picture.place = frame_.boundsOf({column, span.row, column + 1, span.row + 1});
                visit_(picture);
            }
        });
    }

private:
    struct Art {
        const Material* material;
        const Tileset* tileset;
        RuleBook book;

        bool isDual() const { return material->grid == TileGrid::Dual; }
    };

    TerrainPicture pictureBy(const Art& art, const TileRule& rule, int material, CellPlace cell,
                             bool dual = false) const {
        const Bounds share = shareOfQuarter(rule.serves);
        const Vec2 from = Vec2{1.0 * cell.column, 1.0 * cell.row} - (dual ? Vec2{0.5, 0.5} : Vec2{});
        return {.tileset = art.tileset,
                .tilesetId = art.material->tileset,
                .index = rule.tile,
                .part = shareOfQuarter(rule.takes),
                .flipX = rule.flipX,
                .flipY = rule.flipY,
                .place = {frame_.corner(from.x + share.min.x, from.y + share.max.y),
                          frame_.corner(from.x + share.max.x, from.y + share.min.y)},
                .cell = cell,
                .material = material,
                .dual = dual};
    }

    /// What the picture for that mask has in that quarter.
    static std::optional<TileRule> quarterFor(Art& art, int mask, Quarter quarter, CellPlace place) {
        for (const RuleBook::Variants& variants : art.book.forMask(mask))
            if (const Quarter serves = variants.front().serves; serves == Quarter::Whole || serves == quarter)
                return quarterOfRule(art.book.choose(variants, place), quarter);
        return {};
    }

    void addCell(Art& art, CellPlace place, const NineCells& cells) {
        if (art.isDual())
            for (const Quarter corner : allQuarters)
                addCorner(art, place, cells, corner);
        if (pinned_.at(place).tile != 0)
            return;
        if (cells[4].shape != CellShape::Full)
            addSlope(art, place, cells);
        else if (!art.isDual())
            for (const RuleBook::Variants& variants : art.book.forMask(maskOf(cells)))
                visit_(pictureBy(art, art.book.choose(variants, place), cells[4].tile, place));
    }

    void addCorner(Art& art, CellPlace place, const NineCells& cells, Quarter corner) {
        const int material = cells[4].tile;
        const auto first = std::ranges::find_if(
            allQuarters, [&](Quarter quarter) { return cellAtCorner(cells, corner, quarter).tile == material; });
        const int mask = &cellAtCorner(cells, corner, *first) == &cells[4] ? dualMaskOf(cells, corner) : 0;
        if (mask == 0)
            return;
        const CellPlace at{place.column + (isRight(corner) ? 1 : 0), place.row + (isLow(corner) ? 1 : 0)};
        // Slopes and pinned tiles have pictures of their own, and other materials are not painted over.
        const auto isFree = [&](Quarter quarter) {
            const Cell& cell = cellAtCorner(cells, corner, quarter);
            return cell.shape == CellShape::Full && (cell.tile == 0 || cell.tile == material) &&
                   pinned_.at({at.column - (isRight(quarter) ? 0 : 1), at.row - (isLow(quarter) ? 0 : 1)}).tile == 0;
        };
        if (std::ranges::all_of(allQuarters, isFree)) {
            for (const RuleBook::Variants& variants : art.book.forMask(mask))
                visit_(pictureBy(art, art.book.choose(variants, at), material, at, true));
            return;
        }
        for (const Quarter quarter : allQuarters)
            if (const auto rule = isFree(quarter) ? quarterFor(art, mask, quarter, at) : std::nullopt)
                visit_(pictureBy(art, *rule, material, at, true));
    }

    void addSlope(Art& art, CellPlace place, const NineCells& cells) {
        const Cell& cell = cells[4];
        if (const RuleBook::Variants& own = art.book.forSlope(cell); !own.empty())
            return visit_(pictureBy(art, art.book.choose(own, place), cell.tile, place));

        // The fill stops short of the surface, where the edge's art may be clear.
        const double low = slopeDepthAt(cell.shape, 0) - 0.25;
        const double high = slopeDepthAt(cell.shape, 1) - 0.25;
        Points fill{{std::max(0.0, low / (low - high)), 0}, {1, 0}, {1, high}};
        if (low > 0)
            fill.push_back({0, low});
        for (Vec2& point : fill)
            point = frame_.corner(place.column + (cell.flipX ? 1 - point.x : point.x),
                                  place.row + (cell.flipY ? point.y : 1 - point.y));
        for (const RuleBook::Variants& variants : art.book.forMask(art.isDual() ? 15 : 255)) {
            TerrainPicture picture = pictureBy(art, art.book.choose(variants, place), cell.tile, place);
            picture.outline = fill;
            visit_(picture);
        }
        for (const bool right : {false, true})
            addEdge(art, place, cells, right);
    }

    /// Half of a slope's edge: a quarter of the flat edge's art, sheared.
    void addEdge(Art& art, CellPlace place, const NineCells& cells, bool right) {
        const Cell& cell = cells[4];
        const int flat = art.isDual() ? (cell.flipY ? 3 : 12) : (cell.flipY ? 199 : 124);
        const std::optional<TileRule> rule = quarterFor(art, flat, quarterAt(right, cell.flipY != art.isDual()), place);
        if (!rule)
            return;
        const auto surfaceAt = [&](double x) {
            const double depth = slopeDepthAt(cell.shape, cell.flipX ? 1 - x : x);
            return frame_.corner(place.column + x, place.row + (cell.flipY ? depth : 1 - depth));
        };
        const Vec2 from = surfaceAt(right ? 0.5 : 0);
        const Vec2 to = surfaceAt(right ? 1 : 0.5);
        const double bottom = from.y - (cell.flipY ? 0 : frame_.cell.y / 2);
        TerrainPicture picture = pictureBy(art, *rule, cell.tile, place);
        picture.place = {{from.x, bottom}, {to.x, bottom + frame_.cell.y / 2}};
        picture.rise = to.y - from.y;
        if (const Cell& under = cells[cell.flipY ? 1 : 7]; under.tile != cell.tile)
            for (const Vec2 point : outlineOfCell(cell))
                picture.outline.push_back(frame_.corner(place.column + point.x, place.row + 1 - point.y));
        edges_.push_back(std::move(picture));
    }

    const Level& level_;
    const Terrain& terrain_;
    CellFrame frame_;
    CellGrid pinned_;
    const std::function<void(const TerrainPicture&)>& visit_;
    std::vector<std::optional<Art>> arts_;
    std::vector<TerrainPicture> edges_; ///< They lie over the cells under them, and so wait.
};

} // namespace

const Tileset* artOf(const Level& level, const Material& material) {
    const Object* named = material.rules.empty() || material.tileset.empty() ? nullptr : level.find(material.tileset);
    return named ? named->as<Tileset>() : nullptr;
}

void forEachTerrainPicture(const Level& level, const Object& terrain, const CellRect& area,
                           const std::function<void(const TerrainPicture&)>& visit) {
    PictureFinder finder(level, terrain, visit);
    finder.addDerived(area);
    finder.addPinned(area);
}

CellRect paintedCellsOf(const Terrain& terrain) {
    const CellRect a = CellGrid(terrain.rows).bounds();
    const CellRect b = CellGrid(terrain.rows, true).bounds();
    if (a.empty() || b.empty())
        return a.empty() ? b : a;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

} // namespace jw::inline level
