#pragma once

#include "game/draw/scene.h"
#include "game/play/camera.h"
#include "game/play/hud.h"
#include "game/sim/frame.h"

namespace jw::inline play {

/// A level in play as the camera sees it.
class GameView {
public:
    GameView() = default;
    /// `scene` is that of the level. Until it has frames, all is where it was placed.
    GameView(Level level, Scene scene) : level_(std::move(level)), scene_(std::move(scene)) {}

    /// `level` already has the edit.
    void apply(const Level& level, const Edit& edit);
    /// Shows the way from `previous` (at a blend of 0) to `current` (1).
    void show(const Frame& previous, const Frame& current, double blend);
    bool hasFrame() const { return frame_.has_value(); }
    /// Time for the camera to catch up in, at the next picture.
    void passTime(double seconds) { cameraSeconds_ += seconds; }
    /// The camera goes straight to the player in the next picture, as after a scrub.
    void snapCamera() { snap_ = true; }

    /// Begins a picture of that size in logical pixels, and draws the level in it.
    void drawLevel(DrawList& list, Vec2 size, double pixelRatio, PictureSource& pictures);
    /// With the score of the frame that is shown.
    void drawHud(DrawList& list, Hud hud, const Words& words) const;

    /// Of the last picture.
    const Viewport& viewport() const { return viewport_; }
    /// Where it is shown.
    std::optional<Vec2> player() const;

private:
    void moveCamera(Vec2 size, double pixelRatio);
    Viewport withoutPlayer(Vec2 size);

    Level level_;
    Scene scene_;
    std::optional<Frame> frame_;
    double seconds_ = 0; ///< Of play, at that frame.
    Camera camera_;
    Viewport viewport_;
    bool snap_ = true;
    double cameraSeconds_ = 0;
    Bounds extent_; ///< These two place the camera in a level without a player.
    Vec2 focus_;
};

} // namespace jw::inline play
