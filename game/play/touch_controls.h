#pragma once

#include "game/draw/draw_list.h"
#include "game/level/input_script.h"

#include <map>

namespace jw::inline play {

/// The buttons that the level's player has a use for, with those abilities.
Buttons buttonsInUse(const Level& level, Abilities abilities);

/// Buttons on the screen, for any number of fingers: a cross at the left, the actions at the right, and pause.
class TouchControls {
public:
    /// For a screen of that size, with only those buttons beside pause.
    void layOut(Vec2 size, Buttons offered);
    bool isOnPause(Vec2 screen) const;
    /// Whether the finger has come down on a control. If so, it works them until it lifts, and may slide between them.
    bool press(int id, Vec2 screen);
    void move(int id, Vec2 screen);
    void lift(int id) { fingers_.erase(id); }
    void releaseAll() { fingers_.clear(); }
    Buttons held() const;
    /// On the screen; nothing if it is not offered.
    std::optional<Vec2> placeOf(Button button) const;
    void draw(DrawList& list) const;

private:
    struct Key {
        Button button;
        Vec2 centre;
        double radius;
        bool onCross;
    };
    struct Finger {
        Vec2 place;
        bool onCross = false;
    };
    Vec2 pausePlace() const;
    Buttons crossAt(Vec2 place) const;
    Buttons actionAt(Vec2 place) const;

    Viewport space_;
    std::vector<Key> keys_;
    std::map<int, Finger> fingers_;
};

} // namespace jw::inline play
