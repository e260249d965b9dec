#pragma once

#include "editor/sheets/sheet_pixels.h"

namespace jw::inline sheets {

/// Finds how an image is cut into square tiles, from where its colours change.
class SheetGrids {
public:
    explicit SheetGrids(const SheetPixels& pixels);

    struct Grid {
        Tileset tileset; ///< With only its lengths and columns.
        int rows = 1;
        double likelihood = 0; ///< From 0 to 1, before looking at any tile: for a usual size, and for gutters.
    };
    /// Every grid that fills the image, and whose margin and spacing hold one colour or repeat the tiles' borders.
    const std::vector<Grid>& fitting() const { return fitting_; }
    /// How far the changes of colour on the grid's lines stand out, in standard errors.
    double contrastOf(const Grid& grid) const;

private:
    /// The columns of pixels, or the rows.
    struct Lines {
        std::vector<double> change; ///< From the line before.
        std::vector<bool> plain;
        double mean = 0;
        double variance = 0;

        /// How many tiles fill it, with only gutters between them; 0 if none do.
        int tiles(int side, int margin, int spacing) const;
    };
    static Lines linesOf(const SheetPixels& pixels, bool columns);

    std::array<Lines, 2> lines_;
    std::vector<Grid> fitting_;
};

} // namespace jw::inline sheets
