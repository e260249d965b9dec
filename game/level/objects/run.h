#pragma once

#include "game/base/math.h"
#include "game/level/objects/extras.h"

#include <optional>

namespace jw::inline level {

enum class Expectation : std::uint8_t { Won, Death, Alive };

/// One pull with the mouse. It takes hold of the dynamic body under the first point, then follows a point a tick.
struct Drag {
    int tick = 0; ///< How many ticks have passed before it starts.
    Points points;
    Foreign foreign;
    bool operator==(const Drag&) const = default;
};

/// A recorded playthrough, kept as a test.
struct Run {
    std::string input; ///< An input script.
    Expectation expect = Expectation::Won;
    std::vector<std::string> collect;
    std::optional<double> within;
    std::optional<double> startX;
    std::optional<double> startY;
    std::vector<std::string> abilities; ///< Held from the start, by their names.
    std::vector<Drag> drags;
    Points trail;       ///< Where the player was at even intervals when it was kept, to find where it now goes wrong.
    int trailStep = 15; ///< Ticks between the points of `trail`, the first being at tick 0.
    static void describe(ObjectRows& table);
    bool operator==(const Run&) const = default;
};

} // namespace jw::inline level
