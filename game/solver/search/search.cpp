#include "game/solver/search/search.h"

#include "game/base/tasks.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// Replays from the nearest forebear that the worker has a snapshot of. False once the budget is spent.
bool bringWorkerTo(Worker& worker, const Node& node) {
    std::vector<const Node*> way;
    const Node* at = &node;
    for (; at && !worker.recall(at->state.key); at = at->parent)
        way.push_back(at);
    if (!at)
        worker.recall(Worker::startKey);
    std::size_t unsaved = 0;
    for (auto step = way.rbegin(); step != way.rend(); ++step) {
        if (!std::ranges::all_of((*step)->inputs, [&](Buttons buttons) { return worker.tick(buttons); }))
            return false;
        if ((unsaved += (*step)->inputs.size()) >= 90) {
            worker.remember();
            unsaved = 0;
        }
    }
    worker.remember();
    return true;
}

} // namespace

Search::Search(SearchContext& context, const Aim& aim, std::span<const Buttons> prefix)
    : context_(context), aim_(aim), tree_(context, aim), lastPulse_(context.budget().seconds()) {
    Worker& worker = context.worker();
    worker.recall(Worker::startKey);
    DecisionState root = decisionStateOf(worker, context.facts(), milestonesOf(context.facts(), worker.simulation()));
    const Outcome outcome = playScript(worker, context.facts(), root, prefix);
    if (!outcome.stops.empty())
        root = outcome.stops.back().state;
    tree_.addRoot(root, {prefix.begin(), prefix.begin() + root.tick});
}

void Search::seed(std::span<const Buttons> script) {
    const Node& root = tree_.nodes().front();
    if (end_ == SearchEnd::Finished || context_.budget().expired() || !bringWorkerTo(context_.worker(), root))
        return;
    const Outcome outcome = playScript(context_.worker(), context_.facts(), root.state, script);
    if (!outcome.interrupted)
        absorb(root, outcome, -1);
}

SearchEnd Search::run(std::int64_t mostTicks) {
    if (end_ == SearchEnd::Finished)
        return *end_;
    end_.reset();
    mostTicks_ = mostTicks;
    // While each move leads straight to the next, there is nothing to work ahead on.
    work(0, true);
    if (!end_) {
        std::vector<BackgroundTask> helpers;
        for (int thread = 1; thread < context_.threads(); ++thread)
            helpers.emplace_back([this, thread](const Cancelled&) noexcept { work(thread, false); });
        work(0, false);
    }
    return end_.value_or(SearchEnd::Cancelled);
}

void Search::work(int thread, bool untilStalled) {
    Worker* worker = context_.workerOf(thread);
    if (!worker)
        return;
    std::unique_lock lock(mutex_);
    while (true) {
        const std::optional<Task> task = advance();
        if (end_ || (untilStalled && tree_.hasStalled()))
            break;
        if (!task) {
            changed_.wait(lock);
            continue;
        }
        const auto slot = begun_.emplace(*task, std::nullopt).first;
        lock.unlock();
        changed_.notify_one();
        Outcome outcome{.interrupted = true};
        if (bringWorkerTo(*worker, *task->node))
            outcome = playMove(*worker, tree_.contextOf(*task->node), task->move);
        lock.lock();
        if (outcome.interrupted)
            begun_.erase(slot);
        else
            slot->second = std::move(outcome);
    }
    changed_.notify_all();
}

std::optional<Task> Search::advance() {
    const Budget& budget = context_.budget();
    while (!end_) {
        if (budget.expired()) {
            end_ = budget.reason();
            break;
        }
        if (onPulse && budget.seconds() - lastPulse_ >= 0.1) {
            lastPulse_ = budget.seconds();
            onPulse();
        }
        const std::vector<Task> next = tree_.upcoming(1);
        if (next.empty() || ticks_ >= mostTicks_) {
            end_ = SearchEnd::OutOfMoves;
        } else if (budget.outOfTicks() || tree_.movesSinceProgress() > context_.patience()) {
            end_ = SearchEnd::OutOfTicks;
        } else if (const auto slot = begun_.find(next.front()); slot == begun_.end()) {
            return next.front();
        } else if (const std::optional<Outcome>& outcome = slot->second) {
            tree_.take(next.front());
            absorb(*next.front().node, *outcome, next.front().move);
            begun_.erase(slot);
        } else {
            return taskAhead();
        }
    }
    return {};
}

std::optional<Task> Search::taskAhead() {
    const std::size_t ahead = 6 * static_cast<std::size_t>(context_.threads());
    const std::vector<Task> likely = tree_.upcoming(ahead);
    // Outcomes whose turn never comes would pile up.
    if (begun_.size() > 16 * ahead)
        std::erase_if(begun_, [&](const auto& slot) {
            return slot.second && std::ranges::find(likely, slot.first) == likely.end();
        });
    const auto fresh = std::ranges::find_if(likely, [&](const Task& task) { return !begun_.contains(task); });
    return fresh == likely.end() ? std::nullopt : std::optional(*fresh);
}

/// After how many of the outcome's ticks the aim is reached.
std::optional<int> Search::arrival(const Node& from, const Outcome& outcome) const {
    const int all = static_cast<int>(outcome.inputs.size());
    if (isAnswer)
        return isAnswer(from, outcome) ? std::optional(all) : std::nullopt;
    switch (aim_.kind) {
    case Aim::Kind::Win: return outcome.standing == Standing::Arrived ? std::optional(all) : std::nullopt;
    case Aim::Kind::Escape: return outcome.atGoal || outcome.died ? std::optional(all) : std::nullopt;
    case Aim::Kind::Zone:
        if (std::ranges::find(outcome.touched, aim_.zone, &Event::object) != outcome.touched.end())
            return all;
        break;
    case Aim::Kind::Surface: {
        const SpotMap& map = context_.map();
        for (const Outcome::Stop& stop : outcome.stops)
            if (const std::vector<int> under = spotsUnder(map, stop.state);
                !under.empty() && map[under.front()].surface == map[aim_.spot].surface)
                return stop.state.tick - from.state.tick;
        break;
    }
    case Aim::Kind::Everywhere: break;
    }
    return {};
}

void Search::absorb(const Node& from, const Outcome& outcome, int move) {
    // A move that does nothing still counts, so that a budget always runs out.
    ticks_ += std::ssize(outcome.inputs) + 1;
    context_.budget().spend(std::ssize(outcome.inputs) + 1);
    std::optional<int> arrived = arrival(from, outcome);
    if (onOutcome && onOutcome(from, outcome))
        arrived = arrived.value_or(static_cast<int>(outcome.inputs.size()));
    if (!arrived) {
        tree_.absorb(from, outcome, move);
        return;
    }
    planned_ = from.planned && isPlanned(move);
    answer_ = from.inputsFromStart();
    answer_.insert(answer_.end(), outcome.inputs.begin(), outcome.inputs.begin() + *arrived);
    end_ = SearchEnd::Finished;
}

SearchProgress Search::progress() const {
    const Node& furthest = tree_.furthest();
    const double whole = std::max(tree_.nodes().front().estimate.length, 0.01);
    return {context_.budget().seconds(), ticks_, bodyAt(context_.facts(), furthest.state.feet).centre(),
            std::clamp(1 - furthest.estimate.length / whole, 0.0, 1.0)};
}

} // namespace jw::inline solver
