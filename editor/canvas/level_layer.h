#pragma once

#include "editor/tools/tool.h"
#include "game/hosts/qt/raster_painter.h"

namespace jw::inline canvas {

/// The part of the canvas that does not follow the pointer: the level, the grid, paths, wires and the selection.
/// It is kept as a picture, so that hovering and overlays cost no more than a copy.
class LevelLayer {
public:
    explicit LevelLayer(ImageStore& images) : images_(images), painter_(images) {}

    struct Options {
        bool grid = true;
        bool parallax = false;
        bool faintWires = false; ///< These two spare the selection's.
        bool faintPaths = false;
        bool hitboxes = false; ///< Of every zone, and not only of the selected ones.
        double time = 0;
        double pixelRatio = 1;
        bool operator==(const Options&) const = default;
    };
    /// Draws it again if the view or the options have changed, or after invalidate().
    const QImage& picture(const ToolContext& context, const Options& options, const QFont& font);
    void invalidate() { valid_ = false; }
    /// The level and nothing else.
    void drawLevel(QImage& image, const ToolContext& context, const CanvasView& view, const Options& options);

private:
    void drawGhosts(const ToolContext& context, const Handles& marked, const Options& options);
    Handles drawSmallSelection(const ToolContext& context, double pixelRatio);

    ImageStore& images_;
    RasterPainter painter_;
    DrawList list_;
    QImage picture_;
    CanvasView view_;
    Options options_;
    bool valid_ = false;
};

} // namespace jw::inline canvas
