#include "editor/playtest/play/timeline_bar.h"

#include "editor/playtest/action_button.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/play/timeline_track.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace jw::inline playtest {

TimelineBar::TimelineBar(Workbench& workbench, CurrentRun& run, Playback& playback)
    : run_(run), playback_(playback), track_(new TimelineTrack), time_(new QLabel), speed_(new QComboBox) {
    setObjectName("timeline");
    time_->setObjectName("timelineTime");
    time_->setAccessibleName(tr("Time"));
    time_->setAlignment(Qt::AlignCenter);
    time_->setFixedSize(fontMetrics().horizontalAdvance("00:00.00") + 8, fontMetrics().height());

    speed_->setObjectName("timelineSpeed");
    speed_->setAccessibleName(tr("Speed of play"));
    speed_->setToolTip(tr("How fast the game and its replays run."));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : Playback::speeds)
        speed_->addItem(speed < 1 ? QString("1/%1×").arg(1 / speed) : QString("%1×").arg(speed), speed);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(2);
    for (const char* id : {"play.stepBack", "play.pause", "play.step"})
        row->addWidget(makeActionButton(workbench, id));
    row->addWidget(time_);
    row->addWidget(track_, 1);
    row->addWidget(speed_);
    for (const char* id : {"play.takeOver", "play.keep"})
        row->addWidget(worded_.emplace_back(makeActionButton(workbench, id)));
    for (const char* id : {"play.heatMap", "play.clear"})
        row->addWidget(makeActionButton(workbench, id));

    connect(track_, &TimelineTrack::scrubbed, &playback, &Playback::scrub);
    connect(track_, &TimelineTrack::sliderReleased, &playback, &Playback::focusGame);
    connect(speed_, &QComboBox::activated, this, [this] { playback_.setSpeed(speed_->currentData().toDouble()); });
    for (const QToolButton* button : findChildren<QToolButton*>()) {
        connect(button, &QToolButton::clicked, this, [this, button] {
            if (!button->hasFocus())
                playback_.focusGame();
        });
    }
    connect(&run, &CurrentRun::changed, this, &TimelineBar::showRun);
    connect(&run, &CurrentRun::moved, this, &TimelineBar::showRun);
    connect(&playback, &Playback::changed, this, &TimelineBar::showRun);
    showRun();
}

void TimelineBar::resizeEvent(QResizeEvent*) {
    for (QToolButton* button : worded_)
        button->setToolButtonStyle(width() > 820 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void TimelineBar::showRun() {
    const std::vector<Mark> none;
    track_->showRun(run_.length(), run_.tick(), run_.isCurrent() ? run_.marks() : none,
                    playback_.isLive() && !playback_.isPaused());
    time_->setText(clockText(run_.tick()));
    time_->setToolTip(tr("Tick %1 of %2").arg(run_.tick()).arg(run_.length()));
    time_->setEnabled(run_.exists());
    speed_->setCurrentIndex(speed_->findData(playback_.speed()));
}

} // namespace jw::inline playtest
