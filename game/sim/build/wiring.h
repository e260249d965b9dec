#pragma once

#include "game/level/level.h"
#include "game/sim/build/body_record.h"

namespace jw::inline sim {

class SpawnCopies;
struct PartTable;

inline constexpr int noPart = -1;

/// A wire, with its target looked up.
struct Link {
    WireAction action = WireAction::Start;
    Handle object = Handle::None; ///< Never a copy.
    int target = noPart;
    int ticks = 0;
    int fade = -1; ///< In SimState::fades.
    int hold = -1; ///< In SimState::holders, if its sender holds.
};

struct Spawner {
    struct Member {
        int part;
        BodyRecord start;
    };
    std::vector<std::vector<Member>> copies; ///< Each in creation order.
};

/// A picture that starts hidden, or that a wire shows or hides.
struct FadingPicture {
    Handle handle = Handle::None;
    bool startsHidden = false;
    std::vector<int> fades; ///< Its own, and those of what holds it.
};

/// What is spawned but not simulated, such as a sprite.
struct Scenery {
    Handle handle = Handle::None;
    int group = noPart; ///< noPart if no wire spawns it.
};

/// All that a level's wires do, worked out once.
struct Wiring {
    std::vector<Link> links;
    std::vector<int> inputs; ///< By logic gate: how many links signal to it.
    std::vector<Spawner> spawners;
    std::vector<FadingPicture> pictures; ///< By their handles.
    std::vector<Scenery> scenery;
    int fades = 0;
    int holds = 0;
};

/// Whether it takes back what its wires did when it goes off.
bool holdsWires(const Object& sender);
/// Fills in the table's wiring, and adds a part for each group that a wire spawns.
void connectWires(PartTable& table, const SpawnCopies& copies);

} // namespace jw::inline sim
