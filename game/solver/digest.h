#pragma once

#include "game/level/level.h"

namespace jw::solver {

/// A 64-bit key for a sequence of values.
struct Digest {
    std::uint64_t value = 0x243f6a8885a308d3;

    Digest& add(std::uint64_t word) {
        value = (value ^ word) * 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 29)) * 0xbf58476d1ce4e5b9;
        value ^= value >> 32;
        return *this;
    }
    Digest& add(Handle handle) { return add(indexOf(handle)); }
    /// Numbers in one cell of a grid give the same key. The grid is off the round numbers that levels are built on.
    Digest& add(double number, double cell) {
        const double index = std::floor(number / cell + 0.3183);
        return add(std::abs(index) < 1e15 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(index)) : 0);
    }
    Digest& add(Vec2 point, double cell) { return add(point.x, cell).add(point.y, cell); }
};

} // namespace jw::solver
