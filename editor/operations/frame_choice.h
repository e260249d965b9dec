#pragma once

#include "game/level/objects/pictures.h"

#include <QImage>

namespace jw::inline operations {

/// An area of a sheet that is cut into cells, and those of them that play.
struct FrameChoice {
    QRect area;
    int columns = 1;
    int rows = 1;
    int first = 0; ///< Counted by rows.
    int last = 0;
    bool block = false; ///< The rectangle of cells that has those two at its corners, and not all between them.

    /// What the sprite shows of its sheet. If it is not cut yet, the grid is guessed from the clear lines in the sheet.
    static FrameChoice of(const Sprite& sprite, const QImage& sheet);

    /// With no more cells than pixels, and all of them playing.
    void cut(const QRect& part, int across, int down);
    QRect cell(int index) const;
    /// The nearest.
    int cellAt(QPoint pixel) const;
    int count() const;
    /// The cell of the frame that plays in that place, from 0 to count().
    int cellPlaying(int place) const;
    /// Sets the sprite's crop, grid and frames.
    void applyTo(Sprite& sprite, QSize sheet) const;

private:
    /// Of a block, in cells.
    QRect span() const;
};

} // namespace jw::inline operations
