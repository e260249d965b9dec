#include "editor/playtest/playtest.h"

#include "editor/playtest/advice/advice.h"
#include "editor/playtest/attempts/attempts.h"
#include "editor/playtest/attempts/attempts_overlay.h"
#include "editor/playtest/attempts/attempts_panel.h"
#include "editor/playtest/legend/legend.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/game_preferences.h"
#include "editor/playtest/play/jump_arcs_tool.h"
#include "editor/playtest/play/play_actions.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/play/settle_action.h"
#include "editor/playtest/play/timeline_bar.h"
#include "editor/playtest/prove/explanation.h"
#include "editor/playtest/prove/game_prover.h"
#include "editor/playtest/prove/proof_badge.h"
#include "editor/playtest/prove/proof_bar.h"
#include "editor/playtest/prove/proof_overlay.h"
#include "editor/playtest/prove/prove_actions.h"
#include "editor/playtest/publish/publish_action.h"
#include "editor/playtest/runs/repair_action.h"
#include "editor/playtest/runs/run_overlay.h"
#include "editor/playtest/runs/runs_panel.h"

namespace jw::inline playtest {

namespace {

template <class Part, class... Arguments> Part& addPlaytestPart(Workbench& workbench, Arguments&... arguments) {
    auto* part = new Part(workbench, arguments...);
    part->setParent(&workbench);
    return *part;
}

} // namespace

Attempts& addPlaytest(Workbench& workbench, Canvas& canvas) {
    auto& run = addPlaytestPart<CurrentRun>(workbench);
    auto& playback = addPlaytestPart<Playback>(workbench, canvas, run);
    auto& prover = addPlaytestPart<Prover>(workbench);
    auto& gameProver = addPlaytestPart<GameProver>(workbench, run, prover.routes());
    auto& checker = addPlaytestPart<RunChecker>(workbench);
    addPlaytestPart<PlayActions>(workbench, canvas, run, playback);
    addPlaytestPart<SettleAction>(workbench);
    addProveActions(workbench, prover, gameProver, run, playback);
    auto& repair = addPlaytestPart<RepairAction>(workbench, checker, run, playback);

    auto& legend = addPlaytestPart<Legend>(workbench, canvas);
    addProofOverlay(workbench, canvas, legend, prover);
    addPlaytestPart<RunOverlay>(workbench, canvas, legend, run);
    auto& explanation = addPlaytestPart<Explanation>(workbench, canvas, legend, prover, run);
    addPlaytestPart<JumpArcsView>(workbench, canvas, legend);

    QWidget* mendBar = addAdvice(workbench, canvas, prover);
    workbench.addBelowCanvas(new ProofBar(workbench, prover, gameProver, explanation));
    workbench.addBelowCanvas(mendBar);
    workbench.addBelowCanvas(new TimelineBar(workbench, run, playback));
    workbench.addDock("runs", RunsPanel::tr("Runs"), new RunsPanel(workbench, checker, repair, run, playback),
                      Qt::BottomDockWidgetArea, false);
    workbench.addStatusWidget(new ProofBadge(prover));
    workbench.addPreferencesPage(GamePreferences::tr("Game"),
                                 [&workbench] { return new GamePreferences(workbench.settings()); });

    addPlaytestPart<PublishAction>(workbench, prover, playback);
    auto& attempts = addPlaytestPart<Attempts>(workbench);
    addAttemptsOverlay(workbench, canvas, legend, attempts);
    workbench.addDock("attempts", AttemptsPanel::tr("Attempts"), new AttemptsPanel(workbench, attempts, playback),
                      Qt::BottomDockWidgetArea, false);
    return attempts;
}

} // namespace jw::inline playtest
