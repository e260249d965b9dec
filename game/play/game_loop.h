#pragma once

#include "game/audio/soundtrack.h"
#include "game/play/game_view.h"
#include "game/play/levels_ahead.h"
#include "game/play/playable.h"
#include "game/play/playhead.h"

namespace jw::inline play {

/// A tick that was played forward at normal speed, live or replayed: never one that was scrubbed, stepped or rewound.
struct PlayedTick {
    const Visit& visit; ///< In which it was played. Its level has the events' objects.
    std::span<const Event> events;
    const Frame& frame; ///< After it. That of a tick through a door is of the next visit.
};

/// The one game loop: it turns real time and input into ticks of a run, and the run into pictures.
class GameLoop : public Playable {
public:
    enum class Purpose : std::uint8_t {
        Game,     ///< Time only goes forward, and a jump leaves the win screen.
        Playtest, ///< Keys rewind and step, and the recording ends soon after a win.
    };

    /// What the loop leaves to the game or the editor round it.
    class Owner {
    public:
        virtual ~Owner() = default;
        virtual Hud hud() const = 0;
        /// Whether the mouse, pressed at that place in the world, drags. Otherwise it steers the player.
        virtual bool dragsFrom(Vec2 world) = 0;
        /// The player leaves the win screen.
        virtual void playOn() = 0;
        /// Asked for in a game, in place of rewinding.
        virtual void restart() {}
        /// A key that is no control's. It does not repeat.
        virtual void takeKey(const KeyCode& key) = 0;
        /// Whether time must wait for something else.
        virtual bool holdsTime() const { return false; }
        /// Whether it is paused or live, or its speed.
        virtual void modeChanged() {}
        /// By the control for it.
        virtual void pausedByPlayer() {}
        virtual void played(const PlayedTick& /*tick*/) {}
        /// The first visit is shown, or another, by play or by a move of the playhead. See Playhead::visit() and
        /// folder().
        virtual void visitChanged() {}
        /// The player has taken a door that leads nowhere, and the loop has paused.
        virtual void failed(const Problem& /*problem*/) {}
        /// Adds things in the world, over the level and under the HUD.
        virtual void drawOver(DrawList& /*list*/, PictureSource& /*pictures*/) {}
        virtual void drawOverHud(DrawList& /*list*/, PictureSource& /*pictures*/) {}
    };

    /// It keeps time by the playhead's clock.
    GameLoop(Purpose purpose, Owner& owner, Playhead& run, const Words& words);

    /// Shows the run that the playhead has, and lets go of all input.
    void begin();
    /// The same for a run that may still be awaited, with a level that may be edited: the view of the level at `path`
    /// is always this one. `folder` has its pictures.
    void begin(std::string path, Level level, Scene scene, std::string folder);
    /// Until the next begin(), neither time nor input does anything.
    void end();
    /// The level that begin() was given has changed. It is shown so once the run is current again, since frames must
    /// match their level.
    void followEdit(const Level& level, const Edit& edit);

    /// Turns to the playhead's visit, as frame() does by itself: for an owner that has just given it a timeline.
    void showVisit();
    const VisitPtr& shownVisit() const { return shown_; }

    /// `live` is whether input moves the player. Otherwise the run is replayed, until a button takes over.
    void setMode(bool live, bool paused);
    /// Goes on from the playhead: as a replay if the run has a future, and otherwise live.
    void resume();
    /// Pauses, and moves the playhead.
    void scrub(int tick);
    /// Past the end of the run, a step forward is played with the buttons that are held.
    void step(int ticks);
    void setSpeed(double speed);
    void showPhysics(bool shown) { showsPhysics_ = shown; }
    /// For a playtest: see DrawOptions::logic.
    void showLogic(bool shown) { showsLogic_ = shown; }
    void setLessMotion(bool less) { lessMotion_ = less; }

    bool isLive() const { return active_ && live_; }
    bool isPaused() const { return active_ && paused_; }
    bool isRewinding() const { return purpose_ == Purpose::Playtest && input_.holds(Control::Rewind); }
    /// Whether the physics cannot keep up with the speed.
    bool isLagging() const { return ticks_.lagging(); }
    double speed() const { return ticks_.speed(); }
    bool showsPhysics() const { return showsPhysics_; }
    /// How far the picture is from the last tick but one to the last.
    double blend() const;

    /// Silent until it is attached to an output.
    Soundtrack& sound() { return sound_; }
    PlayInput& input() { return input_; }
    const PlayInput& input() const { return input_; }
    void pressKey(const KeyCode& key, bool repeated = false) override;
    void releaseKey(const KeyCode& key) override { input_.release(key); }
    bool usesKey(const KeyCode& key) const override { return input_.bindings().controlOf(key).has_value(); }
    void setPads(std::span<const Pad> pads) override { input_.setPads(pads); }
    void pressPointer(int id, Vec2 screen) override;
    void movePointer(int id, Vec2 screen) override { input_.move(id, screen); }
    void liftPointer(int id) override { input_.lift(id); }
    void releaseAll() override { input_.releaseAll(); }
    /// What is printed on the control's first key; empty if it has none.
    std::string keyCap(Control control) const;

    void frame() override;
    void hide() override { lastFrame_.reset(); }
    /// Lets that much time pass.
    void advance(double seconds);
    bool hasFrame() const override { return view_.hasFrame() || run_.isCurrent(); }
    const std::string& folder() const override { return folder_; }
    std::vector<std::string> takeImagesAhead() override { return ahead_.takeImages(); }
    const DrawList& draw(Vec2 size, double pixelRatio, PictureSource& pictures) override;
    /// Of the last picture.
    const Viewport& viewport() const { return view_.viewport(); }
    /// Of the level that is shown.
    RoleLooks looks(PictureSource& pictures) const { return view_.looks(pictures); }

private:
    void activate();
    Input takeInput();
    bool tick();
    /// Takes note of wherever the playhead has come to.
    void followRun();
    void notePlayed(const PlayedTick& tick);
    void takeControl(Control control);
    void lookAtPhysics();

    Purpose purpose_;
    Owner& owner_;
    Playhead& run_;
    const Words& words_;
    PlayInput input_;
    TickClock ticks_;
    GameView view_;
    Soundtrack sound_;
    DrawList list_;
    std::string folder_;
    VisitPtr shown_; ///< Null until the run is current.
    LevelsAhead ahead_;
    /// The level that begin() was given.
    struct Home {
        std::string path;
        std::string folder;
        std::optional<GameView> parked{}; ///< While another is shown.
        Level edited{};
        Edit unshown{}; ///< From the level in its view to `edited`.
    };
    std::optional<Home> home_;
    std::optional<int> playing_; ///< The tick that is being played forward, until it has been heard of.
    DebugView physics_;          ///< Kept for the pictures that are drawn while a tick is played in the background.
    std::optional<double> lastFrame_;
    Buttons lastButtons_;
    bool active_ = false;
    bool live_ = false;
    bool paused_ = false;
    bool showsPhysics_ = false;
    bool showsLogic_ = false;
    bool lessMotion_ = false;
    bool playsOn_ = false;
    bool failed_ = false; ///< The owner has heard of the run's failure.
};

} // namespace jw::inline play
