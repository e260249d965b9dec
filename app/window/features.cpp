#include "app/window/features.h"

#include "app/window/document_files.h"
#include "app/window/help/help.h"
#include "app/window/main_window.h"
#include "app/window/preferences/preferences.h"
#include "app/window/safety/autosave.h"
#include "app/window/safety/disk_changes.h"
#include "app/window/window_actions.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/command_palette.h"
#include "editor/panels/entities/entity_types_panel.h"
#include "editor/panels/exports/export_feature.h"
#include "editor/panels/importing/import_feature.h"
#include "editor/panels/paint/paint_feature.h"
#include "editor/panels/panels.h"
#include "editor/panels/prefabs/prefab_feature.h"
#include "editor/panels/project/project_feature.h"
#include "editor/panels/sheets/sheet_feature.h"
#include "editor/panels/sprites/sprite_feature.h"
#include "editor/panels/theme/theme_feature.h"
#include "editor/playtest/attempts/attempts.h"
#include "editor/playtest/playtest.h"

namespace jw::inline window {

void addFeatures(MainWindow& window, Canvas& canvas) {
    addWindowActions(window);
    addPreferences(window);
    addPanels(window);
    addCanvasFeatures(window, canvas);
    Attempts& attempts = addPlaytest(window, canvas);
    QObject::connect(&window.files(), &DocumentFiles::attemptChosen, &attempts, &Attempts::add);
    new ProjectFeature(window, canvas);
    new PrefabFeature(window, canvas);
    new EntityTypesPanel(window, canvas);
    new SheetFeature(window, canvas);
    new SpriteFeature(window, canvas);
    new ThemeFeature(window, canvas);
    addImporting(window);
    new ExportFeature(window);
    new PaintFeature(window, canvas);
    new Autosave(window, window.files());
    new DiskChanges(window, window.files());
    addCommandPalette(window);
    addHelp(window);
}

} // namespace jw::inline window
