#pragma once

#include "game/solver/game/world_plan.h"

#include <deque>
#include <set>

namespace jw::inline solver {

/// A visit that some route from the start of the game begins.
struct Stay {
    const Stay* parent = nullptr;
    std::string exit{};                      ///< By which the parent was left.
    std::shared_ptr<const Solution> route{}; ///< Through the parent.
    Entry entry;
    Port port;
    std::size_t stage = 0;
};

/// The visits that are begun with the same holdings, one for each port.
struct Stage {
    Holdings holdings;
    std::vector<const Stay*> stays{}; ///< The oldest first.

    const Memory& memory() const { return stays.front()->entry.memory; }
};

/// The visits that have been reached so far, and the ways through rooms that are known.
class VisitTree {
public:
    VisitTree(const GameSource& game, const WorldPlan& plan);

    /// Plays a route that was found from a stay. Gives the stay that it leads to, which may be an old one; null if it
    /// wins.
    const Stay* follow(const Stay& from, const std::shared_ptr<const Solution>& route);

    const std::deque<Stay>& stays() const { return stays_; }
    const std::deque<Stage>& stages() const { return stages_; }
    const Stay* stayAt(const Port& port, std::size_t stage) const;
    bool isReached(std::size_t room) const { return reached_[room]; }
    /// With those holdings, or with less.
    bool isEntered(const Port& port, std::size_t stage) const;
    bool isLeft(const Port& port, std::size_t stage) const;
    /// Whether some visit through the port has got to the exit.
    bool isPassable(const Port& port, const Exit& exit) const { return passages_.contains({port, &exit}); }
    /// The ports that a stage with more than that one has, or with as much if `orSame`, can get to by known ways.
    std::set<Port> coveredFor(std::size_t stage, bool orSame) const;

    const std::optional<GameRoute>& win() const { return win_; }
    GameRoute routeTo(const Stay& stay) const;
    /// Of each room that was left: the abilities and keys that were taken out of it.
    const std::map<std::size_t, Inventory>& gains() const { return gains_; }

private:
    const Stay& add(Stay stay);

    const GameSource& game_;
    const WorldPlan& plan_;
    std::deque<Stay> stays_;
    std::deque<Stage> stages_;
    std::map<Port, std::vector<const Stay*>> byPort_;
    std::set<const Stay*> left_;
    std::set<std::pair<Port, const Exit*>> passages_;
    std::vector<bool> reached_;
    std::map<std::size_t, Inventory> gains_;
    std::optional<GameRoute> win_;
};

} // namespace jw::inline solver
