#include "editor/playtest/playtest.h"

#include "editor/playtest/current_run.h"
#include "editor/playtest/game_preferences.h"
#include "editor/playtest/jump_arcs_tool.h"
#include "editor/playtest/play_actions.h"
#include "editor/playtest/playback.h"
#include "editor/playtest/proof_badge.h"
#include "editor/playtest/proof_bar.h"
#include "editor/playtest/proof_overlay.h"
#include "editor/playtest/prove_actions.h"
#include "editor/playtest/run_overlay.h"
#include "editor/playtest/runs_panel.h"
#include "editor/playtest/settle_action.h"
#include "editor/playtest/timeline_bar.h"

namespace jw {

namespace {

template <class Part, class... Arguments> Part& addPlaytestPart(Workbench& workbench, Arguments&... arguments) {
    auto* part = new Part(workbench, arguments...);
    part->setParent(&workbench);
    return *part;
}

} // namespace

void addPlaytest(Workbench& workbench, Canvas& canvas) {
    auto& run = addPlaytestPart<CurrentRun>(workbench);
    auto& playback = addPlaytestPart<Playback>(workbench, canvas, run);
    auto& prover = addPlaytestPart<Prover>(workbench);
    auto& checker = addPlaytestPart<RunChecker>(workbench);
    addPlaytestPart<PlayActions>(workbench, canvas, run, playback);
    addPlaytestPart<SettleAction>(workbench);
    addProveActions(workbench, prover, run, playback);

    addProofOverlay(canvas, prover);
    addPlaytestPart<RunOverlay>(workbench, canvas, run);
    addPlaytestPart<JumpArcsView>(workbench, canvas);

    workbench.addBelowCanvas(new ProofBar(workbench, prover));
    workbench.addBelowCanvas(new TimelineBar(workbench, run, playback));
    workbench.addDock("runs", RunsPanel::tr("Runs"), new RunsPanel(workbench, checker, run, playback),
                      Qt::BottomDockWidgetArea, false);
    workbench.addStatusWidget(new ProofBadge(prover));
    workbench.addPreferencesPage(GamePreferences::tr("Game"),
                                 [&workbench] { return new GamePreferences(workbench.settings()); });
}

} // namespace jw
