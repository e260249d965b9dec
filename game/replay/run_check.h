#pragma once

#include "game/replay/trail.h"

namespace jw::inline replay {

struct RunVerdict {
    bool passed = false;
    /// Where it goes wrong: where it leaves its kept trail, or else where it dies, or else where its time is up.
    /// For a run that passes, where it meets its expectation.
    int tick = 0;
    Message message; ///< One sentence that says what happened.
};

/// The run's inputs, from the game's start. Fails if the run has an error, or needs a level that cannot be read.
Result<Recording> recordingOf(const GameSource& game, const Run& run);

/// Replays a run from the game's start, through doors, and compares the outcome with what it expects. It lasts as long
/// as its inputs; one that waits for a win or a death goes on idly until `within`. Fails if the level or the run has an
/// error, or when it is cancelled. The run is one of the file at the game's `path`.
Result<RunVerdict> checkRun(const GameSource& game, const Run& run, const Cancelled& cancelled = {});
/// The same in a level without neighbours.
Result<RunVerdict> checkRun(const Level& level, const Run& run, const Cancelled& cancelled = {});

/// The recording as a run that passes today: it expects the win, or else a death, or else to stay alive, and has its
/// trail. It ends at the win. `trail` is that of the recording.
Run keptRun(const Recording& recording, const Trail& trail);
/// Where the player went when the run was kept, filled in between the points of its trail. It has no events.
Trail keptTrail(const Run& run);

struct CollectedPickup {
    std::string name; ///< For Run::collect.
    std::string path; ///< Of its level.
    Level level;
    Handle handle = Handle::None;
};
/// Each once. The trail is one of that game, or of its first level alone.
std::vector<CollectedPickup> collectedPickups(const GameSource& game, const Trail& trail);

} // namespace jw::inline replay
