#pragma once

#include "game/session/visit.h"

namespace jw::inline session {

/// A game across levels, played forward only: a pure function of its levels, its entry and the inputs. The tick that
/// takes the player through a door ends in the next level, at that level's tick 0. One thread at a time may use it.
class Session {
public:
    /// `start` is the player's centre in the first level. Fails with that level's first error, or when it is cancelled.
    static Result<Session> create(GameSource game, Entry entry, std::optional<Vec2> start = {},
                                  const Cancelled& cancelled = {});

    void tick(const Input& input);

    const GameSource& game() const { return *levels_.game(); }
    /// Of the current visit. A tick may replace it.
    const Simulation& simulation() const { return simulation_; }
    Simulation& simulation() { return simulation_; }
    const VisitPtr& visit() const { return visit_; }
    const Entry& entry() const { return visit_->entry; }
    /// Since it was created.
    int ticks() const { return visit_->firstTick + simulation_.ticks(); }
    /// Of the last tick only. Their handles are of eventsVisit().
    std::span<const Event> events() const { return events_; }
    /// The visit in which the last tick was played: after a door, the one that was left.
    const VisitPtr& eventsVisit() const { return eventsVisit_; }
    Frame frame() const { return visit_->frameOf(simulation_); }
    std::uint64_t hash() const { return visit_->hashOf(simulation_); }
    bool won() const { return visit_->isWon(simulation_); }
    /// Why the door that the player took leads nowhere. The level then goes on without the player.
    const Failure& failure() const { return failure_; }

private:
    Session(GameLevels levels, VisitPtr visit, Simulation simulation);

    GameLevels levels_;
    VisitPtr visit_;
    VisitPtr eventsVisit_;
    Simulation simulation_;
    std::vector<Event> events_;
    Failure failure_;
};

} // namespace jw::inline session
