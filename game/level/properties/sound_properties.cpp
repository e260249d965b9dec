#include "game/level/properties/property_rows.h"

namespace jw::inline level {
namespace rows {
namespace {

template <class Source> void addSoundFileRows(Table<Object>& table) {
    table.row<&Source::file>("file", JW_TEXT("File"), JW_TEXT("A WAV or Ogg Vorbis file. Without one it is silent."))
        .as(ValueType::File);
    table.row<&Source::volume>("volume", JW_TEXT("Volume"), JW_TEXT("0 is silent, and 1 is as loud as the file."))
        .in(Unit::None, share);
}

} // namespace

template <> std::span<const Choice> choicesOf<SoundCue>() {
    static constexpr std::array choices{Choice{"music", JW_TEXT("Music")},
                                        Choice{"title-music", JW_TEXT("Title music")},
                                        Choice{"jump", JW_TEXT("Jump")},
                                        Choice{"land", JW_TEXT("Landing")},
                                        Choice{"dash", JW_TEXT("Dash")},
                                        Choice{"hurt", JW_TEXT("Being hurt")},
                                        Choice{"death", JW_TEXT("Death")},
                                        Choice{"respawn", JW_TEXT("Respawn")},
                                        Choice{"pickup", JW_TEXT("Pickup")},
                                        Choice{"ability", JW_TEXT("New ability")},
                                        Choice{"key", JW_TEXT("Key")},
                                        Choice{"unlock", JW_TEXT("A gate opening")},
                                        Choice{"checkpoint", JW_TEXT("Checkpoint")},
                                        Choice{"switch", JW_TEXT("Plate or lever")},
                                        Choice{"door", JW_TEXT("Door")},
                                        Choice{"won", JW_TEXT("Win")},
                                        Choice{"shot", JW_TEXT("Shot")},
                                        Choice{"turret", JW_TEXT("Turret")},
                                        Choice{"hit", JW_TEXT("Hit")},
                                        Choice{"defeat", JW_TEXT("Defeat")},
                                        Choice{"spring", JW_TEXT("Springboard")},
                                        Choice{"crumble", JW_TEXT("Crumbling")},
                                        Choice{"break", JW_TEXT("A joint breaking")},
                                        Choice{"spawn", JW_TEXT("Spawning")},
                                        Choice{"teleport", JW_TEXT("Teleport")},
                                        Choice{"menu-move", JW_TEXT("Moving in a menu")},
                                        Choice{"menu-pick", JW_TEXT("Choosing in a menu")}};
    return choices;
}

} // namespace rows

using namespace rows;

void Speaker::describe(ObjectRows& table) {
    table.section(JW_TEXT("Sound"));
    addSoundFileRows<Speaker>(table);
}

void Sound::describe(ObjectRows& table) {
    table.section(JW_TEXT("Sound"));
    table.row<&Sound::cue>("for", JW_TEXT("Plays for"), JW_TEXT("What it is the sound of.")).always();
    addSoundFileRows<Sound>(table);
}

} // namespace jw::inline level
