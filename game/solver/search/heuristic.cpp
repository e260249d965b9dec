#include "game/solver/search/heuristic.h"

#include "game/solver/search/errands.h"

#include <algorithm>

namespace jw::inline solver {

std::vector<int> spotsUnder(const SpotMap& map, const DecisionState& state) {
    std::vector<int> spots;
    if (state.ride && !map.ridesOn(state.ground).empty()) {
        for (const int spot : map.ridesOn(state.ground))
            if (distance(map[spot].offset, *state.ride) < SpotMap::spacing &&
                std::abs(map[spot].feet.x - state.feet.x) < map[spot].halfWidth + 1)
                spots.push_back(spot);
        return spots;
    }
    if (state.support == Support::Air)
        return spots;
    const bool climbs = state.support == Support::Ladder;
    for (const int spot : map.within(Bounds::around(state.feet, {climbs ? 2 : 1.3, 1}))) {
        const Vec2 off = map[spot].feet - state.feet;
        const bool level = std::abs(off.y) < 0.1 || (map[spot].body == state.ground && std::abs(off.y) < 0.45);
        if (map[spot].switchable && isAmong(state.milestones->gone, map[spot].body))
            continue;
        if (climbs ? map[spot].kind == SpotKind::Ladder : map[spot].stands() && level)
            spots.push_back(spot);
    }
    // A thin wall may stand between it and all but the nearest.
    if (!spots.empty()) {
        const int nearest = std::ranges::min(spots, {}, [&](int i) { return distance(map[i].feet, state.feet); });
        std::erase_if(spots, [&](int spot) { return map[spot].surface != map[nearest].surface; });
    }
    return spots;
}

const Barriers& Heuristic::barriersAt(const Milestones& milestones) {
    const auto [known, fresh] = barriers_.try_emplace(milestones.mechanisms(), facts_, milestones);
    if (fresh)
        claim_.add(entryBytes<Barriers> + 2 * known->second.unmet.capacity() * sizeof(Need));
    return known->second;
}

Estimate Heuristic::estimateBy(const DistanceField& field, const DecisionState& state,
                               std::span<const int> under) const {
    const double away = distanceToBox(field.target, state.feet);
    Estimate best{DistanceFields::lostCost + 20 + 10 * away, away, &field};
    const auto through = [&](int spot) {
        const double step = state.ride && !under.empty() && map_[spot].kind == SpotKind::Ride
                                ? distance(map_[spot].offset, *state.ride)
                                : distance(map_[spot].feet, state.feet);
        return Estimate{field[spot].cost + 1.05 * step, field[spot].length + step, &field, spot, !under.empty()};
    };
    for (const int spot : under)
        best = spot == under.front() ? through(spot) : std::ranges::min(best, through(spot), {}, &Estimate::cost);
    if (!under.empty())
        return best;

    // Off the map, in the air or on a crate that has moved: the best spot that it could fly to.
    const Jumps& jumps = map_.jumps(state.milestones->abilities);
    const double climb = std::max(state.velocity.y, 0.0);
    const double rising = climb * climb / (2 * facts_.gravity);
    const double boost = state.canJump ? rising : rising - jumps.height();
    const double wide = std::min(jumps.carry(-6, boost).value_or(0), 15.0);
    std::vector<Estimate> options;
    for (const int spot : map_.within({state.feet - Vec2{wide, 20}, state.feet + Vec2{wide, jumps.height() + boost}})) {
        const Vec2 off = map_[spot].feet - state.feet;
        if (map_[spot].switchable && isAmong(state.milestones->gone, map_[spot].body))
            continue;
        if (std::abs(off.x) - map_[spot].halfWidth <= jumps.carry(off.y, boost).value_or(-1) + 0.3)
            options.push_back(through(spot));
    }
    std::ranges::stable_sort(options, {}, &Estimate::cost);
    // A wall may hide a great many of the best ones, so the tries thin out down the list.
    for (std::size_t i = 0; i < options.size(); i += 1 + i / 6) {
        const std::optional<Handle> gate =
            map_.clearance(state.feet, map_[options[i].spot].feet, jumps.height() + boost);
        if (gate && (*gate == Handle::None || isAmong(state.milestones->gone, *gate))) {
            options[i].cost += 1;
            return options[i];
        }
    }
    return best;
}

/// Where crates are wanted, the way leads to the next of them, and a state in which none can be had is far worse.
Estimate Heuristic::estimateBy(const Heading& heading, const DecisionState& state, std::span<const int> under) {
    constexpr double noCrateCost = 280;
    const DistanceField& field = *heading.field;
    Estimate estimate = estimateBy(field, state, under);
    double rest = heading.restCost;
    double restLength = heading.restLength;
    const Link* doubt = heading.doubt;
    const bool needsStep = doubt && estimate.cost > field[doubt->to].cost + SpotMap::doubtCost / 2;
    if (!facts_.loose.empty() && (needsStep || heading.wantsCrate)) {
        std::vector<Crate> free = state.crates;
        // One that holds a plate down is of use where it is.
        std::erase_if(free, [&](const Crate& crate) {
            return std::ranges::any_of(state.milestones->on, [&](Handle plate) {
                const LevelFacts::Switch* held = facts_.switchOf(plate);
                return held && held->needsCrate && facts_.hitboxBounds(plate).meets(crate.box);
            });
        });
        const std::optional<Shove> shove =
            needsStep ? shoveForStep(facts_, map_, free, map_.jumps(state.milestones->abilities), doubt->to)
                      : shoveInto(facts_, map_, free, field.target);
        if (shove) {
            estimate =
                estimateBy(fields_.to({.spot = shove->spot, .crate = shove->pile.box}, barriersAt(*state.milestones)),
                           state, under);
            estimate.shove = shove;
            rest += shove->work + (needsStep ? field[doubt->to].cost + SpotMap::doubtCost : 0);
            restLength += needsStep ? field[doubt->from].length : 0;
        } else if (needsStep || free.size() == state.crates.size()) {
            rest += noCrateCost;
        }
        estimate.cratesFor = &field;
    }
    estimate.rest = rest;
    estimate.cost += rest;
    estimate.length += restLength;
    return estimate;
}

double Heuristic::costAsBefore(const Estimate& before, const DecisionState& state) const {
    return before.field ? before.rest + estimateBy(*before.field, state, spotsUnder(map_, state)).cost : before.cost;
}

Estimate Heuristic::estimate(const DecisionState& state) {
    const std::vector<int> under = spotsUnder(map_, state);
    const std::vector<int> near =
        under.empty() ? map_.within({state.feet - Vec2{3, 30}, state.feet + Vec2{3, 0.2}}) : under;
    const int here =
        near.empty() ? -1 : std::ranges::min(near, {}, [&](int spot) { return distance(map_[spot].feet, state.feet); });
    // Having passed a pickup by, it may do better to count on others.
    Digest key{state.milestones->key()};
    if (here >= 0)
        key.add(static_cast<std::uint64_t>(map_[here].surface)).addRounded(map_[here].feet.x, 8);
    auto plan = plans_.find(key.value());
    if (plan == plans_.end()) {
        const Milestones& milestones = *state.milestones;
        Plan made = planErrands(facts_, fields_, aim_, milestones, barriersAt(milestones), here, state.feet);
        plan = plans_.emplace(key.value(), std::move(made)).first;
        claim_.add(entryBytes<Plan> + plan->second.capacity() * sizeof(Heading));
    }
    Estimate best;
    for (const Heading& heading : plan->second)
        if (const Estimate next = estimateBy(heading, state, under); !best.field || next.cost < best.cost)
            best = next;
    // What a delay will open counts as open, but its running out is progress all the same.
    for (const Milestones::Charge& charge : state.milestones->charges)
        if (facts_.level[charge.gate].as<Logic>()->type == LogicType::Delay &&
            !isAmong(state.milestones->on, charge.gate))
            best.cost += 15;
    return best;
}

} // namespace jw::inline solver
