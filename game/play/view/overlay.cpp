#include "game/play/view/overlay.h"

#include "game/draw/triangle_batches.h"

namespace jw::inline play {

Viewport overlaySpace(Vec2 size) {
    const double scale = std::clamp(std::min(size.y / 720, size.x / 960), 0.8, 4.0);
    return {size / (2 * scale), scale, size};
}

double lineWidth(const Words& words, std::string_view text, double height, bool bold) {
    return words.width(text.substr(0, longestShownText), height, bold) * 1.04 + 4;
}

Vec2 wrappedSize(const Words& words, std::string_view text, double height, bool bold, double width) {
    Vec2 size;
    for (text = text.substr(0, longestShownText); !text.empty();) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const double line = lineWidth(words, text.substr(0, end), height, bold);
        // Words leave the end of a line ragged. The spacing suits scripts with tall lines, such as Arabic.
        const double lines = line <= width ? 1 : std::ceil(line * 1.1 / std::max(width, 1.0));
        size = {std::max(size.x, std::min(line, width)), size.y + lines * height * 1.45};
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return size;
}

} // namespace jw::inline play
