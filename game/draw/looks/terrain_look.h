#pragma once

#include "game/draw/looks/brush.h"
#include "game/draw/looks/ground_look.h"
#include "game/level/tiles/ground.h"

namespace jw::inline draw {

/// The colour that stands for a material without art.
Colour colourOf(const Material& material, Sky sky);

/// One terrain in one picture.
class TerrainLook {
public:
    TerrainLook(DrawList& list, PictureSource& pictures, const Level& level, Handle handle);

    /// Gives its earth and ice to the look that trims them together with the bodies that they touch.
    void addTo(GroundLook& ground) const;
    void draw(GroundLook& ground, double seconds) const;

private:
    const Material* materialAt(int place) const;
    bool hasArt(int place) const;
    void drawFromAfar() const;
    /// Carries a wall of decoration on behind cells that are partly open, so that no sky shows in a cave.
    void drawBehind(const CellSpan& span) const;
    void drawBackdrop(const CellSpan& span, Colour colour) const;
    void drawSpan(const CellSpan& span, const Material& material, double seconds) const;
    /// A ladder, a hazard, or a slope that is no earth.
    void drawCell(CellPlace place, const Cell& cell, const Material& material, double seconds) const;

    DrawList& list_;
    PictureSource& pictures_;
    const Level& level_;
    Handle handle_;
    Sky sky_;
    Ground ground_;
    std::vector<const Material*> materials_;
    std::vector<std::optional<Colour>> artColours_; ///< Of the materials whose art can be shown.
    CellRect view_;
    bool tiny_;
};

} // namespace jw::inline draw
