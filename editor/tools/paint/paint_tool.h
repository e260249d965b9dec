#pragma once

#include "editor/operations/cells/cell_edits.h"
#include "editor/tools/tool.h"

#include <QObject>
#include <QPointer>

namespace jw::inline tools {

/// Those up to Slope lay the brush.
enum class BrushMode : std::uint8_t { Pencil, Line, Rectangle, Ellipse, Bucket, Slope, Eraser, Picker, Select, Same };

/// Paints materials and tiles on terrain, and tiles on tile layers.
class PaintTool : public QObject, public Tool {
    Q_OBJECT

public:
    /// It starts with solid ground as its brush.
    PaintTool();

    BrushMode mode() const { return mode_; }
    void setMode(BrushMode mode);
    bool laysBrush() const { return mode_ <= BrushMode::Slope; }
    const CellStamp& brush() const { return brush_; }
    /// Turns to a mode and a layer that can lay it. One that is empty or too large is refused.
    void takeBrush(const Level& level, CellStamp brush);
    /// Changes nothing but the brush, which must not be empty.
    void renewBrush(CellStamp brush);
    void flipBrush(bool horizontally);
    void turnBrush(bool clockwise);
    /// Each cell is then one of the brush's, by chance.
    bool isRandom() const { return random_; }
    void setRandom(bool random);

    /// Handle::None leaves the choice to the tool.
    void setLayer(Handle layer);
    /// What a stroke would paint on: the layer that was set, or else the topmost that takes the brush. Handle::None if
    /// the stroke would make one, of the kind that layerToMake() says.
    Handle layer(const ToolContext& context) const;
    Kind layerToMake(const Level& level) const;
    CellFrame frame(const ToolContext& context) const;

    CellSpans selectedCells() const;
    void selectCells(const CellSpans& area);
    bool hasSelectedCells() const { return !selection_.bounds().empty(); }
    void selectAllCells(const ToolContext& context);
    void copyCells(const ToolContext& context);
    /// Makes the copy the brush. Another level gets its materials and tilesets first, as an undo step.
    void pasteCells(Document& document);
    bool hasCopiedCells() const { return !copied_.empty(); }

    /// The cells that a click there covers.
    CellRect blockAt(CellPlace place) const;
    /// Where a click would lay the whole brush; nothing while it would do something else.
    std::optional<Bounds> brushUnderPointer(const ToolContext& context) const;
    /// The grid and the selected cells.
    void paintGrid(const CellFrame& frame, Overlay& overlay) const;
    /// Shown instead of the hint until the next press or choice.
    void tell(const QString& notice);
    const QString& notice() const { return notice_; }
    /// A stroke has been made. A line that Shift draws begins where it ended.
    void noteStroke(Handle layer, Vec2 end);
    const std::optional<Vec2>& lastStrokeEnd() const { return lastEnd_; }
    /// For the stroke under way, in random mode.
    std::optional<std::uint32_t> seed() const { return random_ ? std::optional(presses_) : std::nullopt; }

    QString hint() const override;
    bool takesRightButton() const override { return true; }
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    void hover(const ToolContext& context, const Pointer& pointer) override;
    void leave() override { pointer_.reset(); }
    bool key(const ToolContext& context, ToolKey key) override;
    bool reset() override;
    void paint(const ToolContext& context, Overlay& overlay) const override;

signals:
    /// The mode, the brush, the layer, the selected cells or the hint.
    void changed();

private:
    bool erasesWith(const Pointer& pointer) const;
    /// Says so if the layer is hidden or locked.
    bool mayChange(const ToolContext& context, Handle layer);

    BrushMode mode_ = BrushMode::Pencil;
    CellStamp brush_;
    CellStamp copied_;
    QPointer<Document> copiedFrom_;
    Level copiedLevel_;
    QString copiedFolder_;
    bool random_ = false;
    std::uint32_t presses_ = 0;
    Handle layer_ = Handle::None;
    CellGrid selection_;
    std::optional<Pointer> pointer_;
    bool overSelection_ = false;
    std::optional<Vec2> lastEnd_;
    QString notice_;
};

} // namespace jw::inline tools
