#pragma once

#include "game/level/problem.h"
#include "game/play/keys.h"

namespace jw::inline play {

/// The player's own choices, for all games.
struct PlayerOptions {
    double music = 1; ///< Volumes, from 0 to 1.
    double effects = 1;
    bool fullScreen = false;
    std::optional<bool> lessMotion; ///< Unset, the system decides.
    std::optional<KeyBindings> keys;
};

/// Their name in a Storage.
inline constexpr const char* optionsName = "options.xml";
std::string writeOptions(const PlayerOptions& options);
Result<PlayerOptions> readOptions(std::string_view utf8);

} // namespace jw::inline play
