#pragma once

#include "game/solver/search/distance_fields.h"

namespace jw::inline solver {

/// A way from where the player has been to where it has not.
struct Gap {
    int fromSpot = -1;
    int toSpot = -1; ///< -1 if it ends by touching what is wanted.
    Vec2 from;       ///< The feet.
    Vec2 to;
    double lack = 0;      ///< The metres by which the best jump falls short.
    bool blocked = false; ///< Something stands between.
    bool mapped = false;  ///< The map sees nothing wrong with it.
    double cost = 0;      ///< About how large a change it takes.
    double rest = 0;      ///< The same for all that comes after it.
    int onward = -1;      ///< The last spot that the map's own ways lead to from `toSpot`.
};

/// Joins the surfaces of a map by the jumps that cannot be made as well as by those that can, to find where the least
/// change opens a way.
class GapFinder {
public:
    /// All must outlive it.
    GapFinder(const LevelFacts& facts, const SpotMap& map, const SolidShapes& solids, const Budget& budget);

    /// The few best first gaps on the way to an object, the best first. `reached` is by surface.
    std::vector<Gap> gapsTo(Handle wanted, const std::vector<bool>& reached, const Barriers& barriers) const;
    /// Whether jumps that were that many metres better, and went through walls, would get there.
    bool wouldReach(Handle wanted, const std::vector<bool>& reached, const Barriers& barriers, double better) const;

private:
    /// From one surface, the likeliest first.
    using Ways = std::vector<Gap>;
    struct Query {
        Handle wanted;
        const Barriers& barriers;
        double range;
    };
    /// Into a surface, or for -1 to what is wanted; by the surface that they come from. Not yet checked for room.
    std::map<int, Ways> waysInto(int surface, const Query& query) const;
    Gap measured(int fromSpot, int toSpot, const Query& query) const;
    /// The first that has room, or else the first at the cost of what is in its way.
    Gap checked(const Ways& ways, const Barriers& barriers) const;
    std::vector<Gap> gapsWithin(const Query& query, const std::vector<bool>& reached) const;

    const LevelFacts& facts_;
    const SpotMap& map_;
    const SolidShapes& solids_;
    const Budget& budget_;
    DistanceFields fields_;
    std::map<int, std::vector<int>> spotsOf_; ///< By surface.
    BoxTree samples_;                         ///< The spots from which jumps are measured.
};

} // namespace jw::inline solver
