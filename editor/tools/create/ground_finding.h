#pragma once

#include "game/draw/fwd.h"
#include "game/level/level.h"

namespace jw::inline tools {

/// The highest top of a body or of painted ground that an upright line at `x` meets between two heights.
std::optional<double> groundBetween(const Level& level, const Scene& scene, double x, double low, double high);

} // namespace jw::inline tools
