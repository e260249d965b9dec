#include "game/level/edits/transform.h"
#include "game/level/objects/path.h"
#include "game/level/properties/values.h"
#include "game/solver/mend/proposals.h"

/// Changes to when movers are where.
namespace jw::inline solver {
namespace {

/// The rides at the gap's ends, and the few movers that are nearest to where the search stopped.
Handles moversAt(const GapSite& site) {
    constexpr std::size_t mostMovers = 3;
    const Vec2 feet = site.probe.furthest().feet;
    Handles movers;
    for (const LevelFacts::Mover& mover : site.probe.facts().movers)
        if (mover.near.contains(feet) || mover.near.contains(site.gap.from) || mover.near.contains(site.gap.to))
            movers.push_back(mover.handle);
    const auto isRidden = [&](Handle mover) {
        return site.spot(false)->body == mover || (site.spot(true) && site.spot(true)->body == mover);
    };
    std::ranges::stable_sort(
        movers, {}, [&](Handle mover) { return isRidden(mover) ? 0 : distance(site.level[mover].position, feet); });
    movers.resize(std::min(movers.size(), mostMovers));
    return movers;
}

/// The speed at which a path takes that long for a cycle; nothing if its waits alone take longer.
std::optional<double> speedForPeriod(Path path, double period) {
    const double whole = Route(path).period();
    path.wait = 0;
    const double moving = Route(path).period();
    const double left = period - (whole - moving);
    return left > 0 && std::abs(whole - period) > 1e-3 ? std::optional(tidy(path.speed * moving / left)) : std::nullopt;
}

Proposal retimed(const GapSite& site, Handle handle, double size, const char* words, double value,
                 const std::function<void(Object&)>& change) {
    const Object& object = site.level[handle];
    Message message{words, {displayName(object), formatRounded(value)}};
    return {{{MendKind::Timing, object.id, std::move(message), {}, outlinesOfObject(site.level, object)}},
            size * site.unit(),
            [handle, change](EditBuilder& edit) { change(edit.change(handle)); }};
}

void proposePathTimings(const GapSite& site, Handle handle, const Handles& movers, Proposals& proposals) {
    const Path& path = *site.level[handle].path();
    const auto add = [&](double size, const char* words, double value, const std::function<void(Path&)>& change) {
        proposals.push_back(retimed(site, handle, size, words, value, [change](Object& it) { change(*it.path()); }));
    };
    if (path.paused && site.probe.facts().feedsOf(handle).empty()) {
        add(0.2, JW_TEXT("Let \"%1\" run from the start."), 0, [](Path& it) { it.paused = false; });
        proposals.back().changes.front().words.arguments.pop_back();
        return;
    }
    const auto shifted = [&](double by) { return tidy(path.phase + by - std::floor(path.phase + by)); };
    // One mover alone comes round at any phase.
    if (movers.size() > 1 || path.mode == PathMode::Once)
        for (const double by : {0.5, 0.25, 0.75})
            add(0.3, JW_TEXT("Set the phase of \"%1\" to %2."), shifted(by),
                [phase = shifted(by)](Path& it) { it.phase = phase; });
    for (const double longer : {0.5, 1.5})
        add(0.3 + longer / 2, JW_TEXT("Let \"%1\" wait for %2 s at each end."), path.wait + longer,
            [wait = tidy(path.wait + longer)](Path& it) { it.wait = wait; });
    for (const double share : {0.5, 0.25})
        add(1.5 - share, JW_TEXT("Slow \"%1\" to %2 m/s."), path.speed * share,
            [speed = tidy(path.speed * share)](Path& it) { it.speed = speed; });
    for (const Handle other : movers) {
        const Path* beside = site.level[other].path();
        const std::optional<double> speed = beside ? speedForPeriod(path, Route(*beside).period()) : std::nullopt;
        for (const double phase : speed ? std::vector{beside->phase, beside->phase + 0.5} : std::vector<double>{})
            add(0.9, JW_TEXT("Run \"%1\" at %2 m/s, in step with its neighbour."), *speed, [=](Path& it) {
                it.speed = *speed;
                it.phase = tidy(phase - std::floor(phase));
            });
    }
}

} // namespace

void proposeTimings(const GapSite& site, Proposals& proposals) {
    if (site.gap.lack > 0 || site.gap.blocked)
        return;
    const Handles movers = moversAt(site);
    for (const Handle handle : movers) {
        const Object& object = site.level[handle];
        if (object.path() && object.path()->moves())
            proposePathTimings(site, handle, movers, proposals);
        if (const Turret* turret = object.as<Turret>())
            for (const double times : {2.0, 4.0, 8.0})
                proposals.push_back(retimed(
                    site, handle, times / 3, JW_TEXT("Let \"%1\" fire every %2 s."), turret->interval * times,
                    [interval = turret->interval * times](Object& it) { it.as<Turret>()->interval = interval; }));
    }
}

} // namespace jw::inline solver
