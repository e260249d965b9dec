#pragma once

#include "game/level/tiles/neighbours.h"

#include <map>
#include <tuple>

namespace jw::inline level {

/// What shows in that quarter of a picture that a rule for the whole of it gives.
TileRule quarterOfRule(TileRule whole, Quarter quarter);

/// Answers every case from the rules that a material has. It remembers its answers, and so belongs to one thread.
class RuleBook {
public:
    using Variants = std::vector<TileRule>;

    explicit RuleBook(const Material& material);

    /// The variants for the whole picture, or for each of its quarters. It tries the exact tile, the mirror image of
    /// one, quarters of others, and then the nearest mask. Empty only for a material without rules.
    const std::vector<Variants>& forMask(int mask);
    /// For the cell's shape, or its mirror image; empty if there are none.
    const Variants& forSlope(const Cell& cell);
    /// By their weights, and the same for one place and seed.
    const TileRule& choose(const Variants& variants, CellPlace place) const;

private:
    std::vector<Variants> planFor(int mask) const;
    Variants nearestWhole(int mask, bool exact) const;
    Variants nearestQuarter(int mask, Quarter quarter, bool exact) const;
    /// The bits on which a quarter's look depends.
    int bearingOn(Quarter quarter, int mask) const;
    int distance(int wanted, int had) const;

    TileGrid grid_;
    int seed_;
    std::array<Variants, 2> rules_; ///< As they are, and mirrored.
    std::map<int, std::vector<Variants>> plans_;
    std::map<std::tuple<CellShape, bool, bool>, Variants> slopes_;
};

} // namespace jw::inline level
