#include "game/base/elementary.h"

#include "game/base/math.h"

#include <algorithm>
#include <cfloat>

static_assert(FLT_EVAL_METHOD == 0, "Play needs arithmetic without excess precision: on x86, -msse2 -mfpmath=sse");

namespace jw::inline base {
namespace {

/// A number of about 106 bits: the sum of two, of which `high` is the nearest double.
struct Wide {
    double high;
    double low = 0;

    static constexpr Wide sum(double a, double b) {
        const double high = a + b;
        const double fromB = high - a;
        return {high, (a - (high - fromB)) + (b - fromB)};
    }
    /// Halves of 26 bits multiply exactly.
    static constexpr Wide product(double a, double b) {
        const auto upperHalf = [](double x) { return x * 0x8000001p0 - (x * 0x8000001p0 - x); };
        const double a1 = upperHalf(a);
        const double b1 = upperHalf(b);
        return {a * b, (a1 * b1 - a * b) + a1 * (b - b1) + (a - a1) * b1 + (a - a1) * (b - b1)};
    }
    static constexpr Wide inverse(double x) {
        const Wide one = product(1 / x, x);
        return {1 / x, (1 - one.high - one.low) / x};
    }
    constexpr Wide operator-() const { return {-high, -low}; }
    constexpr Wide operator+(Wide b) const {
        const Wide rough = sum(high, b.high);
        return sum(rough.high, rough.low + (low + b.low));
    }
    /// Its `high` is the nearest double only after a sum.
    constexpr Wide operator*(Wide b) const {
        const Wide rough = product(high, b.high);
        return {rough.high, rough.low + (high * b.low + low * b.high)};
    }
};

constexpr double inverseFactorial(int n) {
    double factorial = 1;
    for (int i = 2; i <= n; ++i)
        factorial *= i;
    return 1 / factorial;
}

/// 1/First! - z/(First + 2)! + z^2/(First + 4)! - ..., as far as Last.
template <int First, int Last> double taylorTail(double z) {
    constexpr double term = inverseFactorial(First);
    if constexpr (First == Last)
        return term;
    else
        return term - z * taylorTail<First + 2, Last>(z);
}

/// An angle as a number of quarter turns, and a rest of at most half of one.
struct QuarterTurns {
    int count;
    Wide rest;

    explicit QuarterTurns(double radians) : count(0), rest{radians} {
        if (std::abs(radians) <= pi / 4)
            return;
        const double angle = std::abs(radians) < 0x1p20 ? radians : std::fmod(radians, 2 * pi);
        if (std::isnan(angle)) {
            rest = {angle};
            return;
        }
        count = static_cast<int>(angle * (2 / pi) + (angle < 0 ? -0.5 : 0.5));
        // Pi/2 in three pieces. The first two have 33 bits, so their products are exact.
        rest =
            Wide::sum(angle - count * 0x1.921fb544p0, -count * 0x1.0b4611a6p-34) + Wide{-count * 0x1.3198a2e037073p-69};
    }

    template <class Real> SinCos<Real> turn(Real sin, Real cos) const {
        const SinCos<Real> odd = (count & 1) != 0 ? SinCos<Real>{cos, -sin} : SinCos<Real>{sin, cos};
        return (count & 2) != 0 ? SinCos<Real>{-odd.sin, -odd.cos} : odd;
    }
};

SinCos<Wide> wideSinCos(double radians) {
    constexpr Wide sixth = Wide::inverse(6);
    constexpr Wide twentyFourth = Wide::inverse(24);
    const QuarterTurns angle(radians);
    const Wide x = angle.rest;
    const Wide z = x * x;
    return angle.turn(x + x * z * (-sixth + Wide{z.high * taylorTail<5, 19>(z.high)}),
                      Wide{1} + z * (Wide{-0.5} + z * (twentyFourth + Wide{-z.high * taylorTail<6, 20>(z.high)})));
}

} // namespace

SinCos<double> sinCos(double radians) {
    const SinCos<Wide> wide = wideSinCos(radians);
    return {wide.sin.high, wide.cos.high};
}

SinCos<float> sinCos(float radians) {
    if (radians == 0)
        return {radians, 1};
    const QuarterTurns angle(radians);
    const double x = angle.rest.high;
    return angle.turn(static_cast<float>(x * taylorTail<1, 11>(x * x)), static_cast<float>(taylorTail<0, 12>(x * x)));
}

double arcTangent(double y, double x) {
    if (std::isnan(x) || std::isnan(y))
        return x + y;
    if (std::isinf(x) || std::isinf(y))
        return arcTangent(std::copysign(std::isinf(y) ? 1 : 0, y), std::copysign(std::isinf(x) ? 1 : 0, x));
    const double up = std::abs(y);
    double angle = up > std::abs(x) ? pi / 2 : std::signbit(x) ? pi : 0;
    if (x == 0 || y == 0)
        return std::copysign(angle, y);
    const int size = std::ilogb(std::max(up, std::abs(x)));
    const Vec2 v{std::scalbn(x, -size), std::scalbn(up, -size)};
    // From the nearest axis. Each round adds the tangent of what is missing, and so cubes the error.
    for (int round = 0; round < 5; ++round) {
        const SinCos<Wide> guess = wideSinCos(angle);
        angle += (guess.cos * Wide{v.y} + guess.sin * Wide{-v.x}).high / dot(v, {guess.cos.high, guess.sin.high});
    }
    return std::copysign(angle, y);
}

double exponential(double x) {
    if (std::isnan(x))
        return x;
    const double bounded = std::clamp(x, -800.0, 800.0);
    const double doublings = std::round(bounded * 0x1.71547652b82fep0);
    // The logarithm of 2, in two pieces.
    const double rest = bounded - doublings * 0x1.62e42feep-1 - doublings * 0x1.a39ef35793c76p-33;
    const double z = -rest * rest;
    return std::scalbn(1 + (rest * taylorTail<1, 13>(z) - z * taylorTail<2, 14>(z)), static_cast<int>(doublings));
}

} // namespace jw::inline base
