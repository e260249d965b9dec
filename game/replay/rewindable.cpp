#include "game/replay/rewindable.h"

namespace jw::inline replay {

Result<std::unique_ptr<Rewindable>> Rewindable::create(const Level& level, const RewindOptions& options) {
    const Result<Blueprint> blueprint = Blueprint::of(level, options.cancelled);
    if (!blueprint)
        return blueprint.problem();
    return create(*blueprint, options);
}

Result<std::unique_ptr<Rewindable>> Rewindable::create(const Blueprint& blueprint, const RewindOptions& options) {
    const bool snapshots = Arena::works() && options.snapshots;
    std::unique_ptr<Rewindable> made(new Rewindable);
    made->playerStart_ = options.start;
    const auto baseBytes = [&] { return snapshots ? made->arena_.bytes() : 0; };
    const auto givesUp = [&] { return made->arena_.bytes() + baseBytes() > options.mostBytes || options.cancelled(); };
    if (Failure failure = made->build(blueprint, givesUp))
        return *failure;
    if (made->bytes() + baseBytes() > options.mostBytes)
        return cancelledProblem();
    if (snapshots) {
        std::optional<Arena::Image> image = made->arena_.setBase(options.cancelled);
        if (!image)
            return cancelledProblem();
        made->start_ = Snapshot{std::move(*image), made->simulation_->state()};
    }
    return made;
}

Rewindable::~Rewindable() {
    const Arena::Scope scope(arena_);
    simulation_.reset();
}

Failure Rewindable::build(const Blueprint& blueprint, const Cancelled& cancelled) {
    const Arena::Scope scope(arena_);
    simulation_.reset();
    Result<Simulation> made = Simulation::create(blueprint, {playerStart_, cancelled});
    if (!made)
        return made.problem();
    simulation_.emplace(std::move(*made));
    return {};
}

const b2World& Rewindable::world() {
    const Arena::Scope scope(arena_);
    return simulation_->world();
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
        build(Blueprint{simulation_->blueprint()}, {}); // A copy, since the old simulation goes first.
}

} // namespace jw::inline replay
