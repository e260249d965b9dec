#pragma once

#include "game/solver/game/game_proof.h"

/// A model of how hard a route is: simulated players follow it, with a person's errors of timing and reaction.
namespace jw::inline solver {

struct Skill {
    std::string_view name; ///< As `solve` prints it.
    double error;          ///< The standard deviation of when a button is pressed or let go, in seconds.
    double reaction;       ///< From the last press until it steers by what it sees.
    int tries;             ///< How many falls at one place it takes before it gives up.
};
inline constexpr std::array<Skill, 3> skills{
    {{"beginner", 0.065, 0.3, 6}, {"average", 0.04, 0.25, 10}, {"expert", 0.022, 0.2, 20}}};
inline constexpr std::size_t averageSkill = 1;
inline constexpr int playersOfEachSkill = 400;

/// For each of `skills`: the share of its players who get through without a death.
using ClearRates = std::array<double, skills.size()>;

/// Where some players' tries ended.
struct Downfall {
    Vec2 place; ///< The player's centre. Of a fall out of the level, just below the ledges.
    std::size_t skill = 0;
    bool died = true; ///< Otherwise they were stuck there, or gave up.
    int players = 0;
    bool operator==(const Downfall&) const = default;
};

struct Difficulty {
    SearchEnd end = SearchEnd::Cancelled; ///< Finished, unless a limit cut it short; then the rest means nothing.
    ClearRates rates{};
    std::vector<Downfall> downfalls{}; ///< At most one for each square metre, skill and kind; the most players first.
};

/// The route must be one that was found with that aim. The answer is the same on any machine, and uses one thread.
/// Fails only with the level's first error.
Result<Difficulty> rateRoute(const Level& level, const Solution& route, const SearchLimits& limits = {},
                             const RouteAim& aim = {}, const Cancelled& cancelled = {});

struct LevelDifficulty {
    std::string path;      ///< Absolute.
    Difficulty difficulty; ///< Of all visits to it together.
};
struct GameDifficulty {
    SearchEnd end = SearchEnd::Cancelled;
    ClearRates rates{};                    ///< Of the whole route.
    std::vector<LevelDifficulty> levels{}; ///< In the order in which the route first enters them.
};
/// Of a route that wins the game. Fails if one of its levels cannot be loaded.
Result<GameDifficulty> rateGame(const GameSource& game, const GameRoute& route, const SearchLimits& limits = {},
                                const Cancelled& cancelled = {});

} // namespace jw::inline solver
