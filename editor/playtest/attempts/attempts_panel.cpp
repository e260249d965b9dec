#include "editor/playtest/attempts/attempts_panel.h"

#include "editor/playtest/action_button.h"
#include "editor/playtest/attempts/attempts.h"
#include "editor/playtest/attempts/attempts_overlay.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/runs/keep_run.h"
#include "editor/playtest/runs/marks.h"
#include "editor/workbench/background_work.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QSettings>
#include <QStandardPaths>
#include <QToolButton>
#include <QTreeWidget>

namespace jw::inline playtest {
namespace {

Recording recordingOfAttempt(const OpenAttempt& attempt) {
    return {.inputs = std::move(readAttempt(viewOf(attempt.text))->inputs)};
}

/// See gameBeginningIn().
std::string originOfHome(const AttemptHome& home) {
    return home.game.whole || !home.beginsAfresh() ? home.game.path : home.entry.path;
}

QString outcomeOfAttempt(Workbench& workbench, const OpenAttempt& attempt) {
    using Fit = OpenAttempt::Fit;
    if (attempt.trace) {
        const QString outcome =
            attempt.trace->won ? AttemptsPanel::tr("Won")
                               : AttemptsPanel::tr("Stopped in %1").arg(levelTitle(workbench, attempt.trace->lastRoom));
        return attempt.isInexact() ? AttemptsPanel::tr("Inexact: %1").arg(outcome) : outcome;
    }
    return attempt.fit == Fit::Refused        ? AttemptsPanel::tr("Unreadable")
           : attempt.fit == Fit::OtherGame    ? AttemptsPanel::tr("Of another game")
           : attempt.fit == Fit::OtherVersion ? AttemptsPanel::tr("Of another version")
           : attempt.fit == Fit::Diverges     ? AttemptsPanel::tr("Does not replay")
                                              : AttemptsPanel::tr("Replaying…");
}

QIcon iconOfAttempt(const OpenAttempt& attempt) {
    if (attempt.trace)
        return themedIcon("route", attemptInk(attempt.serial).darker(125));
    if (attempt.fit == OpenAttempt::Fit::Replaying)
        return themedIcon("pending", runInk::neutral);
    return severityIcon(attempt.fit == OpenAttempt::Fit::Refused ? Severity::Error : Severity::Warning);
}

} // namespace

AttemptsPanel::AttemptsPanel(Workbench& workbench, Attempts& attempts, Playback& playback)
    : workbench_(workbench), attempts_(attempts), playback_(playback), list_(new QTreeWidget),
      empty_(makePlainLabel(tr("A player of your published game can choose Save my attempt, and send you the file. "
                               "Drop such files on this window to see where they went and where they died."))),
      remark_(makePlainLabel({})),
      watch_(makeTextButton("attemptsWatch", "play", tr("Watch"), tr("Replays the attempt, with the timeline."))),
      keep_(makeTextButton("attemptsKeep", "keep-run", tr("Keep…"),
                           tr("Stores the attempt as a run. It must begin at the start, and not in a saved game."))),
      anyway_(makeTextButton("attemptsAnyway", "eye", tr("Show Anyway"),
                             tr("Replays its inputs in the levels as they are. That is not what the player saw."))),
      remove_(makeIconButton("close", tr("Clear this attempt"))),
      clear_(makeIconButton("trash", tr("Clear all attempts"))) {
    workbench.actions().add({.id = "play.openAttempts",
                             .text = tr("Open &Attempts…"),
                             .tooltip = tr("Draws the trails and deaths in the files that players have sent."),
                             .menu = Menu::Play,
                             .section = 40,
                             .icon = "open",
                             .opensDialog = true},
                            [this] { askToOpen(); });
    layOut();
    connect(watch_, &QToolButton::clicked, this, &AttemptsPanel::watch);
    connect(keep_, &QToolButton::clicked, this, &AttemptsPanel::keep);
    connect(anyway_, &QToolButton::clicked, this, [this](bool on) { attempts_.showAnyway(attempts_.chosen(), on); });
    connect(remove_, &QToolButton::clicked, this, [this] { attempts_.remove(attempts_.chosen()); });
    connect(clear_, &QToolButton::clicked, &attempts, &Attempts::clear);
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { attempts_.choose(item ? item->data(0, Qt::UserRole).toInt() : 0); });
    connect(list_, &QTreeWidget::itemActivated, this, [this] {
        if (watch_->isEnabled())
            reveal();
    });
    connect(&attempts, &Attempts::changed, this, &AttemptsPanel::refresh);
    connect(&attempts, &Attempts::judged, this, &AttemptsPanel::announce);
    connect(&attempts, &Attempts::added, this, [this] {
        workbench_.showDocument(workbench_.document());
        workbench_.showDock("attempts");
    });
    refresh();
}

