#pragma once

#include "game/base/tasks.h"
#include "game/play/tick_clock.h"
#include "game/play/tick_pace.h"
#include "game/replay/timeline.h"

#include <list>

namespace jw::inline play {

/// A run, and the tick of it that is shown. Moving it never holds up a picture for long: a long way is gone in slices,
/// and ticks that are too slow to wait for are played in the background. poll() carries both on.
class Playhead {
public:
    explicit Playhead(Clock clock = steadySeconds) : clock_(std::move(clock)) {}
    virtual ~Playhead() = default;

    double now() const { return clock_(); }

    /// Forgets the run. One may be named whose timeline is still to come, with the tick to go to then.
    void reset(std::optional<Recording> awaited = {}, int tick = 0);
    /// Takes a timeline of the run, and goes to tick() in it. See isCurrent().
    void adopt(std::shared_ptr<Timeline> timeline, bool current = true);
    /// The level has changed since the timeline was made.
    void markStale() { current_ = false; }
    /// Winds the world back to its start, and forgets the run. There must be a timeline().
    void startOver();

    bool exists() const { return timeline_ || awaited_; }
    /// Whether the timeline is that of the level as it is now.
    bool isCurrent() const { return timeline_ && current_; }
    /// Whether it is on its way to tick().
    bool isMoving() const { return timeline_ && (lent_ || timeline_->tick() != tick_); }
    bool isReady() const { return isCurrent() && !isMoving(); }
    /// Whether its ticks are played in the background.
    bool isSlow() const { return pace_.isSlow(); }
    /// Null until it has one, and while a tick is played in the background.
    const Timeline* timeline() const { return lent_ ? nullptr : timeline_.get(); }
    /// The run must exist.
    const Recording& recording() const;
    /// Null until it has a timeline.
    const Trail* trail() const;
    /// The one that frame() is of; null until it has a timeline.
    const VisitPtr& visit() const { return visit_; }
    /// That visit's, which may be the level before an edit: see isCurrent().
    const Level& level() const;
    /// Why a door that was taken by frame() leads nowhere.
    const Failure& failure() const { return failure_; }
    /// Null when timeline() is.
    GameLevels* levels() { return timeline() ? &timeline_->levels() : nullptr; }
    int tick() const { return tick_; }
    int length() const { return timeline_ ? recording().ticks() : 0; }
    const Frame& frame() const { return frame_; }
    /// The same as frame(), unless the last move was one tick forward within one visit.
    const Frame& previousFrame() const { return previous_; }

    /// Plays and records a tick, and forgets what came after it. It must be ready.
    void advance(const Input& input);
    void seek(int tick);
    /// Takes what the background has finished, or goes another slice of the way.
    void poll();

protected:
    /// The tick after `from` has been played anew, and timeline() has its events.
    virtual void noteAdvance(int /*from*/) {}
    /// frame() is another.
    virtual void noteFrame() {}
    /// It is moving, and needs another poll().
    virtual void askForPoll() {}

private:
    using Work = std::function<void(Timeline&, const Cancelled&)>;
    /// What stands in for the timeline while a task has it.
    struct Lent {
        Recording recording;
        Trail trail;
        std::function<void()> done;
        std::shared_ptr<double> seconds; ///< How long the task took.
        BackgroundTask task;
    };

    /// Does `work` on the timeline and then calls `done`: at once or, if the run is slow, from a later poll().
    void move(Work work, std::function<void()> done);
    void seekForAWhile();
    void arrive();
    void takeFrame();
    void abandonTask();

    Clock clock_;
    std::shared_ptr<Timeline> timeline_;
    std::optional<Recording> awaited_;
    std::unique_ptr<Lent> lent_;
    std::list<BackgroundTask> abandoned_; ///< Kept until they end, since a tick cannot be cut short.
    VisitPtr visit_;
    Failure failure_;
    TickPace pace_;
    bool current_ = false;
    int tick_ = 0;
    Frame frame_;
    Frame previous_;
};

} // namespace jw::inline play
