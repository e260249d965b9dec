#pragma once

#include "game/replay/trail.h"

namespace jw::inline replay {

struct TimelineOptions {
    /// Past this, snapshots thin out, least so near the playhead. The worlds of other visits take up to half of it.
    std::size_t snapshotBytes = std::size_t{64} << 20;
    Cancelled cancelled{}; ///< Asked while a large first level is built.
};

/// A playtest that records itself and can go to any of its ticks, exactly, through doors as a Session does. One thread
/// at a time may use it, and it may be made on one and handed to another.
class Timeline {
public:
    /// At tick 0, with the recording as its future. Fails with the level's first error, or when it is cancelled.
    /// The entry says what is held, and the recording's `abilities` are not looked at.
    static Result<Timeline> create(GameSource game, Entry entry, Recording recording = {},
                                   const TimelineOptions& options = {});
    /// From the game's start, with the recording's abilities.
    static Result<Timeline> create(const GameSource& game, Recording recording = {},
                                   const TimelineOptions& options = {});
    /// Plays all of the recording, then goes to `tick`. This is how play goes on in an edited level.
    /// Fails with the level's first error, or when it is cancelled.
    static Result<Timeline> resume(const GameSource& game, Recording recording, int tick,
                                   const Cancelled& cancelled = {});
    /// The same from that entry.
    static Result<Timeline> resume(const GameSource& game, Entry entry, Recording recording, int tick,
                                   const Cancelled& cancelled = {});
    Timeline(Timeline&&) noexcept;
    Timeline& operator=(Timeline&&) noexcept;
    ~Timeline();

    /// Of visit(), as it is at tick(). The reference is good until the timeline next moves.
    const Simulation& simulation() const;
    /// These six are as a Session has them at tick().
    const VisitPtr& visit() const;
    const Entry& entry() const { return visit()->entry; }
    Frame frame() const { return visit()->frameOf(simulation()); }
    std::uint64_t hash() const { return visit()->hashOf(simulation()); }
    std::span<const Event> events() const { return trail().eventsAt(tick()); }
    Failure failure() const;
    GameLevels& levels();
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

    /// What the worlds, the inputs, the trail and the snapshots take.
    std::size_t bytes() const;

private:
    struct Parts;
    explicit Timeline(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

} // namespace jw::inline replay
