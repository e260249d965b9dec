#pragma once

#include "editor/canvas/stroke.h"
#include "editor/playtest/runs/marks.h"

/// The lines of playtests and proofs. With the wires and paths, they stay apart for each kind of colour blindness.
namespace jw::inline playtest::strokes {

inline constexpr Stroke route{QColor(0xf4, 0xff, 0xff), 2.6, Qt::DashLine};
inline constexpr Stroke forgiving{QColor(0x00, 0x90, 0xbf), 4};
inline constexpr Stroke tight{QColor(0xff, 0xe6, 0x14), 4, Qt::DashLine};
inline constexpr Stroke veryTight{QColor(0xcc, 0x00, 0x00), 4, Qt::DotLine};
inline constexpr Stroke furthestTry{route.colour, 2.6, Qt::DashDotLine};

inline constexpr Stroke reachable{QColor(0x50, 0xdb, 0xfd), 5};

inline constexpr Stroke trail{runInk::trail, 2.8};
/// It is not of the level as it stands.
inline constexpr Stroke staleTrail{QColor(0xe8, 0x9b, 0xbd), 2.8};
inline constexpr Stroke oldTrail{route.colour, 1.8, Qt::DotLine};

inline constexpr Stroke runningArc{QColor(0x50, 0x10, 0xff), 3.4, Qt::DotLine};
inline constexpr Stroke standingArc{QColor(0x9f, 0xc8, 0x75), 3.4};
inline constexpr Stroke dashingArc{QColor(0x30, 0x30, 0x20), 3.4, Qt::DashDotLine};
/// The same jump with the button only tapped.
constexpr Stroke tapped(const Stroke& arc) { return {arc.colour, 1.4}; }

/// Of a jump that only that many take-off ticks will do.
constexpr const Stroke& ofTightness(int ticks) { return ticks <= 2 ? veryTight : ticks <= 6 ? tight : forgiving; }

} // namespace jw::inline playtest::strokes
