#pragma once

#include "game/solver/mend/gaps.h"
#include "game/solver/search/search.h"

namespace jw::inline solver {

/// A short search of one level, which says where it got to if it fails.
class Probe {
public:
    /// The way into a trap, and the feet at its end.
    struct Descent {
        InputScript input;
        Vec2 feet;
    };

    explicit Probe(std::unique_ptr<SearchContext> context) : context_(std::move(context)) {}

    /// Searches from the start, or from down in the trap. `known` is a script from tick 0 that got far before the
    /// level was changed. False if there is no way into the trap, or the budget is spent.
    bool run(const Descent& trap, std::span<const Buttons> known);

    bool found() const { return found_; }
    /// With its jumps measured. Only if found(); it may yet fail its replay.
    Solution route();
    InputScript furthestInput() const { return search_->tree().furthest().inputsFromStart(); }
    const DecisionState& furthest() const { return search_->tree().furthest().state; }
    /// How many errands were done on the way there.
    int errands() const;
    /// What it was heading for from there.
    Handle wanted() const;
    const std::vector<Gap>& gaps() const { return gaps_; }
    bool hasReached(const Spot& spot) const { return reached_[static_cast<std::size_t>(spot.surface)]; }
    bool hasReached(Vec2 feet) const;
    /// Whether only jumps get the player about, and they fall short by so much that no longer search could help.
    bool isHopeless() const;

    const LevelFacts& facts() const { return context_->facts(); }
    const SpotMap& map() const { return context_->map(); }
    const SolidShapes& solids() const { return *solids_; }
    const Barriers& barriers() const { return *barriers_; }

private:
    bool descend(const Descent& trap);
    void findGaps();
    /// Searches for that spot's surface, and adds the way to the main search.
    void explore(int spot);

    std::unique_ptr<SearchContext> context_;
    InputScript prefix_;
    std::unique_ptr<Search> search_;
    bool found_ = false;
    std::optional<SolidShapes> solids_;
    std::optional<GapFinder> finder_;
    std::optional<Barriers> barriers_;
    std::vector<bool> reached_; ///< By surface.
    std::vector<Gap> gaps_;
};

/// Whether the player has nothing but its own jumps, fixed ground and movers no faster than itself.
bool isPlainLevel(const LevelFacts& facts);

} // namespace jw::inline solver
