#pragma once

#include "game/project/game_source.h"
#include "game/session/entry.h"

namespace jw::inline session {

/// Tells a game from others, through updates and wherever it lies: its project's id, or else a digest of names.
std::string gameId(const GameSource& game);
/// The path of the level that nameOf() calls so, listed or not.
std::string levelNamed(const GameSource& game, const std::string& name);

/// The entry as a file has it, with its level's name for its `path`.
Entry namedEntry(const GameSource& game, Entry entry);

/// A level that the player has been to.
struct VisitedLevel {
    std::string name;        ///< As by nameOf().
    std::string title;       ///< The level's own name, if it has one.
    std::string door;        ///< By which the player last came in.
    std::uint64_t zones = 0; ///< Its zonesDigest().
    bool operator==(const VisitedLevel&) const = default;
};

struct SavedGame {
    Entry entry;                       ///< Its `path` is the level's name: see levelNamed().
    std::vector<VisitedLevel> visited; ///< The latest last.
    bool operator==(const SavedGame&) const = default;

    void noteVisit(const std::string& name, const Level& level, const std::string& door);
    /// To go on from. The game must have its level: see fitToGame().
    Entry entryIn(const GameSource& game) const;
    /// Into the game's level of that name, by the door that was last taken, with all that the player has.
    Entry entryIn(const GameSource& game, const std::string& name) const;
};

std::string writeSavedGame(const SavedGame& saved);
Result<SavedGame> readSavedGame(std::string_view utf8);

/// Fits a saved game to its game as that is now. A level that was renamed or moved is known by its title, its zones or
/// its file's name. If the player's level is gone, it goes on from the last one that is left, or from the start, and
/// the result is false. Levels are loaded only if one is missing.
bool fitToGame(SavedGame& saved, const GameSource& game);

} // namespace jw::inline session
