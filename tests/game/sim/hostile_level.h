#pragma once

#include "tests/support/testing.h"

namespace jw::test {

/// Slivers, near-duplicate points, far and tiny shapes, the ends of every range, and tangled joints.
Level hostileLevel(Random& random);

} // namespace jw::test
