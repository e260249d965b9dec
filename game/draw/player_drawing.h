#pragma once

#include "game/draw/draw_scene.h"

#include <optional>

namespace jw::inline draw {

/// The player in one picture: the default hero, or the sprites of its skin for what it is doing.
class PlayerDrawing {
public:
    PlayerDrawing(DrawList& list, const Level& level, PictureSource& pictures, const DrawOptions& options);

    void drawDefault(const Player& player, Vec2 centre);
    /// Draws nothing if the sprite is for another state.
    void drawSkin(const Object& player, Vec2 centre, Sprite sprite, Pose pose, bool mirrored);

private:
    /// The state whose sprites the player shows: its own, or the nearest for which it has any.
    SpriteState shownState(const Object& player);
    Vec2 squashed(Vec2 size) const;

    DrawList& list_;
    const Level& level_;
    PictureSource& pictures_;
    const DrawOptions& options_;
    const PlayerFrame* now_; ///< Null outside play.
    std::optional<SpriteState> shownState_;
};

} // namespace jw::inline draw
