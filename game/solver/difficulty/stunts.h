#pragma once

#include "game/solver/map/spot_map.h"

namespace jw::inline solver {

/// A part of a route that can go wrong: a flight, or a run from a standstill. Ticks index its inputs and its trail.
struct Stunt {
    int begin = 0; ///< Every try starts from the route's own state here.
    int end = 0;
    bool flies = false;
    std::vector<int> cues{}; ///< The inputs whose timing matters: presses, and the release that cuts a jump short.
    bool jumps = false;      ///< The first cue is a jump.
    int commit = 0;          ///< From here on the way is straight to the landing.
    int rest = 0;            ///< For how many ticks the route stays on its feet after it.
    std::optional<Event> bounce{}; ///< The spring, stomp or teleport that ends it, if one does.
    Handles needs{};               ///< The keys, switches and pickups that it has to touch.
    int fromSurface = -1;          ///< See surfaceUnder().
    int toSurface = -1;
};

std::vector<Stunt> stuntsOf(const Solution& route, const LevelFacts& facts, const SpotMap& map);

inline bool isOnItsFeet(const PlayerFrame& player) { return player.grounded || player.climbing; }
/// The surface of the map that the player stands or climbs on, or -1.
int surfaceUnder(const LevelFacts& facts, const SpotMap& map, const PlayerFrame& player);

} // namespace jw::inline solver
