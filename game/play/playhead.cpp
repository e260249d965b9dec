#include "game/play/playhead.h"

namespace jw::inline play {
namespace {

constexpr double seekSliceSeconds = 0.012;

bool hasEnded(BackgroundTask& task) { return task.waitFor(std::chrono::milliseconds(0)); }

} // namespace

void Playhead::abandonTask() {
    abandoned_.remove_if(hasEnded);
    if (lent_)
        abandoned_.emplace_back(std::move(lent_->task)).cancel();
    lent_.reset();
}

void Playhead::reset(std::optional<Recording> awaited, int tick) {
    abandonTask();
    timeline_.reset();
    awaited_ = std::move(awaited);
    visit_.reset();
    failure_.reset();
    tick_ = tick;
    frame_ = previous_ = {};
}

void Playhead::adopt(std::shared_ptr<Timeline> timeline, bool current) {
    abandonTask();
    timeline_ = std::move(timeline);
    awaited_.reset();
    visit_ = timeline_->visit();
    failure_ = timeline_->failure();
    current_ = current;
    frame_ = previous_ = timeline_->frame();
    pace_ = TickPace(frame_);
    seek(tick_);
}

void Playhead::startOver() {
    timeline_->seek(0);
    timeline_->takeOver();
    tick_ = 0;
    adopt(timeline_);
}

const Recording& Playhead::recording() const {
    return lent_ ? lent_->recording : timeline_ ? timeline_->recording() : *awaited_;
}

const Level& Playhead::level() const {
    static const Level none;
    return visit_ ? visit_->level() : none;
}

const Trail* Playhead::trail() const { return lent_ ? &lent_->trail : timeline_ ? &timeline_->trail() : nullptr; }

void Playhead::move(Work work, std::function<void()> done) {
    const auto timed = [clock = clock_, timeline = timeline_, work = std::move(work)](const Cancelled& cancelled) {
        const double start = clock();
        work(*timeline, cancelled);
        return clock() - start;
    };
    if (!isSlow()) {
        pace_.note(timed({}));
        done();
        return;
    }
    const auto seconds = std::make_shared<double>();
    // A braced list is evaluated in order, so the copies are made before the task begins.
    lent_ = std::make_unique<Lent>(
        Lent{timeline_->recording(), timeline_->trail(), std::move(done), seconds,
             BackgroundTask([timed, seconds](const Cancelled& cancelled) { *seconds = timed(cancelled); })});
    askForPoll();
}

void Playhead::poll() {
    abandoned_.remove_if(hasEnded);
    if (!lent_) {
        seekForAWhile();
    } else if (hasEnded(lent_->task)) {
        const std::unique_ptr<Lent> returned = std::move(lent_);
        pace_.note(*returned->seconds);
        returned->done();
    } else {
        askForPoll();
    }
}

void Playhead::advance(const Input& input) {
    move([input](Timeline& timeline, const Cancelled&) { timeline.advance(input); },
         [this, from = tick_] {
             noteAdvance(from);
             // The playhead may have been moved back meanwhile.
             tick_ = tick_ < from ? tick_ : from + 1;
             takeFrame();
             seekForAWhile();
         });
}

void Playhead::seek(int tick) {
    if (!timeline_)
        return;
    tick_ = std::clamp(tick, 0, length());
    seekForAWhile();
}

void Playhead::seekForAWhile() {
    if (!timeline())
        return;
    if (timeline_->tick() == tick_) {
        arrive();
        return;
    }
    move(
        [tick = tick_, clock = clock_](Timeline& timeline, const Cancelled& cancelled) {
            const int from = timeline.tick();
            const double deadline = clock() + seekSliceSeconds;
            timeline.seek(tick, [&] { return timeline.tick() != from && (cancelled() || clock() >= deadline); });
        },
        [this] { arrive(); });
}

void Playhead::arrive() {
    if (timeline_->tick() != tick_)
        askForPoll();
    else if (frame_.tick != tick_)
        takeFrame();
}

void Playhead::takeFrame() {
    previous_ = std::exchange(frame_, timeline_->frame());
    failure_ = timeline_->failure();
    const bool elsewhere = std::exchange(visit_, timeline_->visit()) != timeline_->visit();
    if (elsewhere)
        pace_ = TickPace(frame_);
    if (elsewhere || previous_.tick + 1 != frame_.tick)
        previous_ = frame_;
    noteFrame();
}

} // namespace jw::inline play
