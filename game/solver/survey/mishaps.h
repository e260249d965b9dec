#pragma once

#include "game/solver/survey/sweep.h"

#include <map>

/// The mistakes that a player might make, played out so that each can be judged.
namespace jw::inline solver {

struct Mishap {
    InputScript input; ///< From tick 0. It ends with the player alive, and on the ground or a ladder.
    /// Its surveyPlace(), if nothing is amiss but the place and the switches. Then any known way on will do for it.
    std::optional<std::uint64_t> place{};
};

struct Suspicions {
    std::vector<Mishap> mishaps{}; ///< Those with a place come first.
    std::vector<Mishap> deaths{};  ///< Each ends at the respawn.
    Places winning{};              ///< See SurveyLog.
    Places open{};
};

/// Watches a sweep for deaths, crumbling ground and switches that start something.
class MishapLog {
public:
    explicit MishapLog(SearchContext& context);

    void note(const Node& from, const Outcome& outcome);
    /// Once the sweep has finished: the places that it saw no way on from, a death after each checkpoint and switch,
    /// a long wait after each switch, crumbling ground left to fall, and each crate pushed as far as it goes.
    Suspicions suspicions(Sweep& sweep);

private:
    /// What a DecisionState leaves out.
    struct Past {
        Handle checkpoint = Handle::None;
        Handles trodden{}; ///< The bodies that crumble for good, in order.
    };
    /// The first `ticks` of some move.
    struct Lead {
        const Node* from = nullptr;
        InputScript inputs;
        int tick() const { return from->state.tick + static_cast<int>(inputs.size()); }
    };
    using Leads = std::map<std::uint64_t, Lead>;

    bool isFragile(Handle body) const;
    void addPlaces(Sweep& sweep, Suspicions& suspicions);
    void addWaits(const Leads& leads, int ticks, std::vector<Mishap>& mishaps);
    void addPush(Sweep& sweep, Handle crate, double side, std::vector<Mishap>& mishaps);

    SearchContext& context_;
    const LevelFacts& facts_;
    int fallTicks_ = 0;   ///< Until all that was trodden on has crumbled.
    int settleTicks_ = 0; ///< Until all that a switch starts has run its course.
    std::unordered_map<Worker::Key, std::shared_ptr<const Past>> pasts_;
    Leads deaths_;
    Leads treads_;
    Leads switchings_;
    Budget::Claim claim_;
};

/// Plays the script, waits that long, and then until the player is alive and has a foothold. Nothing if it gets out of
/// the level, never comes to rest, or the budget is spent.
std::optional<InputScript> comeToRest(Worker& worker, InputScript script, int wait = 0);

/// Ways that go as far as they can without something that the route took: a key, an ability, a switch, or so many
/// pickups that the goal cannot be won. They may end in the air.
std::vector<InputScript> omissionsFrom(const LevelFacts& facts, const Solution& route, const RouteAim& aim,
                                       SearchLimits limits, const Budget& budget);

} // namespace jw::inline solver
