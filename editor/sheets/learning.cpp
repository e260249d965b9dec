#include "editor/sheets/learning.h"

#include "game/level/tiles/neighbours.h"
#include "game/level/tiles/tilesets.h"

#include <map>

namespace jw::inline sheets {
namespace {

/// No more are read, since they would teach nothing more.
constexpr std::size_t mostExampleCells = 250'000;
/// On an edge, a tile that is rarer than this beside the commonest was put there for a reason that no mask shows.
constexpr double leastShareOnEdges = 0.25;

struct ExampleTile {
    CellPlace place;
    Cell cell;
    const Object* tileset = nullptr;
    int index = 0;
};

std::vector<ExampleTile> tilesOfExample(const Level& level, const Object& example) {
    const Terrain* terrain = example.as<Terrain>();
    const std::vector<std::string>& ids = terrain ? terrain->tilesets : example.as<Tiles>()->tilesets;
    const CellGrid grid(*rowsOf(example), terrain != nullptr);
    std::vector<ExampleTile> tiles;
    grid.forEachSpanIn(grid.bounds(), [&](const CellSpan& span) {
        const TileRef tile = tiles.size() < mostExampleCells ? tileNumbered(level, ids, span.cell.tile) : TileRef{};
        if (!tile.tileset)
            return;
        const Object* tileset = level.find(*std::ranges::find_if(ids, [&](const std::string& id) {
            return level.find(id) && level.find(id)->as<Tileset>() == tile.tileset;
        }));
        for (int i = 0; i < span.count && tiles.size() < mostExampleCells; ++i)
            tiles.push_back({{span.column + i, span.row}, span.cell, tileset, tile.index});
    });
    return tiles;
}

/// The terrain with cells of the example's size that lies under the most of its tiles, if that is half or more. The
/// tiles get their places on it.
const Object* terrainUnder(const Level& level, const Object& example, std::vector<ExampleTile>& tiles) {
    const CellFrame frame = cellFrameOf(example);
    const auto placeOn = [&](const Object& terrain, const ExampleTile& tile) {
        return cellFrameOf(terrain).placeAt(frame.corner(tile.place.column + 0.5, tile.place.row + 0.5));
    };
    const Object* best = nullptr;
    std::ptrdiff_t most = (std::ssize(tiles) - 1) / 2;
    for (const Handle handle : level.ofKind(Kind::Terrain)) {
        const Object& terrain = level[handle];
        if (length(cellFrameOf(terrain).cell - frame.cell) > 1e-6)
            continue;
        const CellGrid grid(*rowsOf(terrain));
        const std::ptrdiff_t covered =
            std::ranges::count_if(tiles, [&](const auto& tile) { return grid.at(placeOn(terrain, tile)).tile != 0; });
        if (covered > most) {
            most = covered;
            best = &terrain;
        }
    }
    if (best)
        for (ExampleTile& tile : tiles)
            tile.place = placeOn(*best, tile);
    return best;
}

CellGrid groundOfTiles(const std::vector<ExampleTile>& tiles) {
    RowBuilder rows;
    for (const ExampleTile& tile : tiles) {
        const auto isPassable = [&](const TileImage& said) {
            return said.index == tile.index && said.surface.acts == Acts::None;
        };
        if (std::ranges::none_of(tile.tileset->as<Tileset>()->tiles, isPassable))
            rows.add({tile.place.column, tile.place.row, 1, {1}});
    }
    return CellGrid(rows.finish());
}

/// Learns one material from the tiles on its cells, which are all of one tileset.
class RuleCounter {
public:
    RuleCounter(const CellGrid& ground, const std::vector<const ExampleTile*>& tiles) : ground_(ground) {
        const CellRect inner = ground.bounds().grown(-1);
        std::vector<const ExampleTile*> outer;
        for (const ExampleTile* tile : tiles) {
            if (inner.contains(tile->place))
                count(*tile, false);
            else
                outer.push_back(tile);
        }
        // A patch has edges all round, but a map is often cut off at its borders, as if the ground went on.
        const auto agreeing = [&](bool goesOn) {
            return std::ranges::count_if(outer, [&](const ExampleTile* tile) {
                const auto found = counts_.find(caseOf(*tile, goesOn));
                return found != counts_.end() && found->second.contains(lookOf(*tile));
            });
        };
        const bool goesOn = agreeing(true) > agreeing(false);
        for (const ExampleTile* tile : outer)
            count(*tile, goesOn);
        if (!showsInnerCorners())
            forgetInnerCorners();
    }

