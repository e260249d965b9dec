#pragma once

#include "game/level/edits/edit_builder.h"

#include <variant>

namespace jw::inline panels {

/// One thing whose sound or picture a level may choose. Those of a level with several `Sound`s for a cue are all its.
class ThemeSlot {
public:
    explicit ThemeSlot(std::variant<SoundCue, LookRole> what) : what_(what) {}
    /// Of Kind::Sound or Kind::Look.
    static std::vector<ThemeSlot> allOf(Kind kind);

    /// One of the two is null.
    const SoundCue* cue() const { return std::get_if<SoundCue>(&what_); }
    const LookRole* role() const { return std::get_if<LookRole>(&what_); }
    bool isMusic() const;
    /// Translatable.
    const char* label() const;

    Handles handlesIn(const Level& level) const;
    bool isInheritedIn(const Level& level) const;
    /// What plays for a cue: the level's, or else the built-in one under the path that ships it.
    std::vector<Sound> soundsIn(const Level& level) const;
    /// The stored paths of the designer's files; none for silence and for what is built in.
    std::vector<std::string> filesIn(const Level& level) const;
    bool isSilentIn(const Level& level) const;

    /// These make the slot the level's own, whatever it inherits.
    void setFiles(EditBuilder& edit, const std::vector<std::string>& sounds) const;
    void setVolume(EditBuilder& edit, double volume) const;
    void setPicture(EditBuilder& edit, Sprite picture) const;
    /// `overProject` is whether the project has one, which would otherwise take the place.
    void useBuiltIn(EditBuilder& edit, bool overProject) const;

private:
    Sound builtIn() const;
    void replace(EditBuilder& edit, const std::vector<Object::Data>& wanted) const;

    std::variant<SoundCue, LookRole> what_;
};

} // namespace jw::inline panels
