#pragma once

#include "game/draw/mesh.h"

namespace jw::inline draw {

/// Where a picture lies in a texture, in shares of that from its top left.
struct TextureSlot {
    std::uint32_t texture = 0; ///< 0 is none.
    float left = 0;
    float top = 0;
    float right = 1;
    float bottom = 1;
    bool onPage = false; ///< It shares the texture, which is white at `whitePoint` on both axes.

    static constexpr float whitePoint = 0.001F;
};

/// A painter's textures, with premultiplied alpha.
class Textures {
public:
    virtual ~Textures() = default;

    /// For showing at about that many pixels. One that repeats has a texture to itself.
    virtual TextureSlot pictureSlot(PictureId picture, Vec2 pixels, bool repeats) = 0;
    /// In white, laid out in a box of that many whole pixels.
    virtual TextureSlot textSlot(const DrawText& text, Vec2 box) = 0;
};

/// A draw list as triangles, in as few batches as their textures allow: what OpenGL and WebGL are given.
class TriangleBatches {
public:
    struct Vertex {
        PixelPoint at;
        float u;
        float v;
        Colour colour; ///< Premultiplied.
    };
    /// It ends where the next begins.
    struct Batch {
        std::uint32_t first;
        std::uint32_t texture; ///< 0 for plain colours.
        bool smooth;
        bool blended;
        bool onPage;
    };

    /// Starts afresh, keeping its memory.
    void build(const DrawList& list, Textures& textures);
    std::span<const Vertex> vertices() const { return vertices_; }
    std::span<const Batch> batches() const { return batches_; }

private:
    void addItem(const DrawList& list, const DrawItem& item, Textures& textures);
    void addText(const DrawText& text, std::span<const PixelPoint> corners, Textures& textures);
    void addPicture(const TextureSlot& slot, std::span<const PixelPoint> corners, Colour tint, bool smooth);
    void addPattern(const TextureSlot& slot, std::span<const PixelPoint> points, Colour tint, bool smooth);
    /// `fringed` says that the mesh has points that are not wholly covered.
    void addSolid(Colour colour, bool fringed);
    void useTexture(const TextureSlot& slot, bool smooth, bool blended = true);

    Mesh mesh_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

/// How many pixels long the sides of a picture or pattern item are.
Vec2 sideLengths(std::span<const PixelPoint> corners);
/// The side, in pixels, at which the art is drawn from its vectors to be shown that large.
int artSide(double pixels);
/// In bytes. No box on a screen shows more of a text.
inline constexpr std::size_t longestShownText = 4000;
/// Whether a line item ends where it began.
bool isLoop(std::span<const PixelPoint> points);

} // namespace jw::inline draw
