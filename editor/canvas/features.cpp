#include "editor/canvas/features.h"

#include "editor/canvas/minimap.h"
#include "editor/canvas/mover_slider.h"
#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "editor/tools/tool_driver.h"
#include "game/hosts/qt/words.h"

namespace jw::inline canvas {

QAction* addSelectionAction(Workbench& workbench, Canvas& canvas, ActionSpec spec, SelectionWork work,
                            std::function<bool()> enabled) {
    const auto run = [&workbench, &canvas, id = spec.id, work = std::move(work)] {
        canvas.driver().dropGesture();
        Document& document = workbench.document();
        const Handles selection = canvas.context().picker.selected().roots;
        if (selection.empty())
            return workbench.showHint(translated(JW_TEXT("The selection is hidden or locked.")));
        std::optional<Handles> after;
        document.edit(plainText(*workbench.actions().find(id)),
                      [&](EditBuilder& edit) { after = work(edit, selection); });
        if (after)
            document.select(std::move(*after));
    };
    if (!enabled)
        enabled = [&workbench] { return !workbench.document().selection().empty(); };
    return workbench.actions().add(std::move(spec), run, std::move(enabled));
}

void keepToCanvas(QAction* action, Canvas& canvas) {
    action->setShortcutContext(Qt::WidgetShortcut);
    canvas.addAction(action);
}

void addCanvasFeatures(Workbench& workbench, Canvas& canvas) {
    const SelectTool& select = addCanvasTools(workbench, canvas);
    addEditActions(workbench, canvas);
    addArrangeActions(workbench, canvas, select);
    addBodyActions(workbench, canvas);
    addViewActions(workbench, canvas);
    workbench.addBelowCanvas(new MoverSlider(workbench, canvas));
    workbench.addDock("minimap", translated(JW_TEXT("Minimap")), new Minimap(workbench, canvas), Qt::LeftDockWidgetArea,
                      false);
}

} // namespace jw::inline canvas
