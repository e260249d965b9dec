#pragma once

#include "game/solver/search/moves.h"
#include "game/solver/search/search_context.h"

#include <deque>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace jw::inline solver {

/// A state that the search has kept. All but `untried` stay as they are, so any thread may read them.
struct Node {
    const Node* parent = nullptr;
    InputScript inputs; ///< From the parent.
    DecisionState state;
    Estimate estimate;
    int direction = 1;
    std::span<const Buttons> rejoin{};
    std::uint64_t place = 0; ///< See placeOf().
    int serial = 0;
    int novelty = 0;     ///< 0 for the first in its place; more, the more like it there have been.
    double greed = 0;    ///< Its estimate, made worse by crowding and by the time that it took.
    double credit = 0;   ///< Makes up for the rises in the estimate that were only changes of plan.
    bool planned = true; ///< Every move that led here was: see isPlanned().
    MoveSet untried = 0;

    InputScript inputsFromStart() const;
};

/// One move from one node.
struct Task {
    Node* node = nullptr;
    int move = 0;
    auto operator<=>(const Task&) const = default; // NOLINT(modernize-use-nullptr): a false alarm on <=>.
};

/// Digests roughly where the player is, and which switches have worked.
std::uint64_t placeOf(const DecisionState& state, double cell);

/// The states that a search has met, and the order in which moves are tried from them. Two queues take turns: one
/// trusts the heuristic, and one goes wherever is new. Nothing in here depends on timing. One thread at a time may use
/// it.
class SearchTree {
public:
    static constexpr double surveyCell = 1;

    SearchTree(SearchContext& context, const Aim& aim);

    /// The player's start, or the end of `inputs`. Comes first.
    void addRoot(const DecisionState& state, InputScript inputs);
    /// Makes the rest of an earlier route a move wherever the search meets it. It must outlive the tree.
    void setEarlierRoute(const Solution& route);
    /// Adds the new stops of a move from a node. `move` is -1 for a script.
    void absorb(const Node& from, const Outcome& outcome, int move);

    /// The next task first, then those that are likely to follow. Empty when it is out of moves.
    std::vector<Task> upcoming(std::size_t most) const;
    /// Takes the first of upcoming() off the queues.
    void take(const Task& task);

    MoveContext contextOf(const Node& node) const;
    const std::deque<Node>& nodes() const { return nodes_; }
    /// The one that stands nearest to the aim, by the way that it must go.
    const Node& furthest() const { return *furthest_; }
    int movesSinceProgress() const { return sinceProgress_; }
    /// Whether it is trying many moves that do not follow from each other.
    bool hasStalled() const { return surveys_ || sinceProgress_ > 40; }

private:
    struct Entry {
        double first = 0;
        double second = 0;
        int serial = 0;
        auto operator<=>(const Entry&) const = default; // NOLINT(modernize-use-nullptr): a false alarm on <=>.
    };
    Node* add(const Node* parent, InputScript inputs, const DecisionState& state, Passing passing);
    std::span<const Buttons> rejoinAt(const DecisionState& state) const;
    void enqueue(const Node& node, bool queued);
    bool exploresNext() const;
    std::size_t bytes() const;

    const LevelFacts& facts_;
    const SpotMap& map_;
    bool surveys_;
    Heuristic heuristic_;
    mutable std::deque<Node> nodes_;
    std::set<Entry> greedy_;
    std::set<Entry> curious_;
    std::unordered_set<std::uint64_t> seen_;
    std::unordered_map<std::uint64_t, int> visits_;
    const Solution* earlier_ = nullptr;
    std::unordered_multimap<std::uint64_t, std::size_t> earlierTicks_; ///< By where the player stood.
    const Node* furthest_ = nullptr;
    int sinceProgress_ = 0;
    std::size_t nodeBytes_ = 0;
    Budget::Claim claim_;
};

} // namespace jw::inline solver
