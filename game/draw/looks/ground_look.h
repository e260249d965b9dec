#pragma once

#include "game/base/box_tree.h"
#include "game/draw/clipping.h"
#include "game/draw/looks/sky.h"

#include <array>

namespace jw::inline draw {

/// The ground in one picture. Grass and rims go only on edges that no other piece covers, so that shapes which touch
/// read as one terrain.
class GroundLook {
public:
    GroundLook(DrawList& list, Sky sky) : list_(list), colours_(groundUnder(sky)) {}

    /// Whether the shape is drawn by this class.
    static bool takes(const Body& body, const Shape& shape);
    /// First add every body in view, in drawing order; then draw them in that order.
    void add(Handle handle, const Object& object, const Body& body);
    void draw(Handle handle);

    /// A piece's outline is counter-clockwise, in the world.
    struct Piece {
        Handle handle = Handle::None;
        Bounds bounds;
        Points outline; ///< Empty for an upright box.
        Colour colour;
        bool grassy = false;
        bool icy = false;
    };
    /// One piece with the look of that shape, in place of a body.
    void add(Piece piece, const Body& body, const Shape& shape);

private:
    const std::vector<Stretch>& exposed(const Piece& piece, Vec2 from, Vec2 to);
    bool standsAlone(const Piece& piece);
    void drawPiece(const Piece& piece);
    void drawSpecks(const Piece& piece);
    void drawRim(const Piece& piece, Vec2 from, Vec2 to);
    void drawTop(const Piece& piece, Vec2 left, Vec2 right);

    DrawList& list_;
    GroundColours colours_;
    std::vector<Piece> pieces_;
    std::size_t next_ = 0;
    BoxTree tree_; ///< Empty if there are too many pieces for their edges to be trimmed.
    std::vector<Stretch> covered_;
    std::vector<Stretch> open_;
    std::int64_t effort_ = 0;
};

} // namespace jw::inline draw
