#pragma once

#include "game/draw/picture_source.h"
#include "game/draw/viewport.h"

#include <span>

namespace jw::inline draw {

/// From 0xrrggbb.
constexpr Colour rgb(std::uint32_t value, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
            static_cast<std::uint8_t>(value), alpha};
}
Colour faded(Colour colour, double opacity);
/// From `a` at 0 to `b` at 1.
Colour mixed(Colour a, Colour b, double share);
Colour multiplied(Colour a, Colour b);

/// In device pixels from the top left.
struct PixelPoint {
    float x = 0;
    float y = 0;
};

/// An upright box of whole device pixels, inside the picture; `right` and `bottom` lie outside it.
struct Block {
    std::int16_t left = 0;
    std::int16_t top = 0;
    std::int16_t right = 0;
    std::int16_t bottom = 0;
    Colour colour;
};

struct TextStyle {
    double height = 0.3; ///< Of the font, in the viewport's units.
    Colour colour;
    bool bold = false;
    bool centred = true; ///< Otherwise it starts at the left. It is always centred from top to bottom.
};

struct DrawText {
    std::string text;
    TextStyle style; ///< With its height in device pixels.
};

struct DrawItem {
    enum class Type : std::uint8_t {
        Blocks,  ///< `count` blocks from `first`.
        Polygon, ///< `count` points from `first`, filled by the even-odd rule.
        Line,    ///< Likewise, `width` pixels wide.
        Picture, ///< Three points: where the picture's top left, top right and bottom left lie.
        Pattern, ///< Those three for one copy of a repeating picture, then the polygon that it fills.
        Text,    ///< Two points: the top left and bottom right of its box.
    };
    Type type = Type::Blocks;
    bool smooth = true;
    Colour colour; ///< Of a picture: its tint and opacity.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    float width = 0;
    PictureId picture{};
    std::uint32_t text = 0;
};

/// Where a picture's top left corner lies, and its top and left sides from there.
struct Placement {
    Vec2 corner;
    Vec2 across;
    Vec2 down;

    /// A negative size mirrors it.
    static Placement around(const Pose& centre, Vec2 size);
};

/// What one picture shows, back to front. Things go in by their place in the world, and come out to a painter in
/// device pixels, already culled and clipped. Widths are logical pixels.
class DrawList {
public:
    /// Empties it for a new picture, keeping its memory.
    void begin(const Viewport& viewport, double pixelRatio = 1);
    const Viewport& viewport() const { return viewport_; }
    /// For what follows, such as a layer with parallax. The size must stay the same.
    void setViewport(const Viewport& viewport);
    /// Fades what follows, each shape by itself.
    void setOpacity(double opacity) { opacity_ = opacity; }
    double pixelRatio() const { return ratio_; }
    int width() const { return width_; }
    int height() const { return height_; }

    /// An upright box, snapped to pixels so that neighbours leave no seam, and never less than one pixel.
    void block(const Bounds& bounds, Colour colour);
    void rectangle(const Pose& centre, Vec2 size, Colour colour);
    void roundedRectangle(const Pose& centre, Vec2 size, double radius, Colour colour);
    void polygon(std::span<const Vec2> outline, Colour colour);
    void disc(Vec2 centre, double radius, Colour colour);
    void line(Vec2 from, Vec2 to, Colour colour, double width = 1);
    void line(std::span<const Vec2> points, bool closed, Colour colour, double width = 1);
    void dashes(std::span<const Vec2> points, bool closed, Colour colour, double width = 1);
    void ring(Vec2 centre, double radius, Colour colour, double width = 1);
    void art(Art art, const Pose& centre, Vec2 size, Colour tint = {});
    void picture(PictureId picture, const Placement& placement, Colour tint, bool smooth);
    /// Fills an outline with copies of a picture, one of which lies at `placement`.
    void pattern(PictureId picture, const Placement& placement, std::span<const Vec2> outline, Colour tint,
                 bool smooth);
    /// Plain text, wrapped, and made smaller if it does not fit.
    void text(std::string text, const Bounds& box, const TextStyle& style);

    /// Says that the items so far cover the whole picture, and are the same in any list of this size with this key, so
    /// that a painter may keep them as an image.
    void markBackdrop(int key) { backdrop_ = {items_.size(), key}; }
    struct Backdrop {
        std::size_t items = 0;
        int key = 0;
    };
    const Backdrop& backdrop() const { return backdrop_; }

    std::span<const DrawItem> items() const { return items_; }
    std::span<const PixelPoint> pointsOf(const DrawItem& item) const { return {&points_[item.first], item.count}; }
    std::span<const Block> blocksOf(const DrawItem& item) const { return {&blocks_[item.first], item.count}; }
    const DrawText& textOf(const DrawItem& item) const { return texts_[item.text]; }

private:
    Vec2 toPixels(Vec2 world) const { return {origin_.x + world.x * pixelScale_, origin_.y - world.y * pixelScale_}; }
    Bounds screen(double margin) const { return Bounds{{0, 0}, {1.0 * width_, 1.0 * height_}}.grown(margin); }
    Colour shown(Colour colour) const { return opacity_ < 1 ? faded(colour, opacity_) : colour; }
    bool loadOutline(std::span<const Vec2> outline);
    void addItem(DrawItem item, std::span<const Vec2> pixels);

    Viewport viewport_;
    double ratio_ = 1;
    double opacity_ = 1;
    double pixelScale_ = 1;
    Vec2 origin_;
    int width_ = 0;
    int height_ = 0;
    std::vector<DrawItem> items_;
    std::vector<PixelPoint> points_;
    std::vector<Block> blocks_;
    std::vector<DrawText> texts_;
    Backdrop backdrop_;
    Points scratch_;
};

} // namespace jw::inline draw
