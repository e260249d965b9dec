#pragma once

#include "game/solver/solver.h"

#include <QString>

namespace jw::test {

/// Time enough for the slowest and busiest machine, on one thread.
inline constexpr SearchLimits patientLimits{.seconds = 400, .threads = 1};

inline QString nameOf(SearchEnd end) { return QString::fromStdString(std::string(searchEndName(end))); }

/// Whether the script wins on its last tick, with no death, in a simulation of its own.
inline bool winsAlive(const Level& level, const InputScript& script) {
    Simulation simulation = std::move(*Simulation::create(level));
    for (const Buttons buttons : script) {
        if (simulation.won())
            return false;
        simulation.tick(buttons);
    }
    return simulation.won() && simulation.deaths() == 0;
}

} // namespace jw::test
