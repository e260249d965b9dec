#include "editor/panels/panels.h"

#include "editor/panels/history_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/outliner/outliner.h"
#include "editor/panels/problems_panel.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"

namespace jw::inline panels {

void addPanels(Workbench& workbench) {
    const Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    workbench.addDock("outliner", translated(JW_TEXT("Outliner")), new Outliner(workbench), right, true);
    workbench.addDock("layers", translated(JW_TEXT("Layers")), new LayersPanel(workbench), right, true);
    workbench.addDock("history", translated(JW_TEXT("History")), new HistoryPanel(workbench), right, true);
    workbench.addDock("inspector", translated(JW_TEXT("Inspector")), new Inspector(workbench), right, true);
    workbench.addDock("problems", translated(JW_TEXT("Problems")), new ProblemsPanel(workbench), right, true);
}

} // namespace jw::inline panels
