#include "game/json/state_report.h"

#include "game/json/data_writer.h"
#include "game/level/properties/property.h"
#include "game/session/session.h"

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
    explicit StateReport(const Session& session)
        : session_(session), simulation_(session.simulation()), level_(simulation_.level()), frame_(session.frame()) {}

    std::string line(std::span<const ReportedEvent> events) {
        out_.beginObject();
        out_.key("tick").number(frame_.tick);
        out_.key("outcome").text(frame_.won ? "won" : "running");
        out_.key("hash").text(hexDigits(session_.hash()));
        if (session_.game().whole || frame_.visit > 0)
            out_.key("level").text(session_.game().nameOf(session_.entry().path));
        writePlayer();
        writeMoving("bodies", Kind::Body);
        writeMoving("enemies", Kind::Enemy);
        writeMoving("walkers", Kind::Walker);
        writeSnakes();
        writeShots("shots", false);
        writeShots("turret-shots", true);
        writeCopies();
        writeInventory();
        out_.key("pickups").number(frame_.pickups);
        out_.key("deaths").number(frame_.deaths);
        writeIds("gone", frame_.gone);
        writeIds("on", frame_.pressed);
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

    void writeIds(std::string_view key, const Handles& handles) {
        out_.key(key).beginArray();
        for (const Handle handle : handles)
            out_.text(level_[handle].id);
        out_.end();
    }

    void writeInventory() {
        out_.key("abilities").beginArray();
        for (const Ability ability : allAbilities)
            if (frame_.inventory.abilities.has(ability))
                out_.text(choiceOf(ability).key);
        out_.end();
        out_.key("keys").beginObject();
        for (std::size_t colour = 1; colour < keyColourCount; ++colour)
            if (const int count = frame_.inventory.keys[colour]; count > 0)
                out_.key(choiceOf(static_cast<KeyColour>(colour)).key).number(count);
        out_.end();
    }

    void writeCopies() {
        out_.key("copies").beginArray();
        for (const CopyFrame& copy : frame_.copies) {
            out_.beginObject();
            out_.key("id").text(level_[copy.original].id);
            writePair("x", "y", copy.pose.position);
            out_.key("angle").number(rounded(copy.pose.angle));
            out_.end();
        }
        out_.end();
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
        out_.key("dashing").flag(player.dashing);
        out_.key("hit-points").number(player.hitPoints);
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

    void writeSnakes() {
        out_.key("snakes").beginObject();
        for (const SnakeFrame& snake : frame_.snakes) {
            out_.key(level_[snake.handle].id).beginArray();
            for (const Vec2 point : snake.points)
                out_.point({rounded(point.x), rounded(point.y)});
            out_.end();
        }
        out_.end();
    }

    void writeShots(std::string_view key, bool ofTurrets) {
        out_.key(key).beginArray();
        for (const ShotFrame& shot : frame_.shots) {
            if ((shot.turret != Handle::None) != ofTurrets)
                continue;
            out_.beginObject();
            writePair("x", "y", shot.position);
            writePair("vx", "vy", shot.velocity);
            out_.end();
        }
        out_.end();
    }

    void writeEvents(std::span<const ReportedEvent> events) {
        out_.key("events").beginArray();
        for (const ReportedEvent& event : events) {
            // The player's own comings and goings show in its state.
            if (event.type == EventType::Jump || event.type == EventType::Land || event.type == EventType::Respawn)
                continue;
            out_.beginObject();
            out_.key("tick").number(event.tick);
            out_.key("type").text(eventName(event.type));
            if (!event.object)
                out_.key("id").null();
            else
                out_.key("id").text(event.object->id);
            out_.end();
        }
        out_.end();
    }

    const Session& session_;
    const Simulation& simulation_;
    const Level& level_;
    const Frame frame_;
    DataWriter out_;
};

} // namespace

void addReportedEvents(const Session& session, std::vector<ReportedEvent>& events) {
    for (const Event& event : session.events()) {
        const Object* object = event.object == Handle::None ? nullptr : &session.eventsVisit()->level()[event.object];
        events.push_back({event.tick, event.type, object});
    }
}

std::string stateReport(const Session& session, std::span<const ReportedEvent> events) {
    return StateReport(session).line(events);
}

} // namespace jw::inline json
