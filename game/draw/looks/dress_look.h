#pragma once

#include "game/draw/looks/brush.h"
#include "game/level/level.h"

#include <map>

namespace jw::inline draw {

/// The bodies of one picture that a material dresses: its inner tile fills their shapes, and its top edge's tile runs
/// along each side that faces up.
class DressLook {
public:
    DressLook(const Level& level, PictureSource& pictures) : level_(level), pictures_(pictures) {}

    /// Whether the body names a material that has art.
    bool takes(const Body& body) { return !body.material.empty() && clothOf(body.material); }
    /// One that it takes. The brush stands where the body is now.
    void draw(const Brush& brush, const Object& object, const Body& body);

    /// A tile, as a rule shows it.
    struct Patch {
        Picture picture;
        bool flipX = false;
        bool flipY = false;
    };
    struct Cloth {
        Patch fill;
        Patch top;
        bool dual = false; ///< The edge runs through the middle of its tile.
        /// Of the first terrain that has the material, so that the two line up.
        Vec2 origin;
        Vec2 cell{1, 1};
    };

private:
    const std::optional<Cloth>& clothOf(const std::string& id);

    const Level& level_;
    PictureSource& pictures_;
    std::map<std::string, std::optional<Cloth>> cloths_;
};

} // namespace jw::inline draw
