#include "game/replay/trail.h"

#include <algorithm>

namespace jw::inline replay {

void Trail::extend(const Simulation& simulation) {
    ticks = simulation.ticks();
    if (const std::optional<PlayerFrame> now = simulation.player())
        player.push_back(*now);
    if (ticks > 0)
        events.insert(events.end(), simulation.events().begin(), simulation.events().end());
}

const Event* Trail::first(EventType type) const {
    const auto found = std::ranges::find(events, type, &Event::type);
    return found == events.end() ? nullptr : &*found;
}

std::vector<Points> Trail::lines() const {
    std::vector<Points> result;
    bool wasDead = true;
    for (const PlayerFrame& frame : player) {
        if (wasDead && frame.dead)
            continue;
        if (wasDead)
            result.emplace_back();
        if (result.back().empty() || result.back().back() != frame.position)
            result.back().push_back(frame.position);
        wasDead = frame.dead;
    }
    return result;
}

std::vector<int> Trail::ghostTicks(int interval) const {
    constexpr double apart = 0.7;
    std::vector<int> result;
    const PlayerFrame* last = nullptr;
    for (std::size_t tick = 0; tick < player.size(); tick += static_cast<std::size_t>(std::max(interval, 1))) {
        if (player[tick].dead || (last && distance(last->position, player[tick].position) < apart))
            continue;
        last = &player[tick];
        result.push_back(static_cast<int>(tick));
    }
    return result;
}

Result<Trail> computeTrail(const Level& level, const Recording& recording, const Cancelled& cancelled) {
    const Result<Blueprint> blueprint = Blueprint::of(level, cancelled);
    if (!blueprint)
        return blueprint.problem();
    return computeTrail(*blueprint, recording, cancelled);
}

Result<Trail> computeTrail(const Blueprint& blueprint, const Recording& recording, const Cancelled& cancelled) {
    Result<Simulation> simulation = Simulation::create(blueprint, {recording.start, cancelled});
    if (!simulation)
        return simulation.problem();
    Trail trail;
    trail.player.reserve(recording.inputs.size() + 1);
    trail.extend(*simulation);
    for (const Input& input : recording.inputs) {
        if (cancelled())
            return cancelledProblem();
        simulation->tick(input);
        trail.extend(*simulation);
    }
    trail.hash = simulation->hash();
    return trail;
}

} // namespace jw::inline replay
