#include "game/level/tiles/rule_book.h"

#include <bit>
#include <optional>

namespace jw::inline level {
namespace {

int bitsIn(int mask) { return std::popcount(static_cast<unsigned>(mask)); }

/// The rules of the least cost, which come from one mask. A mirrored one costs a little more, and none is taken for
/// which `costOf` gives nothing.
template <class Cost> RuleBook::Variants cheapestRules(const std::array<RuleBook::Variants, 2>& rules, Cost costOf) {
    RuleBook::Variants found;
    std::optional<std::tuple<int, std::size_t, int>> least;
    for (std::size_t mirrored = 0; mirrored < rules.size(); ++mirrored) {
        for (const TileRule& rule : rules[mirrored]) {
            const std::optional<int> cost = costOf(rule, mirrored != 0);
            if (!cost)
                continue;
            const std::tuple rank(*cost, mirrored, rule.mask);
            if (!least || rank < *least) {
                least = rank;
                found.clear();
            }
            if (rank == *least)
                found.push_back(rule);
        }
    }
    return found;
}

} // namespace

TileRule quarterOfRule(TileRule whole, Quarter quarter) {
    whole.serves = quarter;
    if (whole.takes == Quarter::Whole)
        whole.takes = quarterAt(isRight(quarter) != whole.flipX, isLow(quarter) != whole.flipY);
    return whole;
}

RuleBook::RuleBook(const Material& material) : grid_(material.grid), seed_(material.seed) {
    for (TileRule rule : material.rules) {
        rule.mask &= grid_ == TileGrid::Dual ? 15 : withDiagonals(rule.mask);
        rules_[0].push_back(rule);
        rule.mask = mirroredMask(grid_, rule.mask);
        rule.falls = !rule.falls;
        rule.flipX = !rule.flipX;
        if (rule.serves != Quarter::Whole)
            rule.serves = quarterAt(!isRight(rule.serves), isLow(rule.serves));
        rules_[1].push_back(std::move(rule));
    }
}

int RuleBook::distance(int wanted, int had) const {
    const int differs = wanted ^ had;
    // The top matters most, since that is where grass grows.
    return grid_ == TileGrid::Dual ? bitsIn(differs) : bitsIn(differs) + 4 * bitsIn(differs & 85) + 12 * (differs & 1);
}

int RuleBook::bearingOn(Quarter quarter, int mask) const {
    if (grid_ == TileGrid::Dual)
        return mask & dualBitOf(quarter) ? 15 & ~dualBitOf(quarterAt(!isRight(quarter), !isLow(quarter)))
                                         : dualBitOf(quarter);
    const QuarterBits bits = bitsOf(quarter);
    return bits.beside | bits.over | bits.diagonal;
}

RuleBook::Variants RuleBook::nearestWhole(int mask, bool exact) const {
    return cheapestRules(rules_, [&](const TileRule& rule, bool) -> std::optional<int> {
        if (rule.shape != CellShape::Full || rule.serves != Quarter::Whole || (exact && rule.mask != mask))
            return {};
        return distance(mask, rule.mask);
    });
}

RuleBook::Variants RuleBook::nearestQuarter(int mask, Quarter quarter, bool exact) const {
    const int bearing = bearingOn(quarter, mask);
    const int needed = exact ? bearing : grid_ == TileGrid::Dual ? dualBitOf(quarter) : 0;
    Variants found = cheapestRules(rules_, [&](const TileRule& rule, bool mirrored) -> std::optional<int> {
        const bool whole = rule.serves == Quarter::Whole;
        if (rule.shape != CellShape::Full || (!whole && rule.serves != quarter) || ((rule.mask ^ mask) & needed))
            return {};
        return 1000 * distance(mask & bearing, rule.mask & bearing) + (mirrored ? 200 : 0) +
               (whole ? 1 + distance(mask, rule.mask) : 0);
    });
    for (TileRule& rule : found)
        rule = quarterOfRule(rule, quarter);
    return found;
}

std::vector<RuleBook::Variants> RuleBook::planFor(int mask) const {
    if (Variants exact = nearestWhole(mask, true); !exact.empty())
        return {std::move(exact)};
    std::vector<Variants> quarters;
    for (const Quarter quarter : allQuarters) {
        Variants found = nearestQuarter(mask, quarter, true);
        // An inner corner that the sheet lacks is filled in.
        if (const int corner = bitsOf(quarter).diagonal & withDiagonals(mask) & ~mask;
            found.empty() && grid_ == TileGrid::Cells && corner != 0)
            return planFor(mask | corner);
        quarters.push_back(std::move(found));
    }
    if (grid_ == TileGrid::Cells && std::ranges::any_of(quarters, &Variants::empty))
        if (Variants nearest = nearestWhole(mask, false); !nearest.empty())
            return {std::move(nearest)};

    for (std::size_t i = 0; i < quarters.size(); ++i) {
        if (quarters[i].empty())
            quarters[i] = nearestQuarter(mask, allQuarters[i], false);
        const bool painted = grid_ == TileGrid::Cells || (mask & dualBitOf(allQuarters[i]));
        if (quarters[i].empty() && painted && !rules_[0].empty())
            quarters[i] = {quarterOfRule(rules_[0].front(), allQuarters[i])};
    }
    std::erase_if(quarters, [](const Variants& variants) { return variants.empty(); });
    return quarters;
}

const std::vector<RuleBook::Variants>& RuleBook::forMask(int mask) {
    const auto [place, added] = plans_.try_emplace(mask);
    if (added)
        place->second = planFor(mask);
    return place->second;
}

const RuleBook::Variants& RuleBook::forSlope(const Cell& cell) {
    const auto [place, added] = slopes_.try_emplace({cell.shape, cell.flipX, cell.flipY});
    if (added)
        place->second = cheapestRules(rules_, [&](const TileRule& rule, bool) {
            const bool fits = rule.shape == cell.shape && rule.falls == cell.flipX && rule.ceiling == cell.flipY &&
                              rule.serves == Quarter::Whole;
            return fits ? std::optional(0) : std::nullopt;
        });
    return place->second;
}

const TileRule& RuleBook::choose(const Variants& variants, CellPlace place) const {
    if (variants.size() == 1)
        return variants.front();
    std::uint64_t mixed = 0;
    for (const int part : {seed_, place.column, place.row}) {
        mixed += static_cast<std::uint32_t>(part) + 0x9e3779b97f4a7c15ULL;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9ULL;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebULL;
        mixed ^= mixed >> 31;
    }
    double total = 0;
    for (const TileRule& rule : variants)
        total += rule.weight;
    double left = total * static_cast<double>(mixed >> 11) * 0x1p-53;
    for (const TileRule& rule : variants) {
        left -= rule.weight;
        if (left < 0)
            return rule;
    }
    return variants.front();
}

} // namespace jw::inline level
