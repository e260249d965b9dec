#pragma once

#include "game/solver/map/spot_map.h"

namespace jw::inline solver {

/// A loose body that can be pushed about, where it is now.
struct Crate {
    Handle handle = Handle::None;
    Bounds box;
};

/// The next thing to do with crates: push one, with all that lies on it, or get on top of it.
struct Shove {
    Crate pile;                ///< The lowest crate, and the box round all.
    std::optional<double> toX; ///< Where its middle should come to rest; nothing if it is to be climbed.
    bool loaded = false;       ///< Others lie on it, which a jolt would throw off.
    double standX = 0;         ///< Where to begin, on the ground that the pile is on.
    int spot = -1;             ///< The one nearest to that.
    double work = 0;           ///< Of this and all that follow, in metres of the way.
};

/// Towards a pile from which a jump reaches the ledge of a spot. Nothing if the map knows of no way to build one.
std::optional<Shove> shoveForStep(const LevelFacts& facts, const SpotMap& map, std::span<const Crate> crates,
                                  const Jumps& jumps, int ledge);
/// Likewise towards a crate in that box.
std::optional<Shove> shoveInto(const LevelFacts& facts, const SpotMap& map, std::span<const Crate> crates,
                               const Bounds& box);

} // namespace jw::inline solver
