#pragma once

#include "game/draw/tick_clock.h"
#include "game/draw/tick_pace.h"
#include "game/hosts/qt/play_view.h"
#include "game/sim/simulation.h"

#include <future>

namespace jw::inline qt {

/// The file that the goal reached in that frame leads to; empty if there is none.
QString nextLevelPath(const Level& level, const Frame& frame, const QString& folder);

/// Plays levels one after another in a view, without the editor.
class GamePlayer : public QObject {
    Q_OBJECT

public:
    struct LevelToPlay {
        Level level;
        QString folder;
    };
    using Loader = std::function<Result<LevelToPlay>(const QString& path)>;

    GamePlayer(PlayView& view, QStringList paths, Loader load);
    ~GamePlayer() override;

    /// With the first level.
    Failure start();
    const QString& path() const { return path_; }
    const Frame& frame() const { return current_; }

signals:
    /// The last level is won, or the player has had enough.
    void finished();
    /// The next level cannot be played. Its problem names the file.
    void failed(const jw::Problem& problem);

private:
    Failure begin(const QString& path);
    void goTo(const QString& path);
    QString nextPath() const;
    void advance(double seconds);
    bool tick();
    void takeFrame(bool tookLong);
    void lookAtPhysics();
    void takeControl(Control control);
    void takeKey(int key);
    void showHud();

    PlayView& view_;
    QStringList waiting_;
    Loader load_;
    QString path_;
    QString folder_;
    std::optional<Simulation> simulation_;
    /// A slow tick that is being played in the background. Meanwhile only the simulation's level may be read.
    std::future<bool> ticking_;
    TickPace pace_;
    DebugView physics_;
    Frame previous_;
    Frame current_;
    TickClock clock_;
    Buttons held_;
    bool paused_ = false;
    bool overlay_ = false;
    bool goesOn_ = false;
};

} // namespace jw::inline qt
