#include "game/sim/build/blueprint.h"

#include "game/level/validators/validate.h"
#include "game/sim/build/signal_order.h"

#include <atomic>

namespace jw::inline sim {

Blueprint::Blueprint(Contents contents) : contents_(std::make_shared<const Contents>(std::move(contents))) {}

Result<Blueprint> Blueprint::of(const Level& level, const Cancelled& cancelled) {
    std::atomic<bool> stopped = false;
    const auto stops = [&] {
        if (cancelled())
            stopped = true;
        return stopped.load();
    };
    Problems errors = level.size() >= Interrupt::stepsBetweenAsking ? findErrors(level, stops) : findErrors(level);
    if (stopped)
        return cancelledProblem();
    if (!errors.empty())
        return std::move(errors.front());
    Interrupt interrupt(cancelled);
    SpawnCopies copies = SpawnCopies::of(level);
    CreationOrder order = creationOrder(copies.level(), interrupt);
    if (interrupt.happened())
        return cancelledProblem();
    order.gates = gatesInSignalOrder(copies, order);
    return Blueprint(Contents{level, std::move(copies), std::move(order)});
}

Blueprint Blueprint::asPlaced() const {
    return copies().members().empty() ? *this
                                      : Blueprint(Contents{level(), SpawnCopies(level()), creationOrder(level())});
}

Blueprint Blueprint::bodiesAndJoints() const {
    const Blueprint placed = asPlaced();
    const CreationOrder& all = placed.order();
    return Blueprint(
        Contents{level(), placed.copies(), {.bodies = all.bodies, .joints = all.joints, .grounds = all.grounds}});
}

} // namespace jw::inline sim
