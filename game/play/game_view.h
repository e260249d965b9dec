#pragma once

#include "game/draw/scene.h"
#include "game/play/hud.h"
#include "game/play/play_input.h"
#include "game/play/view/camera.h"
#include "game/play/view/effects.h"

namespace jw::inline play {

/// A level in play as the camera sees it.
class GameView {
public:
    GameView() = default;
    /// `scene` is that of the level. Until it has frames, all is where it was placed.
    GameView(Level level, Scene scene)
        : level_(std::move(level)), scene_(std::move(scene)), cameraZones_(cameraZonesOf(level_)) {}

    /// `level` already has the edit.
    void apply(const Level& level, const Edit& edit);
    /// Shows the way from `previous` (at a blend of 0) to `current` (1).
    void show(const Frame& previous, const Frame& current, double blend);
    /// After show(): with the effects of that run up to there. A still picture does not stay dark behind a door.
    void adorn(const Trail& trail, const Visit& visit, bool lessMotion, bool still);
    bool hasFrame() const { return frame_.has_value(); }
    /// Time for the camera to catch up in, at the next picture.
    void passTime(double seconds) { cameraSeconds_ += seconds; }
    /// The camera goes straight to the player in the next picture, as after a scrub.
    void snapCamera() { snap_ = true; }

    /// Begins a picture of that size in logical pixels, and draws the level in it. `logic` is that of DrawOptions.
    void drawLevel(DrawList& list, Vec2 size, double pixelRatio, PictureSource& pictures, bool logic);
    /// With the status of the frame that is shown, and prompts for that input.
    void drawHud(DrawList& list, Hud hud, PictureSource& pictures, const PlayInput& input, const Words& words) const;

    RoleLooks looks(PictureSource& pictures) const { return {level_, pictures}; }

    /// Of the last picture, without its shake, so that pointers do not feel it.
    const Viewport& viewport() const { return viewport_; }
    /// Where it is shown.
    std::optional<Vec2> player() const;

private:
    void moveCamera(Vec2 size, double pixelRatio);
    Viewport withoutPlayer(Vec2 size);
    /// Hides what lies outside a room.
    void drawCovers(DrawList& list) const;

    Level level_;
    Scene scene_;
    Handles cameraZones_;
    std::optional<Frame> frame_;
    double seconds_ = 0; ///< Of play, at that frame.
    Effects effects_;
    Score score_;
    bool lessMotion_ = false;
    Camera camera_;
    Viewport viewport_;
    bool snap_ = true;
    double cameraSeconds_ = 0;
    Bounds extent_; ///< These two place the camera in a level without a player.
    Vec2 focus_;
};

} // namespace jw::inline play
