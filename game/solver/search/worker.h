#pragma once

#include "game/base/digest.h"
#include "game/replay/rewindable.h"
#include "game/solver/budget.h"

#include <deque>
#include <unordered_map>

namespace jw::inline solver {

/// One thread's simulation, with snapshots filed under the inputs that led to them. A state is a function of those
/// inputs alone, so every worker gives the same results, and a snapshot that is missing costs only a replay.
class Worker {
public:
    /// Digests all inputs since tick 0.
    using Key = std::uint64_t;
    static constexpr Key startKey = Digest{}.value();
    static Key keyAfter(Key key, Buttons buttons) { return Digest{key}.add(buttons.bits).value(); }

    /// The caller has claimed the world as it is now, and the room for snapshots. The mouse of `drags` goes with every
    /// script.
    Worker(std::unique_ptr<Rewindable> world, const Recording& drags, std::size_t snapshotBytes, const Budget& budget);

    Rewindable& world() { return *world_; }
    const Simulation& simulation() const { return world_->simulation(); }
    PlayerFrame player() const { return simulation().player().value_or(PlayerFrame{}); }
    Key key() const { return key_; }

    /// False, without a tick, once the budget is spent.
    bool tick(Buttons buttons);
    /// Takes a snapshot. The oldest make room.
    void remember();
    /// Goes to a state that it is at, or has a snapshot of, or to tick 0. False if it cannot.
    bool recall(Key key);
    /// Goes to the end of a script from tick 0, by way of the nearest snapshot. False once the budget is spent.
    bool play(std::span<const Buttons> script);

private:
    std::unique_ptr<Rewindable> world_;
    const Recording& drags_;
    const Budget& budget_;
    Key key_ = startKey;
    std::unordered_map<Key, Rewindable::Snapshot> snapshots_;
    std::deque<Key> ages_;
    InputScript played_;               ///< Of the last play(). The next one mostly begins alike.
    std::vector<Key> marks_{startKey}; ///< The keys at even intervals along it.
    std::size_t bytes_ = 0;
    std::size_t snapshotLimit_;
    std::size_t firstWorldBytes_;
    Budget::Claim growth_; ///< Of the world, as its bodies meet.
};

} // namespace jw::inline solver
