#pragma once

#include "editor/formats/export/claims.h"

/// What several formats carry, since they share the code that works it out.
namespace jw::inline formats {

/// What every export for an engine carries: rigid bodies, flat pictures, and what only arranges a level.
std::span<const Claim> commonClaims();
/// Of the objects that a format without rules marks with their footprintOf().
std::span<const Claim> footprintClaims();
/// Of all ten types, as Box2D 2.3 has them.
std::span<const Claim> box2dJointClaims();
inline constexpr std::string_view bodyElements = "body box crate platform gate";
inline constexpr std::string_view shapeElements = "rect circle polygon chain";
inline constexpr std::string_view zoneElements = "goal hazard checkpoint pickup trigger plate ladder wind";
inline constexpr std::string_view categoryKeys =
    "category-1 category-2 category-3 category-4 category-5 category-6 category-7 category-8 category-9 category-10 "
    "category-11 category-12 category-13 category-14 category-15 category-16";
/// What timelineOf() works out.
inline constexpr std::string_view pathKeys =
    "travel-x travel-y via speed wait phase paused mode=return,swing,loop,once easing=linear,smooth";

} // namespace jw::inline formats
