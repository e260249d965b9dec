#include "editor/tools/paint/paint_tool.h"

#include "editor/document/document.h"
#include "editor/formats/level_files.h"
#include "editor/operations/cells/ready_materials.h"
#include "editor/tools/paint/cell_figures.h"
#include "editor/tools/paint/paint_gestures.h"
#include "editor/tools/picker.h"

#include <QPainter>

namespace jw::inline tools {
namespace {

constexpr double leastGridPixels = 8;

bool holdsCells(const Level& level, Handle handle) { return level.contains(handle) && rowsOf(level[handle]); }

} // namespace

PaintTool::PaintTool() : brush_(stampOfMaterial(readyMaterials().front())) {}

void PaintTool::setMode(BrushMode mode) {
    mode_ = mode;
    if (mode < BrushMode::Select)
        selection_ = {};
    tell({});
}

void PaintTool::takeBrush(const Level& level, CellStamp brush) {
    if (brush.empty())
        return tell(tr("Nothing is painted there."));
    if (std::int64_t{brush.width()} * brush.height() > mostCellsAtOnce)
        return tell(tr("A brush cannot hold more than %L1 cells.").arg(mostCellsAtOnce));
    brush_ = std::move(brush);
    if (!brush_.ground.empty() && holdsCells(level, layer_) && level[layer_].kind() != Kind::Terrain)
        layer_ = Handle::None;
    setMode(!laysBrush() || (mode_ == BrushMode::Slope && !brush_.soleMaterial()) ? BrushMode::Pencil : mode_);
}

void PaintTool::renewBrush(CellStamp brush) {
    brush_ = std::move(brush);
    emit changed();
}

void PaintTool::flipBrush(bool horizontally) { renewBrush(flippedStamp(brush_, horizontally)); }

void PaintTool::turnBrush(bool clockwise) {
    const CellStamp turned = turnedStamp(brush_);
    if (!turned.empty())
        renewBrush(clockwise ? turned : flippedStamp(flippedStamp(turned, true), false));
}

void PaintTool::setRandom(bool random) {
    random_ = random;
    tell({});
}

void PaintTool::setLayer(Handle layer) {
    if (std::exchange(layer_, layer) != layer)
        selection_ = {};
    tell({});
}

Handle PaintTool::layer(const ToolContext& context) const {
    const Level& level = context.document.level();
    if (holdsCells(level, layer_))
        return layer_;
    const bool needsTerrain = laysBrush() && !brush_.ground.empty();
    Handle found = Handle::None;
    for (const Handle handle : needsTerrain ? level.ofKind(Kind::Terrain) : cellLayers(level))
        if (found == Handle::None || context.picker.isOpen(handle) || !context.picker.isOpen(found))
            found = handle;
    return found;
}

Kind PaintTool::layerToMake(const Level& level) const { return layerFor(level, brush_).kind(); }

CellFrame PaintTool::frame(const ToolContext& context) const {
    const Level& level = context.document.level();
    const Handle handle = layer(context);
    return cellFrameOf(handle == Handle::None ? layerFor(level, brush_) : level[handle]);
}

CellSpans PaintTool::selectedCells() const {
    CellSpans spans;
    selection_.forEachSpanMeeting(selection_.bounds(), [&](const CellSpan& span) { spans.push_back(span); });
    return spans;
}

void PaintTool::selectCells(const CellSpans& area) {
    CellSpans marks = area;
    for (CellSpan& span : marks)
        span.cell = {1};
    TileRows rows;
    paintCells(rows, marks);
    selection_ = CellGrid(rows);
    emit changed();
}

void PaintTool::selectAllCells(const ToolContext& context) {
    const Handle handle = layer(context);
    if (handle == Handle::None)
        return;
    CellSpans all;
    for (const bool pinned : {false, true}) {
        const CellGrid grid(*rowsOf(context.document.level()[handle]), pinned);
        grid.forEachSpanMeeting(grid.bounds(), [&](const CellSpan& span) { all.push_back(span); });
    }
    layer_ = handle;
    setMode(BrushMode::Select);
    selectCells(all);
}

void PaintTool::copyCells(const ToolContext& context) {
    const Level& level = context.document.level();
    if (const Handle handle = layer(context); handle != Handle::None && hasSelectedCells()) {
        copied_ = stampOfLayer(level, level[handle], selectedCells());
        copiedFrom_ = &context.document;
        copiedLevel_ = level;
        copiedFolder_ = context.document.folder();
    }
    emit changed();
}

void PaintTool::pasteCells(Document& document) {
    CellStamp brush = copied_;
    if (&document != copiedFrom_) {
        Level source = copiedLevel_;
        source.apply(rebasePaths(source, copiedFolder_, document.folder()));
        document.edit(tr("Paste Cells"), [&](EditBuilder& edit) { bringDefinitionsOf(edit, brush, source); });
    }
    takeBrush(document.level(), std::move(brush));
}

CellRect PaintTool::blockAt(CellPlace place) const {
    const bool whole = mode_ <= BrushMode::Line && !random_;
    const int width = whole ? brush_.width() : 1;
    const int height = whole ? brush_.height() : 1;
    const CellPlace corner{place.column - width / 2, place.row - height / 2};
    return {corner.column, corner.row, corner.column + width, corner.row + height};
}

std::optional<Bounds> PaintTool::brushUnderPointer(const ToolContext& context) const {
    if (!pointer_ || pointer_->control || mode_ > BrushMode::Line || random_)
        return std::nullopt;
    const CellFrame cells = frame(context);
    return cells.boundsOf(blockAt(cells.placeAt(pointer_->at)));
}

void PaintTool::tell(const QString& notice) {
    notice_ = notice;
    emit changed();
}

void PaintTool::noteStroke(Handle layer, Vec2 end) {
    layer_ = layer;
    lastEnd_ = end;
    emit changed();
}

QString PaintTool::hint() const {
    if (!notice_.isEmpty())
        return notice_;
    if (pointer_ && pointer_->control && mode_ < BrushMode::Slope)
        return tr("The brush erases while Ctrl is held.");
    if (pointer_ && overSelection_ && hasSelectedCells() && !pointer_->shift)
        return tr("Drag to move the selected cells, with Ctrl a copy. Delete erases them.");
    switch (mode_) {
    case BrushMode::Pencil:
        return tr("Drag to paint. Shift draws a line, Ctrl erases, a right-drag takes cells as the brush.");
    case BrushMode::Line: return tr("Drag a line. Shift keeps it level, upright or diagonal; Ctrl erases.");
    case BrushMode::Rectangle: return tr("Drag a rectangle. Shift makes it square; Ctrl erases.");
    case BrushMode::Ellipse: return tr("Drag an ellipse. Shift makes it round; Ctrl erases.");
    case BrushMode::Bucket: return tr("Click to fill like cells, as far as the layer is painted. Ctrl erases them.");
    case BrushMode::Slope:
        return tr("Drag along the slope, steep or gentle, or click a step. Shift swaps floor and ceiling.");
    case BrushMode::Eraser:
        return brush_.ground.empty() ? tr("Drag to erase tiles. Shift draws a line.")
                                     : tr("Drag to erase. Shift draws a line.");
    case BrushMode::Picker: return tr("Click a cell, or drag over several, to take them as the brush.");
    case BrushMode::Select: return tr("Drag to select cells; Shift adds. Drag them to move them, with Ctrl a copy.");
    case BrushMode::Same: return tr("Click a cell to select all like it; Shift adds. Drag them to move them.");
    }
    return {};
}

void PaintTool::hover(const ToolContext& context, const Pointer& pointer) {
    pointer_ = pointer;
    overSelection_ = hasSelectedCells() && selection_.at(frame(context).placeAt(pointer.at)).tile != 0;
}

bool PaintTool::erasesWith(const Pointer& pointer) const {
    return mode_ == BrushMode::Eraser || (pointer.control && mode_ < BrushMode::Slope);
}

bool PaintTool::mayChange(const ToolContext& context, Handle layer) {
    if (layer == Handle::None || context.picker.isOpen(layer))
        return true;
    tell(context.picker.scene().isHidden(layer) ? tr("This layer is hidden. Show it, or paint on another.")
                                                : tr("This layer is locked. Unlock it, or paint on another."));
    return false;
}

std::unique_ptr<Gesture> PaintTool::press(const ToolContext& context, const Pointer& pointer) {
    ++presses_;
    pointer_ = pointer;
    notice_.clear();
    const Handle handle = layer(context);
    if (pointer.right || mode_ == BrushMode::Picker)
        return startCapture(*this, context, pointer);
    const bool erases = erasesWith(pointer);
    if ((handle == Handle::None && (erases || !laysBrush())) || !mayChange(context, handle))
        return nullptr;
    if (mode_ >= BrushMode::Select) {
        const bool onSelection = selection_.at(frame(context).placeAt(pointer.at)).tile != 0;
        return onSelection && !pointer.shift ? startCellMove(*this, context, pointer)
                                             : startCellSelection(*this, context, pointer);
    }
    if (mode_ != BrushMode::Slope)
        return startStroke(*this, context, pointer, erases);
    if (brush_.soleMaterial())
        return startSlope(*this, context, pointer);
    tell(tr("Slopes are made of a material. Choose one first."));
    return nullptr;
}

bool PaintTool::key(const ToolContext& context, ToolKey key) {
    const Handle handle = layer(context);
    if (key != ToolKey::Erase || !hasSelectedCells() || handle == Handle::None)
        return false;
    if (mayChange(context, handle)) {
        EditBuilder edit(context.document.level());
        if (const PaintRefusal refusal = layStamp(edit, handle, erasingStamp(selectedCells(), true)))
            tell(*refusal);
        else
            context.document.apply(tr("Erase cells"), edit.finish());
    }
    return true;
}

bool PaintTool::reset() {
    notice_.clear();
    lastEnd_.reset();
    return !std::exchange(selection_, {}).bounds().empty();
}

void PaintTool::paintGrid(const CellFrame& frame, Overlay& overlay) const {
    const CanvasView& view = overlay.view();
    const CellRect shown = frame.cellsIn(view.visible());
    const auto onScreen = [&](int column, int row) { return view.toScreen(frame.corner(column, row)); };
    const double pixels = std::min(frame.cell.x, frame.cell.y) * view.zoom;
    QPainter& painter = overlay.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (pixels >= leastGridPixels) {
        const QColor line(70, 90, 130, 90);
        for (int column = shown.left; column <= shown.right; ++column)
            painter.fillRect(QRectF(std::round(onScreen(column, 0).x()), 0, 1, view.size.height()), line);
        for (int row = shown.top; row <= shown.bottom; ++row)
            painter.fillRect(QRectF(0, std::round(onScreen(0, row).y()), view.size.width(), 1), line);
    }
    QColor tint = ink::selection;
    tint.setAlpha(90);
    // From further out, the box round them says as much.
    selection_.forEachSpanIn(pixels >= 2 ? shown : CellRect{}, [&](const CellSpan& span) {
        painter.fillRect(QRectF(onScreen(span.column, span.row), onScreen(span.column + span.count, span.row + 1)),
                         tint);
    });
    painter.restore();
    if (hasSelectedCells())
        overlay.box(frame.boundsOf(selection_.bounds()), ink::selection, 0, Qt::DashLine);
}

void PaintTool::paint(const ToolContext& context, Overlay& overlay) const {
    const CellFrame cells = frame(context);
    paintGrid(cells, overlay);
    if (!pointer_)
        return;
    const Handle handle = layer(context);
    const bool shut = handle != Handle::None && !context.picker.isOpen(handle);
    const Bounds block = cells.boundsOf(blockAt(cells.placeAt(pointer_->at)));
    overlay.box(block, erasesWith(*pointer_) || shut ? ink::error : ink::selection, shut ? 0 : 0.12,
                shut ? Qt::DotLine : Qt::SolidLine);
    if (pointer_->shift && lastEnd_ && (mode_ == BrushMode::Pencil || mode_ == BrushMode::Eraser))
        overlay.line(*lastEnd_, block.centre(), ink::selection, Qt::DashLine);
}

} // namespace jw::inline tools
