#include "app/commands/solve_command.h"

#include "game/hosts/qt/words.h"
#include "game/json/data_writer.h"
#include "game/level/properties/values.h"
#include "game/solver/survey/survey.h"

namespace jw::inline commands {
namespace {

void writeSolvedPlace(DataWriter& out, Vec2 point, const InputScript& input) {
    out.beginObject();
    out.key("input").text(formatInputScript(input));
    out.key("x").number(std::round(point.x * 1000) / 1000);
    out.key("y").number(std::round(point.y * 1000) / 1000);
    out.end();
}

void writeSolution(DataWriter& out, const Solution& solution) {
    out.key("found").flag(solution.found());
    if (!solution.found()) {
        out.key("reason").text(searchEndName(solution.end));
        if (!solution.trail.player.empty())
            writeSolvedPlace(out.key("furthest"), solution.progress.furthest, solution.input);
        return;
    }
    out.key("input").text(formatInputScript(solution.input));
    out.key("ticks").number(solution.trail.ticks);
    out.key("jumps").beginArray();
    for (const JumpTightness& jump : solution.jumps) {
        out.beginObject();
        out.key("early").number(jump.early);
        out.key("late").number(jump.late);
        out.key("tick").number(jump.takeOff);
        out.end();
    }
    out.end();
}

void writeSurvey(DataWriter& out, const Level& level, const Survey& survey) {
    writeSolution(out, survey.route);
    out.key("survey").text(searchEndName(survey.end));
    out.key("traps").beginArray();
    for (const Trap& trap : survey.traps)
        writeSolvedPlace(out, trap.position, trap.input);
    out.end();
    out.key("unreached").beginArray();
    for (const Unreached& missed : survey.unreached)
        out.text(level[missed.zone].id);
    out.end();
}

ExitCode solveFile(const QString& path, const SearchLimits& limits, bool surveys) {
    DataWriter out;
    out.beginObject(DataWriter::Layout::Compact);
    const auto print = [&] {
        out.key("path").text(path.toStdString());
        out.end();
        printResult(out.finish());
    };
    const auto refuse = [&](const char* reason, ExitCode code) {
        out.key("found").flag(false);
        out.key("reason").text(reason);
        print();
        return code;
    };
    const std::optional<LoadedLevel> loaded = loadOrReport(path);
    if (!loaded)
        return refuse("unreadable", ExitCode::Unusable);
    reportUnusablePrefabs(*loaded, path);
    const Level& level = loaded->level;
    if (reportErrors(level, path))
        return refuse("errors", ExitCode::Failed);

    // A level without errors cannot fail to be searched.
    SearchEnd end = SearchEnd::Finished;
    if (surveys) {
        const Result<Survey> survey = surveyLevel(level, {limits});
        writeSurvey(out, level, *survey);
        print();
        end = survey->route.end;
        if (survey->end == SearchEnd::OutOfTime || survey->end == SearchEnd::OutOfMemory)
            printMessage(path + ": " + translated(JW_TEXT("The survey met its limits, so its lists are incomplete.")));
    } else {
        const Result<Solution> solution = findRoute(level, {limits});
        writeSolution(out, *solution);
        print();
        end = solution->end;
    }
    if (end == SearchEnd::Finished)
        return ExitCode::Fine;
    printMessage(path + ": " + translated(searchEndWords(end)));
    return ExitCode::Failed;
}

ExitCode runSolveCommand(const QCommandLineParser& parser) {
    const auto number = [&](const char* option, double fallback) {
        return parser.isSet(option) ? parseNumber(parser.value(option).toStdString()).value_or(-1) : fallback;
    };
    SearchLimits limits;
    limits.seconds = number("time-limit", limits.seconds);
    const double threads = number("threads", 0);
    const double megabytes = number("memory-limit", static_cast<double>(limits.bytes >> 20));
    if (limits.seconds <= 0)
        return usageError(translated(JW_TEXT("--time-limit takes a number of seconds above 0.")));
    if (threads < 0 || threads > 256 || threads != std::floor(threads))
        return usageError(translated(JW_TEXT("--threads takes a whole number from 0 to 256.")));
    if (megabytes < 1 || megabytes > 1e6)
        return usageError(translated(JW_TEXT("--memory-limit takes a number of megabytes from 1 to 1000000.")));
    limits.threads = static_cast<int>(threads);
    limits.bytes = static_cast<std::size_t>(megabytes) << 20;

    ExitCode code = ExitCode::Fine;
    for (const QString& path : parser.positionalArguments())
        code = std::max(code, solveFile(path, limits, parser.isSet("survey")));
    return code;
}

} // namespace

Command solveCommand() {
    return {.name = "solve",
            .arguments = "FILE...",
            .summary = translated(JW_TEXT("Searches for a route to the goal and prints a line of JSON for each file.")),
            .options = {{"time-limit", translated(JW_TEXT("Gives up on a file after this many seconds (30).")), "S"},
                        {"survey", translated(JW_TEXT("Also looks for what cannot be reached, and for traps."))},
                        {"threads", translated(JW_TEXT("How many threads search; 0 is one for each core (0).")), "N"},
                        {"memory-limit", translated(JW_TEXT("The most that a search may keep, in megabytes (512).")),
                         "MB"}},
            .maxArguments = Command::anyNumber,
            .run = runSolveCommand};
}

} // namespace jw::inline commands
