#include "app/commands/solve/solve_job.h"

namespace jw::inline commands {

void writePoint(DataWriter& out, Vec2 point) {
    out.key("x").number(std::round(point.x * 1000) / 1000);
    out.key("y").number(std::round(point.y * 1000) / 1000);
}

void writePlace(DataWriter& out, Vec2 point, const InputScript& input) {
    out.key("input").text(formatInputScript(input));
    writePoint(out, point);
}

void writeJumps(DataWriter& out, const std::vector<JumpTightness>& jumps, int firstTick) {
    for (const JumpTightness& jump : jumps) {
        out.beginObject();
        out.key("early").number(jump.early);
        out.key("late").number(jump.late);
        out.key("tick").number(firstTick + jump.takeOff);
        out.end();
    }
}

void writeSolution(DataWriter& out, const Solution& solution) {
    out.key("found").flag(solution.found());
    if (solution.found()) {
        out.key("input").text(formatInputScript(solution.input));
        out.key("ticks").number(solution.trail.ticks);
        out.key("jumps").beginArray();
        writeJumps(out, solution.jumps);
        out.end();
        return;
    }
    out.key("reason").text(searchEndName(solution.end));
    if (!solution.trail.player.empty()) {
        out.key("furthest").beginObject();
        writePlace(out, solution.progress.furthest, solution.input);
        out.end();
    }
}

} // namespace jw::inline commands
