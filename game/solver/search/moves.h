#pragma once

#include "game/solver/search/follow.h"

namespace jw::inline solver {

/// A set of moves, by their places in one table that has the likeliest first.
using MoveSet = std::uint64_t;

/// All that a move may depend on. It is the same on every thread, so the outcome is too.
struct MoveContext {
    const LevelFacts& facts;
    const SpotMap& map;
    const DecisionState& state;
    const Estimate& estimate;
    int direction = 1;                 ///< The one that the heuristic prefers.
    std::span<const Buttons> rejoin{}; ///< The rest of an earlier route that passed this way.
};

/// A move that went on through a state, and the direction of the context that it began in.
struct Passing {
    int move = -1;
    int direction = 0;
};

/// Those that make sense here, and that would not only repeat the passing one.
MoveSet movesFor(const MoveContext& context, Passing passing);
/// Of a set that is not empty: the one of least cost, and the one of least tier.
int likeliestMove(MoveSet moves);
int plainestMove(MoveSet moves);
/// Whether it does only what the map says that the way takes.
bool isPlanned(int move);
/// How unlikely a move is, in metres of the way.
double moveCost(int move);
/// 0 for the few moves that get almost everywhere, and up to 2.
int moveTier(int move);

/// The worker is at the context's state.
Outcome playMove(Worker& worker, const MoveContext& context, int move);
/// Plays given inputs, with stops along the ground. The worker is at `start`.
Outcome playScript(Worker& worker, const LevelFacts& facts, const DecisionState& start,
                   std::span<const Buttons> script);

} // namespace jw::inline solver
