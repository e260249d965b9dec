#include "game/solver/survey/survey_log.h"

#include <algorithm>
#include <map>
#include <utility>

namespace jw::inline solver {

std::uint64_t surveyPlace(DecisionState state) {
    if (state.milestones->checkpoint >= 0) {
        Milestones unlit = *state.milestones;
        unlit.checkpoint = -1;
        state.milestones = std::make_shared<const Milestones>(std::move(unlit));
    }
    return placeOf(state, SearchTree::surveyCell);
}

bool getsOut(const Outcome& outcome) {
    return outcome.won || std::ranges::find(outcome.touched, EventType::Door, &Event::type) != outcome.touched.end();
}

SurveyLog::SurveyLog(const SpotMap& map, const Budget& budget)
    : map_(map), spots_(static_cast<std::size_t>(map.size())), claim_(budget) {}

void SurveyLog::note(const Node& from, const Outcome& outcome) {
    for (const Event& event : outcome.touched)
        zones_.insert(event.object);
    std::uint64_t last = from.place;
    const Milestones* known = nullptr;
    places_[last].ends = places_[last].ends || outcome.atGoal;
    for (const Outcome::Stop& stop : outcome.stops) {
        for (const int spot : spotsUnder(map_, stop.state)) {
            spots_[static_cast<std::size_t>(spot)] = true;
            surfaces_.insert(map_[spot].surface);
        }
        if (std::exchange(known, stop.state.milestones.get()) != stop.state.milestones.get()) {
            zones_.insert(known->switched.begin(), known->switched.end());
            zones_.insert(known->on.begin(), known->on.end());
            abilities_.bits |= known->abilities.bits;
        }
        const std::uint64_t place = placeOf(stop.state, SearchTree::surveyCell);
        ways_ += places_[place].before.insert(last).second ? 1 : 0;
        last = place;
    }
    places_[last].wins = places_[last].wins || getsOut(outcome);
    places_[last].ends = places_[last].ends || outcome.died || getsOut(outcome);
    claim_.growTo(places_.size() * (entryBytes<Place> + 2 * entryBytes<std::uint64_t>)+ways_ *
                  entryBytes<std::uint64_t>);
}

bool SurveyLog::isJustMissed(int spot) const {
    const SpotKind kind = map_[spot].kind;
    if (surfaces_.contains(map_[spot].surface) || kind == SpotKind::Wall || kind == SpotKind::Wind ||
        kind == SpotKind::Loose)
        return false;
    return map_[spot].spring == 0 && std::ranges::any_of(map_.linksInto(spot), [&](const Link* link) {
               return !link->doubtful && (spots_[static_cast<std::size_t>(link->from)] || map_[link->from].spring > 0);
           });
}

std::vector<Points> SurveyLog::surfaces() const {
    std::map<int, std::vector<int>> bySurface;
    for (int spot = 0; spot < map_.size(); ++spot)
        if (surfaces_.contains(map_[spot].surface))
            bySurface[map_[spot].surface].push_back(spot);
    std::vector<Points> lines;
    for (auto& entry : bySurface) {
        std::vector<int>& spots = entry.second;
        if (map_[spots.front()].stands())
            std::ranges::stable_sort(spots, {}, [&](int spot) { return map_[spot].feet.x; });
        bool open = false;
        for (const int spot : spots) {
            const Vec2 feet = map_[spot].feet;
            const bool stood = spots_[static_cast<std::size_t>(spot)];
            if (stood && (!open || distance(lines.back().back(), feet) > 2.5 * SpotMap::spacing))
                lines.emplace_back();
            if (stood)
                lines.back().push_back(feet);
            open = stood;
        }
    }
    for (Points& line : lines)
        if (line.size() == 1)
            line = {line.front() - Vec2{0.1, 0}, line.front() + Vec2{0.1, 0}};
    return lines;
}

Places SurveyLog::leadingTo(std::vector<std::uint64_t> open) const {
    Places found;
    while (!open.empty()) {
        const auto place = places_.find(open.back());
        open.pop_back();
        if (place != places_.end() && found.insert(place->first).second)
            open.insert(open.end(), place->second.before.begin(), place->second.before.end());
    }
    return found;
}

Places SurveyLog::winningPlaces() const {
    std::vector<std::uint64_t> last;
    for (const auto& entry : places_)
        if (entry.second.wins)
            last.push_back(entry.first);
    return leadingTo(std::move(last));
}

Places SurveyLog::openPlaces(const std::deque<Node>& nodes) const {
    Places swept;
    for (const Node& node : nodes)
        if (node.untried == 0 || moveTier(plainestMove(node.untried)) > 0)
            swept.insert(node.place);
    std::vector<std::uint64_t> last;
    // The player may start in the air.
    const auto landed = std::ranges::find(nodes, Support::Ground, [](const Node& node) { return node.state.support; });
    if (landed != nodes.end())
        last.push_back(landed->place);
    for (const auto& entry : places_)
        if (entry.second.ends || !swept.contains(entry.first))
            last.push_back(entry.first);
    return leadingTo(std::move(last));
}

} // namespace jw::inline solver
