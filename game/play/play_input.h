#pragma once

#include "game/draw/viewport.h"
#include "game/play/keys.h"

#include <map>
#include <set>

namespace jw::inline play {

/// One gamepad at one moment. Its buttons go by place, whatever is printed on them.
struct Pad {
    Vec2 stick{};      ///< The left one, from -1 to 1, with y up.
    bool left = false; ///< The four ways of the cross.
    bool right = false;
    bool up = false;
    bool down = false;
    bool south = false; ///< The face buttons.
    bool east = false;
    bool west = false;
    bool north = false;
    bool shoulder = false; ///< Either one.
    bool start = false;
};

enum class Device : std::uint8_t { Keyboard, Pad, Touch };

/// The game's buttons, as keys, pads and pointers hold them.
class PlayInput {
public:
    void setBindings(KeyBindings bindings) { bindings_ = std::move(bindings); }
    const KeyBindings& bindings() const { return bindings_; }

    void press(const KeyCode& key);
    void release(const KeyCode& key) { keys_.erase(key); }
    /// Whether one of its keys is down.
    bool holds(Control control) const;
    /// All that are plugged in. The cross or the stick moves; the bottom button jumps; the left and right ones fire;
    /// the top one and the shoulders dash.
    void setPads(std::span<const Pad> pads);
    /// Those that fingers hold on the screen's own controls.
    void setTouched(Buttons buttons);
    /// The one that was last used, which prompts speak of.
    Device device() const { return device_; }
    void setDevice(Device device) { device_ = device; }

    /// A finger or the mouse comes down at that place on the screen, to steer the player or else to drag a body.
    void touch(int id, Vec2 screen, bool drags);
    void move(int id, Vec2 screen);
    void lift(int id) { pointers_.erase(id); }
    /// Lets go of every pointer, and of the screen's controls.
    void liftAll();
    void releaseAll();

    /// What is held, and what went down since the last call, however briefly. A pointer steers by where it is from
    /// the player: left of it, right of it, above it or below it.
    Buttons take(const Viewport& viewport, std::optional<Vec2> player);
    /// Where in the world the pointer that drags is.
    std::optional<Vec2> drag(const Viewport& viewport) const;

private:
    struct Pointer {
        Vec2 screen;
        bool drags = false;
    };
    Buttons buttonsOf(const KeyCode& key) const;
    /// Whether a button has gone down.
    bool hold(Buttons& source, Buttons held);

    KeyBindings bindings_;
    std::set<KeyCode> keys_;
    std::map<int, Pointer> pointers_;
    Device device_ = Device::Keyboard;
    Buttons pads_;
    Buttons touched_;
    Buttons tapped_;
    Points taps_;
};

} // namespace jw::inline play
