#include "app/window/features.h"

#include "app/window/main_window.h"
#include "app/window/window_actions.h"
#include "editor/canvas/canvas.h"

namespace jw {

void addFeatures(MainWindow& window, Canvas& canvas) {
    addWindowActions(window);
    addCanvasFeatures(window, canvas);
}

} // namespace jw
