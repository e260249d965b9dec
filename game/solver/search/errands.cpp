#include "game/solver/search/errands.h"

#include <algorithm>
#include <tuple>

namespace jw::inline solver {
namespace {

constexpr double errandCost = 25; ///< So that doing an errand is always progress.
constexpr double needCost = DistanceFields::needCost;

class ErrandPlanner {
public:
    ErrandPlanner(const LevelFacts& facts, DistanceFields& fields, const Milestones& milestones, int here, Vec2 feet)
        : facts_(facts), fields_(fields), milestones_(milestones), here_(here), feet_(feet) {}

    Plan plan(const Aim& aim, const Barriers& barriers) {
        Plan plan;
        for (const Destination& end : destinationsOf(aim)) {
            const Zone* zone = end.object == Handle::None ? nullptr : facts_.level[end.object].as<Zone>();
            const bool counts = zone && zone->type == ZoneType::Goal && aim.kind != Aim::Kind::Escape;
            const Heading direct = tour(end, counts ? zone->pickups : 0, barriers);
            if (here_ < 0) {
                plan.push_back(direct);
                continue;
            }
            fieldsLeft_ = 40;
            Plan headings = opened(direct, barriers);
            if (headings.empty())
                headings.push_back(hopeless(direct));
            addGuesses(headings, barriers);
            plan.insert(plan.end(), headings.begin(), headings.end());
        }
        return plan;
    }

private:
    Handles nearest(Handles objects, std::size_t most) const {
        std::ranges::stable_sort(objects, {},
                                 [&](Handle object) { return distance(facts_.level[object].position, feet_); });
        objects.resize(std::min(objects.size(), most));
        return objects;
    }

    std::vector<Destination> destinationsOf(const Aim& aim) const {
        if (aim.kind == Aim::Kind::Everywhere)
            return {};
        if (aim.kind == Aim::Kind::Zone || aim.kind == Aim::Kind::Surface)
            return {{aim.zone, aim.spot, true}};
        Handles ends = facts_.ends;
        if (aim.kind == Aim::Kind::Escape) {
            ends = facts_.goals;
            ends.insert(ends.end(), facts_.doors.begin(), facts_.doors.end());
        }
        std::vector<Destination> destinations;
        for (const Handle end : nearest(ends, 6))
            if (ends.size() == 1 || facts_.zone(end).pickups <= facts_.pickupsNeeded)
                destinations.push_back({end});
        return destinations;
    }

    /// Puts what the route must fetch, and the pickups that a goal still needs, on the way to it, each where it makes
    /// the least detour.
    Heading tour(const Destination& end, int pickups, const Barriers& barriers) {
        std::vector<const DistanceField*> stops{&fields_.to(end, barriers)};
        Handles owed;
        std::ranges::set_difference(facts_.objective.via, milestones_.fetched, std::back_inserter(owed));
        const int missing = std::max(pickups - milestones_.pickups, static_cast<int>(owed.size()));
        if (here_ < 0 || missing == 0)
            return {stops.front()};

        // Those that are owed come first, and may be all that the goal needs.
        Handles left = owed.empty() ? facts_.pickups : owed;
        std::erase_if(left, [&](Handle pickup) { return isAmong(milestones_.taken, pickup); });
        std::vector<const DistanceField*> spare;
        for (const Handle pickup : nearest(std::move(left), 48))
            spare.push_back(&fields_.to({pickup}, barriers));
        for (int added = 0; added < missing && !spare.empty(); ++added) {
            std::tuple<double, std::ptrdiff_t, std::ptrdiff_t> best{Bounds::infinity, 0, 0};
            for (auto pickup = spare.begin(); pickup != spare.end(); ++pickup) {
                int before = here_;
                for (auto stop = stops.begin(); stop != stops.end(); before = (*stop++)->anchor) {
                    const double detour =
                        (**pickup)[before].cost + (**stop)[(*pickup)->anchor].cost - (**stop)[before].cost;
                    // A pickup that is snatched from one side of an obstacle and left from the other would seem a
                    // short cut.
                    best = std::min(best, {std::abs(detour), pickup - spare.begin(), stop - stops.begin()});
                }
            }
            const auto chosen = spare.begin() + std::get<1>(best);
            stops.insert(stops.begin() + std::get<2>(best), *chosen);
            spare.erase(chosen);
        }
        Heading heading{stops.front()};
        for (std::size_t i = 1; i < stops.size(); ++i) {
            heading.restCost += (*stops[i])[stops[i - 1]->anchor].cost;
            heading.restLength += (*stops[i])[stops[i - 1]->anchor].length;
        }
        const double straight = (*stops.back())[here_].cost - (*stops.front())[here_].cost;
        heading.restCost = std::max(heading.restCost, straight) + errandCost * missing;
        return heading;
    }

    bool wantsCrate(Handle zone) const {
        const LevelFacts::Switch* plate = facts_.switchOf(zone);
        return plate && plate->needsCrate;
    }

