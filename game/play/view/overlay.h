#pragma once

#include "game/draw/draw_list.h"
#include "game/play/words.h"

namespace jw::inline play {

/// The space of what lies over the game on a screen of that size: y is up, and it is 720 units high, or fewer in a
/// small window so that text stays legible and buttons fit a finger.
Viewport overlaySpace(Vec2 size);

/// The room that one line of text needs.
double lineWidth(const Words& words, std::string_view text, double height, bool bold);
/// The room that it needs when it is wrapped to that width.
Vec2 wrappedSize(const Words& words, std::string_view text, double height, bool bold, double width);

/// While it lives, the list is drawn in overlaySpace().
class ScreenLayer {
public:
    explicit ScreenLayer(DrawList& list) : list_(list), world_(list.viewport()) {
        list.setViewport(overlaySpace(world_.size));
    }
    ScreenLayer(const ScreenLayer&) = delete;
    ScreenLayer& operator=(const ScreenLayer&) = delete;
    ~ScreenLayer() { list_.setViewport(world_); }

    Vec2 size() const { return list_.viewport().visible().size(); }
    Vec2 fromWorld(Vec2 world) const { return list_.viewport().toWorld(world_.toScreen(world)); }
    void cover(Colour colour) const { list_.block(list_.viewport().visible().grown(2), colour); }
    void box(const Bounds& box, double radius, Colour colour) const {
        list_.roundedRectangle({box.centre()}, box.size(), radius, colour);
    }

private:
    DrawList& list_;
    Viewport world_;
};

} // namespace jw::inline play
