#include "editor/sheets/detection.h"

#include "editor/sheets/sheet_grids.h"
#include "game/level/tiles/neighbours.h"
#include "game/level/tiles/tilesets.h"
#include "game/level/validators/sheet_size.h"

#include <map>

namespace jw::inline sheets {
namespace {

/// How well a layout must explain a sheet that it fills, and a part of a larger one.
constexpr double leastFitOfWhole = 0.6;
constexpr double leastFitOfPart = 0.85;
constexpr double leastGridContrast = 5;
constexpr int mostTilesSearched = 4096;

/// Blue, green, red and alpha.
using MeanColour = std::array<double, 4>;

MeanColour meanColourIn(const SheetPixels& pixels, const PixelRect& area) {
    MeanColour sum{};
    int count = 0;
    for (int y = 0; y < area.height; y += area.height / 16 + 1)
        for (int x = 0; x < area.width; x += area.width / 16 + 1, ++count)
            for (std::size_t i = 0; i < sum.size(); ++i)
                sum[i] += pixels.at(area.x + x, area.y + y) >> 8 * i & 255;
    for (double& channel : sum)
        channel /= std::max(count, 1);
    return sum;
}

/// Colours that ought to be alike.
struct ColourSpread {
    MeanColour sum{};
    double squares = 0;
    double count = 0;

    void add(const MeanColour& colour) {
        for (std::size_t i = 0; i < sum.size(); ++i) {
            sum[i] += colour[i];
            squares += colour[i] * colour[i];
        }
        ++count;
    }
    double scatter() const {
        double left = squares;
        for (const double channel : sum)
            left -= channel * channel / std::max(count, 1.0);
        return left;
    }
};

/// The colours at a tile's corners, at the middles of its sides and at its centre, by rows.
struct TileProbes {
    std::array<MeanColour, 9> colours;
    bool clear = true;
};

/// Rates layouts on one grid.
class LayoutRating {
public:
    LayoutRating(const SheetPixels& pixels, const SheetGrids::Grid& grid) : pixels_(pixels), grid_(grid) {}

    /// The share of the probes' scatter that the layout explains: all that it joins is like the fill, and what it
    /// leaves open on one side is alike.
    double fitOf(const SheetLayout& layout, CellPlace start) {
        std::array<ColourSpread, 9> open;
        ColourSpread fill;
        ColourSpread all;
        double present = 0;
        double wanted = 0;
        for (int i = 0; i < std::ssize(layout.masks); ++i) {
            const int mask = layout.masks[static_cast<std::size_t>(i)];
            const TileProbes& tile = probesAt({start.column + i % layout.columns, start.row + i / layout.columns});
            wanted += mask >= 0 ? 1 : 0;
            if (mask < 0 || tile.clear)
                continue;
            ++present;
            for (std::size_t probe = 0; probe < tile.colours.size(); ++probe) {
                if (const std::optional<bool> joined = isJoined(layout, mask, probe)) {
                    (*joined ? fill : open[probe]).add(tile.colours[probe]);
                    all.add(tile.colours[probe]);
                }
            }
        }
        if (present < 0.85 * wanted || fill.sum[3] < 128 * fill.count || all.scatter() < 25 * all.count)
            return 0;
        double unexplained = fill.scatter();
        double freedom = fill.count - 1;
        for (const ColourSpread& side : open) {
            unexplained += side.scatter();
            freedom += std::max(side.count - 1, 0.0);
        }
        return 1 - unexplained / freedom / (all.scatter() / (all.count - 1));
    }

private:
    /// Nothing where art of that layout may look either way.
    static std::optional<bool> isJoined(const SheetLayout& layout, int mask, std::size_t probe) {
        constexpr std::array cellBits{128, 1, 2, 64, 0, 4, 32, 16, 8};
        constexpr std::array dualBits{1, 3, 2, 5, 15, 10, 4, 12, 8};
        if (layout.grid == TileGrid::Dual) {
            const int met = mask & dualBits[probe];
            return met == 0 || met == dualBits[probe] ? std::optional(met != 0) : std::nullopt;
        }
        const int bit = cellBits[probe];
        if ((bit & 170) != 0 && (layout.sidesOnly || (withDiagonals(mask) & bit) == 0))
            return {};
        return (mask & bit) == bit;
    }

