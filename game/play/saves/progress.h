#pragma once

#include "game/base/tasks.h"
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
    /// To go on from where that run is. It is written in the background, since a disk may take longer than a picture.
    void keep(const Timeline& run);
    /// Whether the storage took the last keep(), told once. Nothing if that has not ended, unless it `waits`.
    std::optional<bool> takeOutcome(bool waits);

private:
    const GameSource& game_;
    StoredFile file_;
    std::optional<SavedGame> saved_;
    std::string written_;
    bool taken_ = false;
    std::optional<BackgroundTask> writing_; ///< While it runs, `file_`, `written_` and `taken_` are its own.
};

/// That of the game's saved game in a Storage.
std::string savedGameName(const GameSource& game);

/// The run up to its last tick, where it must be.
Attempt attemptOf(const GameSource& game, const Timeline& run);

} // namespace jw::inline play
