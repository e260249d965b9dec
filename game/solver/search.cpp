#include "game/solver/search.h"

#include <algorithm>
#include <thread>

namespace jw::solver {
namespace {

/// Replays from the nearest forebear that the lane has a snapshot of. False once the watch has expired.
bool bringLaneTo(Lane& lane, const Node& node) {
    std::vector<const Node*> way;
    const Node* at = &node;
    for (; at && !lane.recall(at->stance.key); at = at->parent)
        way.push_back(at);
    if (!at)
        lane.recall(Lane::startKey);
    std::size_t unsaved = 0;
    for (auto step = way.rbegin(); step != way.rend(); ++step) {
        if (!std::ranges::all_of((*step)->inputs, [&](Buttons buttons) { return lane.tick(buttons); }))
            return false;
        if ((unsaved += (*step)->inputs.size()) >= 90) {
            lane.remember();
            unsaved = 0;
        }
    }
    lane.remember();
    return true;
}

} // namespace

Search::Search(Workshop& workshop, const Aim& aim, std::span<const Buttons> prefix)
    : workshop_(workshop), aim_(aim), tree_(workshop, aim), lastPulse_(workshop.watch().seconds()) {
    Lane& lane = workshop.lane();
    lane.recall(Lane::startKey);
    Stance root = stanceOf(lane, workshop.scenery(), std::make_shared<const Phase>());
    const Outcome outcome = playScript(lane, workshop.scenery(), root, prefix);
    if (!outcome.stops.empty())
        root = outcome.stops.back().stance;
    tree_.addRoot(root, {prefix.begin(), prefix.begin() + root.tick});
}

void Search::seed(std::span<const Buttons> script) {
    const Node& root = tree_.nodes().front();
    if (end_ == SearchEnd::Finished || workshop_.watch().expired() || !bringLaneTo(workshop_.lane(), root))
        return;
    const Outcome outcome = playScript(workshop_.lane(), workshop_.scenery(), root.stance, script);
    if (!outcome.interrupted)
        absorb(root, outcome, -1);
}

SearchEnd Search::run(std::int64_t mostTicks) {
    if (end_ == SearchEnd::Finished)
        return *end_;
    end_.reset();
    mostTicks_ = mostTicks;
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < workshop_.threads(); ++thread)
            helpers.emplace_back([this, thread] { work(thread); });
        work(0);
    }
    return end_.value_or(SearchEnd::Cancelled);
}

void Search::work(int thread) {
    Lane* lane = workshop_.laneOf(thread);
    if (!lane)
        return;
    std::unique_lock lock(mutex_);
    while (true) {
        const std::optional<Task> task = advance();
        if (end_)
            break;
        if (!task) {
            changed_.wait(lock);
            continue;
        }
        const auto slot = begun_.emplace(*task, std::nullopt).first;
        lock.unlock();
        changed_.notify_one();
        Outcome outcome{.interrupted = true};
        if (bringLaneTo(*lane, *task->node))
            outcome = playMove(*lane, tree_.contextOf(*task->node), task->move);
        lock.lock();
        if (outcome.interrupted)
            begun_.erase(slot);
        else
            slot->second = std::move(outcome);
    }
    changed_.notify_all();
}

std::optional<Task> Search::advance() {
    const Watch& watch = workshop_.watch();
    while (!end_) {
        if (watch.expired()) {
            end_ = watch.reason();
            break;
        }
        if (onPulse && watch.seconds() - lastPulse_ >= 0.1) {
            lastPulse_ = watch.seconds();
            onPulse();
        }
        const std::vector<Task> next = tree_.upcoming(1);
        if (next.empty() || ticks_ >= mostTicks_) {
            end_ = SearchEnd::OutOfMoves;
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
    const std::size_t ahead = 6 * static_cast<std::size_t>(workshop_.threads());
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
    switch (aim_.kind) {
    case Aim::Kind::Win: return outcome.won && !outcome.died ? std::optional(all) : std::nullopt;
    case Aim::Kind::Escape: return outcome.atGoal || outcome.died ? std::optional(all) : std::nullopt;
    case Aim::Kind::Zone:
        if (std::ranges::find(outcome.touched, aim_.zone, &Event::object) != outcome.touched.end())
            return all;
        break;
    case Aim::Kind::Surface: {
        const SpotMap& map = workshop_.map();
        for (const Outcome::Stop& stop : outcome.stops)
            if (const std::vector<int> under = spotsUnder(map, stop.stance);
                !under.empty() && map[under.front()].surface == map[aim_.spot].surface)
                return stop.stance.tick - from.stance.tick;
        break;
    }
    case Aim::Kind::Everywhere: break;
    }
    return {};
}

void Search::absorb(const Node& from, const Outcome& outcome, int move) {
    // A move that does nothing still counts, so that a budget always runs out.
    ticks_ += std::ssize(outcome.inputs) + 1;
    std::optional<int> arrived = arrival(from, outcome);
    if (onOutcome && onOutcome(from, outcome))
        arrived = arrived.value_or(static_cast<int>(outcome.inputs.size()));
    if (!arrived) {
        tree_.absorb(from, outcome, move);
        return;
    }
    answer_ = from.inputsFromStart();
    answer_.insert(answer_.end(), outcome.inputs.begin(), outcome.inputs.begin() + *arrived);
    end_ = SearchEnd::Finished;
}

SearchProgress Search::progress() const {
    const Node& furthest = tree_.furthest();
    const double whole = std::max(tree_.nodes().front().estimate.length, 0.01);
    return {workshop_.watch().seconds(), ticks_, bodyAt(workshop_.scenery(), furthest.stance.feet).centre(),
            std::clamp(1 - furthest.estimate.length / whole, 0.0, 1.0)};
}

} // namespace jw::solver
