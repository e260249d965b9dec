#pragma once

#include "game/replay/arena.h"
#include "game/sim/build/blueprint.h"
#include "game/sim/sim_state.h"
#include "game/sim/simulation.h"

namespace jw::inline replay {

struct RewindOptions {
    std::optional<Vec2> start{}; ///< As in SimulationOptions.
    Cancelled cancelled{};
    /// A world whose bytes() would be more is given up, as if it were cancelled.
    std::size_t mostBytes = std::numeric_limits<std::size_t>::max();
    Arrival arrival{};
};

/// A simulation that can be put back exactly as it was. One thread at a time may use it.
class Rewindable {
public:
    /// Fits only the Rewindable that saved it.
    struct Snapshot {
        Arena::Image image;
        SimState state;
        /// With what the heap takes for each of its lists, and a map for its entry.
        std::size_t bytes() const { return image.bytes() + state.bytes() + 256; }
    };

    /// Fails with the level's first error, or when it is cancelled.
    static Result<std::unique_ptr<Rewindable>> create(const Level& level, const RewindOptions& options = {});
    static Result<std::unique_ptr<Rewindable>> create(const Blueprint& blueprint, const RewindOptions& options = {});
    ~Rewindable();

    /// Its events are those of the last tick that was played, whatever was restored since.
    const Simulation& simulation() const { return *simulation_; }
    const b2World& world();
    void tick(const Input& input);
    void tick(Buttons buttons) { tick(Input{buttons}); }

    Snapshot save() const;
    void restore(const Snapshot& snapshot);
    /// Back to tick 0.
    void restart() { restore(start_); }
    /// What the simulation and its copy at tick 0 take.
    std::size_t bytes() const { return arena_.bytes() + simulation_->bytes() + simulation_->state().bytes(); }

private:
    Rewindable() = default;

    Arena arena_;
    std::optional<Simulation> simulation_;
    Snapshot start_;
};

} // namespace jw::inline replay
