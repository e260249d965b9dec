#pragma once

#include "editor/tools/overlay.h"
#include "game/sim/frame.h"

#include <QColor>
#include <QString>

class QPainter;
class QPointF;

/// How a run's moments look and what they are called, the same on the timeline and on the canvas.
namespace jw::inline playtest {

namespace runInk {
inline constexpr QColor trail{0xc8, 0x28, 0x6e};
inline constexpr QColor good{0x1f, 0xb2, 0x5a};
inline constexpr QColor door{0x8b, 0x5c, 0xf6};
inline constexpr QColor neutral{0x8a, 0x93, 0xa3};
constexpr QColor shade(int alpha = 255) { return {0x14, 0x19, 0x24, alpha}; }
} // namespace runInk

enum class MarkKind : std::uint8_t { Landing, Jump, Trigger, Pickup, Checkpoint, Door, Death, Win };

struct Mark {
    int tick = 0;
    MarkKind kind = MarkKind::Jump;
    Vec2 at;
    QString leadsTo{}; ///< The title of the level behind a door.
};

/// Nothing for an event that is not worth a mark.
std::optional<Mark> markOf(const Event& event);
std::vector<Mark> marksOf(std::span<const Event> events);

QString markName(MarkKind kind);
/// A symbol about 12 pixels across, centred on that point.
void paintMark(QPainter& painter, MarkKind kind, QPointF at);
/// Such as "1:02.35".
QString clockText(int tick);
/// Such as "2.35", in the user's locale.
QString secondsText(int ticks);

} // namespace jw::inline playtest
