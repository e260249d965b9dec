#include "game/base/math.h"

#include "game/base/elementary.h"

namespace jw::inline base {

Vec2 rotated(Vec2 v, double degrees) {
    const double turn = std::fmod(degrees, 360);
    if (turn == 0)
        return v;
    if (turn == 90 || turn == -270)
        return {-v.y, v.x};
    if (turn == 180 || turn == -180)
        return -v;
    if (turn == 270 || turn == -90)
        return {v.y, -v.x};
    const auto [sine, cosine] = sinCos(toRadians(turn));
    return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

} // namespace jw::inline base
