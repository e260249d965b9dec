#pragma once

#include "game/project/game_source.h"
#include "game/session/memory.h"
#include "game/sim/fwd.h"

namespace jw::inline session {

/// All that begins a visit to a level. A saved game is one.
struct Entry {
    std::string path;  ///< Absolute.
    Arrival arrival{}; ///< Its `inventory` and `done` repeat the memory's.
    Memory memory{};
    int visit = 0; ///< How many levels have been left.
    bool operator==(const Entry&) const = default;
};

/// Into that level, where its player starts, with that memory. Set the arrival's `door` or `checkpoint` to start there.
Entry entryInto(const GameSource& game, const std::string& path, Memory memory = {});
/// Into the game's start, holding those abilities.
Entry firstEntry(const GameSource& game, Abilities abilities = {});
/// After a tick: through a door or, in a whole game, a goal with `next`. Nothing while the player stays.
std::optional<Entry> nextEntry(const GameSource& game, const Entry& entry, const Simulation& simulation);
/// To go on from later: at the last checkpoint, or else where the visit began.
Entry entryNow(const GameSource& game, const Entry& entry, const Simulation& simulation);

/// What a door or a goal of the level `from` leads to. Empty for a goal without `next`, and for anything else.
std::string levelBehind(const GameSource& game, const std::string& from, const Object& exit);
/// The door or goal by which the player has left the level; see nextEntry().
Handle exitTaken(const Simulation& simulation, bool whole);

/// The same game opened at that level, as if it had been asked for alone: doors lead on, and any goal wins.
GameSource gameFrom(GameSource game, const std::string& level);
/// The game of a level that has no file, and so no neighbours.
GameSource gameWithoutFiles(Level level);

} // namespace jw::inline session