    std::vector<TileRule> rules() const {
        std::vector<TileRule> rules;
        for (const auto& [of, looks] : counts_) {
            const int most = std::ranges::max_element(looks, {}, &Counts::value_type::second)->second;
            for (const auto& [look, seen] : looks)
                if (of.mask == 255 || seen >= leastShareOnEdges * most)
                    rules.push_back({.mask = of.mask,
                                     .shape = of.shape,
                                     .falls = of.falls,
                                     .ceiling = of.ceiling,
                                     .tile = look.tile,
                                     .flipX = look.flipX,
                                     .flipY = look.flipY,
                                     .weight = 1.0 * seen});
        }
        return rules;
    }

private:
    struct Case {
        int mask = 0;
        CellShape shape = CellShape::Full;
        bool falls = false;
        bool ceiling = false;
        auto operator<=>(const Case&) const = default; // NOLINT(modernize-use-nullptr)
    };
    struct Look {
        int tile = 0;
        bool flipX = false;
        bool flipY = false;
        auto operator<=>(const Look&) const = default; // NOLINT(modernize-use-nullptr)
    };
    using Counts = std::map<Look, int>;

    static Look lookOf(const ExampleTile& tile) { return {tile.index, tile.cell.flipX, tile.cell.flipY}; }
    static Case filled(Case of) {
        of.mask = withDiagonals(of.mask);
        return of;
    }

    Case caseOf(const ExampleTile& tile, bool goesOn) const {
        NineCells cells = cellsAround(ground_, tile.place);
        if (cells[4].shape != CellShape::Full)
            return {0, cells[4].shape, cells[4].flipX, cells[4].flipY};
        const CellRect& bounds = ground_.bounds();
        for (int i = 0; goesOn && i < 9; ++i)
            cells[static_cast<std::size_t>(i)] =
                ground_.at({std::clamp(tile.place.column + i % 3 - 1, bounds.left, bounds.right - 1),
                            std::clamp(tile.place.row + i / 3 - 1, bounds.top, bounds.bottom - 1)});
        return {maskOf(cells)};
    }

    void count(const ExampleTile& tile, bool goesOn) { ++counts_[caseOf(tile, goesOn)][lookOf(tile)]; }

    bool showsInnerCorners() const {
        int balance = 0;
        for (const auto& [of, looks] : counts_)
            if (const auto plain = counts_.find(filled(of)); plain != counts_.end() && plain->first != of)
                for (const auto& [look, seen] : looks)
                    balance += plain->second.contains(look) ? -seen : seen;
        return balance >= 0;
    }

    void forgetInnerCorners() {
        std::map<Case, Counts> merged;
        for (const auto& [of, looks] : counts_)
            for (const auto& [look, seen] : looks)
                merged[filled(of)][look] += seen;
        counts_ = std::move(merged);
    }

    const CellGrid& ground_;
    std::map<Case, Counts> counts_;
};

} // namespace

bool isExample(const Object& layer) {
    return rowsOf(layer) && std::ranges::any_of(*rowsOf(layer), [&](const TileRow& row) {
               return row.pinned == (layer.kind() == Kind::Terrain) && row.cells.summary().painted > 0;
           });
}

std::vector<LearntArt> learnFromExample(const Level& level, const Object& example) {
    std::vector<ExampleTile> tiles = tilesOfExample(level, example);
    const Object* terrain = terrainUnder(level, example, tiles);
    const CellGrid ground = terrain ? CellGrid(*rowsOf(*terrain)) : groundOfTiles(tiles);

    std::map<int, std::map<std::string, std::vector<const ExampleTile*>>> sorted;
    // A rule cannot turn its tile.
    for (const ExampleTile& tile : tiles)
        if (const int material = ground.at(tile.place).tile; material > 0 && !tile.cell.flipDiagonal)
            sorted[material][tile.tileset->id].push_back(&tile);

    std::vector<LearntArt> learnt;
    for (const auto& [material, byTileset] : sorted) {
        if (terrain && material > std::ssize(terrain->as<Terrain>()->materials))
            continue;
        const auto most = std::ranges::max_element(byTileset, {}, [](const auto& one) { return one.second.size(); });
        learnt.push_back({terrain ? terrain->as<Terrain>()->materials[static_cast<std::size_t>(material - 1)] : "",
                          most->first, RuleCounter(ground, most->second).rules()});
    }
    return learnt;
}

} // namespace jw::inline sheets
