#include "game/replay/rewindable.h"

namespace jw {

Result<std::unique_ptr<Rewindable>> Rewindable::create(const Level& level, const SimulationOptions& options,
                                                       bool wantSnapshots) {
    const bool snapshots = Arena::works() && wantSnapshots;
    std::unique_ptr<Rewindable> made(new Rewindable);
    made->options_ = options;
    if (Failure failure = made->build(level))
        return *failure;
    if (snapshots) {
        made->arena_.setBase();
        made->start_ = Snapshot{made->arena_.capture(), made->simulation_->state()};
    }
    return made;
}

Rewindable::~Rewindable() {
    const Arena::Scope scope(arena_);
    simulation_.reset();
}

Failure Rewindable::build(const Level& level) {
    const Arena::Scope scope(arena_);
    simulation_.reset();
    Result<Simulation> made = Simulation::create(level, options_);
    if (!made)
        return made.problem();
    simulation_.emplace(std::move(*made));
    return {};
}

void Rewindable::tick(const Input& input) {
    const Arena::Scope scope(arena_);
    simulation_->tick(input);
}

std::optional<Rewindable::Snapshot> Rewindable::save() const {
    if (!start_)
        return {};
    return Snapshot{arena_.capture(), simulation_->state()};
}

void Rewindable::restore(const Snapshot& snapshot) {
    arena_.restore(snapshot.image);
    simulation_->restore(snapshot.state);
}

void Rewindable::restart() {
    if (start_)
        restore(*start_);
    else if (simulation_->ticks() > 0)
        build(Level(simulation_->level())); // It was built once, so it cannot fail.
}

} // namespace jw
