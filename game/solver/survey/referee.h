#pragma once

#include "game/solver/survey/sweep.h"

namespace jw::inline solver {

/// Where a search has stood, and what it has touched.
struct Territory {
    Bounds area; ///< Round the player.
    std::unordered_set<std::uint64_t> cells;
    std::unordered_set<Handle> zones;

    void add(const LevelFacts& facts, Vec2 feet);
    bool has(Vec2 feet) const;
};

struct Verdict {
    /// Finished if there is a way out, OutOfMoves if none was found, or else the limit that cut the search short.
    SearchEnd end = SearchEnd::Cancelled;
    InputScript wayOut{}; ///< From tick 0.
    bool byDeath = false;
    Territory territory{};

    bool isOut() const { return end == SearchEnd::Finished; }
    bool isStuck() const { return end == SearchEnd::OutOfMoves; }
};

enum class Scrutiny : std::uint8_t {
    Quick,    ///< A guided search that soon gives up. Being stuck is only a suspicion.
    Thorough, ///< A patient one, then a sweep to its end, then the first again from all that this has switched or
              ///< reset.
};

/// Any goal or door, with deaths allowed.
RouteAim aimForWayOut(const Arrival& arrival);

/// Says whether there is still a way out after some inputs.
class Referee {
public:
    /// The context has aimForWayOut().
    explicit Referee(SearchContext& context) : context_(context) {}

    /// A way out from the start, to build on. It must outlive this.
    void setRoute(const Solution& route) { route_ = &route; }
    /// From now on, touching a goal or dying is a way out too.
    void beLenient() { lenient_ = true; }

    /// The inputs end with the player alive. To reach one of the `havens` is as good as a way out, and the places on a
    /// way without a death are added to them.
    Verdict judge(std::span<const Buttons> input, Scrutiny scrutiny, Places* havens = nullptr);
    /// Goes on from the inputs to light a checkpoint, without a death, if that is easy.
    std::optional<InputScript> wayToCheckpoint(std::span<const Buttons> input, Handle checkpoint);

private:
    SearchContext& context_;
    const Solution* route_ = nullptr;
    bool lenient_ = false;
};

} // namespace jw::inline solver
