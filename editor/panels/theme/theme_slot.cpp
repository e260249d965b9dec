#include "editor/panels/theme/theme_slot.h"

#include "game/audio/cues.h"
#include "game/level/edits/references.h"
#include "game/level/properties/property.h"
#include "game/project/file_system.h"
#include "game/project/inheritance.h"
#include <algorithm>

namespace jw::inline panels {

std::vector<ThemeSlot> ThemeSlot::allOf(Kind kind) {
    std::vector<ThemeSlot> all;
    for (std::size_t i = 0; i < (kind == Kind::Sound ? soundCueCount : lookRoleCount); ++i)
        all.push_back(kind == Kind::Sound ? ThemeSlot(static_cast<SoundCue>(i)) : ThemeSlot(static_cast<LookRole>(i)));
    return all;
}

bool ThemeSlot::isMusic() const { return cue() && audio::isMusic(*cue()); }

const char* ThemeSlot::label() const {
    const std::size_t place = std::visit([](auto value) { return static_cast<std::size_t>(value); }, what_);
    return findProperty(Object::of(cue() ? Kind::Sound : Kind::Look), "for")->choices[place].label;
}

Handles ThemeSlot::handlesIn(const Level& level) const {
    Handles found = level.ofKind(cue() ? Kind::Sound : Kind::Look);
    std::erase_if(found, [&](Handle handle) {
        return cue() ? level[handle].as<Sound>()->cue != *cue() : level[handle].as<Look>()->role != *role();
    });
    return found;
}

bool ThemeSlot::isInheritedIn(const Level& level) const {
    const Handles handles = handlesIn(level);
    return !handles.empty() && isInherited(level, handles.front());
}

Sound ThemeSlot::builtIn() const {
    return {*cue(), isMusic() ? std::string()
                              : std::string(shippedPrefix).append("sounds/").append(cueName(*cue())).append(".wav")};
}

std::vector<Sound> ThemeSlot::soundsIn(const Level& level) const {
    std::vector<Sound> sounds;
    for (const Handle handle : handlesIn(level))
        sounds.push_back(*level[handle].as<Sound>());
    return sounds.empty() ? std::vector{builtIn()} : sounds;
}

std::vector<std::string> ThemeSlot::filesIn(const Level& level) const {
    std::vector<std::string> files;
    for (const Handle handle : handlesIn(level))
        forEachFile(level[handle], [&](const std::string& file) {
            if (!cue() || file != builtIn().file)
                files.push_back(file);
        });
    return files;
}

bool ThemeSlot::isSilentIn(const Level& level) const {
    return cue() && std::ranges::all_of(soundsIn(level), [](const Sound& sound) { return sound.file.empty(); });
}

void ThemeSlot::replace(EditBuilder& edit, const std::vector<Object::Data>& wanted) const {
    // What is inherited gives way by itself.
    const Handles own = isInheritedIn(edit.level()) ? Handles() : handlesIn(edit.level());
    for (std::size_t i = 0; i < std::max(own.size(), wanted.size()); ++i) {
        if (i >= wanted.size()) {
            edit.remove(own[i]);
        } else if (i < own.size()) {
            edit.change(own[i]).data = wanted[i];
        } else {
            Object added;
            added.data = wanted[i];
            added.id = randomIdFor(added);
            edit.add(std::move(added));
        }
    }
}

void ThemeSlot::setFiles(EditBuilder& edit, const std::vector<std::string>& sounds) const {
    const double volume = soundsIn(edit.level()).front().volume;
    std::vector<Object::Data> wanted;
    wanted.reserve(sounds.size());
    for (const std::string& file : sounds)
        wanted.emplace_back(Sound{*cue(), file, volume});
    replace(edit, wanted);
}

void ThemeSlot::setVolume(EditBuilder& edit, double volume) const {
    std::vector<Object::Data> wanted;
    for (const Sound& sound : soundsIn(edit.level()))
        wanted.emplace_back(Sound{sound.cue, sound.file, volume});
    replace(edit, wanted);
}

void ThemeSlot::setPicture(EditBuilder& edit, Sprite picture) const {
    replace(edit, {Look{*role(), std::move(picture)}});
}

void ThemeSlot::useBuiltIn(EditBuilder& edit, bool overProject) const {
    if (!overProject)
        replace(edit, {});
    else if (cue())
        replace(edit, {builtIn()});
    else
        setPicture(edit, {});
}

} // namespace jw::inline panels
