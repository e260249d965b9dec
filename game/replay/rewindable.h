#pragma once

#include "game/replay/arena.h"
#include "game/sim/sim_state.h"
#include "game/sim/simulation.h"

namespace jw {

/// A simulation that can be put back exactly as it was. One thread at a time may use it.
class Rewindable {
public:
    /// Fits only the Rewindable that saved it.
    struct Snapshot {
        Arena::Image image;
        SimState state;
        std::size_t bytes() const { return image.bytes() + state.bytes(); }
    };

    /// Fails with the level's first error. Snapshots are off if they are not wanted, or if Arena::works() is false.
    static Result<std::unique_ptr<Rewindable>> create(const Level& level, const SimulationOptions& options = {},
                                                      bool wantSnapshots = true);
    ~Rewindable();

    /// Its events are those of the last tick that was played, whatever was restored since.
    const Simulation& simulation() const { return *simulation_; }
    const b2World& world() { return simulation_->world(); }
    void tick(const Input& input);
    void tick(Buttons buttons) { tick(Input{buttons}); }

    /// Nothing if snapshots are off. The way back is then restart() and a replay.
    std::optional<Snapshot> save() const;
    void restore(const Snapshot& snapshot);
    /// Back to tick 0.
    void restart();
    /// What the world and its copy at tick 0 take.
    std::size_t bytes() const { return arena_.bytes(); }

private:
    Rewindable() = default;
    Failure build(const Level& level);

    Arena arena_;
    SimulationOptions options_;
    std::optional<Simulation> simulation_;
    std::optional<Snapshot> start_;
};

} // namespace jw
