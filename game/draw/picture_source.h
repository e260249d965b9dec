#pragma once

#include "game/draw/looks/art.h"
#include "game/level/tiles/tilesets.h"

#include <span>

namespace jw::inline draw {

/// Names one upright picture: a piece of art, a sprite's frame or a tile. The first ids are those of Art.
enum class PictureId : std::uint32_t {};
constexpr PictureId pictureOf(Art art) { return static_cast<PictureId>(art); }
constexpr bool isArt(PictureId id) { return id < pictureOf(Art::Count); }

struct Picture {
    PictureId id = pictureOf(Art::Missing);
    int width = 32; ///< In pixels.
    int height = 32;
    Colour average{0xd0, 0x60, 0xc0, 0xff}; ///< Stands for it when it is too small to see.

    bool missing() const { return id == pictureOf(Art::Missing); }
};

/// Finds the pictures that a level names. What cannot be found is the placeholder.
class PictureSource {
public:
    virtual ~PictureSource() = default;
    /// How many frames the sprite's region or grid has, before `frame` and `frames` choose among them; at least 1.
    virtual int frameCount(const Sprite& sprite) = 0;
    /// One of those.
    virtual Picture frame(const Sprite& sprite, int index) = 0;
    /// The milliseconds of each of those, if its file gives them; otherwise empty.
    virtual std::span<const int> frameTimes(const Sprite&) { return {}; }

    /// A part of an image file.
    Picture part(const TilePicture& tile);
};

/// A frame with a time of its own that is this long lasts one beat of the sprite's `fps`.
inline constexpr int millisecondsPerBeat = 100;

/// Which frame the sprite shows at that time, out of `frameCount`. `times` is empty, or has one above 0 for each.
int frameAt(const Sprite& sprite, int frameCount, double seconds, std::span<const int> times = {});

} // namespace jw::inline draw
