#include "editor/playtest/runs/runs_panel.h"

#include "editor/playtest/action_button.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/runs/repair_action.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/replay/run_check.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QToolButton>
#include <QTreeWidget>

namespace jw::inline playtest {

namespace {

/// Filled, and never tinted, so that green and red show on a selected row too.
QIcon runStatusIcon(RunChecker::Status status) {
    if (status == RunChecker::Status::Checking)
        return themedIcon("pending", runInk::neutral);
    // Always the same pixmap: Qt keeps a key for each one that it has ever scaled.
    const bool passed = status == RunChecker::Status::Passed;
    const QString key = passed ? "jw-run-passed" : "jw-run-failed";
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(48, 48);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(3, 3);
        paintMark(painter, passed ? MarkKind::Win : MarkKind::Death, {8, 8});
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

RunsPanel::RunsPanel(Workbench& workbench, RunChecker& checker, RepairAction& repair, CurrentRun& run,
                     Playback& playback)
    : workbench_(workbench), checker_(checker), repair_(repair), run_(run), playback_(playback), list_(new QTreeWidget),
      empty_(new QLabel(tr("Play the level, then choose Keep This Run. Kept runs are replayed after every edit, and "
                           "turn red when the level breaks them."))),
      report_(new QLabel), tally_(new QToolButton) {
    list_->setObjectName("runsList");
    list_->setAccessibleName(tr("Stored runs"));
    list_->setToolTip(tr("Double-click a run to see it on the canvas, at the tick where it goes wrong."));
    list_->setHeaderLabels({tr("Run"), tr("Result")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->resizeSection(0, 12 * fontMetrics().height());
    empty_->setWordWrap(true);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setMargin(12);
    report_->setObjectName("runsReport");
    report_->setTextFormat(Qt::PlainText);
    report_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    report_->setWordWrap(true);
    report_->setMargin(6);

    connect(addButton("runsShow", "search", tr("Show"),
                      tr("Shows the run on the canvas, at the tick where it goes wrong.")),
            &QToolButton::clicked, this, &RunsPanel::showOnCanvas);
    connect(addButton("runsWatch", "play", tr("Watch"), tr("Replays the run.")), &QToolButton::clicked, this, [this] {
        if (std::optional<Recording> recording = chosenRecording())
            playback_.watch(std::move(*recording), checker_.originOf(*chosen()));
    });
    connect(addButton("runsRace", "ghost", tr("Race"), tr("Plays the level beside the ghost of the run.")),
            &QToolButton::clicked, this, [this] {
                if (std::optional<Recording> recording = chosenRecording())
                    playback_.race(std::move(*recording), checker_.originOf(*chosen()));
            });
    repairButton_ = addButton("runsRepair", "repair-run", tr("Repair"),
                              tr("Finds new inputs for a run that fails. Click again to stop the search."));
    repairButton_->setCheckable(true);
    connect(repairButton_, &QToolButton::clicked, this,
            [this](bool on) { on ? repair_.repair(*chosen()) : repair_.cancel(); });
    connect(addButton("runsDelete", "trash", tr("Delete"), tr("Removes the run from its level or project.")),
            &QToolButton::clicked, this, &RunsPanel::remove);
    buttons_.back()->setToolButtonStyle(Qt::ToolButtonIconOnly);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    for (QToolButton* button : buttons_)
        row->addWidget(button);
    row->insertStretch(row->count() - 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(list_, 1);
    column->addWidget(empty_, 1);
    column->addWidget(report_);

    tally_->setObjectName("runsTally");
    tally_->setAccessibleName(tr("Stored runs"));
    tally_->setToolTip(tr("Whether the level's stored runs still pass. Opens the Runs panel."));
    tally_->setAutoRaise(true);
    tally_->setFocusPolicy(Qt::TabFocus);
    tally_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    workbench.addStatusWidget(tally_);

    connect(tally_, &QToolButton::clicked, this, [this] { workbench_.showDock("runs"); });
    connect(list_, &QTreeWidget::itemActivated, this, &RunsPanel::showOnCanvas);
    connect(list_, &QTreeWidget::itemClicked, this, [this] {
        if (const RunChecker::Entry* entry = chosen(); entry && !entry->ofProject)
            workbench_.document().select({entry->handle});
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &RunsPanel::enableButtons);
    connect(&checker, &RunChecker::reset, this, &RunsPanel::showAll);
    connect(&checker, &RunChecker::checked, this, [this](int index) {
        showEntry(index);
        showTally();
        enableButtons();
    });
    connect(&repair, &RepairAction::changed, this, &RunsPanel::showAll);
    connect(&run, &CurrentRun::changed, this, &RunsPanel::revealWhenReady);
    showAll();
}

QToolButton* RunsPanel::addButton(const char* id, const QString& icon, const QString& text, const QString& tip) {
    return buttons_.emplace_back(makeTextButton(id, icon, text, tip));
}

void RunsPanel::showAll() {
    const int count = static_cast<int>(checker_.entries().size());
    const bool added = list_->topLevelItemCount() + 1 == count;
    while (list_->topLevelItemCount() > count)
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    while (list_->topLevelItemCount() < count)
        list_->addTopLevelItem(new QTreeWidgetItem);
    for (int index = 0; index < count; ++index)
        showEntry(index);
    if (added || !list_->currentItem())
        list_->setCurrentItem(list_->topLevelItem(added ? count - 1 : 0));
    list_->setVisible(count > 0);
    empty_->setVisible(count == 0);
    report_->setText(repair_.report());
    report_->setVisible(!repair_.report().isEmpty());
    showTally();
    enableButtons();
}

void RunsPanel::showEntry(int index) {
    const RunChecker::Entry& entry = checker_.entries()[static_cast<std::size_t>(index)];
    QTreeWidgetItem* item = list_->topLevelItem(index);
    item->setIcon(0, runStatusIcon(entry.status));
    const Level& level = checker_.holderOf(entry);
    const QString title = objectTitle(level, level[entry.handle]);
    item->setText(0, entry.ofProject ? tr("%1 (project)").arg(title) : title);
    item->setText(1, repair_.isRepairing(entry)                     ? tr("Repairing…")
                     : entry.status == RunChecker::Status::Checking ? tr("Checking…")
                                                                    : entry.words);
    item->setToolTip(1, plainTooltip(item->text(1)));
}

void RunsPanel::showTally() {
    using Status = RunChecker::Status;
    const int all = static_cast<int>(checker_.entries().size());
    const int failing = checker_.count(Status::Failed) + checker_.count(Status::Unplayable);
    const Status status = failing > 0                             ? Status::Failed
                          : checker_.count(Status::Passed) == all ? Status::Passed
                                                                  : Status::Checking;
    tally_->setIcon(runStatusIcon(status));
    tally_->setText(tr("Runs %1/%2").arg(checker_.count(Status::Passed)).arg(all));
    tally_->setVisible(all > 0);
}

void RunsPanel::enableButtons() {
    for (QToolButton* button : buttons_)
        button->setEnabled(chosen() != nullptr);
    const bool repairing = repair_.isBusy();
    repairButton_->setChecked(repairing);
    repairButton_->setEnabled(repairing || (chosen() && chosen()->status == RunChecker::Status::Failed));
}

const RunChecker::Entry* RunsPanel::chosen() const {
    const auto row = static_cast<std::size_t>(list_->indexOfTopLevelItem(list_->currentItem()));
    return row < checker_.entries().size() ? &checker_.entries()[row] : nullptr;
}

std::optional<Recording> RunsPanel::chosenRecording() {
    const RunChecker::Entry* entry = chosen();
    if (!entry)
        return std::nullopt;
    const Level& level = checker_.holderOf(*entry);
    Result<Recording> recording =
        recordingOf(gameBeginningIn(workbench_, checker_.originOf(*entry)), *level[entry->handle].as<Run>());
    if (recording)
        return std::move(*recording);
    workbench_.showBanner(Severity::Error, wordsAbout(level, recording.problem().message));
    return std::nullopt;
}

void RunsPanel::showOnCanvas() {
    std::optional<Recording> recording = chosenRecording();
    if (!recording)
        return;
    const RunChecker::Entry entry = *chosen();
    // A run that waits for its outcome can go wrong after its last input.
    recording->inputs.resize(static_cast<std::size_t>(std::max(recording->ticks(), entry.tick)));
    playback_.stop();
    run_.load(std::move(*recording), entry.tick, {}, checker_.originOf(entry));
    revealing_ = true;
    workbench_.showHint(entry.words);
}

void RunsPanel::revealWhenReady() {
    if (!run_.exists())
        revealing_ = false;
    if (!run_.trail() || !std::exchange(revealing_, false) || !run_.frame().player)
        return;
    // Another tab changes the run, which must not happen while it announces a change.
    QTimer::singleShot(0, this, [this, room = run_.visit()->entry.path, place = run_.frame().player->position] {
        if (playback_.showRoom(room))
            emit workbench_.revealRequested(Bounds::around(place, {8, 5}));
    });
}

void RunsPanel::remove() {
    const Handles doomed{chosen()->handle};
    const auto remove = [&](EditBuilder& edit) { removeWithDependants(edit, doomed); };
    if (chosen()->ofProject)
        editProjectRuns(workbench_, tr("Delete Run"), remove);
    else
        workbench_.document().edit(tr("Delete Run"), remove);
}

} // namespace jw::inline playtest
