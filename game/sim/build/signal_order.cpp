#include "game/sim/build/signal_order.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline sim {
namespace {

Handles gatesFedBy(const SpawnCopies& copies, Handle sender) {
    Handles fed;
    for (const Wire& wire : *copies.level()[sender].wires())
        if (wire.action == WireAction::Signal || wire.action == WireAction::Reset)
            std::ranges::copy_if(copies.targetsOf(sender, wire), std::back_inserter(fed),
                                 [&](Handle target) { return copies.level()[target].kind() == Kind::Logic; });
    return fed;
}

} // namespace

Handles gatesInSignalOrder(const SpawnCopies& copies, const CreationOrder& order) {
    if (order.gates.empty())
        return {};
    struct Visit {
        Handle gate;
        Handles ahead;
    };
    Handles finished;
    std::unordered_set<Handle> seen;
    // Depth first, with a stack of its own: a chain may be thousands of gates long.
    const auto walkFrom = [&](Handles roots) {
        std::ranges::reverse(roots);
        std::vector<Visit> stack{{Handle::None, std::move(roots)}};
        while (stack.size() > 1 || !stack.back().ahead.empty()) {
            if (stack.back().ahead.empty()) {
                finished.push_back(stack.back().gate);
                stack.pop_back();
                continue;
            }
            const Handle next = stack.back().ahead.back();
            stack.back().ahead.pop_back();
            if (seen.insert(next).second)
                stack.push_back({next, gatesFedBy(copies, next)});
        }
    };
    for (const Handle zone : order.zones)
        walkFrom(gatesFedBy(copies, zone));
    std::unordered_set<Handle> fed;
    for (const Handle gate : order.gates)
        for (const Handle target : gatesFedBy(copies, gate))
            fed.insert(target);
    Handles sources = order.gates;
    std::stable_partition(sources.begin(), sources.end(), [&](Handle gate) { return !fed.contains(gate); });
    walkFrom(std::move(sources));
    std::ranges::reverse(finished);
    return finished;
}

} // namespace jw::inline sim
