#include "game/draw/picture_source.h"

#include <algorithm>
#include <numeric>

namespace jw::inline draw {

Picture PictureSource::part(const TilePicture& tile) {
    if (tile.image.empty())
        return {};
    return frame({.image = std::string(tile.image), .crop = tile.crop, .transparent = tile.transparent}, 0);
}

int frameAt(const Sprite& sprite, int frameCount, double seconds, std::span<const int> times) {
    const int first = std::clamp(sprite.frame, 0, std::max(frameCount, 1) - 1);
    const int available = std::max(frameCount - first, 1);
    const int playing = sprite.frames > 0 ? std::min(sprite.frames, available) : available;
    const double passed = seconds * sprite.fps + 1e-9;
    if (!(passed > 0) || !std::isfinite(passed * millisecondsPerBeat))
        return first;
    if (times.empty())
        return first + static_cast<int>(std::fmod(passed, playing));
    times = times.subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(playing));
    double left = std::fmod(passed * millisecondsPerBeat, std::accumulate(times.begin(), times.end(), 0.0));
    const auto shown =
        std::ranges::find_if(times.first(times.size() - 1), [&](int time) { return (left -= time) < 0; });
    return first + static_cast<int>(shown - times.begin());
}

} // namespace jw::inline draw
