#pragma once

#include "game/base/cancelled.h"
#include "game/sim/build/creation_order.h"
#include "game/sim/build/spawn_copies.h"

#include <memory>

namespace jw::inline sim {

/// A level without errors, and the order in which to build it. This is the one gate before Box2D, which aborts on bad
/// input. Copies are cheap, and any number of threads may build from one at once.
class Blueprint {
public:
    /// Fails with the level's first error, or when it is cancelled. Keeps a snapshot of the level.
    static Result<Blueprint> of(const Level& level, const Cancelled& cancelled = {});

    const Level& level() const { return contents_->level; }
    const SpawnCopies& copies() const { return contents_->copies; }
    /// Of copies().level().
    const CreationOrder& order() const { return contents_->order; }
    /// The same with what is spawned there once, as it is placed.
    Blueprint asPlaced() const;
    /// Likewise, and without its foes, zones and logic.
    Blueprint bodiesAndJoints() const;

private:
    struct Contents {
        Level level;
        SpawnCopies copies;
        CreationOrder order;
    };
    explicit Blueprint(Contents contents);

    std::shared_ptr<const Contents> contents_;
};

} // namespace jw::inline sim
