#pragma once

#include "game/solver/why/blockers.h"

namespace jw::inline solver {

/// Puts into words what kept a sweep from something.
class Explainer {
public:
    /// See WhyOptions.
    Explainer(SearchContext& context, const SurveyLog& log, const InputScript& furthest, Abilities elsewhere);

    /// Any of them would do.
    Why explain(const Handles& targets);

private:
    void say(std::string_view key, Handle object, const char* text, std::vector<std::string> arguments,
             std::optional<Vec2> place = {});
    std::string name(Handle object) const { return displayName(facts_.level[object]); }
    /// False if the chain has been there, and so ends.
    bool enter(Handle object);

    void explainTargets(const Handles& targets);
    /// False if the goal has pickups enough.
    bool explainPickups(Handle goal, bool onlyIfTooFewExist);
    void explainNeed(Handle target, const Need& need);
    void explainLock(Handle gate, KeyColour colour);
    void explainWires(const Need& need);
    void explainSender(Handle sender);
    void explainJump(Handle target, const BlockedJump& jump);
    /// The first that was never reached, or else the first.
    Handle likeliest(const Handles& objects) const;

    const LevelFacts& facts_;
    const SurveyLog& log_;
    const Arrival& arrival_;
    Handles absent_; ///< At the start.
    BlockerFinder blockers_;
    Abilities elsewhere_;
    Handles entered_;
    Why why_;
};

} // namespace jw::inline solver
