/// What the module offers without a page: files, runs and their draw lists. See js/core/core.js.

#include "game/hosts/web/bridge.h"
#include "game/hosts/web/draw_list_json.h"
#include "game/hosts/web/held_run.h"
#include "game/hosts/web/opened_game.h"
#include "game/json/simulate.h"
#include "game/json/state_report.h"

namespace jw::inline web {

OpenedGame& openedGame() {
    static OpenedGame game;
    return game;
}

namespace {

/// Answers with its words. Returns false, for an export to pass on.
bool refuse(const Problem& problem) {
    openedGame().refusal = problem;
    const std::optional<GameSource>& game = openedGame().source;
    const std::string words = problem.message.english();
    answer(problem.file.empty() ? words
                                : problemLine(problem, game ? game->nameOf(problem.file) : problem.file, words));
    return false;
}

} // namespace

/// Takes its path and its text.
JW_EXPORT(addFile) void jwAddFile() {
    const std::string path = takeText();
    openedGame().files.add(path, takeText());
}

/// Takes its image's path.
JW_EXPORT(addSheet) void jwAddSheet(int width, int height, int milliseconds) {
    openedGame().pictures.addSheet(takeText(), width, height, milliseconds);
}

/// Takes the path of a level or a project.
JW_EXPORT(open) bool jwOpen() {
    OpenedGame& game = openedGame();
    Result<GameSource> source = openGame(game.files.tidyPath(takeText()), game.files);
    if (!source)
        return refuse(source.problem());
    game.source = std::move(*source);
    return true;
}

/// Takes an input script, and answers as the command does.
JW_EXPORT(simulate) bool jwSimulate() {
    const Result<InputScript> script = parseInputScript(takeText());
    if (!script)
        return refuse(script.problem());
    const Failure failure = simulate(*openedGame().source, *script, {}, answer);
    return failure ? refuse(*failure) : true;
}

/// Null if the game cannot be played.
JW_EXPORT(startRun) HeldRun* jwStartRun() {
    const GameSource& game = *openedGame().source;
    Result<Session> session = Session::create(game, firstEntry(game));
    if (session)
        return new HeldRun{std::move(*session)};
    refuse(session.problem());
    return nullptr;
}

JW_EXPORT(endRun) void jwEndRun(HeldRun* run) { delete run; }

JW_EXPORT(tickRun) void jwTickRun(HeldRun& run, std::uint8_t bits) {
    Buttons buttons;
    buttons.bits = bits;
    run.session.tick({buttons});
}

/// Answers as `simulate --trace` does after the last tick.
JW_EXPORT(reportRun) void jwReportRun(const HeldRun& run) {
    std::vector<ReportedEvent> events;
    addReportedEvents(run.session, events);
    answer(stateReport(run.session, events));
}

/// Answers with the draw list of that part of the world.
JW_EXPORT(drawRun) void jwDrawRun(HeldRun& run, double x, double y, double scale, double width, double height) {
    const Level& level = run.session.visit()->level();
    if (std::exchange(run.drawn, run.session.visit()) != run.session.visit())
        run.scene.reset(level);
    const Frame frame = run.session.frame();
    run.list.begin({{x, y}, scale, {width, height}});
    drawScene(run.list, level, run.scene, openedGame().pictures.in(folderOf(run.session.entry().path)),
              {.seconds = frame.tick / 60.0, .frame = &frame});
    answer(drawListJson(run.list, openedGame().pictures));
}

} // namespace jw::inline web