    /// The first thing that stands in a heading's way. Notes the doubt that comes before it.
    std::optional<Need> firstNeed(Heading& heading, const Barriers& barriers) const {
        const DistanceField& field = *heading.field;
        const Handle target = field.destination.object;
        if (barriers.has({Need::Kind::Present, target}))
            return Need{Need::Kind::Present, target};
        const auto isAbsent = [&](const LevelFacts::LooseBody& crate) {
            return barriers.has({Need::Kind::Present, crate.handle});
        };
        if (heading.wantsCrate && facts_.zone(target).by == Tripper::Crate &&
            std::ranges::all_of(facts_.loose, isAbsent))
            return Need{Need::Kind::Present, facts_.loose.front().handle};
        heading.doubt = nullptr;
        for (const Link* link = field[here_].next; link; link = field[link->to].next) {
            if (link->doubtful && !heading.doubt)
                heading.doubt = link;
            if (const std::optional<Need> need = fields_.needOf(*link, barriers))
                return need;
        }
        return {};
    }

    /// The errand to a zone that comes before a heading. The discount makes it better than going without.
    Heading before(const Heading& heading, const DistanceField& errand, int steps) const {
        const DistanceField::Entry& onward = (*heading.field)[errand.anchor];
        return {&errand, heading.restCost + onward.cost - needCost / 2 + errandCost * steps,
                heading.restLength + onward.length, nullptr, wantsCrate(errand.destination.object)};
    }

    /// The fields to the nearest few of the zones, the cheapest first.
    std::vector<const DistanceField*> waysTo(Handles zones, const Barriers& barriers) {
        std::vector<const DistanceField*> ways;
        for (const Handle zone : nearest(std::move(zones), 8))
            ways.push_back(&fields_.to({zone}, barriers));
        std::ranges::stable_sort(ways, {}, [this](const DistanceField* way) { return (*way)[here_].cost; });
        return ways;
    }

    /// The heading itself if its way is open, or else the errands with which opening it begins. None if each way has
    /// a need that cannot be met, as when a key lies behind its own gate.
    Plan opened(Heading heading, Barriers barriers) {
        while (fieldsLeft_-- > 0) {
            const std::optional<Need> need = firstNeed(heading, barriers);
            if (!need)
                return {heading};
            if (barriers.bars(*need))
                break;
            barriers = barriers.barring(*need);
            const Remedy remedy = remedyFor(*need, facts_, milestones_);
            // What is not there yet costs nothing on the map, but bringing it must count as progress too.
            Heading later = heading;
            later.restCost += need->object == heading.field->destination.object || heading.wantsCrate ? needCost : 0;
            Plan plan;
            for (const DistanceField* way : waysTo(remedy.zones, barriers)) {
                // Which of several plates a crate can be brought to is not known here.
                if (!plan.empty() && (!plan.back().wantsCrate || !wantsCrate(way->destination.object)))
                    break;
                if ((*way)[here_].cost >= DistanceFields::lostCost && !plan.empty())
                    break;
                const Plan errands = opened(before(later, *way, remedy.steps), barriers);
                plan.insert(plan.end(), errands.begin(), errands.end());
            }
            const auto isLost = [&](const Heading& it) { return (*it.field)[here_].cost >= DistanceFields::lostCost; };
            const DistanceField& another = fields_.to(heading.field->destination, barriers);
            if (!plan.empty() &&
                (!std::ranges::all_of(plan, isLost) || another[here_].cost >= DistanceFields::lostCost))
                return plan;
            heading.field = &another;
        }
        return {};
    }

    static Heading hopeless(Heading heading) {
        heading.restCost += DistanceFields::lostCost;
        return heading;
    }

    /// Where the map is in doubt, every switch counts as progress, and the nearest that has not been tried is worth it.
    void addGuesses(Plan& plan, const Barriers& barriers) {
        const auto costOf = [this](const Heading& it) { return (*it.field)[here_].cost + it.restCost; };
        const Heading best = std::ranges::min(plan, {}, costOf);
        if (costOf(best) < SpotMap::doubtCost)
            return;
        Handles untried;
        for (const LevelFacts::Switch& each : facts_.switches)
            if (!isAmong(milestones_.switched, each.handle))
                untried.push_back(each.handle);
        const double owed = needCost * static_cast<double>(untried.size());
        std::erase(untried, best.field->destination.object);
        if (const std::vector<const DistanceField*> ways = waysTo(std::move(untried), barriers); !ways.empty()) {
            const Plan guesses = opened(before(best, *ways.front(), 0), barriers);
            plan.insert(plan.end(), guesses.begin(), guesses.end());
        }
        for (Heading& heading : plan)
            heading.restCost += owed;
    }

    const LevelFacts& facts_;
    DistanceFields& fields_;
    const Milestones& milestones_;
    int here_;
    Vec2 feet_;
    int fieldsLeft_ = 0; ///< Bounds the work for one destination.
};

} // namespace

Plan planErrands(const LevelFacts& facts, DistanceFields& fields, const Aim& aim, const Milestones& milestones,
                 const Barriers& barriers, int here, Vec2 feet) {
    return ErrandPlanner(facts, fields, milestones, here, feet).plan(aim, barriers);
}

} // namespace jw::inline solver
