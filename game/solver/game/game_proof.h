#pragma once

#include "game/session/entry.h"
#include "game/solver/solver.h"

/// Proves a whole game: searches room by room, through the doors, and comes back when something new is held.
namespace jw::inline solver {

class RouteCache;

/// An object of one level, or with an empty path, of every level that has the id.
struct GameObject {
    std::string path; ///< Absolute.
    std::string id;
};

/// One visit of a route through a game.
struct GameLeg {
    Entry entry;
    std::string exit; ///< The id of the door or goal that ends it; empty if it ends at neither.
    int firstTick = 0;
    std::shared_ptr<const Solution> route; ///< Counted from the visit's own tick 0.
};
/// From the start of the game.
using GameRoute = std::vector<GameLeg>;
InputScript inputOf(const GameRoute& route);

/// What is known of one level of the game.
struct RoomProof {
    std::string path;             ///< Absolute.
    Failure error{};              ///< Why it cannot be played. No route enters it then.
    std::optional<Entry> entry{}; ///< The one with the least held; nothing if it was never reached.
    InputScript input{};          ///< Ends as that visit begins.
    Inventory gains{};            ///< The abilities and keys that were taken out of it.
    bool left = false;            ///< Some visit found a way out, or won.
};

/// A visit that can be begun, and from which no way out was found.
struct DeadEnd {
    Entry entry;
    InputScript input;                     ///< Ends as the visit begins.
    SearchEnd end = SearchEnd::OutOfMoves; ///< Anything else means that the search was cut short.
};

struct GameProof {
    SearchEnd end = SearchEnd::Cancelled;
    /// If found(), it wins on its last tick when it is replayed in a Session. Otherwise it leads to where the search
    /// got furthest, if it got to begin.
    GameRoute route;
    /// Finished, unless a limit cut it short: then too many rooms may be unreached, and too few dead ends known.
    SearchEnd explored = SearchEnd::Cancelled;
    /// In the order in which the world opens: by how much must be held, then by the doors from the start. Those that
    /// were never reached come last.
    std::vector<RoomProof> rooms;
    std::vector<DeadEnd> deadEnds;
    int searches = 0; ///< Of one room each, without those that the cache answered.

    bool found() const { return end == SearchEnd::Finished; }
    const RoomProof* room(std::string_view path) const;
};

struct GameOptions {
    SearchLimits limits{}; ///< The time and the ticks are for all rooms together.
    std::vector<GameObject> without{};
    bool mayDie = false;
    bool explores = true; ///< Goes on after the win, for the rooms that are off its route.
    std::string until{};  ///< Ends as soon as this level is reached, with a route that leads into it.
    /// From earlier proofs, so that only what an edit affects is searched again.
    RouteCache* cache = nullptr;
    /// Called as each room is first reached, with how many have been and how many there are.
    std::function<void(int reached, int rooms)> onProgress{};
};

/// Blocks until the search ends. Fails if the game's start cannot be loaded or has an error.
Result<GameProof> proveGame(const GameSource& game, const GameOptions& options = {}, const Cancelled& cancelled = {});

/// Whether a game can be won without touching some objects.
struct ShortCut {
    GameProof alive;                ///< Without a death.
    std::optional<GameProof> dying; ///< With deaths; searched only if that found none.
};
/// Searches for GameOptions::without. Each of the two searches has at least a third of the time and of the ticks.
Result<ShortCut> findShortCut(const GameSource& game, GameOptions options, const Cancelled& cancelled = {});

/// "air-jump", "gold-key" and so on, for each ability and each colour of key.
std::vector<std::string> namesOfHeld(const Inventory& inventory);

} // namespace jw::inline solver
