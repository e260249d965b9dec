#pragma once

#include "game/solver/survey/survey_log.h"
#include "game/solver/why/hops.h"

namespace jw::inline solver {

/// The first thing that stops the player on the likeliest way to something: a need, or else a jump.
struct Blocker {
    Handle target = Handle::None; ///< The one that the way leads to.
    std::optional<Need> need{};
    BlockedJump jump{};
};

/// Finds the way, from where a sweep has been, that has the least wrong with it. Beside the map's links it takes jumps
/// that are too long or too high, and goes through gates, hazards and walls.
class BlockerFinder {
public:
    /// `furthest` leads to the state whose doors and hazards count.
    BlockerFinder(SearchContext& context, const SurveyLog& log, const InputScript& furthest);

    /// To any of them. Nothing if the player never stood anywhere, or the budget is spent.
    std::optional<Blocker> blockerOf(const Handles& targets);
    /// Whether the jump would be in reach with that ability as well.
    bool wouldHelp(const BlockedJump& jump, Ability ability) const;

private:
    struct Step {
        int to = -1; ///< A surface.
        double cost = 0;
        Blocker blocker{};
        bool blocks = false; ///< Otherwise it looks possible.
    };
    const std::vector<Step>& stepsFrom(int surface);
    Step stepAlong(const Link& link) const;
    /// The best jump from a surface to any of some places.
    std::optional<Step> hopFrom(int surface, std::span<const std::pair<Vec2, Handle>> ends) const;
    std::optional<Need> needAt(int spot) const;
    /// Looks again at a step that looked possible, for a door that has shut or a foe.
    void secondLook(BlockedJump& jump) const;

    const LevelFacts& facts_;
    const SpotMap& map_;
    const Budget& budget_;
    const SurveyLog& log_;
    Barriers barriers_;
    DistanceFields fields_;
    Hops hops_;
    const Jumps& jumps_;
    /// By surface, from the left. Of one that was stood on, only the spots round there.
    std::map<int, std::vector<int>> spots_;
    std::set<int> reached_;
    std::map<int, std::vector<const Link*>> links_; ///< By the surface that they leave.
    std::map<int, std::vector<Step>> steps_;
};

} // namespace jw::inline solver
