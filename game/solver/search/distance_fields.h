#pragma once

#include "game/solver/map/spot_map.h"
#include "game/solver/search/needs.h"

namespace jw::inline solver {

/// An object to touch; or else a spot to stand on, or anywhere on its surface.
struct Destination {
    Handle object = Handle::None;
    int spot = -1;
    bool wholeSurface = false;
    Bounds crate{}; ///< One beside the spot, which a jump must not knock away.
};

/// The way from every spot to one destination, as far as the map can tell.
struct DistanceField {
    struct Entry {
        double cost = 0;
        double length = 0;          ///< Without the costs of gates and doubts.
        const Link* next = nullptr; ///< Null where the way ends.
    };
    std::vector<Entry> entries;
    Bounds target;
    Destination destination;
    int anchor = -1; ///< The spot that is nearest to the target; -1 on an empty map.

    const Entry& operator[](int spot) const { return entries[static_cast<std::size_t>(spot)]; }
};

/// Works out fields, and keeps them as they are while it lives. One thread at a time may use it.
class DistanceFields {
public:
    static constexpr double needCost = 300;                    ///< Of a way that an errand must open first.
    static constexpr double lostCost = 5 * SpotMap::doubtCost; ///< Where the map knows no way, and the distance guides.

    /// Once the budget is spent, it no longer works out any way.
    DistanceFields(const LevelFacts& facts, const SpotMap& map, const Budget& budget)
        : facts_(facts), map_(map), budget_(budget), claim_(budget) {}

    const DistanceField& to(const Destination& destination, const Barriers& barriers);
    /// The first of the barriers that stands in the way of a link.
    std::optional<Need> needOf(const Link& link, const Barriers& barriers) const;

private:
    void seed(DistanceField& field, const Barriers& barriers) const;
    double tollOf(const Link& link, const Barriers& barriers) const;
    template <class Visit> void forEachNeed(const Link& link, const Barriers& barriers, const Visit& visit) const;

    const LevelFacts& facts_;
    const SpotMap& map_;
    const Budget& budget_;
    std::unordered_map<std::uint64_t, DistanceField> fields_;
    std::optional<DistanceField> lost_; ///< Stands for every field that is asked for after the budget is spent.
    Budget::Claim claim_;
};

double distanceToBox(const Bounds& box, Vec2 point);

} // namespace jw::inline solver
