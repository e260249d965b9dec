#include "game/solver/search/tightness.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

bool isSupported(const PlayerFrame& player) { return player.grounded || player.climbing; }

bool landsAlike(Worker& worker, std::span<const Buttons> script, const Trail& trail, const RouteJump& jump, int by) {
    const std::optional<InputScript> moved = withJumpMoved(script, jump.press, by);
    const int first = jump.press + std::min(by, 0);
    // Both sides start from one snapshot.
    const auto shared = static_cast<std::size_t>(std::max(jump.press - JumpTightness::most, 0));
    if (!moved || !worker.play(script.first(shared)))
        return false;
    worker.remember();

    const PlayerFrame& landed = trail.player[static_cast<std::size_t>(jump.tightness.landing)];
    const bool wins = jump.tightness.landing == trail.ticks;
    bool jumped = false;
    for (auto tick = static_cast<int>(shared); tick < jump.tightness.landing + 4 * JumpTightness::most; ++tick) {
        Buttons buttons = (*moved)[std::min(static_cast<std::size_t>(tick), moved->size() - 1)];
        // The next jump is no part of this one.
        if (tick >= std::max(jump.tightness.landing, jump.press + by + 1) &&
            !worker.simulation().state().held.has(Button::Jump))
            buttons.set(Button::Jump, false);
        if (!worker.tick(buttons))
            return false;
        const PlayerFrame player = worker.player();
        const std::span<const Event> events = worker.simulation().events();
        jumped = jumped || (tick >= first && std::ranges::find(events, EventType::Jump, &Event::type) != events.end());
        if (player.dead || worker.simulation().won())
            return !player.dead;
        if (!jumped || !isSupported(player) || wins)
            continue;
        const Vec2 off = player.position - landed.position;
        const double drift = 0.6 + (std::abs(by) + 2) * secondsPerTick * std::abs(landed.velocity.x);
        return std::abs(off.x) <= drift && std::abs(off.y) <= (player.ground == landed.ground ? 1 : 0.25);
    }
    return false;
}

} // namespace

std::optional<InputScript> withJumpMoved(std::span<const Buttons> script, int press, int by) {
    InputScript moved(script.begin(), script.end());
    const auto size = static_cast<int>(moved.size());
    const auto at = [&](int tick) -> Buttons& { return moved[static_cast<std::size_t>(tick)]; };
    int release = press;
    for (; release < size && at(release).has(Button::Jump); ++release)
        at(release).set(Button::Jump, false);
    if (press + by < 0 || press + by >= size)
        return {};
    for (int tick = std::max(press + by - 1, 0); tick <= std::min(release + by, size - 1); ++tick)
        if (at(tick).has(Button::Jump))
            return {};
    for (int tick = press + by; tick < (release == size ? size : std::min(release + by, size)); ++tick)
        at(tick).set(Button::Jump, true);
    return moved;
}

std::vector<RouteJump> jumpsOf(std::span<const Buttons> script, const Trail& trail) {
    std::vector<RouteJump> jumps;
    const auto pressesAt = [&](int tick) {
        const auto index = static_cast<std::size_t>(tick);
        return script[index].has(Button::Jump) && (tick == 0 || !script[index - 1].has(Button::Jump));
    };
    for (const Event& event : trail.events) {
        if (event.type != EventType::Jump)
            continue;
        RouteJump jump{event.tick - 1, {event.tick, event.tick}};
        while (jump.press > 0 && !pressesAt(jump.press))
            --jump.press;
        int& landing = jump.tightness.landing;
        while (landing < trail.ticks &&
               (landing == event.tick || !isSupported(trail.player[static_cast<std::size_t>(landing)])))
            ++landing;
        jumps.push_back(jump);
    }
    return jumps;
}

void measureSlack(Worker& worker, std::span<const Buttons> script, const Trail& trail, RouteJump& jump) {
    // The ticks that will do are taken to lie together, so the end of them is found by halving.
    const auto slack = [&](int side) {
        int good = 0;
        int bad = JumpTightness::most + 1;
        for (int tried = JumpTightness::most; bad - good > 1; tried = (good + bad) / 2)
            (landsAlike(worker, script, trail, jump, side * tried) ? good : bad) = tried;
        return good;
    };
    jump.tightness.early = slack(-1);
    jump.tightness.late = slack(1);
}

} // namespace jw::inline solver
