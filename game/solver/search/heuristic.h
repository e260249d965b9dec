#pragma once

#include "game/solver/map/spot_map.h"
#include "game/solver/search/decision_state.h"

#include <optional>
#include <span>
#include <unordered_map>

namespace jw::inline solver {

/// What a search is after.
struct Aim {
    enum class Kind : std::uint8_t {
        Win,
        Zone,       ///< To collect, pass or win at `zone`.
        Surface,    ///< To get onto the surface of `spot`.
        Escape,     ///< To touch a goal, or to die.
        Everywhere, ///< Never reached.
    };
    Kind kind = Kind::Win;
    Handle zone = Handle::None;
    int spot = -1;
};

/// The way from every spot to one target, as far as the map can tell.
struct DistanceField {
    struct Entry {
        double cost = 0;
        double length = 0;          ///< Without the costs of gates and doubts.
        const Link* next = nullptr; ///< Null where the way ends.
    };
    std::vector<Entry> entries;
    Bounds target;
    Handle zone = Handle::None;
    int anchor = -1; ///< The spot that is nearest to the target; -1 on an empty map.

    const Entry& operator[](int spot) const { return entries[static_cast<std::size_t>(spot)]; }
};

/// Where to head from one stretch of ground, with the same milestones. There is more than one heading where it is not
/// clear that an errand is needed.
struct Heading {
    const DistanceField* field = nullptr;
    double restCost = 0; ///< Of all that comes after the target.
    double restLength = 0;
};
using Plan = std::vector<Heading>;

struct Estimate {
    double cost = 0;
    double length = 0;
    const DistanceField* field = nullptr; ///< Null if there is nothing to head for.
    int spot = -1;                        ///< The one that the player is on, or should get to; -1 if there is none.
    bool onSpot = false;
    double rest = 0; ///< The part of the cost that comes after the field's target.
};

/// Orders the errands that an aim needs, such as keys and required pickups, and estimates what is left of the way.
/// One thread at a time may use it. The fields that it gives stay as they are while it lives.
class Heuristic {
public:
    /// Once the budget is spent, it no longer works out any way.
    Heuristic(const LevelFacts& facts, const SpotMap& map, const Budget& budget, const Aim& aim)
        : facts_(facts), map_(map), budget_(budget), aim_(aim), claim_(budget) {}

    Estimate estimate(const DecisionState& state);
    /// What the state would cost if the plan of an earlier estimate still held.
    double costAsBefore(const Estimate& before, const DecisionState& state) const;

private:
    Plan makePlan(const DecisionState& state, int here);
    Heading tour(Handle goal, int here, const Milestones& milestones);
    std::optional<Heading> errandBefore(const Heading& heading, int here, const Milestones& milestones);
    /// Handle::None gives the field of the aim's spot.
    const DistanceField& fieldTo(Handle zone, const Milestones& milestones);
    void seed(DistanceField& field) const;
    bool isShut(Handle gate, const Milestones& milestones) const;
    Estimate estimateBy(const DistanceField& field, const DecisionState& state, std::span<const int> under) const;

    const LevelFacts& facts_;
    const SpotMap& map_;
    const Budget& budget_;
    Aim aim_;
    std::unordered_map<std::uint64_t, Plan> plans_;
    std::unordered_map<std::uint64_t, DistanceField> fields_;
    std::optional<DistanceField> lost_; ///< Stands for every field that is asked for after the budget is spent.
    Budget::Claim claim_;
};

/// The spots that the player is on, if any.
std::vector<int> spotsUnder(const SpotMap& map, const DecisionState& state);

} // namespace jw::inline solver
