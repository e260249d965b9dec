#include "editor/tools/paint/paint_gestures.h"

#include "editor/document/document.h"
#include "editor/operations/cells/acting_tiles.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/paint/cell_figures.h"
#include "editor/tools/picker.h"

namespace jw::inline tools {
namespace {

/// A larger figure is only outlined until the button is let go.
constexpr std::int64_t mostCellsPreviewed = 100'000;
/// In cells. It is the width of the world, in cells of a metre.
constexpr int longestCellDrag = 200'000;

int longerSide(const CellRect& rect) { return std::max(rect.right - rect.left, rect.bottom - rect.top); }

/// A drag over the cells of one layer.
class CellGesture : public Gesture {
public:
    CellGesture(PaintTool& tool, const ToolContext& context, const Pointer& pointer)
        : tool_(tool), context_(context), pressed_(pointer), frame_(tool.frame(context)),
          start_(frame_.placeAt(pointer.at)), layer_(tool.layer(context)),
          newLayer_(layerFor(context.document.level(), tool.brush())) {}

    QString hint() const final { return tool_.notice().isEmpty() ? advice() : QString(); }

    void paint(Overlay& overlay) const override {
        tool_.paintGrid(frame_, overlay);
        if (outlined_.empty())
            return;
        const Bounds box = frame_.boundsOf(outlined_);
        overlay.box(box, ink::selection);
        if (measured_)
            overlay.label(
                box.centre(),
                QString("%1 × %2").arg(outlined_.right - outlined_.left).arg(outlined_.bottom - outlined_.top), {});
    }

protected:
    using Work = std::function<PaintRefusal(EditBuilder&, Handle layer)>;

    virtual QString advice() const = 0;
    /// Shows the work: with `onTop` as well as what was shown before, else in its place. Returns whether it was done.
    bool show(bool onTop, const Work& work) {
        Document& document = context_.document;
        const Level& level = onTop ? document.level() : document.base();
        EditBuilder edit(level);
        const Handle layer = level.contains(layer_) ? layer_ : addToActiveLayer(edit, document, newLayer_);
        const PaintRefusal refusal = work(edit, layer);
        if (refusal || refused_)
            tool_.tell(refusal.value_or(QString()));
        refused_ = refusal.has_value();
        if (!onTop)
            shown_ = {};
        if (!refusal) {
            shown_ = shown_.then(edit.finish());
            layer_ = layer;
        }
        document.preview(shown_);
        return !refusal;
    }
    /// Nothing stands for a stamp that was too large to make.
    void lay(bool onTop, const std::optional<CellStamp>& stamp) {
        show(onTop, [&](EditBuilder& edit, Handle layer) -> PaintRefusal {
            return stamp ? layStamp(edit, layer, *stamp) : tooMuch();
        });
    }
    void commit(const QString& label, Vec2 end) {
        context_.document.commit(label);
        tool_.noteStroke(layer_, end);
    }
    static QString tooMuch() { return PaintTool::tr("That is too many cells for one stroke."); }
    const Level& level() const { return context_.document.base(); }
    /// As it was before the gesture.
    CellGrid grid() const { return level().contains(layer_) ? CellGrid(*rowsOf(level()[layer_])) : CellGrid(); }

    PaintTool& tool_;
    ToolContext context_;
    Pointer pressed_;
    CellFrame frame_;
    CellPlace start_;
    Handle layer_;
    CellRect outlined_;
    bool measured_ = true;

private:
    Object newLayer_;
    Edit shown_;
    bool refused_ = false;
};

class BrushStroke : public CellGesture {
public:
    BrushStroke(PaintTool& tool, const ToolContext& context, const Pointer& pointer, bool erases)
        : CellGesture(tool, context, pointer),
          mode_(tool.mode() == BrushMode::Eraser ? BrushMode::Pencil : tool.mode()), erases_(erases),
          brush_(tool.brush()), seed_(tool.seed()), block_(tool.blockAt(start_)), last_(start_) {
        measured_ = !isFreehand();
        if (mode_ == BrushMode::Bucket)
            fill();
        else
            lay(isFreehand(), stampOver(start_, start_));
    }

    void drag(const Pointer& pointer) override {
        const CellPlace place = endOf(pointer);
        if (place == last_ || mode_ == BrushMode::Bucket)
            return;
        const CellPlace before = std::exchange(last_, place);
        outlined_ = isFreehand() ? tool_.blockAt(place) : rectBetween(start_, place);
        if (isFreehand())
            lay(true, stampOver(before, place));
        else if (std::int64_t{outlined_.right - outlined_.left} * (outlined_.bottom - outlined_.top) <=
                 mostCellsPreviewed)
            lay(false, stampOver(start_, place));
        else
            context_.document.preview({});
    }

