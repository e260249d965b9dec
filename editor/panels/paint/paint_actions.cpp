#include "editor/panels/paint/paint_actions.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/tool_driver.h"
#include "editor/workbench/workbench.h"

#include <QKeyEvent>

namespace jw::inline panels {

void takePaintTool(Canvas& canvas) {
    if (canvas.toolId() != paintToolId)
        canvas.useTool(paintToolId);
    canvas.setFocus();
}

PaintActions::PaintActions(Workbench& workbench, Canvas& canvas, PaintTool& tool)
    : QObject(&workbench), workbench_(workbench), canvas_(canvas), tool_(tool) {
    addModes();
    addBrushChanges();
    addClipboard();
    canvas.installEventFilter(this);
    connect(&tool, &PaintTool::changed, this, &PaintActions::showState);
    connect(&canvas, &Canvas::toolChanged, this, &PaintActions::showState);
}

QAction* PaintActions::add(const Spec& spec, const std::function<void()>& run, std::function<bool()> enabled) {
    const QKeySequence key(spec.key);
    QAction* action = workbench_.actions().add(
        {.id = QString("paint.") + spec.name,
         .text = spec.text,
         .tooltip = tr("%1 While painting: %2.").arg(spec.tooltip, key.toString(QKeySequence::NativeText)),
         .menu = Menu::Tools,
         .section = 40,
         .submenu = tr("Brushes"),
         .icon = *spec.icon ? QString(spec.icon) : QString("paint-") + spec.name,
         .checkable = spec.checkable},
        [this, run] {
            canvas_.driver().dropGesture();
            takePaintTool(canvas_);
            run();
        },
        std::move(enabled));
    keys_.emplace_back(key, action);
    return action;
}

void PaintActions::addModes() {
    for (Spec spec : {
             Spec{"pencil", "B", tr("Pencil"), tr("Paint freehand.")},
             Spec{"line", "L", tr("Line"), tr("Paint a straight line.")},
             Spec{"rectangle", "P", tr("Rectangle"), tr("Paint a filled rectangle.")},
             Spec{"ellipse", "O", tr("Ellipse"), tr("Paint a filled ellipse.")},
             Spec{"bucket", "F", tr("Bucket"), tr("Fill like cells that are joined.")},
             Spec{"slope", "G", tr("Slope"), tr("Lay a slope along a drag, on a floor or a ceiling.")},
             Spec{"eraser", "E", tr("Eraser"), tr("Erase cells.")},
             Spec{"picker", "I", tr("Picker"), tr("Take painted cells as the brush.")},
             Spec{"select", "R", tr("Select Cells"), tr("Select cells, to move or copy them.")},
             Spec{"same", "S", tr("Select Like Cells"), tr("Select every cell of one material or tile.")},
         }) {
        spec.checkable = true;
        modes_.push_back(add(spec, [this, mode = static_cast<BrushMode>(modes_.size())] { tool_.setMode(mode); }));
    }
}

void PaintActions::addBrushChanges() {
    add({"flip-x", "X", tr("Flip Brush Horizontally"), tr("Mirror the brush's left and right.")},
        [this] { tool_.flipBrush(true); });
    add({"flip-y", "Y", tr("Flip Brush Vertically"), tr("Mirror the brush's top and bottom.")},
        [this] { tool_.flipBrush(false); });
    add({"turn-left", "Shift+Z", tr("Turn Brush Left"), tr("Turn the brush a quarter anticlockwise.")},
        [this] { tool_.turnBrush(false); });
    add({"turn-right", "Z", tr("Turn Brush Right"), tr("Turn the brush a quarter clockwise.")},
        [this] { tool_.turnBrush(true); });
    add({"random", "D", tr("Random Mode"), tr("Paint each cell with one of the brush's, by chance."), "", true},
        [this] { tool_.setRandom(!tool_.isRandom()); });
}

void PaintActions::addClipboard() {
    const auto hasCells = [this] { return tool_.hasSelectedCells(); };
    const auto copy = [this] { tool_.copyCells(canvas_.context()); };
    const auto erase = [this] { canvas_.driver().key(ToolKey::Erase); };
    add({"selectAll", "Ctrl+A", tr("Select All Cells"), tr("Select all that is painted on the layer."), "paint-select"},
        [this] { tool_.selectAllCells(canvas_.context()); });
    add(
        {"cut", "Ctrl+X", tr("Cut Cells"), tr("Copy the selected cells, and erase them."), "cut"},
        [copy, erase] {
            copy();
            erase();
        },
        hasCells);
    add({"copy", "Ctrl+C", tr("Copy Cells"), tr("Keep the selected cells for pasting."), "copy"}, copy, hasCells);
    add(
        {"paste", "Ctrl+V", tr("Paste Cells"), tr("Take the copied cells as the brush."), "paste"},
        [this] {
            tool_.setMode(BrushMode::Pencil);
            tool_.setRandom(false);
            tool_.pasteCells(workbench_.document());
        },
        [this] { return tool_.hasCopiedCells(); });
    add({"delete", "Del", tr("Erase Cells"), tr("Erase the selected cells."), "trash"}, erase, hasCells);
}

void PaintActions::showState() {
    const bool inHand = canvas_.toolId() == paintToolId;
    for (std::size_t mode = 0; mode < modes_.size(); ++mode)
        modes_[mode]->setChecked(inHand && static_cast<BrushMode>(mode) == tool_.mode());
    workbench_.actions().find("paint.random")->setChecked(tool_.isRandom());
    if (inHand) {
        workbench_.showHint(canvas_.driver().hint());
        canvas_.update();
    }
}

bool PaintActions::eventFilter(QObject*, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        canvas_.toolId() != paintToolId)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())));
    const auto found = std::ranges::find_if(keys_, [&](const auto& entry) { return entry.first == pressed; });
    if (found == keys_.end())
        return false;
    // It is taken even while its action is disabled, or Delete would remove the material that is selected.
    event->accept();
    if (event->type() == QEvent::KeyPress && !key.isAutoRepeat()) {
        workbench_.actions().refresh();
        if (found->second->isEnabled())
            found->second->trigger();
    }
    return true;
}

} // namespace jw::inline panels
