#pragma once

#include "game/solver/search/search_tree.h"

#include <deque>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace jw::inline solver {

/// What a survey has seen: the spots and zones that it got to, and which place leads to which.
class SurveyLog {
public:
    SurveyLog(const LevelFacts& facts, const SpotMap& map, const Budget& budget);

    void note(const Node& from, const Outcome& outcome);
    bool reached(Handle zone) const { return zones_.contains(zone); }
    /// Whether the spot is on a surface that was never stood on, a plain jump away from one that was.
    bool isJustMissed(int spot) const;
    std::vector<Points> surfaces() const;

    /// Works out which places have a way out: to a goal, to a death, or to where the sweep did not look.
    void closeSweep(const std::deque<Node>& nodes);
    bool hasWayOut(std::uint64_t place) const;
    /// It has no known way out, and is no part of a trap yet.
    bool isSuspect(std::uint64_t place) const;
    /// For the place, and all that lead to it.
    void noteWayOut(std::uint64_t place);
    /// Makes one trap of the place and all that it leads to, and gives the box round the player in them.
    Bounds condemn(std::uint64_t place);

private:
    struct Place {
        std::set<std::uint64_t> next;
        std::set<std::uint64_t> before;
        Bounds area;
        bool exit = false;
        bool wayOut = false;
        bool condemned = false;
    };

    const LevelFacts& facts_;
    const SpotMap& map_;
    std::vector<bool> spots_;
    std::unordered_set<int> surfaces_;
    std::unordered_set<Handle> zones_;
    std::unordered_map<std::uint64_t, Place> places_;
    std::size_t ways_ = 0; ///< From one place to another.
    Budget::Claim claim_;
};

} // namespace jw::inline solver
