#pragma once

#include "editor/playtest/legend/strokes.h"
#include "editor/tools/fwd.h"
#include "game/draw/fwd.h"
#include "game/replay/trail.h"

/// How a run is drawn, over the canvas and over the game.
namespace jw::inline playtest {

/// The path of the player's centre between two ticks, but for where it is dead. With a `room`, only in that level.
void paintPath(Overlay& overlay, const Trail& trail, int from, int to, const Stroke& stroke,
               std::string_view room = {});
/// All of it.
void paintPath(Overlay& overlay, const Trail& trail, const Stroke& stroke, std::string_view room = {});
void paintMarks(Overlay& overlay, std::span<const Mark> marks);
/// Warmer where more of the points lie together.
void paintHeat(Overlay& overlay, std::span<const Vec2> points);

/// A few seconds of the path to either side of that tick, within its visit.
void drawNearbyTrail(DrawList& list, const Trail& trail, int tick);

} // namespace jw::inline playtest
