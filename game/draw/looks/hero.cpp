#include "game/draw/looks/hero.h"

#include "game/draw/looks/palette.h"
#include "game/sim/frame.h"

#include <array>

namespace jw::inline draw {
namespace {

/// In shares of the hero's size, facing right, from the middle of its soles.
struct HeroPose {
    double stretch = 1;
    double lean = 0;
    double bob = 0;
    double scarf = 0; ///< Degrees; more hangs lower.
    double gaze = 0;
    std::array<Pose, 2> feet{Pose{{0.2, 0}}, Pose{{-0.17, 0}}};
};

HeroPose heroPoseFor(SpriteState state, double seconds) {
    HeroPose pose;
    switch (state) {
    case SpriteState::Any:
    case SpriteState::Idle:
        pose.stretch = 1 + 0.022 * std::sin(seconds * 3.2);
        pose.scarf = 25 + 3 * std::sin(seconds * 2.3);
        break;
    case SpriteState::Walk: {
        const double stride = seconds * 17;
        pose.lean = -6;
        pose.bob = 0.035 * std::abs(std::cos(stride));
        pose.scarf = 6 + 11 * std::sin(stride * 1.3);
        for (std::size_t i = 0; i < 2; ++i) {
            const double phase = stride + pi * static_cast<double>(i);
            const double lift = std::max(0.0, std::cos(phase));
            pose.feet[i] = {{0.02 + 0.3 * std::sin(phase), 0.11 * lift}, 22 * std::sin(phase) * lift};
        }
        break;
    }
    case SpriteState::Jump:
        pose.stretch = 1.09;
        pose.lean = -3;
        pose.scarf = 48 + 7 * std::sin(seconds * 25);
        pose.gaze = 0.025;
        pose.feet = {Pose{{0.26, 0.09}, 25}, Pose{{-0.2, 0}, -35}};
        break;
    case SpriteState::Fall:
        pose.stretch = 1.03;
        pose.lean = 3;
        pose.scarf = -42 + 9 * std::sin(seconds * 25);
        pose.gaze = -0.025;
        pose.feet = {Pose{{0.3, 0.02}, 15}, Pose{{-0.27, 0.05}, -12}};
        break;
    }
    return pose;
}

} // namespace

SpriteState spriteStateOf(PlayerState state) {
    switch (state) {
    case PlayerState::Idle: return SpriteState::Idle;
    case PlayerState::Walk: return SpriteState::Walk;
    case PlayerState::Jump: return SpriteState::Jump;
    case PlayerState::Fall: return SpriteState::Fall;
    }
    return SpriteState::Idle;
}

HeroLook heroLookOf(const PlayerFrame& player, Vec2 size) {
    const SpriteState onLadder = length(player.velocity) > 0.1 ? SpriteState::Walk : SpriteState::Idle;
    return {player.position - Vec2{0, player.sink}, size, player.climbing ? onLadder : spriteStateOf(player.state),
            player.facesLeft, player.stateTicks * secondsPerTick};
}

void drawHeroDying(DrawList& list, Vec2 centre, double seconds) {
    list.art(Art::Glow, {centre}, {2, 2}, palette::hero);
    for (int i = 0; i < 8; ++i)
        list.art(Art::Sparkle, {centre + rotated({i % 2 != 0 ? 0.6 : 0.35, 0}, i * 45 + seconds * 240)}, {0.3, 0.3});
}

void drawHero(DrawList& list, const HeroLook& look) {
    const HeroPose pose = heroPoseFor(look.state, look.seconds);
    const double side = look.facesLeft ? -1 : 1;
    const auto inWorld = [&](Vec2 share) { return Vec2{share.x * look.size.x * side, share.y * look.size.y}; };
    const auto part = [&](Art art, const Pose& at, Vec2 size) {
        list.art(art, {look.centre + inWorld(at.position - Vec2{0, 0.5}), at.angle * side}, inWorld(size), look.tint);
    };
    const auto foot = [&](const Pose& at) {
        part(Art::HeroFoot, {at.position + Vec2{0, 0.085}, at.angle}, {0.44, 0.17});
    };
    const Pose trunk{{0, 0.09 + pose.bob}, pose.lean};
    const auto onTrunk = [&](Vec2 at) { return trunk.toWorld(Pose{{at.x / pose.stretch, at.y * pose.stretch}}); };
    const bool blinks = std::fmod(look.seconds, 3.4) > 3.28;

    const Pose knot{onTrunk({-0.4, 0.27}).position, pose.scarf};
    const Vec2 tail = rotated({-0.27, 0}, pose.scarf);
    part(Art::HeroScarf, {knot.position + Vec2{tail.x, tail.y * 0.75}, pose.scarf}, {0.66, 0.22});
    foot(pose.feet[0]);
    part(Art::HeroBody, onTrunk({0, 0.54}), {1.16 / pose.stretch, 1.08 * pose.stretch});
    part(Art::HeroEyes, onTrunk({0.15, 0.56 + pose.gaze}), {0.52, blinks ? 0.04 : 0.2});
    foot(pose.feet[1]);
}

} // namespace jw::inline draw
