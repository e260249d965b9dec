#pragma once

#include "game/draw/draw_list.h"
#include "game/draw/scene.h"
#include "game/sim/fwd.h"

namespace jw::inline draw {

struct DrawOptions {
    /// The level as a player sees it: without markers, notes, triggers, logic, hidden bodies and what waits for a wire.
    /// Always so when there is a frame.
    bool asPlayed = false;
    bool sky = true;
    /// Pictures follow their layer's parallax. Off, they lie where they are picked. Always on when there is a frame.
    bool parallax = false;
    /// Above 0, movers are drawn where their paths put them at that time, and animations run.
    double seconds = 0;
    /// In play: the state to draw, which may be interpolated(). `seconds` then only runs the animations.
    const Frame* frame = nullptr;
    /// In a playtest: logic gates, triggers, speakers and wires show, and are lit while they are on.
    bool logic = false;
    Vec2 heroSquash{1, 1}; ///< Scales the player's picture about its soles.
    double heroOpacity = 1;
};

/// Adds the level, as far as the list's viewport shows it. Paths, wires, handles and selection are the editor's to add.
void drawScene(DrawList& list, const Level& level, const Scene& scene, PictureSource& pictures,
               const DrawOptions& options = {});

/// One object in its default look at another pose, such as the ghost of a platform. The object need not be in the
/// level.
void drawGhost(DrawList& list, const Level& level, const Object& object, const Pose& pose, double opacity);

} // namespace jw::inline draw
