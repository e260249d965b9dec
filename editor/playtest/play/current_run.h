#pragma once

#include "editor/playtest/per_document.h"
#include "editor/playtest/runs/marks.h"
#include "game/hosts/qt/job.h"
#include "game/play/playhead.h"

#include <QPointer>
#include <QTimer>

namespace jw::inline playtest {

/// The run of the current level, in play or on the canvas. After each edit its inputs are replayed in the background.
class CurrentRun : public QObject, public Playhead {
    Q_OBJECT

public:
    explicit CurrentRun(Workbench& workbench);

    /// Makes it the run, at that tick. It is ready once it has been replayed. `old` becomes oldTrail().
    void load(Recording recording, int tick, std::shared_ptr<const Trail> old = {});
    /// Makes an empty run from that start. The world is built only if the last run's cannot be wound back instead.
    void startAfresh(std::optional<Vec2> start);
    void clear();
    /// Unless it is current, replays it again, so that either changed() or failed() follows.
    void retry();

    const std::vector<Mark>& marks() const { return marks_; }
    /// The trail as it was played, once an edit has followed; otherwise null.
    const Trail* oldTrail() const { return oldTrail_.get(); }
    /// Where the player has died in all of this level's playtests.
    const Points& deaths() { return kept_.current().deaths; }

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

    void noteAdvance(int from) override;
    void noteFrame() override { emit moved(); }
    void askForPoll() override;
    void followEdit(const Edit& edit);
    void followDocument(Document& document);
    void replay(int graceMilliseconds);
    void takeReplay(std::shared_ptr<Timeline> replayed, bool current);

    Workbench& workbench_;
    PerDocument<Kept> kept_;
    QPointer<Document> document_;
    std::shared_ptr<const Trail> oldTrail_;
    quint64 replays_ = 0;
    std::vector<Mark> marks_;
    QTimer polling_;
    Job job_;
};

} // namespace jw::inline playtest
