#pragma once

#include "game/solver/search/decision_state.h"
#include "game/solver/search/distance_fields.h"

#include <optional>
#include <span>
#include <unordered_map>

namespace jw::inline solver {

/// What a search is after.
struct Aim {
    enum class Kind : std::uint8_t {
        Win,        ///< To meet the context's objective.
        Zone,       ///< To collect, pass or win at `zone`.
        Surface,    ///< To get onto the surface of `spot`.
        Escape,     ///< To touch a goal or a door, or to die.
        Everywhere, ///< Never reached.
    };
    Kind kind = Kind::Win;
    Handle zone = Handle::None;
    int spot = -1;
};

/// Where to head from one stretch of ground, with the same milestones. There is more than one heading where it is not
/// clear that an errand is needed.
struct Heading {
    const DistanceField* field = nullptr;
    double restCost = 0; ///< Of all that comes after the target.
    double restLength = 0;
    const Link* doubt = nullptr; ///< The first on the way that crates might help with.
    bool wantsCrate = false;     ///< The target is a plate for one.
};
using Plan = std::vector<Heading>;

struct Estimate {
    double cost = 0;
    double length = 0;
    const DistanceField* field = nullptr; ///< Null if there is nothing to head for.
    int spot = -1;                        ///< The one that the player is on, or should get to; -1 if there is none.
    bool onSpot = false;
    double rest = 0;                          ///< The part of the cost that comes after the field's target.
    const DistanceField* cratesFor = nullptr; ///< The way for which it matters where the crates are.
    std::optional<Shove> shove{};             ///< Then `field` leads to where it begins.
};

/// Orders the errands that an aim needs, such as keys, levers, abilities, crates and required pickups, and estimates
/// what is left of the way. One thread at a time may use it. The fields that it gives stay as they are while it lives.
class Heuristic {
public:
    Heuristic(const LevelFacts& facts, const SpotMap& map, const Budget& budget, const Aim& aim)
        : facts_(facts), map_(map), aim_(aim), fields_(facts, map, budget), claim_(budget) {}

    Estimate estimate(const DecisionState& state);
    /// What the state would cost if the plan of an earlier estimate still held.
    double costAsBefore(const Estimate& before, const DecisionState& state) const;

private:
    const Barriers& barriersAt(const Milestones& milestones);
    Estimate estimateBy(const DistanceField& field, const DecisionState& state, std::span<const int> under) const;
    Estimate estimateBy(const Heading& heading, const DecisionState& state, std::span<const int> under);

    const LevelFacts& facts_;
    const SpotMap& map_;
    Aim aim_;
    DistanceFields fields_;
    std::unordered_map<std::uint64_t, Plan> plans_;
    std::unordered_map<std::uint64_t, Barriers> barriers_;
    Budget::Claim claim_;
};

/// The spots that the player is on, if any.
std::vector<int> spotsUnder(const SpotMap& map, const DecisionState& state);

} // namespace jw::inline solver
