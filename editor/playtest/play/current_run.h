#pragma once

#include "editor/playtest/per_document.h"
#include "editor/playtest/runs/marks.h"
#include "game/draw/tick_pace.h"
#include "game/hosts/qt/job.h"
#include "game/replay/timeline.h"

#include <QPointer>
#include <QTimer>

namespace jw::inline playtest {

/// The run of the current level, in play or on the canvas. After each edit its inputs are replayed in the background.
/// Ticks that are too slow for the UI thread to wait for are played in the background too.
class CurrentRun : public QObject {
    Q_OBJECT

public:
    explicit CurrentRun(Workbench& workbench);

    /// Makes it the run, at that tick. It is ready once it has been replayed.
    void load(Recording recording, int tick);
    /// Makes an empty run from that start. The world is built only if the last run's cannot be wound back instead.
    void startAfresh(std::optional<Vec2> start);
    void clear();
    /// Unless it is current, replays it again, so that either changed() or failed() follows.
    void retry();

    bool exists() const { return timeline_ || pending_; }
    /// Whether the timeline is that of the level as it is now.
    bool isCurrent() const { return timeline_ && current_; }
    /// Whether it is current and has got to tick().
    bool isReady() const { return isCurrent() && !lent_ && timeline_->tick() == tick_; }
    /// Whether its ticks are played in the background.
    bool isSlow() const { return pace_.isSlow(); }
    /// Null until it has been replayed once, and while a tick is played in the background.
    const Timeline* timeline() const { return lent_ ? nullptr : timeline_.get(); }
    /// The run must exist.
    const Recording& recording() const;
    /// Null until it has been replayed once.
    const Trail* trail() const;
    /// The level that trail() and frame() are of, which may be that before an edit: see isCurrent().
    const Level& level() const { return level_; }
    int tick() const { return tick_; }
    int length() const { return timeline_ ? recording().ticks() : 0; }
    const Frame& frame() const { return frame_; }
    /// The same as frame(), unless the last move was one tick forward.
    const Frame& previousFrame() const { return previous_; }
    const std::vector<Mark>& marks() const { return marks_; }
    /// The trail as it was played, once an edit has followed; otherwise null.
    const Trail* oldTrail() const { return oldTrail_.get(); }
    /// Where the player has died in all of this level's playtests.
    const Points& deaths() { return kept_.current().deaths; }

    /// Plays and records a tick, and forgets what came after it. It must be ready; if it is slow, it is not ready
    /// again until moved().
    void advance(const Input& input);
    /// A long way is gone in slices, between which the window stays alive.
    void seek(int tick);

signals:
    /// It is another run, or has become current or stale.
    void changed();
    /// frame() is another.
    void moved();
    /// The level cannot be played as it is.
    void failed(const jw::Problems& errors);

private:
    struct Kept {
        std::optional<Recording> recording; ///< Only while another level is current.
        int tick = 0;
        std::shared_ptr<const Trail> oldTrail;
        Points deaths;
    };
    /// What stands in for the timeline while another thread has it.
    struct Lent {
        Recording recording;
        Trail trail;
    };

    void followEdit(const Edit& edit);
    void followDocument(Document& document);
    void replay(int graceMilliseconds);
    void adopt(std::shared_ptr<Timeline> timeline, bool current);
    /// Does `work` on the timeline and then calls `done`: at once or, if the run is slow, from the background.
    void move(std::function<void(Timeline&)> work, std::function<void()> done);
    void noteAdvance(int from);
    void seekForAWhile();
    void takeFrame();

    Workbench& workbench_;
    PerDocument<Kept> kept_;
    QPointer<Document> document_;
    std::shared_ptr<Timeline> timeline_;
    Level level_;
    std::optional<Lent> lent_;
    TickPace pace_;
    std::optional<Recording> pending_; ///< Until there is a timeline to hold it.
    std::shared_ptr<const Trail> oldTrail_;
    bool current_ = false;
    quint64 replays_ = 0;
    int tick_ = 0;
    Frame frame_;
    Frame previous_;
    std::vector<Mark> marks_;
    QTimer seeking_;
    Job job_;
};

} // namespace jw::inline playtest
