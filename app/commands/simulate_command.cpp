#include "app/commands/simulate_command.h"

#include "game/hosts/qt/words.h"
#include "game/json/simulate.h"
#include "game/level/limits.h"

namespace jw::inline commands {
namespace {

/// With all the other errors of the level at fault.
ExitCode reportUnplayable(const GameSource& game, Problem problem, const QString& asked) {
    const Result<Level> level = game.load(problem.file);
    const QString file = pathAsGiven(std::exchange(problem.file, {}), asked);
    if (!level || !reportErrors(*level, file))
        printProblem(problem, file);
    return level ? ExitCode::Failed : ExitCode::Unusable;
}

ExitCode runSimulate(const QCommandLineParser& parser) {
    const Result<InputScript> script = parseInputScript(parser.value("input").toStdString());
    if (!script)
        return usageError(translated(script.problem().message));
    bool isNumber = true;
    const int ticks = parser.isSet("ticks") ? parser.value("ticks").toInt(&isNumber) : static_cast<int>(script->size());
    if (!isNumber || ticks < 0 || ticks > limits::scriptTicks)
        return usageError(translated({JW_TEXT("--ticks takes a whole number from 0 to %1, not \"%2\"."),
                                      {std::to_string(limits::scriptTicks), parser.value("ticks").toStdString()}}));

    const QString path = parser.positionalArguments().constFirst();
    const std::optional<LoadedGame> game = openOrReport(path);
    if (!game)
        return ExitCode::Unusable;
    const Failure failure = simulate(game->source, *script, {ticks, parser.isSet("trace")}, printResult);
    return failure ? reportUnplayable(game->source, *failure, path) : ExitCode::Fine;
}

} // namespace

Command simulateCommand() {
    return {.name = "simulate",
            .arguments = "FILE",
            .summary =
                translated(JW_TEXT("Plays a level or a project without a window, and prints its last state as JSON.")),
            .options = {{"input", translated(JW_TEXT("The buttons to hold, such as \"right*90 right+jump*12\".")),
                         "SCRIPT"},
                        {"ticks", translated(JW_TEXT("How many ticks to play; by default, the script's length.")), "N"},
                        {"trace", translated(JW_TEXT("A line for each tick."))}},
            .run = runSimulate};
}

} // namespace jw::inline commands
