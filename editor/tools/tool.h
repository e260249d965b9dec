#pragma once

#include "editor/document/fwd.h"
#include "editor/tools/overlay.h"
#include "game/level/level.h"

#include <QString>

#include <functional>
#include <memory>

namespace jw::inline tools {

class Picker;

/// Where the pointer is in the world, and the keys that are held.
struct Pointer {
    Vec2 at;
    bool shift = false;
    bool control = false;
    bool alt = false;
    bool right = false; ///< Of a press: it is the right button's, which only a tool that asks for it gets.
    bool operator==(const Pointer&) const = default;
};

enum class ToolKey : std::uint8_t { Enter, Erase };

struct Snapping {
    bool toGrid = true;
    bool toObjects = true;
    double grid = 0.25;
};

/// What a tool works on. It is made for each call, so a tool must not keep it; a gesture may keep a copy.
struct ToolContext {
    Document& document;
    const Picker& picker;
    const CanvasView& view;
    const Snapping& snapping;

    /// On the grid, unless snapping is off or Ctrl turns it off.
    Vec2 onGrid(const Pointer& pointer) const;
    /// The object, if exactly one is selected and it is neither hidden nor locked.
    Handle soleSelection() const;
    /// How near the pointer must be to take hold of something, in metres.
    double reach() const { return view.metres(7); }
};

/// One drag, from press to release. It shows its work with Document::preview() and ends it with commit(). On Esc it is
/// destroyed without finish(), and the document's gesture is cancelled for it.
class Gesture {
public:
    virtual ~Gesture() = default;
    /// Called once the pointer has left the place of the press by a few pixels, and for each move from then on.
    virtual void drag(const Pointer& pointer) = 0;
    /// `dragged` is false for a click.
    virtual void finish(const Pointer& pointer, bool dragged) = 0;
    /// What letting go and the modifiers do, for the status bar. Empty leaves it to the tool.
    virtual QString hint() const { return {}; }
    virtual void paint(Overlay&) const {}
};

/// What the left button does on the canvas.
class Tool {
public:
    virtual ~Tool() = default;
    /// One line for the status bar: what the mouse and the modifiers do where the pointer is.
    virtual QString hint() const = 0;
    /// Whether the right button presses and drags too, instead of opening the context menu.
    virtual bool takesRightButton() const { return false; }
    /// May return null, if the press is all there is to it.
    virtual std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) = 0;
    /// The second press of a double click. Returns false to have it taken as a press.
    virtual bool doubleClick(const ToolContext&, const Pointer&) { return false; }
    /// A move with no gesture under way.
    virtual void hover(const ToolContext&, const Pointer&) {}
    /// The pointer has left the canvas.
    virtual void leave() {}
    /// Returns whether it had a use for the key.
    virtual bool key(const ToolContext&, ToolKey) { return false; }
    /// Forgets unfinished work: on Esc, and when the tool or the document is switched. Returns whether there was any.
    virtual bool reset() { return false; }
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    virtual void paint(const ToolContext&, Overlay&) const {}
};

} // namespace jw::inline tools
