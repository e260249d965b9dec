#pragma once

#include "editor/canvas/fwd.h"
#include "editor/tools/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/raster_painter.h"

#include <QObject>

class QAction;

namespace jw::inline playtest {

class CurrentRun;
class Legend;

/// Draws the current run on the canvas: its trail, ghosts and marks, the trail before the edits, and the heat map.
class RunOverlay : public QObject {
    Q_OBJECT

public:
    RunOverlay(Workbench& workbench, Canvas& canvas, Legend& legend, CurrentRun& run);

private:
    void followRun();
    void paint(Overlay& overlay);
    void paintGhosts(Overlay& overlay);

    Workbench& workbench_;
    Legend& legend_;
    CurrentRun& run_;
    RasterPainter painter_;
    DrawList list_;
    QAction* heat_;
    int tick_ = -1; ///< Of the playhead when it was last seen; -1 without a run.
    std::size_t marksNamed_ = 0;
};

} // namespace jw::inline playtest
