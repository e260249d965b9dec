#pragma once

#include "game/play/saves/stored_file.h"
#include "game/replay/timeline.h"
#include "game/session/attempt.h"
#include "game/session/saved_game.h"

namespace jw::inline play {

/// A whole game's saved game. It is kept in memory too, so that Continue works for a while without storage.
class Progress {
public:
    /// The game must outlive it.
    Progress(const GameSource& game, Storage* storage);

    /// Reads it, and fits it to the game as that is now. Gives what the player should be told.
    std::optional<Message> load();
    const std::optional<SavedGame>& saved() const { return saved_; }
    /// The next keep() begins a new one.
    void forget() { saved_.reset(); }
    /// To go on from where that run is. False if the storage did not take it.
    bool keep(const Timeline& run);

private:
    const GameSource& game_;
    StoredFile file_;
    std::optional<SavedGame> saved_;
    std::string written_;
};

/// That of the game's saved game in a Storage.
std::string savedGameName(const GameSource& game);

/// The run up to its last tick, where it must be.
Attempt attemptOf(const GameSource& game, const Timeline& run);

} // namespace jw::inline play
