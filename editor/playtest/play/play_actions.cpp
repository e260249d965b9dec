#include "editor/playtest/play/play_actions.h"

#include "editor/canvas/canvas.h"
#include "editor/document/open_project.h"
#include "editor/playtest/action_button.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/free_place.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/runs/keep_run.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/property.h"

#include <QSettings>

namespace jw::inline playtest {

namespace {

/// Of its action, and of its setting.
QString holdingId(Ability ability) { return "play.holding." + toQt(choiceOf(ability).key); }

} // namespace

PlayActions::PlayActions(Workbench& workbench, Canvas& canvas, CurrentRun& run, Playback& playback)
    : workbench_(workbench), canvas_(canvas), run_(run), playback_(playback) {
    addStarting();
    addAbilities();
    addTimeTravel();
    addSpeed();
    connect(&playback, &Playback::changed, this, &PlayActions::refresh);
    connect(&run, &CurrentRun::changed, this, &PlayActions::refresh);
    connect(&workbench.project(), &OpenProject::changed, this, &PlayActions::refresh);
    connect(&canvas, &Canvas::cursorMoved, this, [this](Vec2 position) { lastCursor_ = position; });
    refresh();
}

void PlayActions::addStarting() {
    Actions& actions = workbench_.actions();
    actions.add({.id = "play.start",
                 .text = tr("&Play"),
                 .tooltip = tr("Plays the level as it is now, from the start."),
                 .menu = Menu::Play,
                 .icon = "play",
                 .shortcuts = {QKeySequence(Qt::Key_F5)},
                 .toolbar = Toolbar::Main,
                 .duringPlay = true},
                [this] { playback_.play({}, playback_.isPlaying() ? run_.origin() : std::string()); });
    actions.add(
        {.id = "play.fromHere",
         .text = tr("Play from H&ere"),
         .tooltip = tr("Starts at the cursor, without moving the player's start."),
         .menu = Menu::Play,
         .icon = "play-here",
         .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_F5)},
         .inContextMenu = true},
        [this] { playFromHere(); }, [this] { return currentLevelHasPlayer(workbench_); });
    actions.add(
        {.id = "play.project",
         .text = tr("Play the Pro&ject"),
         .tooltip = tr("Plays the whole game from its first level, through its doors and goals."),
         .menu = Menu::Play,
         .shortcuts = {QKeySequence(Qt::CTRL | Qt::Key_F5)},
         .duringPlay = true},
        [this] { playback_.play({}, workbench_.project().file()->path); },
        [this] { return workbench_.project().file() != nullptr; });
    actions.add(
        {.id = "play.pause",
         .text = tr("Pa&use"),
         .tooltip = tr("Pauses, or goes on from the playhead."),
         .menu = Menu::Play,
         .icon = "pause",
         .shortcuts = {QKeySequence(Qt::Key_F6)},
         .duringPlay = true},
        [this] { playback_.togglePause(); }, [this] { return run_.exists(); });
    actions.add(
        {.id = "play.stop",
         .text = tr("&Stop"),
         .tooltip = tr("Goes back to editing, and leaves the run on the canvas."),
         .menu = Menu::Play,
         .icon = "stop",
         .shortcuts = {QKeySequence(Qt::Key_Escape)},
         .toolbar = Toolbar::Main,
         .duringPlay = true},
        [this] { playback_.stop(); }, [this] { return playback_.isPlaying(); });
    actions.add({.id = "play.physics",
                 .text = tr("Physics &Overlay"),
                 .tooltip = tr("In play, shows shapes, joints, contacts, bounding boxes, centres of mass and sleep."),
                 .menu = Menu::Play,
                 .section = 40,
                 .icon = "physics",
                 .shortcuts = {QKeySequence(Qt::Key_F3)},
                 .checkable = true,
                 .duringPlay = true},
                [this] { playback_.loop().showPhysics(workbench_.actions().find("play.physics")->isChecked()); });
    actions
        .add({.id = "play.logic",
              .text = tr("Show Lo&gic"),
              .tooltip = tr("In play, shows triggers, speakers, logic gates and wires, and lights those that are on."),
              .menu = Menu::Play,
              .section = 40,
              .icon = "kind-logic",
              .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_F3)},
              .checkable = true,
              .duringPlay = true},
             [this] { playback_.loop().showLogic(workbench_.actions().find("play.logic")->isChecked()); })
        ->setChecked(true);
    playback_.loop().showLogic(true);
}

void PlayActions::addAbilities() {
    for (const Ability ability : allAbilities) {
        const QString id = holdingId(ability);
        QAction* action = workbench_.actions().add(
            {.id = id,
             .text = translated(choiceOf(ability).label),
             .tooltip = tr("Play from Here starts with this ability, as if it had been found earlier in the game."),
             .menu = Menu::Play,
             .section = 5,
             .submenu = tr("Abilities for Play from Here"),
             .checkable = true},
            [this, id] { workbench_.settings().setValue(id, workbench_.actions().find(id)->isChecked()); });
        action->setChecked(workbench_.settings().value(id).toBool());
    }
}

