#include "game/replay/trail.h"

#include "game/session/session.h"

#include <algorithm>

namespace jw::inline replay {

void Trail::extend(const Simulation& simulation) {
    ticks = simulation.ticks();
    if (const std::optional<PlayerFrame> now = simulation.player())
        player.push_back(*now);
    if (ticks > 0)
        events.insert(events.end(), simulation.events().begin(), simulation.events().end());
}

void Trail::addTick(const VisitPtr& visit, const Simulation& simulation) {
    ticks = visit->firstTick + simulation.ticks();
    if (visits.empty() || visits.back() != visit)
        visits.push_back(visit);
    if (const std::optional<PlayerFrame> now = simulation.player())
        player.push_back(*now);
}

void Trail::cutAfter(int tick) {
    ticks = tick;
    player.resize(std::min(player.size(), static_cast<std::size_t>(tick) + 1));
    events.erase(std::ranges::upper_bound(events, tick, {}, &Event::tick), events.end());
    visits.resize(std::min(visits.size(), visitAt(tick) + 1));
}

std::size_t Trail::visitAt(int tick) const {
    const auto later = std::ranges::upper_bound(visits, tick, {}, &Visit::firstTick);
    return later == visits.begin() ? 0 : static_cast<std::size_t>(later - visits.begin()) - 1;
}

const Visit& Trail::visitOf(const Event& event) const { return *visits[visitAt(event.tick - 1)]; }

bool Trail::isIn(std::string_view path, int tick) const {
    return path.empty() || visits.empty() || visits[visitAt(tick)]->entry.path == path;
}

std::span<const Event> Trail::eventsAt(int tick) const {
    return {std::ranges::lower_bound(events, tick, {}, &Event::tick),
            std::ranges::upper_bound(events, tick, {}, &Event::tick)};
}

bool Trail::leapsAt(int tick) const {
    return visitAt(tick) != visitAt(tick - 1) ||
           std::ranges::count(eventsAt(tick), EventType::Teleport, &Event::type) > 0;
}

const Event* Trail::first(EventType type) const {
    const auto found = std::ranges::find(events, type, &Event::type);
    return found == events.end() ? nullptr : &*found;
}

std::vector<Points> Trail::lines() const {
    std::vector<Points> result;
    bool wasDead = true;
    for (std::size_t tick = 0; tick < player.size(); ++tick) {
        const PlayerFrame& frame = player[tick];
        if (wasDead && frame.dead)
            continue;
        if (wasDead || leapsAt(static_cast<int>(tick)))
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

Result<Trail> computeTrail(const GameSource& game, const Recording& recording, const Cancelled& cancelled) {
    Result<Session> session = Session::create(game, firstEntry(game, recording.abilities), recording.start, cancelled);
    if (!session)
        return session.problem();
    Trail trail;
    trail.player.reserve(recording.inputs.size() + 1);
    trail.addTick(session->visit(), session->simulation());
    for (const Input& input : recording.inputs) {
        if (cancelled())
            return cancelledProblem();
        session->tick(input);
        trail.events.insert(trail.events.end(), session->events().begin(), session->events().end());
        trail.addTick(session->visit(), session->simulation());
    }
    trail.hash = session->hash();
    return trail;
}

Result<Trail> computeTrail(const Level& level, const Recording& recording, const Cancelled& cancelled) {
    const Result<Blueprint> blueprint = Blueprint::of(level, cancelled);
    if (!blueprint)
        return blueprint.problem();
    return computeTrail(*blueprint, recording, cancelled);
}

Result<Trail> computeTrail(const Blueprint& blueprint, const Recording& recording, const Cancelled& cancelled) {
    Result<Simulation> simulation =
        Simulation::create(blueprint, {recording.start, cancelled, {{recording.abilities}}});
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
