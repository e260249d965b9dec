#include "game/solver/game/explorer.h"

#include <algorithm>
#include <numeric>

namespace jw::inline solver {

SearchEnd Explorer::run() {
    // With one room there is nothing else to try first.
    const bool lone =
        std::ranges::none_of(plan_.rooms.front().exits, [](const Exit& exit) { return exit.to.has_value(); });
    int reached = 0;
    for (int effort = lone ? effortCount - 1 : 0; effort < effortCount;) {
        if (hasArrived() || (tree_.win() && !options_.explores))
            break;
        if (const std::optional<SearchEnd> end = searcher_.spent())
            return *end;
        if (!std::exchange(wantsMore_, wantsMore()) && wantsMore_)
            exhausted_.clear();
        const std::deque<Stage>& stages = tree_.stages();
        std::vector<std::size_t> richestFirst(stages.size());
        std::iota(richestFirst.rbegin(), richestFirst.rend(), std::size_t{0});
        std::ranges::stable_sort(richestFirst, std::greater<>(),
                                 [&](std::size_t i) { return stages[i].holdings.wealth(); });
        const std::size_t before = tree_.stays().size();
        if (!std::ranges::any_of(richestFirst, [&](std::size_t stage) { return step(stage, effort); })) {
            ++effort;
        } else if (tree_.stays().size() > before) {
            for (effort = effortCount - 1; effort >= 0; --effort)
                exhausted_.erase({tree_.stays().back().stage, effort});
            effort = 0;
        }
        int now = 0;
        for (std::size_t room = 0; room < plan_.rooms.size(); ++room)
            now += tree_.isReached(room) ? 1 : 0;
        if (std::exchange(reached, now) != now && options_.onProgress)
            options_.onProgress(now, static_cast<int>(plan_.rooms.size()));
    }
    return searcher_.lackedMemory() ? SearchEnd::OutOfMemory : SearchEnd::Finished;
}

bool Explorer::hasArrived() const { return tree_.stays().back().entry.path == options_.until; }

bool Explorer::wantsMore() const {
    if (!tree_.win())
        return true;
    for (std::size_t room = 0; room < plan_.rooms.size(); ++room)
        for (const Exit& exit : plan_.rooms[room].exits)
            if (tree_.isReached(room) && exit.to && !tree_.isReached(exit.to->room))
                return true;
    return false;
}

Explorer::Attempt Explorer::attemptOf(const Port& port, std::size_t stage, const Exit* exit, bool fetches) const {
    const Stay* stay = tree_.stayAt(port, stage);
    Arrival arrival = plan_.rooms[port.room].essenceOf(
        plan_.arrivalAt(port, stay ? stay->entry.memory : tree_.stages()[stage].memory()));
    const Inventory& held = arrival.inventory;
    return {port, exit, fetches, held.abilities.bits, held.keys, held.pickups, held.wounds, std::move(arrival.done)};
}

bool Explorer::mayTry(const Port& port, std::size_t stage, const Exit* exit, bool fetches, int effort) const {
    const Room& room = plan_.rooms[port.room];
    const auto most = std::ssize(room.coins) + std::ssize(room.prizes) + tree_.stages()[stage].holdings.pickups;
    // With one room, the search itself says how far it gets.
    if (exit && exit->pickups > most && plan_.rooms.size() > 1)
        return false;
    const Stay* stay = tree_.stayAt(port, stage);
    if (const auto begun = fetching_.find({stay, effort}); fetches && begun != fetching_.end())
        return !begun->second.over;
    if (!fetches && passed_.contains({stay, exit}))
        return false;
    const auto known = failed_.find(attemptOf(port, stage, exit, fetches));
    return known == failed_.end() || known->second < effort;
}

std::vector<std::string> Explorer::thingsToFetch(const Port& port, std::size_t stage, int effort) const {
    const Room& room = plan_.rooms[port.room];
    const auto doors = std::ranges::count_if(room.exits, [](const Exit& exit) { return exit.to.has_value(); });
    if (doors == 0)
        return {};
    std::vector<std::string> things = room.prizes;
    if (tree_.stages()[stage].holdings.pickups < plan_.pickupsNeeded)
        things.insert(things.end(), room.coins.begin(), room.coins.end());
    if (effort > 0 && doors > 1)
        for (const std::string& id : room.switches)
            if (std::ranges::find(things, id) == things.end())
                things.push_back(id);
    const Stay* stay = tree_.stayAt(port, stage);
    const Arrival arrival = plan_.arrivalAt(port, stay ? stay->entry.memory : tree_.stages()[stage].memory());
    std::erase_if(things, [&](const std::string& id) { return std::ranges::binary_search(arrival.done, id); });
    return things;
}

std::optional<Explorer::Job> Explorer::jobAt(const Port& port, std::size_t stage, int effort,
                                             const std::set<Port>& covered) const {
    // What more in hand can get to is searched with that, unless it is to see what less can get into.
    const bool isOwn = !covered.contains(port);
    const bool looksAround = options_.explores && effort == 0;
    std::optional<Job> best;
    const auto offer = [&](Chore chore, const Exit* exit) {
        if ((!best || chore < best->chore) && mayTry(port, stage, exit, chore == Chore::Fetch, effort))
            best = {chore, exit};
    };
    const std::vector<Exit>& exits = plan_.rooms[port.room].exits;
    for (const Exit& exit : exits) {
        const bool isNew = exit.to ? !tree_.isReached(exit.to->room) : !tree_.win();
        if (isNew && (isOwn || looksAround))
            offer(Chore::NewRoom, &exit);
        else if (exit.to && (looksAround || (isOwn && wantsMore_)) && !tree_.isEntered(*exit.to, stage))
            offer(exit.id == port.door ? Chore::StepBack : Chore::NewPort, &exit);
        else if (exit.to && isOwn && wantsMore_ && !tree_.isPassable(port, exit))
            offer(Chore::NewPassage, &exit);
    }
    if (options_.explores && tree_.stayAt(port, stage) && !tree_.isLeft(port, stage))
        offer(Chore::WayOut, nullptr);
    if (isOwn && wantsMore_ && !thingsToFetch(port, stage, effort).empty())
        offer(Chore::Fetch, nullptr);
    return best;
}

/// Does the most urgent job of a stage. False if it has none.
bool Explorer::step(std::size_t stage, int effort) {
    if (exhausted_.contains({stage, effort}))
        return false;
    const std::set<Port> covered = tree_.coveredFor(stage, false);
    std::optional<std::pair<const Stay*, Job>> best;
    const std::vector<const Stay*>& stays = tree_.stages()[stage].stays;
    // It goes on from where it last came to, but fetches from where the route to it is shortest.
    for (auto stay = stays.rbegin(); stay != stays.rend() && !(best && best->second.chore == Chore::NewRoom); ++stay)
        if (const std::optional<Job> job = jobAt((*stay)->port, stage, effort, covered))
            if (!best || job->chore < best->second.chore ||
                (job->chore == Chore::Fetch && best->second.chore == Chore::Fetch))
                best = {*stay, *job};

    if (best && best->second.chore == Chore::Fetch)
        fetch(*best->first, effort);
    else if (best && (best->second.chore != Chore::NewPassage || !walkOn(stage, effort, covered, Chore::Fetch)))
        pass(*best->first, best->second.exit, effort);
    else if (!best && !walkOn(stage, effort, covered, Chore::NewPassage))
        return !exhausted_.insert({stage, effort}).second;
    return true;
}

/// Takes one step along known ways, towards the nearest port with a job that is at least so urgent. False if there is
/// none.
bool Explorer::walkOn(std::size_t stage, int effort, const std::set<Port>& covered, Chore least) {
    struct Way {
        Port to;
        const Stay* from;
        const Exit* first;
    };
    std::deque<Way> ways;
    std::set<Port> seen;
    for (const Stay* stay : tree_.stages()[stage].stays) {
        ways.push_back({stay->port, stay, nullptr});
        seen.insert(stay->port);
    }
    for (; !ways.empty(); ways.pop_front()) {
        const Way& way = ways.front();
        if (const std::optional<Job> job = way.first ? jobAt(way.to, stage, effort, covered) : std::nullopt;
            job && job->chore <= least) {
            pass(*way.from, way.first, effort);
            return true;
        }
        for (const Exit& exit : plan_.rooms[way.to.room].exits)
            if (tree_.isPassable(way.to, exit) && !seen.contains(*exit.to) &&
                mayTry(way.to, stage, &exit, false, effort)) {
                seen.insert(*exit.to);
                ways.push_back({*exit.to, way.from, way.first ? way.first : &exit});
            }
    }
    return false;
}

void Explorer::pass(const Stay& from, const Exit* exit, int effort) {
    const auto route = searcher_.search(plan_.rooms[from.port.room], from.entry.arrival, exit, {}, effort, true);
    if (route->found()) {
        passed_.insert({&from, exit});
        stuck_.erase(&from);
        tree_.follow(from, route);
        return;
    }
    failed_[attemptOf(from.port, from.stage, exit, false)] = route->end == SearchEnd::OutOfTicks ? effort : effortCount;
    if (!exit)
        stuck_[&from] = route->end;
    const auto rank = [this](const Stay& stay) {
        return std::pair(tree_.stages()[stay.stage].holdings.wealth(), -stay.entry.visit);
    };
    const bool leadsOn = exit && (!exit->to || !tree_.isReached(exit->to->room));
    if (leadsOn && !route->trail.player.empty() && (!furthest_.first || rank(from) >= rank(*furthest_.first)))
        furthest_ = {&from, route};
}

/// As much of what is left as one visit can take out of the room.
void Explorer::chooseHaul(const Stay& from, int effort, Fetching& fetching) {
    const Room& room = plan_.rooms[from.port.room];
    bool final = true;
    const auto canTake = [&](const std::vector<std::string>& things) {
        const SearchEnd end = searcher_.search(room, from.entry.arrival, nullptr, things, effort, false)->end;
        final = final && end != SearchEnd::OutOfTicks;
        return end == SearchEnd::Finished;
    };
    std::vector<std::string>& haul = fetching.haul = {};
    if (canTake(fetching.left))
        haul = fetching.left;
    else if (fetching.left.size() > 1)
        for (const std::string& thing : fetching.left) {
            haul.push_back(thing);
            if (searcher_.spent() || !canTake(haul))
                haul.pop_back();
        }
    if (haul.empty() && !fetching.reward)
        failed_[attemptOf(from.port, from.stage, nullptr, true)] = final && effort > 0 ? effortCount : effort;
    std::erase_if(fetching.left,
                  [&](const std::string& thing) { return std::ranges::find(haul, thing) != haul.end(); });

    fetching.reward.reset();
    for (const Exit& exit : room.exits)
        if (!haul.empty() && exit.to)
            fetching.exits.push_back(&exit);
    // The last is tried first: one that the haul may have opened, and not the one that it came in by.
    std::ranges::stable_sort(fetching.exits, {}, [&](const Exit* exit) {
        return std::pair(!tree_.isReached(exit->to->room), exit->id != from.port.door);
    });
}

/// Takes a haul out by one more exit.
void Explorer::fetch(const Stay& from, int effort) {
    const auto [begun, fresh] = fetching_.try_emplace({&from, effort});
    Fetching& fetching = begun->second;
    if (fresh)
        fetching.left = thingsToFetch(from.port, from.stage, effort);
    if (fetching.exits.empty() && !fetching.left.empty())
        chooseHaul(from, effort, fetching);
    fetching.over = fetching.exits.empty();
    if (fetching.over)
        return;
    const Exit* exit = fetching.exits.back();
    fetching.exits.pop_back();
    if (fetching.reward && tree_.coveredFor(*fetching.reward, true).contains(*exit->to))
        return;
    const auto route =
        searcher_.search(plan_.rooms[from.port.room], from.entry.arrival, exit, fetching.haul, effort, true);
    if (!route->found())
        return;
    stuck_.erase(&from);
    if (const Stay* next = tree_.follow(from, route))
        fetching.reward = next->stage;
}

GameRoute Explorer::furthest() const {
    if (hasArrived() || !furthest_.first)
        return tree_.routeTo(tree_.stays().back());
    GameRoute route = tree_.routeTo(*furthest_.first);
    route.push_back({furthest_.first->entry, "", furthest_.first->entry.memory.ticks, furthest_.second});
    return route;
}

} // namespace jw::inline solver
