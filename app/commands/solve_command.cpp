#include "app/commands/solve_command.h"

#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"
#include "game/solver/survey/survey.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace jw::inline commands {
namespace {

QJsonObject solvedPoint(Vec2 point) {
    return {{"x", std::round(point.x * 1000) / 1000 + 0.0}, {"y", std::round(point.y * 1000) / 1000 + 0.0}};
}

QJsonObject solvedPlace(Vec2 point, const InputScript& input) {
    QJsonObject place = solvedPoint(point);
    place["input"] = toQt(formatInputScript(input));
    return place;
}

QJsonObject solutionJson(const Solution& solution) {
    QJsonObject json{{"found", solution.found()}};
    if (!solution.found()) {
        json["reason"] = toQt(searchEndName(solution.end));
        if (!solution.trail.player.empty())
            json["furthest"] = solvedPlace(solution.progress.furthest, solution.input);
        return json;
    }
    json["input"] = toQt(formatInputScript(solution.input));
    json["ticks"] = solution.trail.ticks;
    QJsonArray jumps;
    for (const JumpTightness& jump : solution.jumps)
        jumps.append(QJsonObject{{"tick", jump.takeOff}, {"early", jump.early}, {"late", jump.late}});
    json["jumps"] = jumps;
    return json;
}

QJsonObject surveyJson(const Level& level, const Survey& survey) {
    QJsonObject json = solutionJson(survey.route);
    QJsonArray unreached;
    for (const Unreached& missed : survey.unreached)
        unreached.append(toQt(level[missed.zone].id));
    QJsonArray traps;
    for (const Trap& trap : survey.traps)
        traps.append(solvedPlace(trap.position, trap.input));
    json["unreached"] = unreached;
    json["traps"] = traps;
    json["survey"] = toQt(searchEndName(survey.end));
    return json;
}

ExitCode solveFile(const QString& path, const SearchLimits& limits, bool surveys) {
    const auto print = [&](QJsonObject json) {
        json["path"] = path;
        printResult(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
    };
    const auto refuse = [&](const char* reason, ExitCode code) {
        print({{"found", false}, {"reason", reason}});
        return code;
    };
    const std::optional<LoadedLevel> loaded = loadOrReport(path);
    if (!loaded)
        return refuse("unreadable", ExitCode::Unusable);
    const Level& level = loaded->level;
    if (reportErrors(level, path))
        return refuse("errors", ExitCode::Failed);

    // A level without errors cannot fail to be searched.
    SearchEnd end = SearchEnd::Finished;
    if (surveys) {
        const Result<Survey> survey = surveyLevel(level, {limits});
        print(surveyJson(level, *survey));
        end = survey->route.end;
        if (survey->end == SearchEnd::OutOfTime || survey->end == SearchEnd::OutOfMemory)
            printMessage(path + ": " + translated(JW_TEXT("The survey met its limits, so its lists are incomplete.")));
    } else {
        const Result<Solution> solution = findRoute(level, {limits});
        print(solutionJson(*solution));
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
