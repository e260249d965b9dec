#include "app/commands/simulate_command.h"

#include "editor/formats/export/data_writer.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"
#include "game/sim/simulation.h"

namespace jw::inline commands {
namespace {

/// One line of JSON. Physics has 32 bits, so numbers stop at six decimals.
class StateReport {
public:
    explicit StateReport(const Simulation& simulation)
        : simulation_(simulation), level_(simulation.level()), frame_(simulation.frame()) {}

    std::string line(std::span<const Event> events) {
        out_.beginObject();
        out_.key("tick").number(frame_.tick);
        out_.key("outcome").text(frame_.won ? "won" : "running");
        out_.key("hash").text(QString::number(simulation_.hash(), 16).rightJustified(16, '0').toStdString());
        writePlayer();
        writeMoving("bodies", Kind::Body);
        writeMoving("enemies", Kind::Enemy);
        writeSnakesAndShots();
        out_.key("pickups").number(frame_.pickups);
        out_.key("deaths").number(frame_.deaths);
        out_.key("gone").beginArray();
        for (const Handle handle : frame_.gone)
            out_.text(level_[handle].id);
        out_.end();
        writeEvents(events);
        out_.end();
        return out_.finish().trimmed().toStdString();
    }

private:
    static double rounded(double value) { return std::round(value * 1e6) / 1e6 + 0.0; }

    void writePair(std::string_view x, std::string_view y, Vec2 value) {
        out_.key(x).number(rounded(value.x));
        out_.key(y).number(rounded(value.y));
    }

    void writePlayer() {
        out_.key("player");
        if (!frame_.player) {
            out_.null();
            return;
        }
        const PlayerFrame& player = *frame_.player;
        out_.beginObject();
        writePair("x", "y", player.position);
        writePair("vx", "vy", player.velocity);
        out_.key("grounded").flag(player.grounded);
        out_.key("state").text(stateName(player.state));
        out_.key("facing").text(player.facesLeft ? "left" : "right");
        out_.key("climbing").flag(player.climbing);
        out_.key("dead").flag(player.dead);
        out_.end();
    }

    void writeMoving(std::string_view key, Kind kind) {
        out_.key(key).beginObject();
        for (const ObjectPose& moved : frame_.poses) {
            const std::optional<BodyMotion> motion = simulation_.motion(moved.handle);
            if (!motion || level_[moved.handle].kind() != kind)
                continue;
            out_.key(level_[moved.handle].id).beginObject();
            writePair("x", "y", motion->pose.position);
            out_.key("angle").number(rounded(motion->pose.angle));
            writePair("vx", "vy", motion->velocity);
            out_.key("spin").number(rounded(motion->spin));
            out_.end();
        }
        out_.end();
    }

    void writeSnakesAndShots() {
        out_.key("snakes").beginObject();
        for (const SnakeFrame& snake : frame_.snakes) {
            out_.key(level_[snake.handle].id).beginArray();
            for (const Vec2 point : snake.points)
                out_.point({rounded(point.x), rounded(point.y)});
            out_.end();
        }
        out_.end();
        out_.key("shots").beginArray();
        for (const ShotFrame& shot : frame_.shots) {
            out_.beginObject();
            writePair("x", "y", shot.position);
            writePair("vx", "vy", shot.velocity);
            out_.end();
        }
        out_.end();
    }

    void writeEvents(std::span<const Event> events) {
        out_.key("events").beginArray();
        for (const Event& event : events) {
            out_.beginObject();
            out_.key("tick").number(event.tick);
            out_.key("type").text(eventName(event.type));
            if (event.object == Handle::None)
                out_.key("id").null();
            else
                out_.key("id").text(level_[event.object].id);
            out_.end();
        }
        out_.end();
    }

    const Simulation& simulation_;
    const Level& level_;
    const Frame frame_;
    DataWriter out_{DataWriter::Syntax::Json};
};

void playAndReport(Simulation& simulation, const InputScript& script, int ticks, bool trace) {
    std::vector<Event> events;
    for (std::size_t tick = 0; tick < static_cast<std::size_t>(ticks); ++tick) {
        simulation.tick(tick < script.size() ? script[tick] : Buttons{});
        // The player's own comings and goings show in its state.
        for (const Event& event : simulation.events())
            if (event.type != EventType::Jump && event.type != EventType::Land && event.type != EventType::Respawn)
                events.push_back(event);
        if (trace) {
            printResult(StateReport(simulation).line(events));
            events.clear();
        }
    }
    if (!trace || ticks == 0)
        printResult(StateReport(simulation).line(events));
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
