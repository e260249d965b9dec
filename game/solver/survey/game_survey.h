#pragma once

#include "game/solver/game/game_proof.h"
#include "game/solver/survey/survey.h"

namespace jw::inline solver {

/// What was found in one level of a game. Its inputs and ticks count from the start of the game.
struct RoomSurvey {
    std::string path; ///< Absolute.
    Level level;
    std::vector<Unreached> unreached{}; ///< With any arrival, and with all that the game gives in hand.
    std::vector<Trap> traps{};
};

struct GameSurvey {
    SearchEnd end = SearchEnd::Finished; ///< Unless a limit cut it, or the proof, short.
    std::vector<RoomSurvey> rooms{};     ///< Those that were reached, in the proof's order.
    std::int64_t ticks = 0;              ///< What it took of SearchLimits::ticks.
};

/// Surveys each level with the arrivals that the proof found. The limits are for all of them together.
GameSurvey surveyGame(const GameSource& game, const GameProof& proof, const SearchLimits& limits,
                      const Cancelled& cancelled = {});

/// Why a game has no route, in the level where the search got furthest.
struct GameWhy {
    std::string path; ///< Absolute.
    Level level;
    Why why;
};
/// Nothing if the search did not get to begin.
std::optional<GameWhy> explainNoRoute(const GameSource& game, const GameProof& proof, const SearchLimits& limits,
                                      const Cancelled& cancelled = {});

} // namespace jw::inline solver
