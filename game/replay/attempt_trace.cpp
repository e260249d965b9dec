#include "game/replay/attempt_trace.h"

#include "game/session/session.h"

#include <algorithm>

namespace jw::inline replay {
namespace {

constexpr double tracedSpacing = 0.15;
constexpr std::size_t mostTracedTicks = 200'000;

void endTracedLine(Trail& path) {
    if (!path.player.empty())
        path.player.back().dead = true;
}

/// Adds the tick that the session has just played. Its place may be left out unless it is `due`.
void traceTick(AttemptTrace& trace, const Session& session, bool due) {
    AttemptTrace::Room& before = trace.rooms[session.eventsVisit()->entry.path];
    bool leaps = session.eventsVisit() != session.visit();
    for (const Event& event : session.events()) {
        leaps = leaps || event.type == EventType::Teleport;
        if (event.type == EventType::Death) {
            before.deaths.push_back(event.position);
            ++trace.deaths;
        }
    }
    if (leaps)
        endTracedLine(before.path);
    trace.ticks = session.ticks();
    trace.won = session.won();
    trace.lastRoom = session.entry().path;
    const std::optional<PlayerFrame> player = session.simulation().player();
    if (!player)
        return;
    trace.lastPlace = player->position;
    Trail& path = trace.rooms[trace.lastRoom].path;
    const bool drawing = !path.player.empty() && !path.player.back().dead;
    const bool moved = drawing && due && distance(path.player.back().position, player->position) >= tracedSpacing;
    if (player->dead ? drawing : !drawing || moved) {
        path.ticks = static_cast<int>(path.player.size());
        path.player.push_back(*player);
    }
}

} // namespace

Result<AttemptTrace> traceInputs(const GameSource& game, const Entry& entry, std::span<const Input> inputs,
                                 const Cancelled& cancelled) {
    Result<Session> session = Session::create(game, entry, {}, cancelled);
    if (!session)
        return session.problem();
    const std::size_t stride = inputs.size() / mostTracedTicks + 1;
    AttemptTrace trace;
    traceTick(trace, *session, true);
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        if (cancelled())
            return cancelledProblem();
        session->tick(inputs[tick]);
        if (!trace.won)
            traceTick(trace, *session, tick % stride == 0);
    }
    trace.hash = session->hash();
    return trace;
}

} // namespace jw::inline replay
