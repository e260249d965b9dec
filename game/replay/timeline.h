#pragma once

#include "game/replay/trail.h"

namespace jw::inline replay {

struct TimelineOptions {
    std::size_t snapshotBytes = std::size_t{64} << 20; ///< Past this, snapshots thin out, least so near the playhead.
    Cancelled cancelled{};                             ///< Asked while a large level is built.
};

/// A playtest that records itself and can go to any of its ticks, exactly. One thread at a time may use it, and it may
/// be made on one and handed to another.
class Timeline {
public:
    /// At tick 0, with the recording as its future. Fails with the level's first error, or when it is cancelled.
    static Result<Timeline> create(const Level& level, Recording recording = {}, const TimelineOptions& options = {});
    /// Plays all of the recording, then goes to `tick`. This is how play goes on in an edited level.
    /// Fails with the level's first error, or when it is cancelled.
    static Result<Timeline> resume(const Level& level, Recording recording, int tick, const Cancelled& cancelled = {});
    Timeline(Timeline&&) noexcept;
    Timeline& operator=(Timeline&&) noexcept;
    ~Timeline();

    /// As it is at tick(). The reference is good until the timeline next moves.
    const Simulation& simulation() const;
    const Recording& recording() const;
    int tick() const;
    /// The last recorded tick.
    int length() const;
    /// Up to the furthest tick that has been played, which may be past tick(). It has no hash.
    const Trail& trail() const;

    /// Plays and records one tick. Before the end this takes over: the old future is forgotten.
    void advance(const Input& input);
    /// Goes to a tick from 0 to length(), back or forth, and forgets nothing. Returns false if it was cancelled, and
    /// is then at some earlier tick.
    bool seek(int tick, const Cancelled& cancelled = {});
    /// Forgets all after tick().
    void takeOver();

    /// What the world, the inputs, the trail and the snapshots take.
    std::size_t bytes() const;

private:
    struct Parts;
    explicit Timeline(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

} // namespace jw::inline replay
