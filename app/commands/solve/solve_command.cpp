#include "app/commands/solve/solve_command.h"

#include "app/commands/solve/difficulty_output.h"
#include "app/commands/solve/game_output.h"
#include "app/commands/solve/mend_output.h"
#include "app/commands/solve/survey_output.h"
#include "app/commands/solve/why_output.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

namespace jw::inline commands {
namespace {

/// Writes all that the options ask for. Gives how the search for the route ended.
SearchEnd writeAnswers(SolveJob& job) {
    if (job.parser.isSet("survey")) {
        const SearchEnd end = solveWithSurvey(job);
        writeDifficulty(job, end);
        return end;
    }
    if (spansLevels(job)) {
        const GameProof proof = solveGame(job);
        explainFailure(job, proof);
        writeDifficulty(job, proof);
        return proof.end;
    }
    const Solution solution = std::move(*findRoute(job.start, {job.limits}));
    writeSolution(job.out, solution);
    explainFailure(job, solution);
    writeDifficulty(job, solution);
    return solution.end;
}

ExitCode solveFile(const QString& path, const QCommandLineParser& parser, const SearchLimits& limits) {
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
    const std::optional<LoadedGame> game = openOrReport(path);
    if (!game)
        return refuse("unreadable", ExitCode::Unusable);
    const QString startPath = game->source.whole ? pathAsGiven(game->source.start, path) : path;
    const Result<Level> start = game->source.load(game->source.start);
    if (!start) {
        Problem problem = start.problem();
        problem.file.clear();
        printProblem(problem, startPath);
        return refuse("unreadable", ExitCode::Unusable);
    }
    if (reportErrors(*start, startPath))
        return refuse("errors", ExitCode::Failed);

    SolveJob job{path, parser, limits, *game, *start, out};
    std::optional<std::vector<GameObject>> avoided;
    if (parser.isSet("without") && !(avoided = objectsToAvoid(job)))
        return refuse("unknown-id", ExitCode::Unusable);
    const std::optional<SearchEnd> end = avoided                ? solveWithout(job, std::move(*avoided))
                                         : parser.isSet("mend") ? solveWithMend(job)
                                                                : writeAnswers(job);
    if (!end)
        return refuse("not-written", ExitCode::Unusable);
    print();
    if (end != SearchEnd::Finished)
        job.notes.prepend(translated(searchEndWords(*end)));
    for (const QString& note : job.notes)
        printMessage(path + ": " + note);
    return end == SearchEnd::Finished ? ExitCode::Fine : ExitCode::Failed;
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
    if (parser.isSet("without") && parser.isSet("survey"))
        return usageError(translated(JW_TEXT("--without and --survey cannot be used together.")));
    if (parser.isSet("without") && parser.isSet("difficulty"))
        return usageError(translated(JW_TEXT("--without and --difficulty cannot be used together.")));
    if (const std::optional<QString> misuse = mendMisuse(parser))
        return usageError(*misuse);
    limits.threads = static_cast<int>(threads);
    limits.bytes = static_cast<std::size_t>(megabytes) << 20;

    ExitCode code = ExitCode::Fine;
    for (const QString& path : parser.positionalArguments())
        code = std::max(code, solveFile(path, parser, limits));
    return code;
}

} // namespace

Command solveCommand() {
    return {
        .name = "solve",
        .arguments = "FILE...",
        .summary = translated(JW_TEXT("Searches for a route to the goal and prints a line of JSON for each file.")),
        .options = {{"time-limit", translated(JW_TEXT("Gives up on a file after this many seconds (30).")), "S"},
                    {"survey", translated(JW_TEXT("Also looks for what cannot be reached, and for traps."))},
                    {"without", translated(JW_TEXT("Searches for a win that never touches this object.")), "ID"},
                    {"mend", translated(JW_TEXT("Writes the level with the smallest change that gives it a route.")),
                     "OUT"},
                    {"difficulty", translated(JW_TEXT("Also rates the route with simulated players."))},
                    {"threads", translated(JW_TEXT("How many threads search; 0 is one for each core (0).")), "N"},
                    {"memory-limit", translated(JW_TEXT("The most that a search may keep, in megabytes (512).")),
                     "MB"}},
        .maxArguments = Command::anyNumber,
        .run = runSolveCommand};
}

} // namespace jw::inline commands
