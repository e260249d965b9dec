#pragma once

#include "editor/formats/export/export_bundle.h"
#include "game/draw/viewport.h"
#include "game/json/data_writer.h"

#include <QPoint>

#include <set>

namespace jw::inline formats {

class PartPainter;

/// A picture cut into a grid, in which cells that look the same are one tile. Engines have no rules, flips or default
/// look to apply to it.
struct FlatTileMap {
    /// Each tile has its own edge round it once more, so that filtering takes nothing from a neighbour.
    static constexpr int margin = 1;
    struct Cell {
        int column = 0;
        int row = 0;  ///< Counted downwards.
        int tile = 0; ///< Counted from 0 by rows, through one sheet after another.
    };

    Vec2 corner; ///< The top left of cell 0, 0.
    Vec2 cell;
    QSize tile;
    int columns = 1; ///< Of each sheet.
    int tilesPerSheet = 1;
    int tileCount = 0;
    std::vector<ExportedImage> sheets{};
    std::vector<Cell> cells{}; ///< By row, then by column.

    /// Where that tile's own pixels begin in its sheet.
    QPoint placeOf(int index) const;
};

/// The parts of a picture that are worth painting, of about 1,024 pixels a side and a whole number of tiles.
class PageGrid {
public:
    /// The tiles are the cells, or squares of their width if their height is no whole number of pixels.
    PageGrid(Vec2 corner, Vec2 cell, double pixelsPerMetre);

    /// False once there are too many pages.
    bool cover(const Bounds& area);
    /// By row and column.
    const std::set<std::pair<double, double>>& pages() const { return pages_; }
    Viewport viewOf(const std::pair<double, double>& page) const;
    FlatTileMap paint(PartPainter& painter, const QString& name, ExportBundle& bundle) const;

private:
    Vec2 corner_;
    QSize tile_;
    double scale_;
    QSize page_;
    std::set<std::pair<double, double>> pages_;
};

/// Adds its members to the object that is open.
void writeTileMap(DataWriter& out, const FlatTileMap& map);

} // namespace jw::inline formats
