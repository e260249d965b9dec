#include "game/solver/mend/gaps.h"

#include <algorithm>
#include <queue>

namespace jw::inline solver {
namespace {

constexpr double mappedGapCost = 0.01;
constexpr std::size_t waysKept = 4;

bool isSample(const SpotMap& map, int index, int every) {
    const Spot& spot = map[index];
    const Bounds& extent = map.extent(spot.surface);
    const bool atEnd = extent.size().x > 0 ? spot.feet.x == extent.min.x || spot.feet.x == extent.max.x
                                           : spot.feet.y == extent.min.y || spot.feet.y == extent.max.y;
    return spot.kind != SpotKind::Wall && (atEnd || index % every == 0);
}

/// Of two ways with the same lack, the shorter is the likelier, and one that need not go round a ledge.
double unlikeliness(const SpotMap& map, const Gap& gap) {
    const bool rises = gap.to.y > gap.from.y;
    const int upper = rises ? gap.toSpot : gap.fromSpot;
    const double x = rises ? gap.from.x : gap.to.x;
    const bool beneath = gap.toSpot >= 0 && std::abs(gap.to.y - gap.from.y) > 0.3 && map[upper].stands() &&
                         !map[upper].oneWay && x > map.extent(map[upper].surface).min.x - 0.35 &&
                         x < map.extent(map[upper].surface).max.x + 0.35;
    return gap.cost + (gap.mapped ? -1 : 0.02 * distance(gap.from, gap.to) + (beneath ? 0.5 : 0));
}

} // namespace

GapFinder::GapFinder(const LevelFacts& facts, const SpotMap& map, const SolidShapes& solids, const Budget& budget)
    : facts_(facts), map_(map), solids_(solids), budget_(budget), fields_(facts, map, budget) {
    std::vector<BoxTree::Entry> samples;
    for (int spot = 0; spot < map.size(); ++spot) {
        spotsOf_[map[spot].surface].push_back(spot);
        if (isSample(map, spot, 2))
            samples.push_back({{map[spot].feet, map[spot].feet}, spot});
    }
    samples_ = BoxTree(std::move(samples));
}

Gap GapFinder::measured(int fromSpot, int toSpot, const Query& query) const {
    const Spot& here = map_[fromSpot];
    Bounds there;
    if (toSpot >= 0) {
        there = Bounds::around(map_[toSpot].feet, {2 * map_[toSpot].halfWidth, 0});
    } else {
        const Bounds box = facts_.hitboxBounds(query.wanted);
        const Vec2 size = facts_.player.size;
        there = {box.min - Vec2{size.x / 4, size.y * 0.9}, box.max + Vec2{size.x / 4, 0}};
    }
    Gap gap{.fromSpot = fromSpot, .toSpot = toSpot, .from = here.feet, .to = {}};
    gap.from.x = std::clamp(there.centre().x, here.feet.x - here.halfWidth, here.feet.x + here.halfWidth);
    gap.to = {std::clamp(gap.from.x, there.min.x, there.max.x), std::clamp(gap.from.y, there.min.y, there.max.y)};

    const Jumps& jumps = map_.jumps(query.barriers.abilities);
    const double boost = map_.boostAt(fromSpot, jumps);
    const double rise = gap.to.y - gap.from.y;
    const double tooHigh = std::max(rise - jumps.height() - boost, 0.0);
    const double most = jumps.carry(rise - tooHigh, boost).value_or(0) + facts_.player.size.x;
    gap.lack = 1.5 * tooHigh + std::max(std::abs(gap.to.x - gap.from.x) - most, 0.0);
    gap.cost = gap.lack > 0 ? 1 + gap.lack : 0.3;
    return gap;
}

std::map<int, GapFinder::Ways> GapFinder::waysInto(int surface, const Query& query) const {
    std::map<int, Ways> ways;
    const auto rank = [this](const Gap& gap) { return unlikeliness(map_, gap); };
    const auto offer = [&](const Gap& gap) {
        Ways& known = ways[map_[gap.fromSpot].surface];
        known.insert(std::ranges::upper_bound(known, rank(gap), {}, rank), gap);
        known.resize(std::min(known.size(), waysKept));
    };
    const auto isAbsent = [&](int spot) {
        return map_[spot].switchable && query.barriers.has({Need::Kind::Present, map_[spot].body});
    };
    const auto offerAround = [&](Vec2 place, int to) {
        samples_.forEachIn(Bounds::around(place, {2 * query.range, 1.5 * query.range}), [&](int from) {
            if (map_[from].surface != surface && !isAbsent(from))
                offer(measured(from, to, query));
        });
    };
    if (surface < 0) {
        offerAround(facts_.hitboxBounds(query.wanted).centre(), -1);
        return ways;
    }
    for (const int to : spotsOf_.at(surface)) {
        for (const Link* link : map_.linksInto(to)) {
            if (link->doubtful || map_[link->from].surface == surface || fields_.needOf(*link, query.barriers))
                continue;
            Gap gap = measured(link->from, to, query);
            gap.lack = 0;
            gap.mapped = true;
            gap.cost = mappedGapCost + 1e-4 * link->cost;
            offer(gap);
        }
        if (isSample(map_, to, 4) && !isAbsent(to))
            offerAround(map_[to].feet, to);
    }
    return ways;
}

Gap GapFinder::checked(const Ways& ways, const Barriers& barriers) const {
    const Jumps& jumps = map_.jumps(barriers.abilities);
    bool gated = false;
    for (Gap gap : ways) {
        const std::optional<Handle> gate =
            gap.mapped ? Handle::None
                       : map_.clearance(gap.from, gap.to, jumps.height() + map_.boostAt(gap.fromSpot, jumps));
        if (gate && !barriers.has({Need::Kind::Cleared, *gate})) {
            if (gap.toSpot < 0 && gap.lack == 0) {
                gap.mapped = true;
                gap.cost = mappedGapCost;
            }
            return gap;
        }
        gated = gated || gate.has_value();
    }
    Gap gap = ways.front();
    gap.blocked = true;
    gap.cost += gated ? 4 : 2;
    constexpr double stride = 0.5;
    const Vec2 lift{0, facts_.player.size.y / 2};
    const double whole = distance(gap.from, gap.to);
    for (int step = 1; step * stride < whole; ++step) {
        const Vec2 point = lerp(gap.from, gap.to, step * stride / whole) + lift;
        gap.cost +=
            solids_.any({point, point}, [](const SolidShapes::Piece& it) { return !it.oneWay; }) ? stride : 0.05;
    }
    return gap;
}

std::vector<Gap> GapFinder::gapsWithin(const Query& query, const std::vector<bool>& reached) const {
    constexpr std::size_t mostGaps = 5;
    constexpr double dearerBy = 4;
    // Backwards from what is wanted. Room is costly to check, so a way is queued unchecked at first.
    std::deque<Ways> all;
    using Open = std::tuple<double, std::size_t, bool>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    std::vector<bool> settled(reached.size());
    const auto spread = [&](int surface, double rest, int onward) {
        for (auto& [from, ways] : waysInto(surface, query)) {
            if (settled[static_cast<std::size_t>(from)])
                continue;
            for (Gap& gap : ways) {
                gap.rest = rest;
                gap.onward = onward;
            }
            open.emplace(rest + ways.front().cost, all.size(), false);
            all.push_back(std::move(ways));
        }
    };
    spread(-1, 0, -1);
    std::vector<Gap> gaps;
    while (!open.empty() && gaps.size() < mostGaps && !budget_.expired()) {
        const auto [cost, index, isChecked] = open.top();
        open.pop();
        Gap& gap = all[index].front();
        const int from = map_[gap.fromSpot].surface;
        if (!gaps.empty() && cost > gaps.front().cost + gaps.front().rest + dearerBy)
            break;
        if (settled[static_cast<std::size_t>(from)])
            continue;
        if (!isChecked) {
            gap = checked(all[index], query.barriers);
            open.emplace(gap.rest + gap.cost, index, true);
        } else if (reached[static_cast<std::size_t>(from)]) {
            gaps.push_back(gap);
        } else {
            settled[static_cast<std::size_t>(from)] = true;
            spread(from, cost, gap.mapped && gap.onward >= 0 ? gap.onward : gap.fromSpot);
        }
    }
    std::ranges::stable_sort(gaps, {}, [](const Gap& gap) { return gap.cost + gap.rest; });
    return gaps;
}

std::vector<Gap> GapFinder::gapsTo(Handle wanted, const std::vector<bool>& reached, const Barriers& barriers) const {
    const Jumps& jumps = map_.jumps(barriers.abilities);
    const double jump = std::clamp(jumps.carry(0).value_or(0) + jumps.height(), 4.0, 20.0);
    std::vector<Gap> gaps = gapsWithin({wanted, barriers, 2.2 * jump}, reached);
    return gaps.empty() ? gapsWithin({wanted, barriers, 8 * jump}, reached) : gaps;
}

bool GapFinder::wouldReach(Handle wanted, const std::vector<bool>& reached, const Barriers& barriers,
                           double better) const {
    constexpr double deepestDrop = 30;
    const double range = map_.jumps(barriers.abilities).carry(-deepestDrop).value_or(0) + better;
    const Query query{wanted, barriers, std::max(range, 1.4 * deepestDrop)};
    std::vector<bool> seen(reached.size());
    for (std::vector<int> open{-1}; !open.empty();) {
        const int surface = open.back();
        open.pop_back();
        for (const auto& [from, ways] : waysInto(surface, query)) {
            const auto index = static_cast<std::size_t>(from);
            if (ways.front().lack > better || seen[index])
                continue;
            if (reached[index] || budget_.expired())
                return true;
            seen[index] = true;
            open.push_back(from);
        }
    }
    return false;
}

} // namespace jw::inline solver
