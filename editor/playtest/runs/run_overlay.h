#pragma once

#include "editor/canvas/fwd.h"
#include "editor/tools/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/raster_painter.h"

#include <QObject>

class QAction;

namespace jw::inline playtest {

class CurrentRun;

/// Draws the current run on the canvas: its trail, ghosts and marks, the trail before the edits, and the heat map.
class RunOverlay : public QObject {
    Q_OBJECT

public:
    RunOverlay(Workbench& workbench, Canvas& canvas, CurrentRun& run);

private:
    void paint(Overlay& overlay);
    void paintGhosts(Overlay& overlay);

    Workbench& workbench_;
    CurrentRun& run_;
    RasterPainter painter_;
    DrawList list_;
    QAction* heat_;
};

} // namespace jw::inline playtest
