#include "app/window/features.h"

#include "app/window/main_window.h"
#include "app/window/window_actions.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/command_palette.h"
#include "editor/panels/panels.h"
#include "editor/panels/tiled/tiled_import_dialog.h"

namespace jw {

void addFeatures(MainWindow& window, Canvas& canvas) {
    addWindowActions(window);
    addCanvasFeatures(window, canvas);
    addPanels(window);
    addCommandPalette(window);
    addTiledImport(window);
}

} // namespace jw
