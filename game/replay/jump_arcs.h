#pragma once

#include "game/replay/trail.h"

namespace jw::inline replay {

/// One jump as the real controller makes it in the real level, with the direction held until it ends.
struct JumpArc {
    int direction = 1; ///< -1 is left.
    bool running = false;
    bool held = false;
    Points feet;                 ///< A point a tick, from the take-off.
    std::optional<Vec2> landing; ///< Of the feet; nothing if it dies or falls on and on.
    bool dies = false;
    bool dashes = false; ///< At its top.
};

/// The gap at one end of the ledge, and how a running, held jump does at it.
struct Gap {
    int direction = 1;
    Vec2 from; ///< The end of the ledge.
    Vec2 to;   ///< The near end of the next surface.
    /// How much wider it could be for the best take-off. Below 0, by how much it is too wide, or too high.
    double marginMetres = 0;
    int marginTicks = 0;    ///< How many take-off ticks get across: 1 is frame-perfect, 0 is none.
    bool needsDash = false; ///< No plain jump gets across, and the margins are of one with a dash.
};

struct JumpArcs {
    Vec2 feet; ///< Where the player stands.
    /// Standing and running, tapped and held, and with a dash, to each side. Empty if there is no ledge.
    std::vector<JumpArc> arcs;
    std::vector<Gap> gaps; ///< At most one to each side, where the ledge ends nearby.
};

/// From the ledge under `point`, or whose top is just over it. A level without a player uses the default one.
/// The dash counts if the player has it, if a pickup gives it, or with `withDash`. Fails with the level's first error,
/// or when it is cancelled.
Result<JumpArcs> computeJumpArcs(const Level& level, Vec2 point, const Cancelled& cancelled = {},
                                 bool withDash = false);

} // namespace jw::inline replay
