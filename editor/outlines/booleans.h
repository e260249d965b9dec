#pragma once

#include "game/base/math.h"

/// Union and subtraction of outlines, exact to a tenth of a millimetre.
namespace jw::inline outlines {

using Outlines = std::vector<Points>;

/// What any of the outlines covers, as simple counter-clockwise outlines. A level's polygon cannot have a hole, so
/// ground that has one comes back cut into pieces that have none.
Outlines unite(const Outlines& outlines);
/// What `from` covers and `cut` does not, in the same form.
Outlines subtract(const Outlines& from, const Outlines& cut);

} // namespace jw::inline outlines
