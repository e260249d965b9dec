#include "game/solver/search/worker.h"

#include <algorithm>
#include <cstring>

namespace jw::inline solver {

Worker::Worker(std::unique_ptr<Rewindable> world, const Recording& drags, std::size_t snapshotBytes,
               const Budget& budget)
    : world_(std::move(world)), drags_(drags), budget_(budget), snapshotLimit_(snapshotBytes),
      firstWorldBytes_(world_->bytes()), growth_(budget) {}

bool Worker::tick(Buttons buttons) {
    if (budget_.expired())
        return false;
    world_->tick(Input{buttons, drags_.at(simulation().ticks()).drag});
    key_ = keyAfter(key_, buttons);
    return true;
}

void Worker::remember() {
    if (key_ == startKey || snapshots_.contains(key_) || budget_.expired())
        return;
    // Twice, since the simulation that checks a route grows alike.
    growth_.growTo(2 * (std::max(world_->bytes(), firstWorldBytes_) - firstWorldBytes_));
    Rewindable::Snapshot snapshot = world_->save();
    if (snapshot.bytes() > snapshotLimit_)
        return;
    bytes_ += snapshot.bytes();
    while (bytes_ > snapshotLimit_) {
        bytes_ -= snapshots_.extract(ages_.front()).mapped().bytes();
        ages_.pop_front();
    }
    snapshots_.emplace(key_, std::move(snapshot));
    ages_.push_back(key_);
}

bool Worker::recall(Key key) {
    if (key == key_)
        return true;
    if (key == startKey)
        world_->restart();
    else if (const auto found = snapshots_.find(key); found != snapshots_.end())
        world_->restore(found->second);
    else
        return false;
    key_ = key;
    return true;
}

bool Worker::play(std::span<const Buttons> script) {
    constexpr std::size_t interval = 32;
    if (budget_.expired())
        return false;
    std::size_t alike = 0;
    while (alike + interval <= std::min(script.size(), played_.size()) &&
           std::memcmp(&script[alike], &played_[alike], interval * sizeof(Buttons)) == 0)
        alike += interval;
    played_.assign(script.begin(), script.end());
    marks_.resize(alike / interval + 1);
    Key key = marks_.back();
    for (std::size_t i = alike; i < script.size(); ++i) {
        key = keyAfter(key, script[i]);
        if ((i + 1) % interval == 0)
            marks_.push_back(key);
    }
    if (recall(key))
        return true;
    std::size_t mark = marks_.size() - 1;
    while (!recall(marks_[mark]))
        --mark;
    for (std::size_t i = mark * interval; i < script.size(); ++i) {
        if (!tick(script[i]))
            return false;
        // Only near the end, which is where the next script is likely to part from this one.
        if ((i + 1) % interval == 0 && script.size() - i < 2 * interval)
            remember();
    }
    return true;
}

} // namespace jw::inline solver
