#pragma once

#include "tests/support/testing.h"

#include <algorithm>
#include <string>
#include <vector>

namespace jw::test {

struct CourseOptions {
    int laps = 1;        ///< Each is about 100 m, with 15 jumps, two ferries and a lift.
    int crates = 0;      ///< Light, loose ones, in a pile on each ledge. At most 36 for each lap.
    bool broken = false; ///< One gap is far wider than any jump.
};

/// A seeded obstacle course for the default player. It can be won by construction: no gap takes more than 85% of a
/// running jump, worked out on paper; every mover comes to rest half a metre from the ledges that it serves; and each
/// pile of crates can be hopped over, with room to stand on both sides. course_test.cpp wins them so, with no search.
inline Level makeCourse(std::uint64_t seed, const CourseOptions& options = {}) {
    Random random(seed);
    Level level;
    std::vector<Bounds> ledges;
    Vec2 end{0, 0};
    const auto name = [&](const char* stem) { return stem + std::to_string(level.size()); };
    const auto addLedge = [&](Vec2 step, double width) {
        const Vec2 start = end + step;
        end = start + Vec2{width, 0};
        ledges.push_back({start, end});
        level.add(makeBox(name("ledge"), BodyType::Static, (start + end) / 2 - Vec2{0, 0.5}, {width, 1}));
    };
    const auto addMover = [&](Vec2 travel) {
        Object mover = makeBox(name("mover"), BodyType::Kinematic, end + Vec2{1.5, -0.125}, {2, 0.25});
        *mover.path() = {.travel = travel, .speed = random.real(1.5, 3), .wait = 0.3, .phase = random.real(0, 1)};
        level.add(std::move(mover));
        addLedge(travel + Vec2{3, 0}, random.real(2.5, 4));
    };

    level.add(Object::make("hero", {1, 0.4}, Player{}));
    addLedge({}, 4);
    const int brokenGap = random.integer(0, 9 * options.laps - 1);
    for (int lap = 0, gaps = 0; lap < options.laps; ++lap) {
        std::string parts = "jjjjjjjjjffl";
        for (std::size_t i = parts.size() - 1; i > 0; --i)
            std::swap(parts[i], parts[static_cast<std::size_t>(random.integer(0, static_cast<int>(i)))]);
        for (const char part : parts) {
            if (part == 'f') {
                addMover({random.real(6, 8), 0});
            } else if (part == 'l') {
                addMover({0, random.real(3.5, 5)});
            } else {
                const double rise = random.real(-1.8, 1.5);
                const double reach = 5 * (std::sqrt(2 * 2.2 / 20) + std::sqrt(2 * (2.2 - rise) / 20));
                const double gap = reach * random.real(0.5, 0.85);
                addLedge({gaps++ == brokenGap && options.broken ? 12 : gap, rise}, random.real(2, 4));
            }
        }
    }
    level.add(Object::make("goal", end + Vec2{-0.7, 0.5}, Zone{}));
    const int piles = static_cast<int>(ledges.size()) - 1;
    for (int pile = 0; pile < std::min(piles, options.crates); ++pile) {
        constexpr double pitch = 0.6;
        const Bounds& ledge = ledges[1 + static_cast<std::size_t>(pile)];
        const int columns = ledge.size().x < 1.3 + 2 * pitch ? 1 : 2;
        const double left = random.real(ledge.min.x + 0.6, ledge.max.x - 0.7 - columns * pitch);
        for (int i = 0; pile + i * piles < options.crates; ++i) {
            const int storey = i / columns;
            const double side = random.real(0.4, 0.55);
            const Vec2 place{left + (i % columns + 0.5) * pitch + random.real(-0.02, 0.02),
                             ledge.min.y + (storey + 0.5) * pitch};
            level.add(makeBox(name("crate"), BodyType::Dynamic, place, {side, side}));
        }
    }
    return level;
}

} // namespace jw::test
