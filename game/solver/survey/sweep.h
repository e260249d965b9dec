#pragma once

#include "game/solver/search/search.h"
#include "game/solver/survey/survey_log.h"

namespace jw::inline solver {

/// Goes everywhere with plain moves, then sends a guided search after each thing that those missed, and goes on from
/// wherever that gets to.
class Sweep {
public:
    explicit Sweep(SearchContext& context);

    /// See Search.
    std::function<void(const Node& from, const Outcome&)> onOutcome;
    std::function<void()> onPulse;

    /// From all along the script, and to those zones. It may be called again.
    void cover(const InputScript& script, const Handles& zones);

    const SurveyLog& log() const { return log_; }
    const std::deque<Node>& nodes() { return search_.tree().nodes(); }
    /// The limit that has ended it, if any.
    std::optional<SearchEnd> end() const { return end_; }
    /// Of the nodes that stand, the nearest; among those about as near, the one with most switches worked.
    const Node& nearestTo(Vec2 point);

private:
    SearchEnd checked(SearchEnd end);
    void sweepFrom(const InputScript& script);
    /// Searches from the start, with the way to the nearest known place to build on. True if it gets there.
    bool seek(const Aim& aim, Vec2 where, std::int64_t ticks);
    void visitMissedSurfaces();

    SearchContext& context_;
    SurveyLog log_;
    Search search_;
    std::unordered_set<int> triedSurfaces_;
    std::optional<SearchEnd> end_;
};

/// From tick 0 to the end of the move.
InputScript inputsThrough(const Node& from, const Outcome& outcome);
/// The keys, abilities and zones with wires, in the order of the file.
Handles switchesOf(const LevelFacts& facts);

} // namespace jw::inline solver
