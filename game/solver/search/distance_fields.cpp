#include "game/solver/search/distance_fields.h"

#include "game/base/digest.h"

#include <algorithm>
#include <queue>

namespace jw::inline solver {

double distanceToBox(const Bounds& box, Vec2 point) {
    return distance(point, {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)});
}

template <class Visit>
void DistanceFields::forEachNeed(const Link& link, const Barriers& barriers, const Visit& visit) const {
    const auto consider = [&](const Need& need) {
        if (barriers.has(need))
            visit(need);
    };
    if (link.gate != Handle::None)
        consider({link.kind == LinkKind::Teleport ? Need::Kind::Present : Need::Kind::Cleared, link.gate});
    if (const Spot& to = map_[link.to]; to.switchable && to.body != map_[link.from].body)
        consider({Need::Kind::Present, to.body});
    if (link.needs.bits != 0)
        for (const Ability ability : allAbilities)
            if (link.needs.has(ability))
                consider({.kind = Need::Kind::Ability, .ability = ability});
}

std::optional<Need> DistanceFields::needOf(const Link& link, const Barriers& barriers) const {
    std::optional<Need> first;
    forEachNeed(link, barriers, [&](const Need& need) { first = first.value_or(need); });
    return first;
}

double DistanceFields::tollOf(const Link& link, const Barriers& barriers) const {
    double toll = 0;
    forEachNeed(link, barriers, [&](const Need& need) { toll += barriers.bars(need) ? lostCost : needCost; });
    return toll;
}

/// Gives every spot the cost of getting straight to the target.
void DistanceFields::seed(DistanceField& field, const Barriers& barriers) const {
    const Destination& destination = field.destination;
    const Jumps& jumps = map_.jumps(barriers.abilities);
    const Vec2 size = facts_.player.size;
    // Where the feet are while the player touches the target.
    const Bounds touching{field.target.min - Vec2{size.x / 2, size.y}, field.target.max + Vec2{size.x / 2, 0}};
    Handle carrier = destination.object;
    if (carrier != Handle::None && !facts_.level[carrier].carrier().empty())
        carrier = facts_.level.handleOf(facts_.level[carrier].carrier());
    const auto isClear = [&](Vec2 from, Vec2 to, double boost) {
        const std::optional<Handle> gate = map_.clearance(from, to, jumps.height() + boost);
        return gate && !barriers.has({Need::Kind::Cleared, *gate});
    };
    for (int i = 0; i < map_.size(); ++i) {
        const Spot& spot = map_[i];
        const Vec2 feet = spot.body == carrier ? spot.feet - spot.offset : spot.feet;
        const double away = distanceToBox(touching, feet);
        DistanceField::Entry entry{lostCost + 10 * away, away};
        const double gap = std::max(std::max(touching.min.x - feet.x, feet.x - touching.max.x) - spot.halfWidth, 0.0);
        const double boost = map_.boostAt(i, jumps);
        const Vec2 end{field.target.centre().x,
                       std::max(touching.min.y + 0.1, std::min(feet.y, field.target.centre().y))};
        if (destination.object == Handle::None) {
            if (destination.wholeSurface ? spot.surface == map_[destination.spot].surface : i == destination.spot)
                entry = {0, 0};
        } else if (away == 0) {
            entry.cost = std::abs(feet.x - end.x);
        } else if (away < 12 && gap <= jumps.carry(end.y - feet.y, boost).value_or(-1) && isClear(feet, end, boost)) {
            entry.cost = 3 + 2.5 * away + gap;
        }
        field.entries.push_back(entry);
        if (field.anchor < 0 || entry.cost < field[field.anchor].cost)
            field.anchor = i;
    }
}

const DistanceField& DistanceFields::to(const Destination& destination, const Barriers& barriers) {
    const std::uint64_t key = Digest{barriers.key()}
                                  .add(destination.object, destination.spot, destination.wholeSurface)
                                  .addRounded(destination.crate.min, 0.5)
                                  .value();
    if (const auto known = fields_.find(key); known != fields_.end())
        return known->second;
    const auto spots = static_cast<std::size_t>(map_.size());
    const Bounds target = destination.object == Handle::None ? Bounds::around(map_[destination.spot].feet, {})
                                                             : facts_.hitboxBounds(destination.object);
    if (budget_.expired()) {
        if (!lost_)
            lost_ = {std::vector<DistanceField::Entry>(spots, {lostCost}), target, destination, map_.size() - 1};
        return *lost_;
    }
    claim_.add(entryBytes<DistanceField> + spots * sizeof(DistanceField::Entry));
    DistanceField& field = fields_[key] = {.target = target, .destination = destination};
    field.entries.reserve(spots);
    seed(field, barriers);

    const auto knocksCrate = [&](const Link& link) {
        if (link.kind != LinkKind::Jump || destination.crate.empty())
            return false;
        const Vec2 from = map_[link.from].feet;
        const Vec2 to = map_[link.to].feet;
        const Vec2 crate = destination.crate.centre();
        const bool beforeIt = (from.x < crate.x) != (target.min.x < crate.x);
        return std::abs(to.y - destination.crate.min.y) < 0.3 &&
               distanceToBox(destination.crate, to) < (beforeIt ? 2.5 : 0.4);
    };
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
            const double through = cost + link->cost + tollOf(*link, barriers) + (knocksCrate(*link) ? 30 : 0);
            if (through >= field[link->from].cost)
                continue;
            const double step = link->kind == LinkKind::Teleport ? 0 : distance(map_[link->from].feet, map_[spot].feet);
            field.entries[static_cast<std::size_t>(link->from)] = {through, field[spot].length + step, link};
            open.emplace(through, link->from);
        }
    }
    return field;
}

} // namespace jw::inline solver
