#pragma once

#include "game/solver/game/room_searcher.h"
#include "game/solver/game/visit_tree.h"

namespace jw::inline solver {

/// Chooses what to search next, as a thorough player would. With what it holds, it tries each door to somewhere new.
/// Then it fetches something more, and walks back to whatever that may open. Where that gets no further it falls back
/// on visits with less, since a door may have been one-way, and at last it tries all that failed with more effort.
class Explorer {
public:
    Explorer(const GameOptions& options, const WorldPlan& plan, VisitTree& tree, RoomSearcher& searcher)
        : options_(options), plan_(plan), tree_(tree), searcher_(searcher) {}

    /// Until nothing is left to try, which is Finished, or the limits are met.
    SearchEnd run();

    /// The stays that found no way out, with how their last search ended.
    const std::map<const Stay*, SearchEnd>& stuck() const { return stuck_; }
    /// Into the first stay in GameOptions::until, or else to where it failed with the most in hand.
    GameRoute furthest() const;
    bool hasArrived() const;

private:
    /// The kinds of search from one port, the most urgent first.
    enum class Chore : std::uint8_t { NewRoom, StepBack, NewPort, WayOut, Fetch, NewPassage };
    struct Job {
        Chore chore = Chore::NewRoom;
        const Exit* exit = nullptr;
    };
    /// A job from a port, with all that bears on how it ends.
    using Attempt = std::tuple<Port, const Exit*, bool, std::uint8_t, std::array<int, keyColourCount>, int, int,
                               std::vector<std::string>>;
    /// How far a stay has got with fetching things, at one effort.
    struct Fetching {
        std::vector<std::string> left{};     ///< Not yet in any haul.
        std::vector<std::string> haul{};     ///< Can be taken out together.
        std::vector<const Exit*> exits{};    ///< Not yet tried with it.
        std::optional<std::size_t> reward{}; ///< The stage that it leads to.
        bool over = false;
    };

    bool step(std::size_t stage, int effort);
    std::optional<Job> jobAt(const Port& port, std::size_t stage, int effort, const std::set<Port>& covered) const;
    bool walkOn(std::size_t stage, int effort, const std::set<Port>& covered, Chore least);
    /// To an exit, or with none to any.
    void pass(const Stay& from, const Exit* exit, int effort);
    void fetch(const Stay& from, int effort);
    void chooseHaul(const Stay& from, int effort, Fetching& fetching);
    std::vector<std::string> thingsToFetch(const Port& port, std::size_t stage, int effort) const;

    Attempt attemptOf(const Port& port, std::size_t stage, const Exit* exit, bool fetches) const;
    bool mayTry(const Port& port, std::size_t stage, const Exit* exit, bool fetches, int effort) const;
    bool wantsMore() const;

    const GameOptions& options_;
    const WorldPlan& plan_;
    VisitTree& tree_;
    RoomSearcher& searcher_;
    std::map<Attempt, int> failed_; ///< The greatest effort with which each has.
    std::set<std::pair<const Stay*, const Exit*>> passed_;
    std::map<std::pair<const Stay*, int>, Fetching> fetching_;
    std::set<std::pair<std::size_t, int>> exhausted_; ///< Stages with nothing to do at an effort.
    std::map<const Stay*, SearchEnd> stuck_;
    std::pair<const Stay*, std::shared_ptr<const Solution>> furthest_{};
    bool wantsMore_ = true; ///< There is no win yet, or some door leads to a room that was never reached.
};

} // namespace jw::inline solver
