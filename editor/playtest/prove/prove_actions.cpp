#include "editor/playtest/prove/prove_actions.h"

#include "editor/document/open_project.h"
#include "editor/playtest/action_button.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/prove/game_prover.h"
#include "editor/playtest/prove/prover.h"
#include "editor/playtest/runs/keep_run.h"

namespace jw::inline playtest {

namespace {

void addGameActions(Workbench& workbench, Prover& prover, GameProver& gameProver, Playback& playback) {
    Actions& actions = workbench.actions();
    actions.add(
        {.id = "prove.project",
         .text = Prover::tr("Prove the &Project"),
         .tooltip = Prover::tr("Searches through all doors for a win, and shows the order in which the levels open."),
         .menu = Menu::Prove,
         .section = 5,
         .icon = "all-clear",
         .duringPlay = true}, // For the world map, which covers the canvas too.
        [&] {
            prover.dismiss();
            gameProver.proveProject();
        },
        [&] { return workbench.project().file() && !playback.isPlaying(); });
    actions.add(
        {.id = "prove.stuck",
         .text = Prover::tr("Show Why It Is Stuck"),
         .tooltip =
             Prover::tr("Opens the level that the search of the project got no further than, and searches that."),
         .menu = Menu::Prove,
         .section = 5,
         .icon = "edit-here",
         .duringPlay = true},
        [&] {
            const Standstill stuck = *gameProver.standstill();
            gameProver.dismiss();
            if (!playback.showRoom(stuck.level))
                return;
            Document& document = workbench.document();
            workbench.showDocument(document);
            const Object* door = stuck.door.empty() ? nullptr : document.level().find(stuck.door);
            if (!door)
                return prover.findRoute();
            document.select({document.level().handleOf(stuck.door)});
            emit workbench.revealRequested(Bounds::around(door->position, {8, 5}));
            workbench.showHint(Prover::tr("Choose where this door leads, in the inspector."));
        },
        [&] { return gameProver.standstill() && !playback.isPlaying(); });
    actions.add(
        {.id = "prove.skip",
         .text = Prover::tr("Can This Be Sk&ipped?"),
         .tooltip = Prover::tr("Searches for a win that never touches the selected object."),
         .menu = Menu::Prove,
         .section = 5,
         .inContextMenu = true},
        [&gameProver] { gameProver.checkSkipping(); }, [&gameProver] { return gameProver.canCheckSkipping(); });
}

void addSearchActions(Workbench& workbench, Prover& prover, GameProver& gameProver) {
    Actions& actions = workbench.actions();
    actions.add({.id = "prove.route",
                 .text = Prover::tr("&Find Route"),
                 .tooltip = Prover::tr("Searches the real simulation for a way to the goal, and draws it."),
                 .menu = Menu::Prove,
                 .icon = "route",
                 .shortcuts = {QKeySequence(Qt::Key_F9)},
                 .toolbar = Toolbar::Main},
                [&prover] { prover.findRoute(); });
    actions.add(
        {.id = "prove.survey",
         .text = Prover::tr("&Survey"),
         .tooltip = Prover::tr("Finds everywhere that the player can go, what is out of reach, and traps."),
         .menu = Menu::Prove,
         .icon = "survey",
         .shortcuts = {QKeySequence(Qt::SHIFT | Qt::Key_F9)},
         .toolbar = Toolbar::Main},
        [&prover] { prover.survey(); }, [&workbench] { return currentLevelHasPlayer(workbench); });
    actions.add(
        {.id = "prove.cancel",
         .text = Prover::tr("&Cancel Search"),
         .tooltip = Prover::tr("Stops the search or the survey."),
         .menu = Menu::Prove,
         .icon = "stop",
         .duringPlay = true},
        [&] { gameProver.isBusy() ? gameProver.cancel() : prover.cancel(); },
        [&] { return gameProver.isBusy() || prover.task() != Prover::Task::None; });
    actions.add(
        {.id = "prove.hide",
         .text = Prover::tr("&Hide Route and Survey"),
         .tooltip = Prover::tr("Takes the route and the survey off the canvas."),
         .menu = Menu::Prove,
         .section = 20,
         .icon = "close",
         .duringPlay = true},
        [&] {
            prover.dismiss();
            gameProver.dismiss();
        },
        [&] { return prover.proof().routeShown || prover.proof().surveyShown || !gameProver.words().isEmpty(); });
    actions
        .add({.id = "prove.live",
              .text = Prover::tr("Check While &Editing"),
              .tooltip = Prover::tr("Keeps the status bar's word on whether the level can be beaten up to date."),
              .menu = Menu::Prove,
              .section = 20,
              .checkable = true,
              .duringPlay = true},
             [&prover] { prover.setLive(!prover.isLive()); })
        ->setChecked(prover.isLive());
}

/// Puts a script of the current level on the canvas, at the tick where the level begins.
void loadInputs(Prover& prover, CurrentRun& run, const InputScript& inputs) {
    const LeadIn& leadIn = *prover.proof().leadIn;
    run.load(leadIn.recordingFor(inputs), static_cast<int>(leadIn.input.size()), {}, leadIn.origin);
}

void keepWin(Workbench& workbench, const GameWin& win) {
    const GameSource game = win.origin.empty() ? gameOfCurrentLevel(workbench) : gameBeginningIn(workbench, win.origin);
    if (const Result<Trail> trail = computeTrail(game, win.recording))
        askToKeepRun(workbench, game, win.recording, *trail);
}

GameWin winOfLevel(Prover& prover) {
    const LeadIn& leadIn = *prover.proof().leadIn;
    return {leadIn.origin, leadIn.recordingFor(prover.winningRoute()->input)};
}

/// A win through the whole game comes before the level's own, for as long as the strip tells of it.
void addRouteActions(Workbench& workbench, Prover& prover, GameProver& gameProver, CurrentRun& run,
                     Playback& playback) {
    Actions& actions = workbench.actions();
    actions.add(
        {.id = "prove.watch",
         .text = Prover::tr("&Watch Route"),
         .tooltip = Prover::tr("Plays the route, or the furthest try. Move or jump at any moment to take over."),
         .menu = Menu::Prove,
         .section = 10,
         .icon = "play",
         .shortcuts = {QKeySequence(Qt::CTRL | Qt::Key_F9)},
         .duringPlay = true},
        [&] {
            if (const GameWin* win = gameProver.win()) {
                playback.watch(win->recording, std::string(win->origin));
                return;
            }
            const InputScript& input = prover.proof().route->input;
            if (prover.proof().leadIn->origin.empty()) {
                playback.watch(recordingOf(input));
                return;
            }
            loadInputs(prover, run, input);
            playback.resume();
        },
        [&] { return gameProver.win() || (prover.proof().routeCurrent && !prover.proof().route->input.empty()); });
    actions.add(
        {.id = "prove.keep",
         .text = Prover::tr("&Keep Route as a Run…"),
         .tooltip = Prover::tr("Stores the route as a test, in the level or the project where it begins."),
         .menu = Menu::Prove,
         .section = 10,
         .icon = "keep-run",
         .opensDialog = true,
         .duringPlay = true},
        [&] {
            playback.pause();
            keepWin(workbench, gameProver.win() ? *gameProver.win() : winOfLevel(prover));
        },
        [&] { return gameProver.win() || prover.winningRoute(); });
}

} // namespace

void addProveActions(Workbench& workbench, Prover& prover, GameProver& gameProver, CurrentRun& run,
                     Playback& playback) {
    addSearchActions(workbench, prover, gameProver);
    addGameActions(workbench, prover, gameProver, playback);
    addRouteActions(workbench, prover, gameProver, run, playback);
    QObject::connect(&prover, &Prover::changed, &prover, [&] {
        gameProver.setLive(prover.isLive());
        const bool asked = prover.task() == Prover::Task::Route || prover.task() == Prover::Task::Survey;
        if (asked && !gameProver.isBusy() && !gameProver.words().isEmpty())
            gameProver.dismiss();
        workbench.actions().refresh();
    });
    QObject::connect(&gameProver, &GameProver::changed, &prover, [&workbench] { workbench.actions().refresh(); });
    QObject::connect(&playback, &Playback::changed, &prover, [&] {
        prover.setHeld(playback.isPlaying());
        // Its answer would take the place of the run that is being played.
        if (playback.isPlaying())
            gameProver.cancel();
    });
    QObject::connect(&workbench, &Workbench::problemActivated, &prover, [&](const Problem& problem) {
        const InputScript* inputs = prover.inputsTo(problem);
        if (!inputs)
            return;
        playback.stop();
        loadInputs(prover, run, *inputs);
        workbench.showHint(
            Prover::tr("The trail shows the way there. %1 replays it.").arg(shortcutText(workbench, "play.pause")));
    });
}

} // namespace jw::inline playtest