void PlayActions::addTimeTravel() {
    Actions& actions = workbench_.actions();
    const auto hasRun = [this] { return run_.trail() != nullptr; };
    actions.add(
        {.id = "play.stepBack",
         .text = tr("Step &Back"),
         .tooltip = tr("Goes back one tick."),
         .menu = Menu::Play,
         .section = 10,
         .icon = "step-back",
         .shortcuts = {QKeySequence(Qt::Key_F7)},
         .duringPlay = true},
        [this] { playback_.step(-1); }, hasRun);
    actions.add(
        {.id = "play.step",
         .text = tr("Step &Forward"),
         .tooltip = tr("Goes forward one tick."),
         .menu = Menu::Play,
         .section = 10,
         .icon = "step-forward",
         .shortcuts = {QKeySequence(Qt::Key_F8)},
         .duringPlay = true},
        [this] { playback_.step(1); }, hasRun);
    actions.add(
        {.id = "play.takeOver",
         .text = tr("&Take Over"),
         .tooltip = tr("Plays on from the playhead, in place of the rest of the run."),
         .menu = Menu::Play,
         .section = 10,
         .icon = "take-over",
         .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_F6)},
         .duringPlay = true},
        [this] { playback_.takeOver(); }, hasRun);
    actions.add(
        {.id = "play.edit",
         .text = tr("E&dit Here"),
         .tooltip = tr("Stops, and brings the player's place into view. Each edit replays the run."),
         .menu = Menu::Play,
         .section = 10,
         .icon = "edit-here",
         .shortcuts = {QKeySequence(Qt::Key_F4)},
         .duringPlay = true},
        [this] { editHere(); }, hasRun);
    actions.add(
        {.id = "play.keep",
         .text = tr("&Keep This Run…"),
         .tooltip = tr("Stores the run as a test, in the level or the project where it began."),
         .menu = Menu::Play,
         .section = 30,
         .icon = "keep-run",
         .shortcuts = {QKeySequence(Qt::Key_F10)},
         .opensDialog = true,
         .duringPlay = true},
        [this] { keepRun(); }, [this] { return run_.isCurrent() && !run_.entry(); });
    actions.add(
        {.id = "play.clear",
         .text = tr("&Clear Trail"),
         .tooltip = tr("Takes the run off the canvas."),
         .menu = Menu::Play,
         .section = 30,
         .icon = "close"},
        [this] { run_.clear(); }, [this] { return run_.exists() && !playback_.isPlaying(); });
}

void PlayActions::addSpeed() {
    Actions& actions = workbench_.actions();
    actions.add(
        {.id = "play.slower",
         .text = tr("S&lower"),
         .tooltip = tr("Halves the speed of play."),
         .menu = Menu::Play,
         .section = 20,
         .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_F7)},
         .duringPlay = true},
        [this] { playback_.setSpeed(playback_.speed() / 2); },
        [this] { return playback_.speed() > Playback::speeds.front(); });
    actions.add(
        {.id = "play.faster",
         .text = tr("F&aster"),
         .tooltip = tr("Doubles the speed of play."),
         .menu = Menu::Play,
         .section = 20,
         .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_F8)},
         .duringPlay = true},
        [this] { playback_.setSpeed(playback_.speed() * 2); },
        [this] { return playback_.speed() < Playback::speeds.back(); });
}

void PlayActions::playFromHere() {
    // From a menu, the cursor has left the canvas: it means the place where it was last.
    const Vec2 last =
        lastCursor_ && canvas_.view().visible().contains(*lastCursor_) ? *lastCursor_ : canvas_.view().centre;
    Recording beginning{freePlaceAt(currentLevelAsPlayed(workbench_), canvas_.cursorPosition().value_or(last))};
    for (const Ability ability : allAbilities) {
        if (workbench_.actions().find(holdingId(ability))->isChecked())
            beginning.abilities.add(ability);
    }
    playback_.play(std::move(beginning));
}

void PlayActions::keepRun() {
    playback_.pause();
    const std::string origin = run_.origin();
    const Recording recording = run_.recording();
    const Trail trail = *run_.trail();
    const ProjectFile* project = workbench_.project().file();
    if (isProjectPath(origin) ? project && project->path == origin : playback_.showRoom(origin))
        askToKeepRun(workbench_, gameBeginningIn(workbench_, origin), recording, trail);
}

void PlayActions::editHere() {
    playback_.stop();
    if (!playback_.showRoom(std::string(run_.visit()->entry.path)))
        return;
    if (run_.frame().player)
        canvas_.reveal(Bounds::around(run_.frame().player->position, {3, 2}));
    workbench_.showHint(tr("Edit the level and the run replays. %1 goes on from this tick.")
                            .arg(shortcutText(workbench_, "play.pause")));
}

void PlayActions::refresh() {
    QAction* pause = workbench_.actions().find("play.pause");
    const bool running = playback_.isPlaying() && !playback_.isPaused();
    if (const QString text = running ? tr("Pa&use") : tr("Res&ume"); pause->text() != text) {
        pause->setText(text);
        pause->setIcon(themedIcon(running ? "pause" : "play"));
    }
    workbench_.actions().find("play.start")->setText(playback_.isPlaying() ? tr("&Restart") : tr("&Play"));
    workbench_.actions().refresh();
}

} // namespace jw::inline playtest
