#pragma once

#include "game/replay/rewindable.h"

#include <map>

namespace jw::inline replay {

/// One visit's world, with snapshots along its way. Ticks are the simulation's own.
class KeyedWorld {
public:
    explicit KeyedWorld(std::unique_ptr<Rewindable> world);

    const Simulation& simulation() const { return world_->simulation(); }
    int tick() const { return simulation().ticks(); }
    /// Plays a tick, and takes a snapshot if one is due. Past `budget` bytes they thin out, least so near that tick.
    void step(const Input& input, std::size_t budget);
    /// Goes as near to `tick` as it can without playing, and stays short of it unless it is 0 or the present one. The
    /// tick itself is then played, so that the simulation has its events.
    void approach(int tick);
    void forgetAfter(int tick);
    std::size_t bytes() const { return world_->bytes() + keyBytes_; }

private:
    using Keys = std::map<int, Rewindable::Snapshot>;
    void thinKeys(std::size_t most);
    Keys::iterator drop(Keys::iterator key);

    std::unique_ptr<Rewindable> world_;
    Keys keys_;
    int keyInterval_;
    int furthest_ = 0;
    std::size_t keyBytes_ = 0;
};

} // namespace jw::inline replay
