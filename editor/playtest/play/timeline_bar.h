#pragma once

#include "editor/workbench/fwd.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace jw::inline playtest {

class CurrentRun;
class Playback;
class TimelineTrack;

/// The strip under the canvas that moves through the current run. It is there before the first Play too, so that
/// playing never changes the canvas's size.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    /// The Play menu's actions must be declared.
    TimelineBar(Workbench& workbench, CurrentRun& run, Playback& playback);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showRun();

    CurrentRun& run_;
    Playback& playback_;
    TimelineTrack* track_;
    QLabel* time_;
    QComboBox* speed_;
    std::vector<QToolButton*> worded_;
};

} // namespace jw::inline playtest
