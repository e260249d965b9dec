#pragma once

#include "game/level/objects/actors.h"

#include <span>
#include <string_view>

namespace jw::inline level {

/// A named way for the player to run and jump.
struct FeelPreset {
    std::string_view key;
    const char* label;   ///< Translatable.
    const char* tooltip; ///< Translatable.
    Player feel;
};

/// "modern", which is the defaults, "classic" and "floaty".
std::span<const FeelPreset> feelPresets();
/// The player with the preset's running, jumping and falling. Its size, mass, abilities and facing stay.
Player withFeel(Player player, const FeelPreset& preset);
/// The preset that the player follows, or null if it is tuned by hand.
const FeelPreset* feelOf(const Player& player);

} // namespace jw::inline level
