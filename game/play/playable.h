#pragma once

#include "game/draw/draw_list.h"
#include "game/play/play_input.h"

namespace jw::inline play {

/// What a host feeds and paints: a whole Game, or the editor's bare GameLoop. For each picture the host calls
/// setPads(), frame(), and then draw(). Places on the screen are logical pixels from the top left.
class Playable {
public:
    virtual ~Playable() = default;

    virtual void pressKey(const KeyCode& key, bool repeated = false) = 0;
    virtual void releaseKey(const KeyCode& key) = 0;
    /// Whether the key does something now, so that the host keeps it from its shortcuts, or from scrolling the page.
    virtual bool usesKey(const KeyCode& key) const = 0;
    /// All that are plugged in.
    virtual void setPads(std::span<const Pad> pads) = 0;

    /// The id of the mouse among the pointers. Any other is a finger's.
    static constexpr int mouse = -1;
    virtual void pressPointer(int id, Vec2 screen) = 0;
    /// Also for a mouse whose button is up.
    virtual void movePointer(int id, Vec2 screen) = 0;
    virtual void liftPointer(int id) = 0;
    /// The wheel has turned by that many notches, towards the user if above 0.
    virtual void turnWheel(double /*notches*/) {}
    /// Lets go of all keys and pointers, as when the focus goes.
    virtual void releaseAll() = 0;

    /// Nobody can see it, until the next frame(). That time does not count; a Game also saves and pauses.
    virtual void hide() = 0;
    /// Lets the time pass that the clock has counted since the last call.
    virtual void frame() = 0;
    /// Whether a picture would show the run, and not only the wait for it.
    virtual bool hasFrame() const = 0;
    /// That of the level which is shown. Ask again for each picture.
    virtual const std::string& folder() const = 0;
    /// The image files of the levels behind near doors, for the host to decode in time. Paths are absolute.
    virtual std::vector<std::string> takeImagesAhead() = 0;
    /// `size` is in logical pixels, and `pictures` are those of folder().
    virtual const DrawList& draw(Vec2 size, double pixelRatio, PictureSource& pictures) = 0;
};

} // namespace jw::inline play
