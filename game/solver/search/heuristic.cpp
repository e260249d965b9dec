#include "game/solver/search/heuristic.h"

#include <algorithm>
#include <queue>
#include <tuple>

namespace jw::inline solver {
namespace {

constexpr double gateCost = 300;
constexpr double lostCost = 5000; ///< From where the map knows no way; then only the distance guides.
constexpr double errandCost = 25; ///< So that doing an errand is always progress.

double distanceToBox(const Bounds& box, Vec2 point) {
    return distance(point, {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)});
}

/// The nearest few of the zones.
Handles nearestZones(const Level& level, Handles zones, Vec2 point, std::size_t most) {
    std::ranges::stable_sort(zones, {}, [&](Handle zone) { return distance(level[zone].position, point); });
    zones.resize(std::min(zones.size(), most));
    return zones;
}

} // namespace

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

bool Heuristic::isShut(Handle gate, const Milestones& milestones) const {
    return gate != Handle::None && std::ranges::none_of(facts_.gates.at(gate), [&](Handle opener) {
               return std::ranges::binary_search(milestones.switched, opener);
           });
}

/// Gives every spot the cost of getting straight to the target.
void Heuristic::seed(DistanceField& field) const {
    const Vec2 size = facts_.player.size;
    // Where the feet are while the player touches the target.
    const Bounds touching{field.target.min - Vec2{size.x / 2, size.y}, field.target.max + Vec2{size.x / 2, 0}};
    const Handle carrier =
        field.zone == Handle::None ? Handle::None : facts_.level.handleOf(facts_.zone(field.zone).on);
    for (int i = 0; i < map_.size(); ++i) {
        const Spot& spot = map_[i];
        const Vec2 feet = spot.body == carrier ? spot.feet - spot.offset : spot.feet;
        const double away = distanceToBox(touching, feet);
        DistanceField::Entry entry{lostCost + 10 * away, away};
        const double gap = std::max(std::max(touching.min.x - feet.x, feet.x - touching.max.x) - spot.halfWidth, 0.0);
        const double boost = map_.boostAt(i);
        const Vec2 end{field.target.centre().x,
                       std::max(touching.min.y + 0.1, std::min(feet.y, field.target.centre().y))};
        if (field.zone == Handle::None) {
            if (spot.surface == map_[aim_.spot].surface)
                entry = {0, 0};
        } else if (away == 0) {
            entry.cost = std::abs(feet.x - end.x);
        } else if (gap <= map_.carry(end.y - feet.y, boost).value_or(-1) && away < 12 &&
                   map_.clearance(feet, end, boost) == Handle::None) {
            entry.cost = 3 + 2.5 * away + gap;
        }
        field.entries.push_back(entry);
        if (field.anchor < 0 || entry.cost < field[field.anchor].cost)
            field.anchor = i;
    }
}

const DistanceField& Heuristic::fieldTo(Handle zone, const Milestones& milestones) {
    const std::uint64_t key = Digest{Milestones{milestones.switched}.mechanisms()}.add(zone).value();
    if (const auto known = fields_.find(key); known != fields_.end())
        return known->second;
    const auto spots = static_cast<std::size_t>(map_.size());
    const Bounds target = zone == Handle::None ? Bounds::around(map_[aim_.spot].feet, {}) : facts_.hitboxBounds(zone);
    if (budget_.expired()) {
        if (!lost_)
            lost_ = DistanceField{std::vector<DistanceField::Entry>(spots, {lostCost}), target, zone, map_.size() - 1};
        return *lost_;
    }
    claim_.add(entryBytes<DistanceField> + spots * sizeof(DistanceField::Entry));
    DistanceField& field = fields_[key] = {.target = target, .zone = zone};
    field.entries.reserve(spots);
    seed(field);

    using Open = std::pair<double, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    for (int i = 0; i < map_.size(); ++i)
        open.emplace(field[i].cost, i);
    for (Interrupt interrupt(budget_.asCancelled()); !open.empty() && !interrupt.due();) {
        const auto [cost, spot] = open.top();
        open.pop();
        if (cost > field[spot].cost)
            continue;
        for (const Link* link : map_.linksInto(spot)) {
            const double through = cost + link->cost + (isShut(link->gate, milestones) ? gateCost : 0);
            if (through >= field[link->from].cost)
                continue;
            const double length = field[spot].length + distance(map_[link->from].feet, map_[spot].feet);
            field.entries[static_cast<std::size_t>(link->from)] = {through, length, link};
            open.emplace(through, link->from);
        }
    }
    return field;
}

