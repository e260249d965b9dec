#pragma once

#include "game/solver/survey/trap.h"
#include "game/solver/why/why.h"

namespace jw::inline solver {

/// A pickup, checkpoint or goal that the survey did not get to.
struct Unreached {
    Handle zone = Handle::None;
    Vec2 nearest;      ///< The player's centre, where it stood closest.
    InputScript input; ///< Leads there from tick 0.
    Why why{};         ///< Of the first twenty.
};

struct Survey {
    SearchEnd end = SearchEnd::Cancelled; ///< Finished, unless a limit cut it short.
    Solution route{};
    /// Lines along which the feet stood or climbed. A mover's are along its path.
    std::vector<Points> surfaces{};
    std::vector<Unreached> unreached{}; ///< In the order of the file. Empty in a partial result.
    std::vector<Trap> traps{};          ///< One of each kind. Likewise empty. A search that is cut short makes none.
    Why why{};                          ///< If there is no route.
    std::int64_t ticks = 0;             ///< What it took of SearchLimits::ticks.
};

struct SurveyOptions {
    SearchLimits limits{};
    std::shared_ptr<const Solution> previous{}; ///< See RouteOptions.
    /// Called a few times a second with the surfaces so far, on one of the search's threads, never twice at once.
    std::function<void(const Survey&)> onPartial{};
    RouteAim aim{};        ///< Of the route. All inputs begin at its arrival.
    Abilities elsewhere{}; ///< See WhyOptions.
    bool findsTraps = true;
};

/// Finds a route, then goes everywhere else that it can. Blocks until it ends. Fails only with the level's first error.
Result<Survey> surveyLevel(const Level& level, const SurveyOptions& options = {}, const Cancelled& cancelled = {});

/// Whether a way out is found after those inputs, as a survey would look for one: Finished if so, OutOfMoves if they
/// end in a trap, or the limit that was met. They must end with the player alive.
Result<SearchEnd> findWayOut(const Level& level, const InputScript& input, const SurveyOptions& options = {},
                             const Cancelled& cancelled = {});

/// Warnings for the Problems panel: "unreached" for each of Survey::unreached, then "trap" for each of Survey::traps.
Problems surveyProblems(const Level& level, const Survey& survey);

} // namespace jw::inline solver
