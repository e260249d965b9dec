#include "app/commands/simulate_command.h"

#include "game/hosts/qt/words.h"
#include "game/json/state_report.h"
#include "game/level/limits.h"

namespace jw::inline commands {
namespace {

void playAndReport(Simulation& simulation, const InputScript& script, int ticks, bool trace) {
    std::vector<Event> events;
    for (std::size_t tick = 0; tick < static_cast<std::size_t>(ticks); ++tick) {
        simulation.tick(tick < script.size() ? script[tick] : Buttons{});
        events.insert(events.end(), simulation.events().begin(), simulation.events().end());
        if (trace) {
            printResult(stateReport(simulation, events));
            events.clear();
        }
    }
    if (!trace || ticks == 0)
        printResult(stateReport(simulation, events));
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
    const std::optional<LoadedLevel> loaded = loadOrReport(path);
    if (!loaded)
        return ExitCode::Unusable;
    reportUnusablePrefabs(*loaded, path);
    Result<Simulation> simulation = Simulation::create(loaded->level);
    if (!simulation) {
        reportErrors(loaded->level, path);
        return ExitCode::Failed;
    }
    playAndReport(*simulation, *script, ticks, parser.isSet("trace"));
    return ExitCode::Fine;
}

} // namespace

Command simulateCommand() {
    return {.name = "simulate",
            .arguments = "FILE",
            .summary = translated(JW_TEXT("Plays a level without a window, and prints its last state as JSON.")),
            .options = {{"input", translated(JW_TEXT("The buttons to hold, such as \"right*90 right+jump*12\".")),
                         "SCRIPT"},
                        {"ticks", translated(JW_TEXT("How many ticks to play; by default, the script's length.")), "N"},
                        {"trace", translated(JW_TEXT("A line for each tick."))}},
            .run = runSimulate};
}

} // namespace jw::inline commands
