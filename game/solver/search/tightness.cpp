#include "game/solver/search/tightness.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

bool isSupported(const PlayerFrame& player) { return player.grounded || player.climbing; }

enum class Landed : std::uint8_t { Alike, Elsewhere, NeverJumped };

Landed landingOf(Worker& worker, std::span<const Buttons> script, std::span<const Moment> moments,
                 const RouteJump& jump, int by) {
    const std::optional<InputScript> moved = withJumpMoved(script, jump.press, by);
    const auto shared = static_cast<std::size_t>(std::max(jump.press + std::min(by, 0), 0));
    if (!moved || !worker.play(script.first(shared)))
        return Landed::Elsewhere;

    const auto flight = moments.first(static_cast<std::size_t>(jump.tightness.landing) + 1).subspan(shared);
    const PlayerFrame& landed = flight.back().player;
    const bool arrives = flight.back().standing == Standing::Arrived;
    const auto heightOf = [](const Moment& moment) { return moment.player.position.y; };
    const double lowest = heightOf(std::ranges::min(flight, {}, heightOf));
    bool jumped = false;
    for (auto tick = static_cast<int>(shared); tick < jump.tightness.landing + 4 * JumpTightness::most; ++tick) {
        Buttons buttons = (*moved)[std::min(static_cast<std::size_t>(tick), moved->size() - 1)];
        // The next jump is no part of this one.
        if (tick >= std::max(jump.tightness.landing, jump.press + by + 1) &&
            !worker.simulation().state().held.has(Button::Jump))
            buttons.set(Button::Jump, false);
        if (!worker.probe(buttons))
            break;
        const Moment& now = worker.moment();
        jumped = jumped || now.jumped;
        if (now.standing != Standing::Going)
            return now.standing == Standing::Arrived ? Landed::Alike : Landed::Elsewhere;
        if (!jumped && !arrives && tick >= jump.press + by && worker.simulation().state().hero.bufferTicks == 0)
            return Landed::NeverJumped;
        if (heightOf(now) < lowest - 1.5 || now.player.dead)
            break;
        if (!jumped || !isSupported(now.player) || arrives)
            continue;
        const Vec2 off = now.player.position - landed.position;
        const double drift = 0.6 + (std::abs(by) + 2) * secondsPerTick * std::abs(landed.velocity.x);
        const bool alike =
            std::abs(off.x) <= drift && std::abs(off.y) <= (now.player.ground == landed.ground ? 1 : 0.25);
        return alike ? Landed::Alike : Landed::Elsewhere;
    }
    return Landed::Elsewhere;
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

std::optional<RouteJump> nextJump(std::span<const Buttons> script, std::span<const Moment> moments, int from) {
    const auto takeOff = std::find_if(moments.begin() + std::min<std::ptrdiff_t>(from, std::ssize(moments)),
                                      moments.end(), [](const Moment& moment) { return moment.jumped; });
    if (takeOff == moments.end())
        return {};
    const auto landing = std::find_if(std::min(takeOff + 1, moments.end() - 1), moments.end() - 1,
                                      [](const Moment& moment) { return isSupported(moment.player); });
    auto press = static_cast<std::size_t>(takeOff - moments.begin()) - 1;
    while (press > 0 && !(script[press].has(Button::Jump) && !script[press - 1].has(Button::Jump)))
        --press;
    return RouteJump{static_cast<int>(press),
                     {static_cast<int>(takeOff - moments.begin()), static_cast<int>(landing - moments.begin())}};
}

void measureSlack(Worker& worker, std::span<const Buttons> script, std::span<const Moment> moments, RouteJump& jump) {
    // The ticks that will do are taken to lie together, so the end of them is found by halving. But a press that
    // comes too late to jump at all shows that within a few ticks, so it is cheaper to step back from there.
    const auto slack = [&](int side, int good) {
        int bad = JumpTightness::most + 1;
        for (int tried = JumpTightness::most; bad - good > 1;) {
            const Landed landed = landingOf(worker, script, moments, jump, side * tried);
            (landed == Landed::Alike ? good : bad) = tried;
            tried = landed == Landed::NeverJumped ? tried - 1 : (good + bad) / 2;
        }
        return good;
    };
    jump.tightness.early = slack(-1, jump.tightness.early);
    jump.tightness.late = slack(1, jump.tightness.late);
}

std::vector<JumpTightness> tightnessOf(Worker& worker, std::span<const Buttons> script) {
    const std::vector<Moment> moments = worker.trace(script);
    std::vector<JumpTightness> result;
    for (auto jump = nextJump(script, moments, 0); jump;
         jump = nextJump(script, moments, jump->tightness.takeOff + 1)) {
        measureSlack(worker, script, moments, *jump);
        result.push_back(jump->tightness);
    }
    return result;
}

} // namespace jw::inline solver
