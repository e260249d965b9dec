#pragma once

#include "game/base/digest.h"
#include "game/replay/rewindable.h"
#include "game/solver/budget.h"
#include "game/solver/map/objective.h"

#include <deque>
#include <unordered_map>

namespace jw::inline solver {

/// What polishing needs to know of one tick.
struct Moment {
    PlayerFrame player;
    std::uint64_t progress = 0; ///< Simulation::progress().
    Standing standing = Standing::Going;
    bool jumped = false;
};

/// One thread's simulation, with snapshots and moments filed under the inputs that led to them. A state is a function
/// of those inputs alone, so every worker gives the same results, and whatever is missing costs only a replay.
class Worker {
public:
    /// Digests all inputs since tick 0.
    using Key = std::uint64_t;
    static constexpr Key startKey = Digest{}.value();
    static Key keyAfter(Key key, Buttons buttons) { return Digest{key}.add(buttons.bits).value(); }

    /// The caller has claimed the world as it is now, and `spareBytes` for what is filed. The mouse of `drags` goes
    /// with every script.
    Worker(std::unique_ptr<Rewindable> world, const Objective& objective, const Recording& drags,
           std::size_t spareBytes, const Budget& budget);

    Rewindable& world() { return *world_; }
    const Simulation& simulation() const { return world_->simulation(); }
    Key key() const { return key_; }
    PlayerFrame player() const { return simulation().player().value_or(PlayerFrame{}); }
    /// Of the last tick that was played, whatever was recalled since.
    const Moment& moment() const { return moment_; }

    /// False, without a tick, once the budget is spent.
    bool tick(Buttons buttons);
    /// The same for a tick that will be no part of any route, and is not worth filing.
    bool probe(Buttons buttons);
    /// Takes a snapshot. The oldest make room.
    void remember();
    /// Takes one if that is cheap beside the ticks since the last, since it will be asked for several times.
    void expectReturns();
    /// Goes to a state that it is at, or has a snapshot of, or to tick 0. False if it cannot.
    bool recall(Key key);
    /// Goes to the end of a script from tick 0, by way of the nearest snapshot. False once the budget is spent.
    bool play(std::span<const Buttons> script);
    /// The moments of a script from tick 0, until it has arrived or is lost, or the budget is spent. It plays only
    /// those that are not on file.
    std::vector<Moment> trace(std::span<const Buttons> script);

private:
    /// Whether a snapshot would cost less than playing up to here that many times.
    bool isWorthSaving(std::size_t uses) const;

    std::unique_ptr<Rewindable> world_;
    const Objective& objective_;
    const Recording& drags_;
    const Budget& budget_;
    Key key_ = startKey;
    Moment moment_;
    bool recalled_ = false; ///< Since `moment_`.
    std::unordered_map<Key, Moment> moments_;
    std::size_t mostMoments_;
    std::unordered_map<Key, Rewindable::Snapshot> snapshots_;
    std::deque<Key> ages_;
    std::size_t unsaved_ = 0;         ///< Ticks since the last snapshot on its way.
    InputScript played_;              ///< Of the last play(). The next one mostly begins alike.
    std::vector<Key> keys_{startKey}; ///< At each tick of it.
    std::size_t bytes_ = 0;
    std::size_t snapshotLimit_;
    std::size_t firstWorldBytes_;
    Budget::Claim growth_; ///< Of the world, as its bodies meet.
};

} // namespace jw::inline solver
