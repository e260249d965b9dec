#pragma once

#include "game/sim/frame.h"

namespace jw::inline audio {

constexpr bool isMusic(SoundCue cue) { return cue == SoundCue::Music || cue == SoundCue::TitleMusic; }
/// As a level's file spells it: "jump", "menu-move".
std::string_view cueName(SoundCue cue);
/// The name of the program's own effect, such as ":/sounds/jump.wav", which is also where Qt finds its bytes. Empty for
/// music.
std::string builtInSound(SoundCue cue);
/// Those for which the level has no sound of its own: what a published game must take along.
std::vector<std::string> builtInSoundsOf(const Level& level);

/// Nothing for an event that makes no sound, and for a speaker's. `level` has the event's object.
std::optional<SoundCue> cueOf(const Event& event, const Level& level);
/// Whether it happens to the player, who hears it wherever the camera is.
bool isThePlayers(SoundCue cue);

} // namespace jw::inline audio
