#include "game/audio/cues.h"

#include "game/level/properties/property.h"

namespace jw::inline audio {

std::string_view cueName(SoundCue cue) {
    return findProperty(Object::of(Kind::Sound), "for")->choices[static_cast<std::size_t>(cue)].key;
}

std::string builtInSound(SoundCue cue) {
    return isMusic(cue) ? std::string() : ":/sounds/" + std::string(cueName(cue)) + ".wav";
}

std::vector<std::string> builtInSoundsOf(const Level& level) {
    std::array<bool, soundCueCount> replaced{};
    for (const Handle handle : level.ofKind(Kind::Sound))
        replaced[static_cast<std::size_t>(level[handle].as<Sound>()->cue)] = true;
    std::vector<std::string> files;
    for (std::size_t i = 0; i < soundCueCount; ++i) {
        if (const auto cue = static_cast<SoundCue>(i); !replaced[i] && !isMusic(cue))
            files.push_back(builtInSound(cue));
    }
    return files;
}

std::optional<SoundCue> cueOf(const Event& event, const Level& level) {
    const Object* object = level.contains(event.object) ? &level[event.object] : nullptr;
    const Zone* zone = object ? object->as<Zone>() : nullptr;
    const auto only = [](bool heard, SoundCue cue) { return heard ? std::optional(cue) : std::nullopt; };
    const bool lever = isZoneOf(object, ZoneType::Lever);
    switch (event.type) {
    case EventType::Jump: return SoundCue::Jump;
    case EventType::Land: return SoundCue::Land;
    case EventType::Death: return SoundCue::Death;
    case EventType::Respawn: return SoundCue::Respawn;
    case EventType::Pickup: return zone && zone->gives != Ability::None ? SoundCue::Ability : SoundCue::Pickup;
    case EventType::Checkpoint: return SoundCue::Checkpoint;
    case EventType::Trigger: return only(lever || isZoneOf(object, ZoneType::Plate), SoundCue::Switch);
    case EventType::Release: return only(lever, SoundCue::Switch);
    case EventType::Won: return SoundCue::Won;
    case EventType::Break: return SoundCue::Break;
    case EventType::Shot: return SoundCue::Shot;
    case EventType::Hit: return SoundCue::Hit;
    case EventType::Defeat: return SoundCue::Defeat;
    case EventType::Spring: return SoundCue::Spring;
    case EventType::Crumble: return SoundCue::Crumble;
    case EventType::Door:
        return isZoneOf(object, ZoneType::Goal) ? SoundCue::Won : only(!zone || !zone->seamless, SoundCue::Door);
    case EventType::Dash: return SoundCue::Dash;
    case EventType::Hurt: return SoundCue::Hurt;
    case EventType::Key: return SoundCue::Key;
    case EventType::Unlock: return SoundCue::Unlock;
    case EventType::TurretShot: return SoundCue::Turret;
    case EventType::Spawn: return SoundCue::Spawn;
    case EventType::Teleport: return SoundCue::Teleport;
    case EventType::Sound: break;
    }
    return std::nullopt;
}

bool isThePlayers(SoundCue cue) {
    switch (cue) {
    case SoundCue::Switch:
    case SoundCue::Turret:
    case SoundCue::Hit:
    case SoundCue::Defeat:
    case SoundCue::Crumble:
    case SoundCue::Break:
    case SoundCue::Spawn: return false;
    default: return true;
    }
}

} // namespace jw::inline audio