    const TileProbes& probesAt(CellPlace place) {
        const auto [known, added] = probes_.try_emplace(place);
        TileProbes& tile = known->second;
        if (!added)
            return tile;
        const PixelRect crop = pictureOfTile(grid_.tileset, place.row * grid_.tileset.columns + place.column).crop;
        const int side = crop.width;
        const int depth = std::max(side / 8, 1);
        const std::array from{0, side / 4, side - depth};
        const std::array length{depth, side - 2 * (side / 4), depth};
        for (std::size_t i = 0; i < tile.colours.size(); ++i) {
            tile.colours[i] =
                meanColourIn(pixels_, {crop.x + from[i % 3], crop.y + from[i / 3], length[i % 3], length[i / 3]});
            tile.clear = tile.clear && tile.colours[i][3] == 0;
        }
        return tile;
    }

    const SheetPixels& pixels_;
    const SheetGrids::Grid& grid_;
    std::map<CellPlace, TileProbes> probes_;
};

std::span<const SheetLayout> layoutsWithEdges() { return sheetLayouts().first(sheetLayouts().size() - 1); }

/// The best layout that fills the image, on any grid.
SheetGuess guessWholeSheet(const SheetPixels& pixels, const SheetGrids& grids) {
    SheetGuess guess;
    double best = 0;
    for (const SheetGrids::Grid& grid : grids.fitting()) {
        LayoutRating rating(pixels, grid);
        for (const SheetLayout& layout : layoutsWithEdges()) {
            const bool fills = layout.columns == grid.tileset.columns && layout.rows() == grid.rows;
            const double fit = fills ? rating.fitOf(layout, {}) : 0;
            // Any rounded thing is a little like the smallest layouts.
            const double least = layout.masks.size() < 10 ? (leastFitOfWhole + leastFitOfPart) / 2 : leastFitOfWhole;
            if (const double score = fit + 0.2 * grid.likelihood; fit >= least && score > best) {
                best = score;
                guess = {grid.tileset, &layout, {}, true};
            }
        }
    }
    return guess;
}

/// The largest layout that lies somewhere on the grid, and of its places about the first.
void findLayoutWithin(const SheetPixels& pixels, const SheetGrids::Grid& grid, SheetGuess& guess) {
    LayoutRating rating(pixels, grid);
    const int rows = std::min(grid.rows, mostTilesSearched / grid.tileset.columns);
    double best = 0;
    for (const SheetLayout& layout : layoutsWithEdges()) {
        // Blocks of A2 are too small to be told anywhere but at their own places.
        const bool small = layout.masks.size() < 9;
        const double size = std::log2(static_cast<double>(layout.masks.size()));
        for (int row = 0; row + layout.rows() <= rows; row += small ? layout.rows() : 1)
            for (int column = 0; column + layout.columns <= grid.tileset.columns; column += small ? layout.columns : 1)
                if (const double fit = rating.fitOf(layout, {column, row});
                    fit >= leastFitOfPart && fit + 0.06 * size > best + 0.02) {
                    best = fit + 0.06 * size;
                    guess.layout = &layout;
                    guess.start = {column, row};
                }
    }
}

} // namespace

SheetGuess guessSheet(const SheetPixels& pixels) {
    const SheetGrids grids(pixels);
    SheetGuess guess = guessWholeSheet(pixels, grids);
    if (guess.isSheet)
        return guess;

    const SheetGrids::Grid* best = nullptr;
    const auto scoreOf = [&](const SheetGrids::Grid& grid) { return grids.contrastOf(grid) * (1 + grid.likelihood); };
    for (const SheetGrids::Grid& grid : grids.fitting())
        if (!best || scoreOf(grid) > scoreOf(*best))
            best = &grid;
    guess.tileset = {.tileWidth = pixels.width, .tileHeight = pixels.height};
    if (!best || grids.contrastOf(*best) < leastGridContrast / 2)
        return guess;
    guess.tileset = best->tileset;
    findLayoutWithin(pixels, *best, guess);
    guess.isSheet = guess.layout || grids.contrastOf(*best) >= leastGridContrast;
    return guess;
}

std::vector<TileRule> rulesOfLayout(const SheetPixels& pixels, const Tileset& tileset, const SheetLayout& layout,
                                    CellPlace start) {
    const CellRect sheet{0, 0, tilesAlong(tileset, pixels.width, tileset.tileWidth),
                         tilesAlong(tileset, pixels.height, tileset.tileHeight)};
    std::vector<TileRule> rules;
    for (int i = 0; i < std::ssize(layout.masks); ++i) {
        const CellPlace place{start.column + i % layout.columns, start.row + i / layout.columns};
        const TileRule rule{.mask = layout.masks[static_cast<std::size_t>(i)],
                            .tile = place.row * tileset.columns + place.column};
        if (rule.mask >= 0 && sheet.contains(place) &&
            meanColourIn(pixels, pictureOfTile(tileset, rule.tile).crop)[3] > 0)
            rules.push_back(rule);
    }
    return rules;
}

} // namespace jw::inline sheets
