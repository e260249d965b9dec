#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"
#include "game/base/math.h"

#include <QObject>

#include <optional>

namespace jw::inline playtest {

class CurrentRun;
class Playback;

/// Declares the Play menu's actions for starting, stopping and moving through time.
class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(Workbench& workbench, Canvas& canvas, CurrentRun& run, Playback& playback);

private:
    void addStarting();
    void addAbilities();
    void addTimeTravel();
    void addSpeed();
    void playFromHere();
    void editHere();
    void keepRun();
    void refresh();

    Workbench& workbench_;
    Canvas& canvas_;
    CurrentRun& run_;
    Playback& playback_;
    std::optional<Vec2> lastCursor_;
};

} // namespace jw::inline playtest
