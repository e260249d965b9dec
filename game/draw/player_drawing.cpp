#include "game/draw/player_drawing.h"

#include "game/draw/looks/hero.h"
#include "game/draw/looks/picture_looks.h"
#include "game/sim/frame.h"

#include <algorithm>

namespace jw::inline draw {

PlayerDrawing::PlayerDrawing(DrawList& list, const Level& level, PictureSource& pictures, const DrawOptions& options)
    : list_(list), level_(level), pictures_(pictures), options_(options),
      now_(options.frame && options.frame->player ? &*options.frame->player : nullptr) {}

Vec2 PlayerDrawing::squashed(Vec2 size) const {
    return {size.x * options_.heroSquash.x, size.y * options_.heroSquash.y};
}

void PlayerDrawing::drawDefault(const Player& player, Vec2 centre) {
    if (now_ && now_->dead) {
        drawHeroDying(list_, centre, options_.seconds);
        return;
    }
    HeroLook look =
        now_ ? heroLookOf(*now_, player.size) : HeroLook{centre, player.size, SpriteState::Idle, player.facesLeft};
    look.seconds = options_.seconds;
    look.size = squashed(look.size);
    look.centre.y += (look.size.y - player.size.y) / 2;
    look.tint = faded({}, options_.heroOpacity);
    drawHero(list_, look);
}

SpriteState PlayerDrawing::shownState(const Object& player) {
    if (!shownState_) {
        const auto has = [&](SpriteState state) {
            return std::ranges::any_of(level_.referrers(player.id), [&](Handle handle) {
                const Sprite* sprite = level_[handle].as<Sprite>();
                return sprite && sprite->on == player.id && sprite->state == state;
            });
        };
        const SpriteState own = now_ ? spriteStateOf(now_->state) : SpriteState::Idle;
        const std::array choices{own,
                                 own == SpriteState::Fall ? SpriteState::Jump : own,
                                 SpriteState::Idle,
                                 SpriteState::Walk,
                                 SpriteState::Jump,
                                 SpriteState::Fall};
        const auto found = std::ranges::find_if(choices, has);
        shownState_ = found == choices.end() ? own : *found;
    }
    return *shownState_;
}

void PlayerDrawing::drawSkin(const Object& player, Vec2 centre, Sprite sprite, Pose pose, bool mirrored) {
    if ((now_ && now_->dead) || (sprite.state != SpriteState::Any && sprite.state != shownState(player)))
        return;
    const Vec2 soles = centre - Vec2{0, player.size()->y / 2};
    pose.position = soles + squashed(pose.position - soles);
    sprite.size = squashed(sprite.size);
    sprite.opacity *= options_.heroOpacity;
    const bool timed = now_ && sprite.state != SpriteState::Any;
    drawSprite(list_, pictures_, sprite, pose, timed ? now_->stateTicks * secondsPerTick : options_.seconds, mirrored);
}

} // namespace jw::inline draw
