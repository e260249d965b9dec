#include "game/solver/survey/sweep.h"

#include <algorithm>

namespace jw::inline solver {

Sweep::Sweep(SearchContext& context)
    : context_(context), log_(context.map(), context.budget()), search_(context, {Aim::Kind::Everywhere}) {
    search_.onOutcome = [this](const Node& from, const Outcome& outcome) {
        log_.note(from, outcome);
        if (onOutcome)
            onOutcome(from, outcome);
        return false;
    };
}

void Sweep::cover(const InputScript& script, const Handles& zones) {
    constexpr std::int64_t zoneTicks = 40'000;
    search_.onPulse = onPulse;
    sweepFrom(script);
    visitMissedSurfaces();
    for (const Handle zone : zones)
        if (!log_.reached(zone) && !end_ &&
            seek({Aim::Kind::Zone, zone}, context_.facts().level[zone].position, zoneTicks))
            visitMissedSurfaces();
}

SearchEnd Sweep::checked(SearchEnd end) {
    if (end != SearchEnd::Finished && end != SearchEnd::OutOfMoves)
        end_ = end;
    return end;
}

void Sweep::sweepFrom(const InputScript& script) {
    search_.seed(script);
    checked(search_.run());
}

const Node& Sweep::nearestTo(Vec2 point) {
    return *std::ranges::min_element(nodes(), {}, [&](const Node& node) {
        return distance(node.state.feet, point) + (node.state.support == Support::Air ? 100 : 0) -
               static_cast<double>(node.state.milestones->switched.size());
    });
}

bool Sweep::seek(const Aim& aim, Vec2 where, std::int64_t ticks) {
    Search search(context_, aim);
    search.onPulse = onPulse;
    if (aim.kind == Aim::Kind::Zone && context_.facts().switchOf(aim.zone))
        search.isAnswer = [&](const Node&, const Outcome& outcome) {
            return std::ranges::find(outcome.touched, aim.zone, &Event::object) != outcome.touched.end() ||
                   (!outcome.stops.empty() && isAmong(outcome.stops.back().state.milestones->switched, aim.zone));
        };
    search.seed(nearestTo(where).inputsFromStart());
    if (checked(search.run(search.progress().ticks + ticks)) != SearchEnd::Finished)
        return false;
    sweepFrom(search.answer());
    return true;
}

void Sweep::visitMissedSurfaces() {
    constexpr std::int64_t surfaceTicks = 3'000;
    const SpotMap& map = context_.map();
    for (bool gained = true; gained;) {
        gained = false;
        for (int spot = 0; spot < map.size() && !end_; ++spot)
            if (log_.isJustMissed(spot) && triedSurfaces_.insert(map[spot].surface).second)
                gained = seek({.kind = Aim::Kind::Surface, .spot = spot}, map[spot].feet, surfaceTicks) || gained;
    }
}

InputScript inputsThrough(const Node& from, const Outcome& outcome) {
    InputScript script = from.inputsFromStart();
    script.insert(script.end(), outcome.inputs.begin(), outcome.inputs.end());
    return script;
}

Handles switchesOf(const LevelFacts& facts) {
    Handles zones;
    for (const LevelFacts::Switch& each : facts.switches)
        zones.push_back(each.handle);
    facts.level.sortByRank(zones);
    return zones;
}

} // namespace jw::inline solver
