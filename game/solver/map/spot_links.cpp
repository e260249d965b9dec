#include "game/solver/map/spot_map.h"

#include <algorithm>
#include <numeric>
#include <utility>

/// The part of SpotMap that joins its spots.
namespace jw::inline solver {

void SpotMap::addLink(const Link& link) {
    links_.push_back(link);
    claim_.add(sizeof(Link) + sizeof(void*) + 2); // With its share of the deque's blocks.
}

void SpotMap::indexLinks() {
    if (budget_.expired())
        links_.clear();
    intoStarts_.resize(spots_.size() + 1);
    for (const Link& link : links_)
        ++intoStarts_[static_cast<std::size_t>(link.to)];
    std::partial_sum(intoStarts_.begin(), intoStarts_.end(), intoStarts_.begin());
    into_.resize(links_.size());
    for (auto link = links_.rbegin(); link != links_.rend(); ++link)
        into_[--intoStarts_[static_cast<std::size_t>(link->to)]] = &*link;
}

std::span<const Link* const> SpotMap::linksInto(int spot) const {
    const auto index = static_cast<std::size_t>(spot);
    return std::span(into_).subspan(intoStarts_[index], intoStarts_[index + 1] - intoStarts_[index]);
}

void SpotMap::linkWalks() {
    for (int from = 0; from < size() && !full(); ++from) {
        const Spot& here = (*this)[from];
        for (const int to : within(Bounds::around(here.feet, {2.5 * spacing, 3 * spacing}))) {
            const Spot& there = (*this)[to];
            const Vec2 step = there.feet - here.feet;
            if (to == from || here.kind == SpotKind::Wall)
                continue;
            if (!here.stands() && here.kind == there.kind && here.body == there.body) {
                const bool waits = here.kind == SpotKind::Ride && facts_.waits(here.body);
                const std::optional<Handle> gate = passage(there.feet, there.feet);
                addLink({from,
                         to,
                         LinkKind::Carry,
                         false,
                         {},
                         waits ? here.body : gate.value_or(Handle::None),
                         length(step) + (gate ? 0 : 5)});
            } else if (here.stands() && there.stands() && std::abs(step.y) <= 1.2 * std::abs(step.x) + 0.1) {
                // A step is no slope: between two bodies, only a small one is walked over.
                if (here.body != there.body && std::abs(step.y) > 0.1 && std::abs(step.x) > 0.3)
                    continue;
                const double y = std::max(here.feet.y, there.feet.y);
                if (const std::optional<Handle> gate = passage({here.feet.x, y}, {there.feet.x, y}))
                    addLink({from, to, LinkKind::Walk, false, {}, *gate, length(step)});
            }
        }
    }
}

void SpotMap::numberSurfaces() {
    std::vector<std::size_t> leader(spots_.size());
    std::iota(leader.begin(), leader.end(), std::size_t{0});
    const auto find = [&](int spot) {
        auto at = static_cast<std::size_t>(spot);
        while (leader[at] != at)
            at = leader[at] = leader[leader[at]];
        return at;
    };
    // A gate parts two surfaces, so that there can be a jump over it. So does a bridge that may be missing.
    for (const Link& link : links_) {
        const Spot& from = (*this)[link.from];
        const Spot& to = (*this)[link.to];
        const bool lasts = from.body == to.body || (!from.switchable && !to.switchable);
        if (link.kind == LinkKind::Carry || (link.gate == Handle::None && lasts))
            leader[find(link.from)] = find(link.to);
    }
    extents_.resize(spots_.size());
    for (int i = 0; i < size(); ++i) {
        Spot& spot = spots_[static_cast<std::size_t>(i)];
        spot.surface = static_cast<int>(find(i));
        extents_[find(i)].add(spot.feet);
    }
}

void SpotMap::linkTeleports() {
    const Vec2 size = facts_.player.size;
    for (const LevelFacts::Teleport& teleport : facts_.teleports) {
        const int to = full() ? -1 : groundUnder(teleport.to + Vec2{0, size.y / 2});
        const Bounds box = facts_.hitboxBounds(teleport.zone);
        const Bounds touching{box.min - Vec2{size.x / 2, size.y + jumps().height()}, box.max + Vec2{size.x / 2, 0}};
        for (const int from : to < 0 ? std::vector<int>{} : within(touching)) {
            const Vec2 feet = (*this)[from].feet;
            const Vec2 inside{feet.x, std::max(feet.y, box.min.y - size.y + 0.1)};
            if (from != to && passage(feet, inside))
                addLink({from,
                         to,
                         LinkKind::Teleport,
                         false,
                         {},
                         teleport.zone,
                         2 + 2 * (inside.y - feet.y) + 1.5 * std::abs(feet.x - box.centre().x)});
        }
    }
}

void SpotMap::linkJumpsFrom(int from) {
    const std::size_t firstLink = links_.size();
    for (const auto& set : jumps_)
        if ((*this)[from].kind != SpotKind::Wall || facts_.feel({set.first}).wallJump)
            linkJumpsFrom(from, {set.first}, firstLink);
}

void SpotMap::linkJumpsFrom(int from, Abilities needs, std::size_t firstLink) {
    constexpr double doubtfulRise = 2.5; // What a crate or two might add.
    constexpr double doubtfulGap = 3;
    const Spot& here = (*this)[from];
    const Jumps& flight = jumps(needs);
    const bool kicks = facts_.feel(needs).wallJump;
    const double boost = boostAt(from, flight);
    const double slack = facts_.player.size.x * 0.8 + facts_.player.coyoteTime * facts_.player.runSpeed * 0.5;

    // From the middle of solid ground, only a jump upwards does anything that one from its ends would not.
    const Bounds& own = extent(here.surface);
    const bool inner = here.stands() && !here.oneWay && here.spring == 0 && here.feet.x > own.min.x + 1.2 &&
                       here.feet.x < own.max.x - 1.2;
    const double drop = inner ? -0.1 : here.kind == SpotKind::Wall ? 2 : 30;
    const double wide = std::min(flight.carry(-drop, boost).value_or(0), 40.0) + here.halfWidth + doubtfulGap + 1;
    const double high = flight.height() + boost + doubtfulRise;

    struct Candidate {
        Link link;
        Vec2 start;
        Vec2 end;
    };
    std::vector<Candidate> candidates;
    for (const int to : within({here.feet - Vec2{wide, drop}, here.feet + Vec2{wide, high}})) {
        const Spot& there = (*this)[to];
        if (there.surface == here.surface || (there.kind == SpotKind::Wall && !kicks))
            continue;
        const double startX = std::clamp(there.feet.x, here.feet.x - here.halfWidth, here.feet.x + here.halfWidth);
        const double endX = std::clamp(startX, there.feet.x - there.halfWidth, there.feet.x + there.halfWidth);
        const double gap = std::abs(endX - startX);
        const double rise = there.feet.y - here.feet.y;
        const double tooHigh = std::max(rise - flight.height() - boost, 0.0);
        const double most = flight.carry(rise - tooHigh, boost).value_or(0) + slack;
        const double tooFar = std::max(gap - most, 0.0);
        const bool doubtful = tooHigh > 0.02 || tooFar > 0;
        if (tooFar > doubtfulGap || (doubtful && (!there.stands() || here.kind == SpotKind::Wall)))
            continue;

        double cost = 1 + distance(here.feet, there.feet) + 0.15 * gap;
        cost += 12 * std::max(std::min(gap / most, 1.0) - 0.75, 0.0); // Forgiving jumps come first,
        cost += 2 * std::max(std::min(0.5 * rise, 1.2) - gap, 0.0);   // and those that need not scrape up a wall.
        cost += 10 * std::max(std::min(rise - flight.height() - boost, 0.0) + 0.2, 0.0);
        cost += there.kind == SpotKind::Loose ? 2 : there.kind == SpotKind::Wall ? 4 : 0;
        cost += here.kind == SpotKind::Ride && there.kind == SpotKind::Ride ? 20 : 0; // Two movers seldom line up.
        cost += doubtful ? doubtCost + 30 * (tooHigh + tooFar) : 0;
        candidates.push_back({{from, to, LinkKind::Jump, doubtful, needs, Handle::None, cost},
                              {startX, here.feet.y},
                              {endX, there.feet.y}});
    }

    // The cheapest open way to each side of each surface is enough.
    const auto groupOf = [&](const Link& link) {
        return 2 * (*this)[link.to].surface + ((*this)[link.to].feet.x > here.feet.x ? 1 : 0);
    };
    const auto group = [&](const Candidate& candidate) { return groupOf(candidate.link); };
    std::erase_if(candidates, [&](const Candidate& candidate) {
        return std::any_of(links_.begin() + static_cast<std::ptrdiff_t>(firstLink), links_.end(),
                           [&](const Link& easier) {
                               return groupOf(easier) == group(candidate) && (easier.needs.bits & ~needs.bits) == 0 &&
                                      easier.gate == Handle::None && (!easier.doubtful || candidate.link.doubtful);
                           });
    });
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& c) { return std::pair(group(c), c.link.cost); });
    int current = -1;
    int tries = 0;
    for (Candidate& candidate : candidates) {
        if (group(candidate) != std::exchange(current, group(candidate)))
            tries = 8;
        if (tries-- <= 0)
            continue;
        // A loose body blocks no passage, yet it cannot be dropped through.
        const bool beneath = candidate.end.y < here.feet.y - 0.1 && std::abs(candidate.end.x - candidate.start.x) < 0.2;
        if (beneath && here.kind == SpotKind::Loose)
            continue;
        const std::optional<Handle> gate = clearance(candidate.start, candidate.end, flight.height() + boost);
        if (!gate)
            continue;
        const Spot& there = (*this)[candidate.link.to];
        const bool waits = there.kind == SpotKind::Ride && facts_.waits(there.body);
        // A platform that waits for a trigger is at none of its other stations until then.
        candidate.link.gate = waits && length(there.offset) > 0.3 ? there.body : *gate;
        addLink(candidate.link);
        if (*gate == Handle::None)
            tries = 0;
    }
}

} // namespace jw::inline solver