    void finish(const Pointer& pointer, bool dragged) override {
        if (dragged && !isFreehand() && mode_ != BrushMode::Bucket)
            lay(false, stampOver(start_, last_));
        else if (const auto& from = tool_.lastStrokeEnd(); from && mode_ == BrushMode::Pencil && pressed_.shift)
            lay(false, stampOver(frame_.placeAt(*from), start_));
        commit(erases_ ? PaintTool::tr("Erase cells") : PaintTool::tr("Paint"), pointer.at);
    }

private:
    QString advice() const override {
        if (mode_ == BrushMode::Line)
            return PaintTool::tr("Let go at the end of the line. Shift keeps it level, upright or diagonal.");
        if (mode_ == BrushMode::Rectangle || mode_ == BrushMode::Ellipse)
            return PaintTool::tr("Let go at the opposite corner. Shift makes it as high as it is wide.");
        return PaintTool::tr("Let go to end the stroke.");
    }

    bool isFreehand() const { return mode_ == BrushMode::Pencil && !pressed_.shift; }

    CellPlace endOf(const Pointer& pointer) const {
        const CellPlace place = frame_.placeAt(pointer.at);
        if (!pointer.shift || mode_ == BrushMode::Pencil)
            return place;
        const int across = place.column - start_.column;
        const int down = place.row - start_.row;
        const int longer = std::max(std::abs(across), std::abs(down));
        const auto evened = [&](int way) {
            return mode_ == BrushMode::Line && 2 * std::abs(way) < longer ? 0 : way < 0 ? -longer : longer;
        };
        return {start_.column + evened(across), start_.row + evened(down)};
    }

    std::optional<CellStamp> stampOver(CellPlace from, CellPlace to) const {
        const CellRect rect = rectBetween(from, to);
        if (longerSide(rect) > longestCellDrag ||
            std::int64_t{longerSide(rect)} * (block_.bottom - block_.top) > mostCellsAtOnce)
            return std::nullopt;
        if (mode_ <= BrushMode::Line)
            return stampOver(lineOfBlocks(block_, from, to), {block_.left, block_.top});
        return stampOver(mode_ == BrushMode::Ellipse ? ellipseOfCells(rect) : rectangleOfCells(rect),
                         {rect.left, rect.top});
    }

    std::optional<CellStamp> stampOver(const CellSpans& area, CellPlace origin) const {
        return erases_ ? erasingStamp(area, !brush_.ground.empty()) : filledWith(brush_, area, origin, seed_);
    }

    void fill() {
        const CellGrid cells = grid();
        if (!cells.bounds().contains(start_))
            tool_.tell(PaintTool::tr("The bucket fills only within what is painted. Draw an outline first."));
        else if (cells.bounds().bottom - cells.bounds().top > longestCellDrag)
            tool_.tell(tooMuch());
        else
            lay(false, stampOver(floodOfCells(cells, start_), start_));
    }

    BrushMode mode_;
    bool erases_;
    CellStamp brush_;
    std::optional<std::uint32_t> seed_;
    CellRect block_;
    CellPlace last_;
};

class SlopeStroke : public CellGesture {
public:
    SlopeStroke(PaintTool& tool, const ToolContext& context, const Pointer& pointer)
        : CellGesture(tool, context, pointer), brush_(tool.brush()), before_(grid()),
          corner_(frame_.placeAt(pointer.at + Vec2{frame_.cell.x, -frame_.cell.y} / 2)) {}

    void drag(const Pointer& pointer) override {
        const Vec2 way = pointer.at - frame_.corner(corner_.column, corner_.row);
        if (longerSide(rectBetween(corner_, frame_.placeAt(pointer.at))) > longestCellDrag)
            return lay(false, std::nullopt);
        const auto paintedBeside = [&](int row) { return painted(corner_, -1, row) + painted(corner_, 0, row); };
        const bool hangs = paintedBeside(-1) > paintedBeside(0);
        layRamp(rampAlong(corner_, {way.x / frame_.cell.x, -way.y / frame_.cell.y}, hangs != pointer.shift));
    }

    void finish(const Pointer& pointer, bool dragged) override {
        if (!dragged) {
            const bool ceiling = (painted(start_, 0, -1) > painted(start_, 0, 1)) != pointer.shift;
            const bool thickOnLeft = painted(start_, -1, 0) > painted(start_, 1, 0);
            layRamp({rectBetween(start_, start_), thickOnLeft == ceiling, ceiling});
        }
        commit(PaintTool::tr("Paint slope"), pointer.at);
    }

private:
    QString advice() const override {
        return PaintTool::tr("Let go at the end of the slope. Shift swaps floor and ceiling.");
    }

    /// 1 or 0.
    int painted(CellPlace from, int columns, int rows) const {
        return before_.at({from.column + columns, from.row + rows}).tile != 0 ? 1 : 0;
    }

    void layRamp(const Ramp& ramp) {
        outlined_ = ramp.box;
        lay(false,
            CellStamp{.ground = cellsOfRamp(ramp, brush_.ground.front().cell.tile), .materials = brush_.materials});
    }

