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

/// Replays a run and compares the outcome with what it expects. It lasts as long as its inputs; one that waits for a
/// win or a death goes on idly until `within`. Fails if the level or the run has an error, or when it is cancelled.
Result<RunVerdict> checkRun(const Level& level, const Run& run, const Cancelled& cancelled = {});

/// The recording as a run that passes today: it expects the win, or else a death, or else to stay alive, and has its
/// trail. It ends at the win. `trail` is that of the recording.
Run keptRun(const Recording& recording, const Trail& trail);
/// Where the player went when the run was kept, filled in between the points of its trail. It has no events.
Trail keptTrail(const Run& run);
/// The ids of the pickups that were collected, for Run::collect.
std::vector<std::string> collectedIds(const Level& level, const Trail& trail);

} // namespace jw::inline replay
