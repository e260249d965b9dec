#pragma once

#include "game/session/entry.h"
#include "game/sim/build/blueprint.h"
#include "game/sim/simulation.h"

namespace jw::inline session {

/// One stay in one level. It turns what that level's simulation says into the terms of the whole playthrough: ticks
/// count from the playthrough's start, and a goal that leads on is a door and no win.
struct Visit {
    Entry entry;
    Blueprint blueprint;
    int firstTick = 0;           ///< The playthrough's tick at the simulation's tick 0.
    std::optional<Vec2> start{}; ///< As in SimulationOptions.
    bool whole = false;          ///< As in GameSource.

    const Level& level() const { return blueprint.level(); }

    bool isWon(const Simulation& simulation) const;
    Frame frameOf(const Simulation& simulation) const;
    /// Appends those of its last tick.
    void addEvents(const Simulation& simulation, std::vector<Event>& events) const;
    /// The simulation's own in the first visit; after that, with the game's memory.
    std::uint64_t hashOf(const Simulation& simulation) const;
};
using VisitPtr = std::shared_ptr<const Visit>;

/// Begins the visits of one playthrough. It reads each level once, so a replay meets the levels as they were.
class GameLevels {
public:
    explicit GameLevels(GameSource game) : game_(std::make_shared<const GameSource>(std::move(game))) {}

    const std::shared_ptr<const GameSource>& game() const { return game_; }
    /// Fails if the level cannot be read or has an error, or when it is cancelled.
    Result<VisitPtr> firstVisit(Entry entry, std::optional<Vec2> start, const Cancelled& cancelled = {});
    /// After a tick of `visit`. Null while the player stays. Fails if the way out leads nowhere, or to a level with an
    /// error.
    Result<VisitPtr> nextVisit(const Visit& visit, const Simulation& simulation);

    /// Null if that level has not been read.
    const Blueprint* find(const std::string& path) const;
    std::size_t count() const { return read_.size(); }
    /// Takes a level that was read ahead, unless it has that one already.
    void offer(const std::string& path, const Blueprint& blueprint) { read_.try_emplace(path, blueprint); }

private:
    Result<Blueprint> blueprintOf(const std::string& path, const Cancelled& cancelled);

    std::shared_ptr<const GameSource> game_;
    std::map<std::string, Blueprint> read_;
};

/// Loads and checks a level. A problem names its file.
Result<Blueprint> readBlueprint(const GameSource& game, const std::string& path, const Cancelled& cancelled = {});

} // namespace jw::inline session
