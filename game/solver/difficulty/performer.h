#pragma once

#include "game/solver/difficulty/stunts.h"
#include "game/solver/search/search_context.h"

namespace jw::inline solver {

enum class Aiming : std::uint8_t {
    Inside, ///< At the route's landing, kept away from the ends of the ledge.
    Exact,  ///< At the very place.
    Blind,  ///< It only copies the route's buttons.
};

/// One way to play a stunt.
struct Manner {
    Aiming aiming = Aiming::Inside;
    bool holds = false;                              ///< It jumps to the full height, wherever the route lets go.
    std::vector<int> slips{};                        ///< By how many ticks each cue comes late.
    int steering = 0;                                ///< By how many ticks of running its aim is off.
    int reaction = 0;                                ///< In ticks.
    auto operator<=>(const Manner&) const = default; // NOLINT(modernize-use-nullptr): a false alarm on <=>.
};

struct Performance {
    enum class Verdict : std::uint8_t { Made, Missed, Died };
    Verdict verdict = Verdict::Missed;
    Vec2 place{};         ///< See Downfall.
    int surface = -1;     ///< Where a miss ended.
    InputScript inputs{}; ///< Of a miss, from the stunt's beginning.
};

/// Plays the stunt in the simulation. It means nothing once the context's budget is spent.
Performance perform(SearchContext& context, const Solution& route, const Stunt& stunt, const Manner& manner);

} // namespace jw::inline solver
