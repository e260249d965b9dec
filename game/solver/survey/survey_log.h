#pragma once

#include "game/solver/search/search_tree.h"

#include <deque>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace jw::inline solver {

/// By surveyPlace().
using Places = std::unordered_set<std::uint64_t>;
/// As placeOf(), whichever checkpoint is lit.
std::uint64_t surveyPlace(DecisionState state);
/// Whether it wins or goes through a door.
bool getsOut(const Outcome& outcome);

/// What a survey has seen: the spots and zones that it got to, and which place leads to which.
class SurveyLog {
public:
    SurveyLog(const SpotMap& map, const Budget& budget);

    void note(const Node& from, const Outcome& outcome);
    /// Whether a zone was collected, passed or tripped, or a logic gate was on.
    bool reached(Handle object) const { return zones_.contains(object); }
    bool stoodOn(int spot) const { return spots_[static_cast<std::size_t>(spot)]; }
    /// All that were held at some time.
    Abilities abilities() const { return abilities_; }
    /// Whether the spot is on a surface that was never stood on, a plain jump away from one that was.
    bool isJustMissed(int spot) const;
    std::vector<Points> surfaces() const;

    /// The places from which the sweep saw a way to a win or a door.
    Places winningPlaces() const;
    /// Those from which it saw a way to the start, a goal, a door or a death, or to where it did not look.
    Places openPlaces(const std::deque<Node>& nodes) const;

private:
    struct Place {
        std::set<std::uint64_t> before;
        bool wins = false;
        bool ends = false;
    };
    Places leadingTo(std::vector<std::uint64_t> open) const;

    const SpotMap& map_;
    std::vector<bool> spots_;
    std::unordered_set<int> surfaces_;
    std::unordered_set<Handle> zones_;
    std::unordered_map<std::uint64_t, Place> places_;
    Abilities abilities_;
    std::size_t ways_ = 0; ///< From one place to another.
    Budget::Claim claim_;
};

} // namespace jw::inline solver
