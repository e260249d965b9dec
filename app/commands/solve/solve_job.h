#pragma once

#include "app/commands/command.h"
#include "game/json/data_writer.h"
#include "game/solver/solver.h"

namespace jw::inline commands {

/// One file of `solve`. Each kind of output is a function of this that adds its keys to `out`.
struct SolveJob {
    QString path; ///< As it was given.
    const QCommandLineParser& parser;
    SearchLimits limits;
    const LoadedGame& game;
    const Level& start;  ///< The file itself, or a project's start. It has no errors.
    DataWriter& out;     ///< Inside the file's object.
    QStringList notes{}; ///< For a person, printed after the JSON.
};

/// `x` and `y` to the millimetre, into the object that is open.
void writePoint(DataWriter& out, Vec2 point);
/// The same, with `input`.
void writePlace(DataWriter& out, Vec2 point, const InputScript& input);
/// Into the array that is open. `firstTick` is added to their ticks.
void writeJumps(DataWriter& out, const std::vector<JumpTightness>& jumps, int firstTick = 0);
/// `found`, and what goes with that.
void writeSolution(DataWriter& out, const Solution& solution);

} // namespace jw::inline commands
