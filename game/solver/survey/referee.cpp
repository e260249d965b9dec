#include "game/solver/survey/referee.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

constexpr int quickPatience = 120;
constexpr int thoroughPatience = 1500;

std::uint64_t territoryCell(Vec2 feet) { return Digest().addRounded(feet.x, 0.5).addRounded(feet.y, 0.4).value(); }

/// Until so many moves in a row have got no further.
SearchEnd runPatiently(Search& search, int patience) {
    constexpr std::int64_t slice = 3000;
    int idle = search.tree().movesSinceProgress();
    for (int before = idle;;) {
        const SearchEnd end = search.run(search.progress().ticks + slice);
        const int now = search.tree().movesSinceProgress();
        idle = now < std::exchange(before, now) ? 0 : idle;
        if (end != SearchEnd::OutOfMoves || now - idle >= patience || search.tree().upcoming(1).empty())
            return end;
    }
}

/// Knows which states of a search lie beyond a death.
class Obituary {
public:
    /// Whether the move ends beyond one.
    bool note(const Node& from, const Outcome& outcome) {
        if (!outcome.died && !keys_.contains(from.state.key))
            return false;
        for (const Outcome::Stop& stop : outcome.stops)
            keys_.insert(stop.state.key);
        return true;
    }

private:
    std::unordered_set<Worker::Key> keys_;
};

} // namespace

void Territory::add(const LevelFacts& facts, Vec2 feet) {
    area.add(bodyAt(facts, feet));
    cells.insert(territoryCell(feet));
}

bool Territory::has(Vec2 feet) const { return cells.contains(territoryCell(feet)); }

RouteAim aimForWayOut(const Arrival& arrival) {
    return {.arrival = arrival, .target = RouteTarget::WayOut, .mayDie = true};
}

Verdict Referee::judge(std::span<const Buttons> input, Scrutiny scrutiny, Places* havens) {
    Verdict verdict;
    Obituary obituary;
    const auto isWayOut = [&](const Node& from, const Outcome& outcome) {
        verdict.byDeath = obituary.note(from, outcome);
        for (const Event& event : outcome.touched)
            verdict.territory.zones.insert(event.object);
        bool out = getsOut(outcome) || (lenient_ && (outcome.atGoal || outcome.died));
        for (const Outcome::Stop& stop : outcome.stops) {
            if (stop.state.support == Support::Ground)
                verdict.territory.add(context_.facts(), stop.state.feet);
            out = out || (havens && havens->contains(surveyPlace(stop.state)));
        }
        if (!out)
            return false;
        verdict.wayOut = inputsThrough(from, outcome);
        for (const Node* node = &from; node && havens && !verdict.byDeath; node = node->parent)
            havens->insert(surveyPlace(node->state));
        return true;
    };

    Search guided(context_, {lenient_ ? Aim::Kind::Escape : Aim::Kind::Win}, input);
    guided.isAnswer = isWayOut;
    // Just past an edge a jump still works, though no move would try one.
    if (guided.tree().nodes().front().state.support == Support::Air)
        for (const double side : {-1.0, 1.0})
            guided.seed(InputScript(20, towards(side) | Button::Jump));
    verdict.end = runPatiently(guided, quickPatience);
    if (scrutiny == Scrutiny::Quick || !verdict.isStuck())
        return verdict;
    if (route_)
        guided.tree().setEarlierRoute(*route_);
    // What was hard to find from the start is as hard from here.
    const std::int64_t routeMoves = route_ ? route_->progress.ticks / 20 : 0;
    verdict.end =
        runPatiently(guided, static_cast<int>(std::clamp<std::int64_t>(routeMoves, thoroughPatience, 1 << 20)));
    if (!verdict.isStuck() || guided.tree().upcoming(1).empty())
        return verdict;

    // The first way to each set of switches and pickups, before and after a death.
    std::unordered_set<std::uint64_t> met;
    std::vector<InputScript> news;
    Search sweep(context_, {Aim::Kind::Everywhere}, input);
    sweep.isAnswer = [&](const Node& from, const Outcome& outcome) {
        if (isWayOut(from, outcome))
            return true;
        const Milestones* after = outcome.stops.empty() ? nullptr : outcome.stops.back().state.milestones.get();
        if (after && news.size() < 64 &&
            met.insert(Digest{after->mechanisms()}.add(after->pickups, outcome.died).value()).second)
            news.push_back(inputsThrough(from, outcome));
        return false;
    };
    verdict.end = sweep.run();
    if (!verdict.isStuck())
        return verdict;
    const auto rootTick = static_cast<std::size_t>(guided.tree().nodes().front().state.tick);
    for (const InputScript& script : news)
        guided.seed(std::span(script).subspan(std::min(rootTick, script.size())));
    verdict.end = runPatiently(guided, thoroughPatience / 3);
    return verdict;
}

std::optional<InputScript> Referee::wayToCheckpoint(std::span<const Buttons> input, Handle checkpoint) {
    Obituary obituary;
    Search search(context_, {Aim::Kind::Zone, checkpoint}, input);
    search.isAnswer = [&](const Node& from, const Outcome& outcome) {
        return !obituary.note(from, outcome) &&
               std::ranges::find(outcome.touched, checkpoint, &Event::object) != outcome.touched.end();
    };
    return runPatiently(search, 30) == SearchEnd::Finished ? std::optional(search.answer()) : std::nullopt;
}

} // namespace jw::inline solver
