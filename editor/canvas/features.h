#pragma once

#include "editor/canvas/canvas.h"
#include "editor/tools/fwd.h"
#include "editor/workbench/workbench.h"

/// The parts of addCanvasFeatures().
namespace jw::inline canvas {

SelectTool& addCanvasTools(Workbench& workbench, Canvas& canvas);
void addEditActions(Workbench& workbench, Canvas& canvas);
void addArrangeActions(Workbench& workbench, Canvas& canvas, const SelectTool& select);
void addBodyActions(Workbench& workbench, Canvas& canvas);
void addViewActions(Workbench& workbench, Canvas& canvas);

/// Declares an action that works on the selection, leaving out what is hidden or locked, as one undo step named after
/// it. `work` returns what to select afterwards, if that is to change.
using SelectionWork = std::function<std::optional<Handles>(EditBuilder&, const Handles& selection)>;
QAction* addSelectionAction(Workbench& workbench, Canvas& canvas, ActionSpec spec, SelectionWork work,
                            std::function<bool()> enabled = {});

/// Lets its shortcuts work only while the canvas has the focus, since lists and fields need those keys too.
void keepToCanvas(QAction* action, Canvas& canvas);

} // namespace jw::inline canvas
