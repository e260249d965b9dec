#include "game/draw/picture_source.h"

#include <algorithm>

namespace jw::inline draw {

int frameAt(const Sprite& sprite, int frameCount, double seconds) {
    const int first = std::clamp(sprite.frame, 0, std::max(frameCount, 1) - 1);
    const int available = std::max(frameCount - first, 1);
    const int playing = sprite.frames > 0 ? std::min(sprite.frames, available) : available;
    const double passed = seconds * sprite.fps + 1e-9;
    if (!(passed >= 1) || !std::isfinite(passed))
        return first;
    return first + static_cast<int>(std::fmod(passed, playing));
}

} // namespace jw::inline draw
