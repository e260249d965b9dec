#pragma once

#include "game/replay/trail.h"

#include <functional>
#include <memory>

/// Searches the real simulation for inputs that win. It can find a route, but never show that there is none.
namespace jw::inline solver {

/// Why a search ended. To a user, ticks that have run out are time that has.
enum class SearchEnd : std::uint8_t {
    Finished,
    OutOfMoves,
    OutOfTicks,
    OutOfTime,
    OutOfMemory,
    Cancelled,
    NoPlayer,
    NoGoal
};
/// As `solve` prints it: "finished", "out-of-moves" and so on.
std::string_view searchEndName(SearchEnd end);
/// One honest sentence about a search for a route that ended so; a JW_TEXT.
const char* searchEndWords(SearchEnd end);

struct SearchLimits {
    double seconds = 30;
    std::size_t bytes = std::size_t{512} << 20; ///< Beside the level itself.
    int threads = 0; ///< 0 is one for each core. A search that finishes gives the same answer for any number.
    /// Of all moves tried. Unlike the clock, it ends a search at the same point on every machine.
    std::int64_t ticks = std::numeric_limits<std::int64_t>::max();
    /// After so many moves in a row that get no further, the search ends as if its ticks had run out.
    int patience = std::numeric_limits<int>::max();
};

struct SearchProgress {
    double seconds = 0;
    std::int64_t ticks = 0; ///< Simulated so far.
    Vec2 furthest;          ///< The player's centre, where it came nearest to the goal by the way that it must go.
    double share = 0;       ///< Of that way, from 0 to 1.
};

/// How much slack one jump of a route has.
struct JumpTightness {
    static constexpr int most = 8; ///< Slack is not measured past this.
    int takeOff = 0;               ///< The first tick in the air; an index into Trail::player.
    int landing = 0;
    int early = 0; ///< How many ticks sooner it may be pressed and still land.
    int late = 0;

    bool operator==(const JumpTightness&) const = default;
    /// How many ticks will do: 1 is frame-perfect.
    int window() const { return early + late + 1; }
};

enum class RouteSource : std::uint8_t { Replayed, Repaired, Searched };

struct Solution {
    SearchEnd end = SearchEnd::Cancelled;
    RouteSource source = RouteSource::Searched;
    InputScript input; ///< Meets the aim on its last tick, if found(); otherwise leads to `progress.furthest`.
    Trail trail; ///< Of `input`, replayed from tick 0 in a new simulation. Empty if the search did not get to begin.
    std::vector<JumpTightness> jumps;
    SearchProgress progress;

    bool found() const { return end == SearchEnd::Finished; }
};

enum class RouteTarget : std::uint8_t {
    Goal,   ///< To win at any.
    WayOut, ///< That, or to go through any door.
    WayOn,  ///< The same but for the door of the arrival, unless there is no other way out.
    Object, ///< To win at that goal, go through that door, pull that lever, or touch whatever else it is.
};

/// Where a route begins, and what it must do. Ids that the level does not have are passed over.
struct RouteAim {
    Arrival arrival{};
    RouteTarget target = RouteTarget::Goal;
    std::string object{};               ///< The id, for RouteTarget::Object.
    std::vector<std::string> via{};     ///< Pickups and keys to collect first, and levers or triggers to leave on.
    std::vector<std::string> without{}; ///< Never to be touched, nor what they hold: see Simulation::touches().
    bool mayDie = false;
    std::vector<std::string> waysBack{}; ///< Further doors that do not count for RouteTarget::WayOn.
    bool operator==(const RouteAim&) const = default;
};

struct RouteOptions {
    SearchLimits limits{};
    /// The last route that was found, perhaps before an edit. It is replayed first, then repaired from where it breaks.
    std::shared_ptr<const Solution> previous{};
    /// Tidies a new route, moves its jumps to where they forgive most, and fills Solution::jumps.
    bool polish = true;
    /// Called about ten times a second, on one of the search's threads, never twice at once.
    std::function<void(const SearchProgress&)> onProgress{};
    /// Called as soon as `previous` has won again. Measuring its jumps takes several times as long in a large level.
    std::function<void(const Solution&)> onReplayed{};
    RouteAim aim{};
};

/// Stays in the one level: proveGame() goes on through doors. Blocks until the search ends. Fails only with the level's
/// first error.
Result<Solution> findRoute(const Level& level, const RouteOptions& options = {}, const Cancelled& cancelled = {});

} // namespace jw::inline solver