void AttemptsPanel::layOut() {
    list_->setObjectName("attemptsList");
    describeControl(*list_, tr("Attempts"), tr("Double-click an attempt to see where it ended."));
    list_->setHeaderLabels({tr("Attempt"), tr("Outcome"), tr("Time"), tr("Deaths")});
    list_->setMinimumHeight(7 * fontMetrics().height());
    list_->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("000:00.00"));
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    for (int column = 0; column < list_->columnCount(); ++column)
        list_->header()->setSectionResizeMode(column,
                                              column < 2 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    empty_->setAlignment(Qt::AlignCenter);
    for (QLabel* label : {empty_, remark_}) {
        label->setWordWrap(true);
        label->setMargin(6);
    }
    remark_->setObjectName("attemptsRemark");
    remove_->setObjectName("attemptsRemove");
    clear_->setObjectName("attemptsClear");
    anyway_->setCheckable(true);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    for (QToolButton* button :
         {makeActionButton(workbench_, "play.openAttempts"), watch_, keep_, anyway_, remove_, clear_})
        row->addWidget(button);
    row->insertStretch(row->count() - 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(list_, 1);
    column->addWidget(empty_, 1);
    column->addWidget(remark_);
}

void AttemptsPanel::refresh() {
    const std::vector<OpenAttempt>& all = attempts_.all();
    const int count = static_cast<int>(all.size());
    if (count > 0 && !attempts_.find(attempts_.chosen())) {
        const int row = std::clamp(list_->currentIndex().row(), 0, count - 1);
        attempts_.choose(all[static_cast<std::size_t>(row)].serial); // Which comes here again.
        return;
    }
    const QSignalBlocker quiet(list_);
    while (list_->topLevelItemCount() > count)
        delete list_->topLevelItem(count);
    for (int row = 0; row < count; ++row) {
        const OpenAttempt& attempt = all[static_cast<std::size_t>(row)];
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        item->setData(0, Qt::UserRole, attempt.serial);
        item->setIcon(0, iconOfAttempt(attempt));
        item->setText(0, QFileInfo(attempt.path).completeBaseName());
        item->setToolTip(0, plainTooltip(QDir::toNativeSeparators(attempt.path)));
        item->setText(1, outcomeOfAttempt(workbench_, attempt));
        item->setText(2, attempt.trace ? clockText(attempt.trace->ticks) : QString());
        item->setText(3, attempt.trace ? QString::number(attempt.trace->deaths) : QString());
        if (attempt.serial == attempts_.chosen() && item != list_->currentItem())
            list_->setCurrentItem(item);
    }
    list_->setVisible(count > 0);
    empty_->setVisible(count == 0);

    const OpenAttempt* chosen = attempts_.find(attempts_.chosen());
    remark_->setText(chosen ? remarkOn(*chosen) : QString());
    remark_->setVisible(!remark_->text().isEmpty());
    watch_->setEnabled(chosen && chosen->trace);
    keep_->setEnabled(watch_->isEnabled() && chosen->home->beginsAfresh());
    anyway_->setVisible(chosen && chosen->canShowAnyway());
    anyway_->setChecked(chosen && chosen->shownAnyway);
    remove_->setEnabled(chosen != nullptr);
    clear_->setEnabled(count > 0);
}

QString AttemptsPanel::remarkOn(const OpenAttempt& attempt) const {
    using Fit = OpenAttempt::Fit;
    constexpr qsizetype mostNamed = 4;
    const QString file = QFileInfo(attempt.path).fileName();
    if (attempt.fit == Fit::Refused)
        return tr("This attempt cannot be read. %1").arg(wordsWithPlace(*attempt.trouble, file));
    if (attempt.trouble)
        return tr("“%1” cannot be replayed. %2").arg(file, placedWords(workbench_, *attempt.trouble));
    QStringList changed;
    for (std::size_t i = 0; attempt.home && i < attempt.home->changed.size() && changed.size() <= mostNamed; ++i)
        changed << (changed.size() < mostNamed ? toQt(attempt.home->changed[i]).left(80) : "…");
    const QString levels = changed.join(", ");
    switch (attempt.fit) {
    case Fit::Outdated:
        return tr("Edited since this was played: %1. The trail is the player's own; Watch plays the edited level.")
            .arg(levels);
    case Fit::OtherVersion:
        return attempt.canShowAnyway()
                   ? tr("“%1” was played in another version of %2, so it cannot be replayed exactly.").arg(file, levels)
                   : tr("“%1” was played in another version of the game: the level that it begins in is gone or cannot "
                        "be read. These differ: %2.")
                         .arg(file, levels);
    case Fit::Diverges:
        return tr("“%1” does not end as it did for the player. It was altered, or saved by another version of "
                  "Jumpwright.")
            .arg(file);
    case Fit::OtherGame:
        return tr("“%1” is from another game. Open its project or level, and it is replayed there.").arg(file);
    default: return {};
    }
}

void AttemptsPanel::announce(const OpenAttempt& attempt) {
    if (attempt.trace)
        return;
    // The panel's remark is of the chosen one, and says it once.
    if (const OpenAttempt* chosen = attempts_.find(attempts_.chosen()); !chosen || remarkOn(*chosen).isEmpty())
        attempts_.choose(attempt.serial);
    workbench_.showHint(remarkOn(attempt));
}

void AttemptsPanel::askToOpen() {
    const QString key = "attempts/folder";
    const QVariant downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    const QStringList paths = QFileDialog::getOpenFileNames(workbench_.window(), tr("Open Attempts"),
                                                            workbench_.settings().value(key, downloads).toString(),
                                                            tr("Attempts") + " (*.jwa)");
    for (const QString& path : paths)
        attempts_.add(absolutePath(path));
    if (!paths.isEmpty())
        workbench_.settings().setValue(key, folderOfFile(paths.front()));
}

void AttemptsPanel::reveal() {
    const std::shared_ptr<const AttemptTrace> trace = attempts_.find(attempts_.chosen())->trace;
    playback_.stop();
    if (playback_.showRoom(trace->lastRoom))
        emit workbench_.revealRequested(Bounds::around(trace->lastPlace, {8, 5}));
}

void AttemptsPanel::watch() {
    const OpenAttempt attempt = *attempts_.find(attempts_.chosen());
    const AttemptHome& home = *attempt.home;
    playback_.stop();
    if (playback_.showRoom(home.entry.path))
        playback_.watch(recordingOfAttempt(attempt), originOfHome(home),
                        home.beginsAfresh() ? std::nullopt : std::optional(home.entry));
}

void AttemptsPanel::keep() {
    const OpenAttempt attempt = *attempts_.find(attempts_.chosen());
    playback_.stop();
    if (!playback_.showRoom(attempt.home->entry.path))
        return;
    const GameSource game = gameBeginningIn(workbench_, originOfHome(*attempt.home));
    const auto recording = std::make_shared<Recording>();
    const auto trail = std::make_shared<Result<Trail>>(cancelledProblem());
    const BackgroundWork work([=](const Cancelled& cancelled) {
        *recording = recordingOfAttempt(attempt);
        *trail = computeTrail(game, *recording, cancelled);
    });
    if (!work.await(workbench_.window(), tr("Replaying…")))
        return;
    if (*trail)
        askToKeepRun(workbench_, game, *recording, **trail);
    else
        workbench_.showBanner(Severity::Error, placedWords(workbench_, trail->problem()));
}

} // namespace jw::inline playtest
