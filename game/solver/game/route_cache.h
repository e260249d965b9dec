#pragma once

#include "game/solver/solver.h"

#include <map>
#include <mutex>

namespace jw::inline solver {

/// What searches of a game's levels have come to, by each level's content and by the aim with its arrival. Any number
/// of threads may use it.
class RouteCache {
public:
    using SolutionPtr = std::shared_ptr<const Solution>;

    /// The answers for one level, as it was at one time.
    class Shelf {
    public:
        /// A route, or a failure of a search with at least that patience; otherwise null.
        SolutionPtr find(const RouteAim& aim, int patience) const;
        /// A route from the same door to the same end, with something else held or before an edit; or null.
        SolutionPtr hint(const RouteAim& aim) const;
        /// It must not have been cut short by anything but its patience.
        void add(const RouteAim& aim, int patience, SolutionPtr solution);

    private:
        friend RouteCache;
        struct Answer {
            RouteAim aim;
            int patience = 0;
            SolutionPtr solution;
            bool current = true;
        };
        std::uint64_t content_ = 0;
        mutable std::mutex mutex_;
        std::vector<Answer> answers_; ///< The newest last.
    };

    /// If the level has changed in a way that bears on play, its old routes are good only as hints.
    std::shared_ptr<Shelf> shelfOf(const std::string& path, const Level& level);
    void clear();

private:
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<Shelf>> shelves_;
};

} // namespace jw::inline solver
