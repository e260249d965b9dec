#include "game/json/state_report.h"

#include "game/json/data_writer.h"

namespace jw::inline json {
namespace {

std::string hexDigits(std::uint64_t value) {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[(value >> shift) & 15U];
    return digits;
}

/// Physics has 32 bits, so numbers stop at six decimals.
class StateReport {
public:
    explicit StateReport(const Simulation& simulation)
        : simulation_(simulation), level_(simulation.level()), frame_(simulation.frame()) {}

    std::string line(std::span<const Event> events) {
        out_.beginObject();
        out_.key("tick").number(frame_.tick);
        out_.key("outcome").text(frame_.won ? "won" : "running");
        out_.key("hash").text(hexDigits(simulation_.hash()));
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
        return out_.finish();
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
            // The player's own comings and goings show in its state.
            if (event.type == EventType::Jump || event.type == EventType::Land || event.type == EventType::Respawn)
                continue;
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
    DataWriter out_;
};

} // namespace

std::string stateReport(const Simulation& simulation, std::span<const Event> events) {
    return StateReport(simulation).line(events);
}

} // namespace jw::inline json
