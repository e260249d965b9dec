#pragma once

#include "tests/support/testing.h"

namespace jw::test {

/// A seeded level whose goal is on a ledge that takes two crates, one on the other. One is on the floor. The other is
/// on a step, or with an odd seed on a thin shelf, which is too far from the ledge to jump from.
inline Level makeStackPuzzle(std::uint64_t seed) {
    Random random(seed);
    const double edge = random.real(-4, -1);
    const double wall = random.real(7, 9);
    const double height = random.real(3.6, 4);
    const bool thin = seed % 2 == 1;
    Level level;
    level.editSettings().left = -10;
    level.editSettings().right = 14;
    level.add(Object::make("hero", {-9, 2}, Player{}));
    level.add(makeBox("floor", BodyType::Static, {2, -0.5}, {24, 1}));
    level.add(thin ? makeBox("shelf", BodyType::Static, {edge - 1.5, 1.4}, {3, 0.2})
                   : makeBox("shelf", BodyType::Static, {edge - 3, 0.525}, {6, 1.05}));
    level.add(makeBox("upper", BodyType::Dynamic, {edge - 1.3, thin ? 2 : 1.55}));
    level.add(makeBox("lower", BodyType::Dynamic, {edge + random.real(1.5, 4), 0.5}));
    level.add(makeBox("ledge", BodyType::Static, {wall + 3, height / 2}, {6, height}));
    level.add(Object::make("goal", {wall + 2, height + 0.5}, Zone{}));
    return level;
}

} // namespace jw::test
