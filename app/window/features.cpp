#include "app/window/features.h"

#include "app/window/main_window.h"
#include "app/window/window_actions.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/inspector/inspector.h"
#include "game/view/words.h"

namespace jw {

void addFeatures(MainWindow& window, Canvas& canvas) {
    addWindowActions(window);
    addCanvasFeatures(window, canvas);
    window.addDock("inspector", translated(JW_TEXT("Inspector")), new Inspector(window), Qt::RightDockWidgetArea, true);
}

} // namespace jw
