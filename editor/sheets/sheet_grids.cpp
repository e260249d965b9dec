#include "editor/sheets/sheet_grids.h"

#include <algorithm>
#include <cmath>

namespace jw::inline sheets {
namespace {

constexpr int leastTileSide = 6;
constexpr int mostTileSide = 512;
constexpr int widestGutter = 8;

int pixelDifference(std::uint32_t a, std::uint32_t b) {
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum += std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255));
    return sum;
}

bool isUsualTileSide(int side) {
    constexpr std::array usual{8, 12, 16, 24, 32, 48, 64, 96, 128, 256};
    return std::ranges::find(usual, side) != usual.end();
}

} // namespace

SheetGrids::Lines SheetGrids::linesOf(const SheetPixels& pixels, bool columns) {
    const int count = columns ? pixels.width : pixels.height;
    const int length = columns ? pixels.height : pixels.width;
    const int stride = length / 512 * 2 + 1;
    const auto at = [&](int line, int along) { return columns ? pixels.at(line, along) : pixels.at(along, line); };
    Lines lines;
    for (int line = 0; line < count; ++line) {
        double change = 0;
        bool plain = true;
        for (int along = 0; along < length; along += stride) {
            change += std::min(pixelDifference(at(line, along), at(std::max(line - 1, 0), along)), 200);
            plain = plain && at(line, along) == at(line, 0);
        }
        lines.change.push_back(change * stride / length);
        lines.plain.push_back(plain);
        lines.mean += lines.change.back() / count;
    }
    for (const double change : lines.change)
        lines.variance += (change - lines.mean) * (change - lines.mean) / count;
    return lines;
}

int SheetGrids::Lines::tiles(int side, int margin, int spacing) const {
    const auto size = static_cast<int>(change.size());
    const int pitch = side + spacing;
    // The last tile is followed by the margin, or by the spacing.
    const int count = (size - margin + spacing) / pitch;
    if (const int rest = size - margin - count * pitch + spacing; count < 1 || (rest != margin && rest != spacing))
        return 0;
    bool allPlain = true;
    bool extruded = spacing == 2 * margin;
    for (int tile = 0; tile <= count; ++tile) {
        const int next = margin + tile * pitch;
        for (int line = std::max(next - spacing, 0); line < std::min(next, size); ++line) {
            allPlain = allPlain && plain[static_cast<std::size_t>(line)];
            const int repeating = line < next - margin ? line : line + 1;
            extruded = extruded && repeating < size && change[static_cast<std::size_t>(repeating)] == 0;
        }
    }
    for (int line = 0; line < margin; ++line)
        allPlain = allPlain && plain[static_cast<std::size_t>(line)];
    return allPlain || extruded ? count : 0;
}

SheetGrids::SheetGrids(const SheetPixels& pixels) : lines_{linesOf(pixels, true), linesOf(pixels, false)} {
    for (int side = leastTileSide; side <= std::min({mostTileSide, pixels.width, pixels.height}); ++side)
        for (int margin = 0; margin <= widestGutter; ++margin)
            for (int spacing = 0; spacing <= widestGutter; ++spacing) {
                const int columns = lines_[0].tiles(side, margin, spacing);
                if (const int rows = columns > 0 ? lines_[1].tiles(side, margin, spacing) : 0; rows > 0)
                    fitting_.push_back({{.tileWidth = side,
                                         .tileHeight = side,
                                         .columns = columns,
                                         .margin = margin,
                                         .spacing = spacing},
                                        rows,
                                        (isUsualTileSide(side) ? 0.7 : 0) + (margin + spacing > 0 ? 0.3 : 0)});
            }
}

double SheetGrids::contrastOf(const Grid& grid) const {
    const Tileset& tileset = grid.tileset;
    double excess = 0;
    double variance = 0;
    for (const bool columns : {true, false}) {
        const Lines& lines = lines_[columns ? 0 : 1];
        for (int tile = 1; tile < (columns ? tileset.columns : grid.rows); ++tile) {
            const auto next = lines.change.begin() + tileset.margin + tile * (tileset.tileWidth + tileset.spacing);
            excess += *std::max_element(next - tileset.spacing, next + 1) - lines.mean;
            variance += lines.variance;
        }
    }
    return variance > 0 ? excess / std::sqrt(variance) : 0;
}

} // namespace jw::inline sheets
