#pragma once

#include "game/solver/search/search_tree.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

namespace jw::inline solver {

/// Tries the moves of a tree until one reaches the aim. The outcomes are taken strictly in the tree's order, as one
/// thread would take them; further threads only work ahead on the moves that are likely to come next. So the result
/// does not depend on how many there are.
class Search {
public:
    /// Starts at the end of `prefix`, which must not die or win.
    Search(SearchContext& context, const Aim& aim, std::span<const Buttons> prefix = {});

    /// Called in order with every outcome, on one of the search's threads. True ends the search as if it had arrived.
    std::function<bool(const Node& from, const Outcome&)> onOutcome;
    /// If it is set, it says which outcomes end the search, and the aim only guides. Called likewise.
    std::function<bool(const Node& from, const Outcome&)> isAnswer;
    /// Called about ten times a second, likewise.
    std::function<void()> onPulse;

    SearchTree& tree() { return tree_; }
    /// Adds the states along a script that starts at the root.
    void seed(std::span<const Buttons> script);
    /// OutOfMoves also once it has taken that many ticks in all. It may be run again after another seed().
    SearchEnd run(std::int64_t mostTicks = std::numeric_limits<std::int64_t>::max());

    /// From tick 0, once it has arrived.
    const InputScript& answer() const { return answer_; }
    /// Whether the answer is of planned moves alone.
    bool wasPlanned() const { return planned_; }
    SearchProgress progress() const;

private:
    void work(int thread, bool untilStalled);
    /// Takes the outcomes that are ready and next in turn. Gives a task that no thread has begun, if there is one.
    std::optional<Task> advance();
    /// One that is likely to come up soon, and that no thread has begun.
    std::optional<Task> taskAhead();
    void absorb(const Node& from, const Outcome& outcome, int move);
    std::optional<int> arrival(const Node& from, const Outcome& outcome) const;

    SearchContext& context_;
    Aim aim_;
    SearchTree tree_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<Task, std::optional<Outcome>> begun_; ///< Without an outcome while a thread is at it.
    std::optional<SearchEnd> end_;
    InputScript answer_;
    bool planned_ = false;
    std::int64_t ticks_ = 0;
    std::int64_t mostTicks_ = 0;
    double lastPulse_ = 0;
};

} // namespace jw::inline solver
