#include "game/sim/build/blueprint.h"

#include "game/level/validators/validate.h"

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
    CreationOrder order = creationOrder(level, interrupt);
    if (interrupt.happened())
        return cancelledProblem();
    return Blueprint(Contents{level, std::move(order)});
}

Blueprint Blueprint::bodiesAndJoints() const {
    return Blueprint(
        Contents{level(), {.bodies = order().bodies, .joints = order().joints, .grounds = order().grounds}});
}

} // namespace jw::inline sim
