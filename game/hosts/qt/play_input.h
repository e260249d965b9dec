#pragma once

#include "game/draw/viewport.h"
#include "game/hosts/qt/play_settings.h"

#include <QHash>

class QKeyEvent;

namespace jw::inline qt {

/// What a press at `offset` from the player's centre asks for: left of it, right of it, above it or below it.
Buttons steeringAt(Vec2 offset);
/// The event's key; for a letter of another script, the Latin one in its place on the keyboard.
int latinKey(const QKeyEvent& event);

/// The game's buttons, as keys and pointers hold them.
class PlayInput {
public:
    void readKeys(const QSettings& settings);
    std::optional<Control> controlOf(int key) const;
    void press(const QKeyEvent& event);
    /// The key as it was when it went down, if it was held.
    std::optional<int> release(const QKeyEvent& event);
    QList<int> heldKeys() const { return keys_.values(); }

    /// A finger or the mouse is down at that place on the screen.
    void point(int id, Vec2 screen);
    void lift(int id) { pointers_.remove(id); }
    void releaseAll();

    /// What is held, and what went down since the last call, however briefly.
    Buttons take(const Viewport& viewport, std::optional<Vec2> player);

private:
    Buttons buttonsOf(int key) const;

    QHash<int, Control> bindings_;
    QHash<qint64, int> keys_; ///< By scan code, which Shift does not change.
    QHash<int, Vec2> pointers_;
    Buttons tapped_;
    Points taps_;
};

} // namespace jw::inline qt
