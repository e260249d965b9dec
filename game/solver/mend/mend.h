#pragma once

#include "game/solver/solver.h"

/// Finds small changes to a level that give it a route.
namespace jw::inline solver {

enum class MendKind : std::uint8_t { Move, Widen, Resize, Paint, Erase, Platform, Timing, Travel };
/// As `solve` prints it: "move", "widen" and so on.
std::string_view mendKindName(MendKind kind);

struct MendChange {
    MendKind kind = MendKind::Move;
    std::string id; ///< Of the object that is changed or added.
    Message words;
    std::vector<Points> before{}; ///< Outlines of what goes,
    std::vector<Points> after{};  ///< and of what comes.
};

/// It leaves the player, goals, doors and whatever is locked alone, and adds no error.
struct Mend {
    /// On so many ticks, at least, can each jump across a mended place take off.
    static constexpr int leastWindow = 5;

    std::vector<MendChange> changes; ///< One for each place where the level is broken, in the order of the route.
    Edit edit;
    double size = 0; ///< In metres, more or less.
    Solution route;  ///< Meets the aim in the level with the edit.
};

struct Mends {
    /// Finished if there is an offer, or the level needs none. Otherwise OutOfMoves, or the limit that was met.
    SearchEnd end = SearchEnd::Cancelled;
    /// How the search of the level as it is ended. After a limit, the level may not need the offers.
    SearchEnd unmended = SearchEnd::Cancelled;
    std::optional<Solution> route{}; ///< Of the level as it is, if it needs no mend.
    std::vector<Mend> offers{};      ///< The smallest first. Each begins with another kind of change.
};

struct MendOptions {
    SearchLimits limits{}; ///< For all of its searches together.
    RouteAim aim{};        ///< For a pickup out of reach, name it in `via`.
    /// Leads into a trap. A mend's route then goes down into the same place, and on from there.
    InputScript trap{};
    std::size_t most = 3;
    bool searched = false; ///< A whole search has failed already, and need not be made again.
};

/// Blocks until it ends. Unless a limit cuts it short, it gives the same answer on any machine and for any number of
/// threads. Fails only with the level's first error.
Result<Mends> findMends(const Level& level, const MendOptions& options = {}, const Cancelled& cancelled = {});

} // namespace jw::inline solver
