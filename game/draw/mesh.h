#pragma once

#include "game/draw/draw_list.h"

namespace jw::inline draw {

/// A corner of a triangle. `cover` falls to 0 across the fringe that smooths an edge.
struct MeshPoint {
    PixelPoint at;
    float cover = 1;
};
/// Three points a triangle.
using Mesh = std::vector<MeshPoint>;

/// Triangles that cover any outline by the even-odd rule.
void addFill(Mesh& mesh, std::span<const PixelPoint> outline);
/// A thin strip round the outside of an outline, fading outwards.
void addFringe(Mesh& mesh, std::span<const PixelPoint> outline);
/// A line with smooth sides.
void addStroke(Mesh& mesh, std::span<const PixelPoint> points, bool closed, float width);

} // namespace jw::inline draw