    CellStamp brush_;
    CellGrid before_;
    CellPlace corner_;
};

/// Drags a box over cells, and changes none.
class CellMarquee : public CellGesture {
public:
    using CellGesture::CellGesture;
    void drag(const Pointer& pointer) override { outlined_ = rectBetween(start_, frame_.placeAt(pointer.at)); }

protected:
    CellSpans areaTo(const Pointer& pointer, const CellFrame& frame) const {
        const CellRect rect = rectBetween(frame.placeAt(pressed_.at), frame.placeAt(pointer.at));
        return longerSide(rect) > longestCellDrag ? CellSpans{} : rectangleOfCells(rect);
    }
};

class CellCapture : public CellMarquee {
public:
    using CellMarquee::CellMarquee;

    void finish(const Pointer& pointer, bool) override {
        const auto holdsCells = [](const Object& object) { return rowsOf(object) != nullptr; };
        for (const Handle layer : {layer_, context_.picker.topmost(pressed_.at, 0, holdsCells)}) {
            if (layer == Handle::None)
                continue;
            CellStamp taken = stampOfLayer(level(), level()[layer], areaTo(pointer, cellFrameOf(level()[layer])));
            if (taken.empty())
                continue;
            // One cell gives what shows there: its pinned tile, or else its material.
            if (taken.width() == 1 && taken.height() == 1) {
                if (taken.tiles.empty())
                    taken.ground.front().cell = {taken.ground.front().cell.tile};
                else
                    taken.ground.clear();
            }
            tool_.setLayer(layer);
            return tool_.takeBrush(level(), std::move(taken));
        }
        tool_.takeBrush(level(), {});
    }

private:
    QString advice() const override { return PaintTool::tr("Let go to take these cells as the brush."); }
};

class CellSelection : public CellMarquee {
public:
    using CellMarquee::CellMarquee;

    void finish(const Pointer& pointer, bool dragged) override {
        CellSpans area = dragged                           ? areaTo(pointer, frame_)
                         : tool_.mode() == BrushMode::Same ? cellsLike(grid(), start_)
                         : pressed_.shift                  ? areaTo(pointer, frame_)
                                                           : CellSpans{};
        if (pressed_.shift)
            std::ranges::copy(tool_.selectedCells(), std::back_inserter(area));
        tool_.setLayer(layer_);
        tool_.selectCells(area);
    }

private:
    QString advice() const override { return PaintTool::tr("Let go to select these cells."); }
};

class CellMove : public CellGesture {
public:
    CellMove(PaintTool& tool, const ToolContext& context, const Pointer& pointer)
        : CellGesture(tool, context, pointer), area_(tool.selectedCells()) {}

    void drag(const Pointer& pointer) override {
        const CellPlace place = frame_.placeAt(pointer.at);
        const CellPlace by{place.column - start_.column, place.row - start_.row};
        if (by == by_ && pointer.control == keep_)
            return;
        by_ = by;
        keep_ = pointer.control;
        const bool moved =
            show(false, [&](EditBuilder& edit, Handle layer) { return moveCells(edit, layer, area_, by_, keep_); });
        tool_.selectCells(shiftedSpans(area_, moved ? by_ : CellPlace{}));
    }

    void finish(const Pointer& pointer, bool) override {
        commit(keep_ ? PaintTool::tr("Copy cells") : PaintTool::tr("Move cells"), pointer.at);
    }

private:
    QString advice() const override { return PaintTool::tr("Let go to leave the cells here. Ctrl makes it a copy."); }

    CellSpans area_;
    CellPlace by_;
    bool keep_ = false;
};

} // namespace

Object layerFor(const Level& level, const CellStamp& brush) {
    const bool onlyPictures = brush.ground.empty() && groundUnderTiles(level, {}, brush).ground.empty();
    Object layer = newCellLayer(level, onlyPictures ? Kind::Tiles : Kind::Terrain);
    if (Tiles* tiles = layer.as<Tiles>(); tiles && !brush.tilesets.empty() && brush.tilesets.front()) {
        const Tileset& tileset = *brush.tilesets.front()->as<Tileset>();
        tiles->cell.y = std::clamp(1.0 * tileset.tileHeight / std::max(tileset.tileWidth, 1), 0.05, 20.0);
    }
    return layer;
}

std::unique_ptr<Gesture> startStroke(PaintTool& tool, const ToolContext& context, const Pointer& pointer, bool erases) {
    return std::make_unique<BrushStroke>(tool, context, pointer, erases);
}

std::unique_ptr<Gesture> startSlope(PaintTool& tool, const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<SlopeStroke>(tool, context, pointer);
}

std::unique_ptr<Gesture> startCapture(PaintTool& tool, const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<CellCapture>(tool, context, pointer);
}

std::unique_ptr<Gesture> startCellSelection(PaintTool& tool, const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<CellSelection>(tool, context, pointer);
}

std::unique_ptr<Gesture> startCellMove(PaintTool& tool, const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<CellMove>(tool, context, pointer);
}

} // namespace jw::inline tools
