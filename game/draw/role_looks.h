#pragma once

#include "game/draw/looks/brush.h"
#include "game/level/level.h"

namespace jw::inline draw {

/// Only what is one rectangle has a role. `active` is as in ZoneState.
std::optional<LookRole> roleOf(const Object& object, bool active);

/// A level's `Look`s: the designer's pictures in place of the built-in ones.
class RoleLooks {
public:
    RoleLooks(const Level& level, PictureSource& pictures);

    bool empty() const { return empty_; }
    /// These return false, and draw nothing, if the level has no look for it. `active` is as in ZoneState.
    bool draw(const Brush& brush, const Object& object, bool active, bool facesLeft) const;
    bool drawShot(const Brush& brush, double radius) const;
    /// For a counter: the role's picture alone, as large as fits in a square with that side.
    bool drawIcon(const Brush& brush, LookRole role, double side) const;

private:
    const Sprite* pictureFor(LookRole role) const { return looks_[static_cast<std::size_t>(role)]; }
    /// `copy` is the size of one copy of the picture, along the axes where it repeats.
    void drawOver(const Brush& brush, Sprite picture, Vec2 size, Vec2 copy, bool mirrored) const;

    PictureSource& pictures_;
    std::array<const Sprite*, lookRoleCount> looks_{};
    bool empty_ = true;
};

} // namespace jw::inline draw
