#include "game/solver/search/worker.h"

#include <algorithm>
#include <cstring>

namespace jw::inline solver {
namespace {

/// How many buttons two scripts begin with in common.
std::size_t commonLength(std::span<const Buttons> a, std::span<const Buttons> b) {
    constexpr std::size_t block = 256;
    const std::size_t most = std::min(a.size(), b.size());
    std::size_t alike = 0;
    while (alike + block <= most && std::memcmp(&a[alike], &b[alike], block * sizeof(Buttons)) == 0)
        alike += block;
    while (alike < most && a[alike] == b[alike])
        ++alike;
    return alike;
}

} // namespace

Worker::Worker(std::unique_ptr<Rewindable> world, const Objective& objective, const Recording& drags,
               std::size_t spareBytes, const Budget& budget)
    : world_(std::move(world)), objective_(objective), drags_(drags),
      budget_(budget), moment_{player(), simulation().progress()}, moments_{{startKey, moment_}},
      mostMoments_(std::min<std::size_t>(spareBytes / 4 / entryBytes<Moment>, 100'000)),
      snapshotLimit_(spareBytes - mostMoments_ * entryBytes<Moment>), firstWorldBytes_(world_->bytes()),
      growth_(budget) {
    moments_.reserve(std::min<std::size_t>(mostMoments_, 4096));
}

bool Worker::probe(Buttons buttons) {
    if (budget_.expired())
        return false;
    world_->tick(Input{buttons, drags_.at(simulation().ticks()).drag});
    key_ = keyAfter(key_, buttons);
    ++unsaved_;
    const std::span<const Event> events = simulation().events();
    const bool mayHaveChanged = std::exchange(recalled_, false) || !events.empty();
    moment_ = {player(), mayHaveChanged ? simulation().progress() : moment_.progress, objective_.after(simulation()),
               std::ranges::find(events, EventType::Jump, &Event::type) != events.end()};
    return true;
}

bool Worker::tick(Buttons buttons) {
    if (!probe(buttons))
        return false;
    if (moments_.size() >= mostMoments_)
        return true;
    moments_.emplace(key_, moment_);
    if (isWorthSaving(1))
        remember();
    return true;
}

bool Worker::isWorthSaving(std::size_t uses) const {
    // A snapshot costs as much as the world is large, and a tick does not.
    constexpr std::size_t bytesPerTick = 6000;
    return uses * unsaved_ * bytesPerTick >= firstWorldBytes_;
}

void Worker::expectReturns() {
    if (isWorthSaving(4))
        remember();
}

void Worker::remember() {
    unsaved_ = 0;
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
    recalled_ = true;
    unsaved_ = 0;
    return true;
}

bool Worker::play(std::span<const Buttons> script) {
    if (budget_.expired())
        return false;
    if (const std::size_t alike = commonLength(script, played_); alike < script.size()) {
        played_.resize(alike);
        keys_.resize(alike + 1);
        for (const Buttons buttons : script.subspan(alike)) {
            played_.push_back(buttons);
            keys_.push_back(keyAfter(keys_.back(), buttons));
        }
    }
    std::size_t from = script.size();
    while (!recall(keys_[from]))
        --from;
    if (!std::ranges::all_of(script.subspan(from), [this](Buttons buttons) { return tick(buttons); }))
        return false;
    // The next script is likely to part from this one near here.
    expectReturns();
    return true;
}

std::vector<Moment> Worker::trace(std::span<const Buttons> script) {
    std::vector<Moment> moments{moments_.at(startKey)};
    moments.reserve(script.size() + 1);
    Key key = startKey;
    for (std::size_t i = 0; i < script.size() && moments.back().standing == Standing::Going; ++i) {
        const Key before = std::exchange(key, keyAfter(key, script[i]));
        if (const auto filed = moments_.find(key); filed != moments_.end())
            moments.push_back(filed->second);
        else if ((key_ == before || play(script.first(i))) && tick(script[i]))
            moments.push_back(moment_);
        else
            break;
    }
    return moments;
}

} // namespace jw::inline solver
