#include "game/replay/rewindable.h"

namespace jw::inline replay {

Result<std::unique_ptr<Rewindable>> Rewindable::create(const Level& level, const RewindOptions& options) {
    const Result<Blueprint> blueprint = Blueprint::of(level, options.cancelled);
    if (!blueprint)
        return blueprint.problem();
    return create(*blueprint, options);
}

Result<std::unique_ptr<Rewindable>> Rewindable::create(const Blueprint& blueprint, const RewindOptions& options) {
    std::unique_ptr<Rewindable> made(new Rewindable);
    const Arena::Scope scope(made->arena_);
    // The base will take as much again as the arena.
    const auto givesUp = [&] { return 2 * made->arena_.bytes() > options.mostBytes || options.cancelled(); };
    Result<Simulation> simulation = Simulation::create(blueprint, {options.start, givesUp, options.arrival});
    if (!simulation)
        return simulation.problem();
    made->simulation_.emplace(std::move(*simulation));
    std::optional<Arena::Image> image;
    if (made->bytes() + made->arena_.bytes() <= options.mostBytes)
        image = made->arena_.setBase(options.cancelled);
    if (!image)
        return cancelledProblem();
    made->start_ = {std::move(*image), made->simulation_->state()};
    return made;
}

Rewindable::~Rewindable() {
    const Arena::Scope scope(arena_);
    simulation_.reset();
}

const b2World& Rewindable::world() {
    const Arena::Scope scope(arena_);
    return simulation_->world();
}

void Rewindable::tick(const Input& input) {
    const Arena::Scope scope(arena_);
    simulation_->tick(input);
}

Rewindable::Snapshot Rewindable::save() const { return {arena_.capture(), simulation_->state()}; }

void Rewindable::restore(const Snapshot& snapshot) {
    arena_.restore(snapshot.image);
    simulation_->restore(snapshot.state);
}

} // namespace jw::inline replay
