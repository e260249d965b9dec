#pragma once

#include "game/base/math.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace jw::inline base {

/// A 64-bit hash of the values that it is given, in turn. Not for secrets.
class Digest {
public:
    Digest() = default;
    /// Goes on from an earlier digest's value.
    constexpr explicit Digest(std::uint64_t value) : value_(value) {}

    template <class... Values> Digest& add(const Values&... values) {
        (addOne(values), ...);
        return *this;
    }
    /// Numbers in one cell of a grid give the same value. The grid is off the round numbers that levels are built on.
    Digest& addRounded(double number, double cell) {
        const double index = std::floor(number / cell + 0.3183);
        return add(std::abs(index) < 1e15 ? static_cast<std::int64_t>(index) : 0);
    }
    Digest& addRounded(Vec2 point, double cell) { return addRounded(point.x, cell).addRounded(point.y, cell); }
    constexpr std::uint64_t value() const { return value_; }

private:
    template <class T> void addOne(const T& value) {
        if constexpr (std::is_floating_point_v<T>)
            mix(std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0)); // Adding 0 makes -0 into 0.
        else
            mix(static_cast<std::uint64_t>(value));
    }
    void addOne(const Vec2& value) { add(value.x, value.y); }
    void addOne(const std::optional<double>& value) { add(value.has_value(), value.value_or(0)); }
    template <class T> void addOne(const std::vector<T>& values) {
        add(values.size());
        for (const T& value : values)
            addOne(value);
    }
    void mix(std::uint64_t word) {
        value_ = (value_ ^ word) * 0x9e3779b97f4a7c15;
        value_ = (value_ ^ (value_ >> 29)) * 0xbf58476d1ce4e5b9;
        value_ ^= value_ >> 32;
    }

    std::uint64_t value_ = 0x6a09e667f3bcc908;
};

} // namespace jw::inline base
