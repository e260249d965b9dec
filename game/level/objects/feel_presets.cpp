#include "game/level/objects/feel_presets.h"

#include "game/base/message.h"

#include <array>

namespace jw::inline level {

std::span<const FeelPreset> feelPresets() {
    static const std::array<FeelPreset, 3> presets{{
        {"modern", JW_TEXT("Modern"), JW_TEXT("Quick to start and stop, with a jump that is higher when held."), {}},
        {"classic",
         JW_TEXT("Classic"),
         JW_TEXT("Full speed at once, and every jump the same."),
         {.acceleration = 600, .braking = 600, .jumpSpeed = 8}},
        {"floaty",
         JW_TEXT("Floaty"),
         JW_TEXT("Gathers speed, glides to a stop, and keeps rising while jump is held."),
         {.runSpeed = 4, .acceleration = 20, .braking = 0, .drag = 0.1, .jumpSpeed = 7, .jumpSustain = 0.15}},
    }};
    return presets;
}

Player withFeel(Player player, const FeelPreset& preset) {
    for (const auto member :
         {&Player::runSpeed, &Player::jumpHeight, &Player::tapHeight, &Player::coyoteTime, &Player::jumpBuffer,
          &Player::acceleration, &Player::braking, &Player::drag, &Player::airControl, &Player::maxFallSpeed,
          &Player::fallGravity, &Player::jumpSpeed, &Player::jumpSustain})
        player.*member = preset.feel.*member;
    return player;
}

const FeelPreset* feelOf(const Player& player) {
    for (const FeelPreset& preset : feelPresets())
        if (withFeel(player, preset) == player)
            return &preset;
    return nullptr;
}

} // namespace jw::inline level
