#pragma once

#include "editor/playtest/runs/marks.h"
#include "editor/tools/fwd.h"
#include "game/draw/fwd.h"
#include "game/replay/trail.h"

/// How a run is drawn, over the canvas and over the game.
namespace jw::inline playtest {

/// The path of the player's centre between two ticks, but for where it is dead. With a `room`, only in that level.
void paintPath(Overlay& overlay, const Trail& trail, int from, int to, const QColor& colour, double width,
               Qt::PenStyle style = Qt::SolidLine, std::string_view room = {});
/// All of it, with a dark edge that shows on any sky.
void paintEdgedPath(Overlay& overlay, const Trail& trail, const QColor& colour, std::string_view room = {});
void paintMarks(Overlay& overlay, std::span<const Mark> marks);
/// Warmer where more of the points lie together.
void paintHeat(Overlay& overlay, std::span<const Vec2> points);

/// Red for a jump that only that few take-off ticks will do, through amber to green for a forgiving one.
QColor tightnessInk(int ticks);

enum class KeyCorner : std::uint8_t { Left, Right };
struct KeyEntry {
    QString text;
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;
};
/// Says what the colours mean, in a bottom corner of the canvas.
void paintKey(Overlay& overlay, KeyCorner corner, const std::vector<KeyEntry>& entries);

void drawPlayerGhost(DrawList& list, const Level& level, const PlayerFrame& player, double opacity);
/// A few seconds of the path to either side of that tick, within its visit.
void drawNearbyTrail(DrawList& list, const Trail& trail, int tick);

} // namespace jw::inline playtest