/// Puts the pickups that the route or a goal still needs on the way to that goal, each where it makes the least detour.
Heading Heuristic::tour(Handle goal, int here, const Milestones& milestones) {
    std::vector<const DistanceField*> stops{&fieldTo(goal, milestones)};
    const bool counts = goal != Handle::None && aim_.kind != Aim::Kind::Escape;
    Handles owed;
    std::ranges::set_difference(facts_.required, milestones.fetched, std::back_inserter(owed));
    const auto owedCount = static_cast<int>(owed.size());
    const int missing = std::max(counts ? facts_.zone(goal).pickups - milestones.pickups : 0, owedCount);
    if (here < 0 || missing == 0)
        return {stops.front()};

    // Those that are owed come first, and may be all that the goal needs.
    Handles left = owed.empty() ? facts_.pickups : owed;
    std::erase_if(left, [&](Handle pickup) { return std::ranges::binary_search(milestones.taken, pickup); });
    std::vector<const DistanceField*> spare;
    for (const Handle pickup : nearestZones(facts_.level, std::move(left), map_[here].feet, 48))
        spare.push_back(&fieldTo(pickup, milestones));
    for (int added = 0; added < missing && !spare.empty(); ++added) {
        std::tuple<double, std::ptrdiff_t, std::ptrdiff_t> best{Bounds::infinity, 0, 0};
        for (auto pickup = spare.begin(); pickup != spare.end(); ++pickup) {
            int before = here;
            for (auto stop = stops.begin(); stop != stops.end(); before = (*stop++)->anchor) {
                const double detour =
                    (**pickup)[before].cost + (**stop)[(*pickup)->anchor].cost - (**stop)[before].cost;
                // A pickup that is snatched from one side of an obstacle and left from the other would seem a short
                // cut.
                best = std::min(best, {std::abs(detour), pickup - spare.begin(), stop - stops.begin()});
            }
        }
        const auto chosen = spare.begin() + std::get<1>(best);
        stops.insert(stops.begin() + std::get<2>(best), *chosen);
        spare.erase(chosen);
    }
    Heading heading{stops.front()};
    for (std::size_t i = 1; i < stops.size(); ++i) {
        heading.restCost += (*stops[i])[stops[i - 1]->anchor].cost;
        heading.restLength += (*stops[i])[stops[i - 1]->anchor].length;
    }
    const double straight = (*stops.back())[here].cost - (*stops.front())[here].cost;
    heading.restCost = std::max(heading.restCost, straight) + errandCost * missing;
    return heading;
}

/// The switch that opens the first gate on the way, or, if the way is doubtful, any switch that has not been tried.
std::optional<Heading> Heuristic::errandBefore(const Heading& heading, int here, const Milestones& milestones) {
    const DistanceField& field = *heading.field;
    Handles openers;
    for (const Link* link = field[here].next; link && openers.empty(); link = field[link->to].next)
        if (isShut(link->gate, milestones))
            openers = facts_.gates.at(link->gate);
    if (openers.empty() && field[here].cost >= SpotMap::doubtCost)
        for (const LevelFacts::Switch& candidate : facts_.switches)
            if (!std::ranges::binary_search(milestones.switched, candidate.handle))
                openers.push_back(candidate.handle);
    std::erase(openers, field.zone);

    const DistanceField* best = nullptr;
    for (const Handle opener : nearestZones(facts_.level, std::move(openers), map_[here].feet, 8))
        if (const DistanceField& candidate = fieldTo(opener, milestones);
            !best || candidate[here].cost < (*best)[here].cost)
            best = &candidate;
    if (!best)
        return {};
    // The discount makes the errand look better than walking up to the shut gate.
    const DistanceField::Entry& onward = field[best->anchor];
    return Heading{best, heading.restCost + onward.cost - gateCost / 2, heading.restLength + onward.length};
}

Plan Heuristic::makePlan(const DecisionState& state, int here) {
    const Milestones& milestones = *state.milestones;
    Handles targets{aim_.zone};
    if (aim_.kind == Aim::Kind::Everywhere)
        targets.clear();
    else if (aim_.kind == Aim::Kind::Win || aim_.kind == Aim::Kind::Escape)
        targets = nearestZones(facts_.level, facts_.goals, state.feet, 6);
    Plan plan;
    for (const Handle target : targets) {
        if (targets.size() > 1 && facts_.zone(target).pickups > std::ssize(facts_.pickups))
            continue;
        plan.push_back(tour(target, here, milestones));
        // Where the map is in doubt, every switch counts as progress.
        if (here >= 0 && (*plan.back().field)[here].cost + plan.back().restCost >= SpotMap::doubtCost)
            plan.back().restCost += gateCost * static_cast<double>(facts_.switches.size() - milestones.switched.size());
        for (int depth = 0; depth < 4 && here >= 0; ++depth) {
            const std::optional<Heading> errand = errandBefore(plan.back(), here, milestones);
            if (!errand || std::ranges::find(plan, errand->field, &Heading::field) != plan.end())
                break;
            plan.push_back(*errand);
        }
    }
    return plan;
}

Estimate Heuristic::estimateBy(const DistanceField& field, const DecisionState& state,
                               std::span<const int> under) const {
    const double away = distanceToBox(field.target, state.feet);
    Estimate best{lostCost + 20 + 10 * away, away, &field};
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
    const double climb = std::max(state.velocity.y, 0.0);
    const double rising = climb * climb / (2 * facts_.gravity);
    const double boost = state.canJump ? rising : rising - map_.reach().height();
    const double wide = std::min(map_.carry(-6, boost).value_or(0), 15.0);
    std::vector<Estimate> options;
    for (const int spot :
         map_.within({state.feet - Vec2{wide, 20}, state.feet + Vec2{wide, map_.reach().height() + boost}})) {
        const Vec2 off = map_[spot].feet - state.feet;
        if (std::abs(off.x) - map_[spot].halfWidth <= map_.carry(off.y, boost).value_or(-1) + 0.3)
            options.push_back(through(spot));
    }
    std::ranges::stable_sort(options, {}, &Estimate::cost);
    // A wall may hide a great many of the best ones, so the tries thin out down the list.
    for (std::size_t i = 0; i < options.size(); i += 1 + i / 6)
        if (map_.clearance(state.feet, map_[options[i].spot].feet, boost) == Handle::None) {
            options[i].cost += 1;
            return options[i];
        }
    return best;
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
        plan = plans_.emplace(key.value(), makePlan(state, here)).first;
        claim_.add(entryBytes<Plan> + plan->second.capacity() * sizeof(Heading));
    }
    Estimate best;
    for (const Heading& heading : plan->second) {
        Estimate next = estimateBy(*heading.field, state, under);
        next.rest = heading.restCost;
        next.cost += heading.restCost;
        next.length += heading.restLength;
        if (!best.field || next.cost < best.cost)
            best = next;
    }
    return best;
}

} // namespace jw::inline solver
