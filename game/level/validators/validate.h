#pragma once

#include "game/base/cancelled.h"
#include "game/level/problem.h"

namespace jw::inline level {

/// Every problem that can be seen in the level's own values, in the order of the file. It reads no files.
Problems validate(const Level& level);
/// Only the errors, which is quicker. A level without any is safe to hand to Box2D.
/// `cancelled` is asked before each object, on several threads at once; once it says so, the rest is left unchecked.
Problems findErrors(const Level& level, const Cancelled& cancelled = {});

} // namespace jw::inline level
