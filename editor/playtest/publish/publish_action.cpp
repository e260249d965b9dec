#include "editor/playtest/publish/publish_action.h"

#include "editor/document/open_project.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/prove/prover.h"
#include "editor/playtest/publish/publish_dialog.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"

#include <QFileInfo>

namespace jw::inline playtest {
namespace {

/// `untitled` is the tab of a game that has no file.
void leadToProblem(Workbench& workbench, const Problem& problem, const PublishedGame& game, Document* untitled) {
    const QString path = toQt(problem.file);
    if (path.isEmpty())
        return;
    const bool inUntitled = game.file.isEmpty() && problem.file == game.game.start;
    if (Document* open = inUntitled ? untitled : workbench.project().documentIn(path)) {
        workbench.showDocument(*open);
    } else if (isProjectPath(problem.file) || !QFileInfo::exists(path)) {
        return workbench.showDock("project");
    } else {
        workbench.open(path);
        if (!workbench.project().documentIn(path))
            return;
    }
    Document& document = workbench.document();
    const Level& level = document.level();
    Bounds place;
    if (const Handle handle = problem.id.empty() ? Handle::None : level.handleOf(problem.id); handle != Handle::None) {
        document.select({handle});
        place = objectBounds(level, level[handle]);
    }
    if (problem.where)
        place = Bounds::around(*problem.where, {2, 2});
    if (!place.empty())
        emit workbench.revealRequested(place);
    if (problem.severity == Severity::Error)
        workbench.showDock("problems");
}

} // namespace

PublishAction::PublishAction(Workbench& workbench, Prover& prover, Playback& playback)
    : workbench_(workbench), prover_(prover), playback_(playback) {
    workbench.actions().add(
        {.id = "file.publish",
         .text = tr("Pu&blish…"),
         .tooltip = tr("Makes a game of the project or the level that anyone can play, in a browser or on a desktop."),
         .menu = Menu::File,
         .section = 30,
         .icon = "publish",
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
         .toolbar = Toolbar::Main,
         .opensDialog = true},
        [this] { ask(); });
}

void PublishAction::ask() {
    playback_.stop();
    PublishDialog dialog(workbench_, prover_.routes(), [this] {
        if (!preview_)
            preview_.emplace();
        return preview_->path();
    });
    connect(&dialog, &PublishDialog::problemChosen, this,
            [this, current = QPointer(&workbench_.document())](const Problem& problem, const PublishedGame& game) {
                leadToProblem(workbench_, problem, game, current);
            });
    dialog.exec();
}

} // namespace jw::inline playtest
