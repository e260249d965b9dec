#include "game/solver/survey/survey_log.h"

#include <algorithm>
#include <map>
#include <utility>

namespace jw::inline solver {

SurveyLog::SurveyLog(const LevelFacts& facts, const SpotMap& map, const Budget& budget)
    : facts_(facts), map_(map), spots_(static_cast<std::size_t>(map.size())), claim_(budget) {}

void SurveyLog::note(const Node& from, const Outcome& outcome) {
    for (const Event& event : outcome.touched)
        zones_.insert(event.object);
    std::uint64_t last = from.place;
    places_[last].exit = places_[last].exit || outcome.atGoal;
    for (const Outcome::Stop& stop : outcome.stops) {
        for (const int spot : spotsUnder(map_, stop.state)) {
            spots_[static_cast<std::size_t>(spot)] = true;
            surfaces_.insert(map_[spot].surface);
        }
        const std::uint64_t place = placeOf(stop.state, SearchTree::surveyCell);
        if (stop.state.support == Support::Ground)
            places_[place].area.add(bodyAt(facts_, stop.state.feet));
        ways_ += places_[last].next.insert(place).second ? 1 : 0;
        places_[place].before.insert(last);
        last = place;
    }
    places_[last].exit = places_[last].exit || outcome.died || outcome.won;
    claim_.growTo(places_.size() * entryBytes<Place> + 2 * ways_ * entryBytes<std::uint64_t>);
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

void SurveyLog::closeSweep(const std::deque<Node>& nodes) {
    std::unordered_set<std::uint64_t> swept;
    for (const Node& node : nodes)
        if (node.untried == 0 || moveTier(plainestMove(node.untried)) > 0)
            swept.insert(node.place);
    for (const auto& entry : places_)
        if (entry.second.exit || !swept.contains(entry.first))
            noteWayOut(entry.first);
}

bool SurveyLog::hasWayOut(std::uint64_t place) const {
    const auto found = places_.find(place);
    return found != places_.end() && found->second.wayOut;
}

bool SurveyLog::isSuspect(std::uint64_t place) const {
    const auto found = places_.find(place);
    return found != places_.end() && !found->second.wayOut && !found->second.condemned;
}

void SurveyLog::noteWayOut(std::uint64_t place) {
    for (std::vector<std::uint64_t> open{place}; !open.empty();) {
        Place& found = places_.at(open.back());
        open.pop_back();
        if (!std::exchange(found.wayOut, true))
            open.insert(open.end(), found.before.begin(), found.before.end());
    }
}

Bounds SurveyLog::condemn(std::uint64_t place) {
    Bounds area;
    std::unordered_set<std::uint64_t> met;
    for (std::vector<std::uint64_t> open{place}; !open.empty();) {
        const std::uint64_t key = open.back();
        open.pop_back();
        Place& found = places_.at(key);
        if (!met.insert(key).second)
            continue;
        found.condemned = true;
        area.add(found.area);
        open.insert(open.end(), found.next.begin(), found.next.end());
    }
    return area;
}

} // namespace jw::inline solver
