#pragma once

#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"
#include "game/replay/trail.h"
#include "game/solver/game/game_proof.h"

#include <QTimer>

namespace jw::inline playtest {

class CurrentRun;

struct GameWin {
    std::string origin; ///< As for gameBeginningIn().
    Recording recording;
};

/// Where a search of the game got no further.
struct Standstill {
    std::string level;
    std::string door{}; ///< One there that has not been led anywhere, if that may be why.
};

/// Answers what takes a search through doors: whether the project can be won, and whether an object can be skipped.
class GameProver : public QObject {
    Q_OBJECT

public:
    /// The cache is shared with the search of the current level.
    GameProver(Workbench& workbench, CurrentRun& run, const std::shared_ptr<RouteCache>& routes);

    /// Sets the badge of each of its levels. While the live check is on, they follow the edits from then on.
    void proveProject();
    /// Of the selected object.
    void checkSkipping();
    bool canCheckSkipping() const;
    void cancel();
    void dismiss();
    void setLive(bool live) { live_ = live; }

    /// Whether a search that the user asked for is under way.
    bool isBusy() const { return busy_; }
    /// Whether a search will follow the last edit.
    bool isDue() const { return delay_.isActive(); }
    /// What it is doing, or has found; empty if there is nothing to show.
    const QString& words() const { return words_; }
    /// The win that the words tell of, or null.
    const GameWin* win() const { return win_ ? &*win_ : nullptr; }
    /// Of the search that the words tell of; null if it won, or if no level is to blame.
    const Standstill* standstill() const { return standstill_ ? &*standstill_ : nullptr; }
    /// From 0 to 1, if that is known.
    std::optional<double> progress() const { return progress_; }

signals:
    void changed();

private:
    void searchProject(const SearchLimits& limits, bool asked);
    void acceptProject(const GameProof& proof, const GameSource& game, bool asked);
    void acceptUnjoined(std::optional<Standstill> looseDoor);
    void acceptSkipping(const ShortCut& cut, const QString& name, const std::string& origin);
    void followEdit();
    void say(QString words, bool busy = false);
    /// Puts the route on the canvas too, if there is one.
    void sayWithRoute(QString words, const GameProof* proof, const std::string& origin);

    Workbench& workbench_;
    CurrentRun& run_;
    std::shared_ptr<RouteCache> routes_;
    QString words_;
    std::optional<GameWin> win_;
    std::optional<Standstill> standstill_;
    std::optional<double> progress_;
    bool busy_ = false;
    bool live_ = false;
    std::string proved_; ///< The file of the project whose levels have badges.
    QTimer delay_;
    Job job_;
};

} // namespace jw::inline playtest
