#pragma once

#include "editor/playtest/per_document.h"
#include "editor/playtest/runs/marks.h"
#include "game/hosts/qt/job.h"
#include "game/play/playhead.h"

#include <QPointer>
#include <QTimer>

namespace jw::inline playtest {

/// The run of the current level, in play or on the canvas. After each edit its inputs are replayed in the background.
/// It stays the run in the tab of each level that it visits.
class CurrentRun : public QObject, public Playhead {
    Q_OBJECT

public:
    explicit CurrentRun(Workbench& workbench);

    /// Makes it the run, at that tick. It is ready once it has been replayed. `old` becomes oldTrail(). An empty
    /// `origin` is the current level.
    void load(Recording recording, int tick, std::shared_ptr<const Trail> old = {}, const std::string& origin = {},
              std::optional<Entry> entry = {});
    /// Makes it the run; it has no inputs. The world is built only if the last run's cannot be wound back instead.
    void startAfresh(Recording beginning, const std::string& origin);
    void clear();
    /// Unless it is current, replays it again, so that either changed() or failed() follows.
    void retry();

    /// The level that it begins in, or the project's file: see gameBeginningIn().
    const std::string& origin() const { return origin_; }
    /// Only of a run that does not begin at the game's start, as a player's attempt may not. It cannot be stored.
    const std::optional<Entry>& entry() const { return entry_; }
    /// The level on the canvas, as a trail's visits name it.
    const std::string& room() const { return room_; }
    /// Whether frame() is of that level.
    bool isInRoom() const { return visit() && visit()->entry.path == room_; }

    const std::vector<Mark>& marks() const { return marks_; }
    /// The trail as it was played, once an edit has followed; otherwise null.
    const Trail* oldTrail() const { return oldTrail_.get(); }
    /// Where the player has died in all of this level's playtests.
    const Points& deaths() { return deaths_[room_]; }

signals:
    /// It is another run, or has become current or stale.
    void changed();
    /// frame() is another.
    void moved();
    /// The level cannot be played as it is.
    void failed(const jw::Problems& errors);

private:
    struct Kept {
        std::optional<Recording> recording{}; ///< Only while another level is current.
        int tick = 0;
        std::shared_ptr<const Trail> oldTrail{};
        std::string origin{};
        std::string path{}; ///< The level's own, to notice when it changes.
        std::optional<Entry> entry{};
    };

    void noteAdvance(int from) override;
    void noteFrame() override { emit moved(); }
    void askForPoll() override;
    void addMarks(std::span<const Event> events, const Trail& trail);
    void followEdit(const Edit& edit);
    void followPath(Document& document);
    void followOtherLevels();
    void followDocument(Document& document);
    void replay(int graceMilliseconds);
    void takeReplay(std::shared_ptr<Timeline> replayed, bool current);

    Workbench& workbench_;
    PerDocument<Kept> kept_;
    QPointer<Document> document_;
    std::string origin_;
    std::optional<Entry> entry_;
    std::string room_;
    std::map<std::string, Points> deaths_; ///< By level.
    std::shared_ptr<const Trail> oldTrail_;
    quint64 replays_ = 0;
    std::vector<Mark> marks_;
    QTimer polling_;
    Job job_;
};

} // namespace jw::inline playtest
