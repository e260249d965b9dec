#include "game/solver/game/game_proof.h"

#include "game/level/properties/property.h"
#include "game/session/session.h"
#include "game/solver/game/detours.h"
#include "game/solver/game/explorer.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// On its last tick, and not before.
bool winsInSession(const GameSource& game, const InputScript& input, bool mayDie) {
    Result<Session> session = Session::create(game, firstEntry(game));
    if (!session)
        return false;
    for (const Buttons buttons : input) {
        if (session->won())
            return false;
        session->tick({buttons});
    }
    return session->won() && (mayDie || session->simulation().deaths() == 0);
}

std::vector<RoomProof> roomsOf(const WorldPlan& plan, const VisitTree& tree) {
    const auto rank = [&](const Stay* stay) {
        return stay ? std::tuple(false, tree.stages()[stay->stage].holdings.wealth(), stay->entry.visit)
                    : std::tuple(true, std::size_t{0}, 0);
    };
    std::vector<std::pair<const Stay*, std::size_t>> firsts;
    for (std::size_t room = 0; room < plan.rooms.size(); ++room)
        firsts.emplace_back(nullptr, room);
    for (const Stay& stay : tree.stays())
        if (const Stay*& first = firsts[stay.port.room].first; rank(&stay) < rank(first))
            first = &stay;
    std::ranges::stable_sort(firsts, {}, [&](const auto& first) { return rank(first.first); });

    std::vector<RoomProof> rooms;
    for (const auto& [stay, index] : firsts) {
        RoomProof& room = rooms.emplace_back(RoomProof{plan.rooms[index].path});
        if (const Result<Blueprint>& blueprint = plan.rooms[index].blueprint;
            !blueprint && blueprint.problem().code != cancelledCode)
            room.error = blueprint.problem();
        if (stay) {
            room.entry = stay->entry;
            room.input = inputOf(tree.routeTo(*stay));
        }
        if (const auto gains = tree.gains().find(index); gains != tree.gains().end()) {
            room.gains = gains->second;
            room.left = true;
        }
    }
    return rooms;
}

/// One for each port.
std::vector<DeadEnd> deadEndsOf(const VisitTree& tree, const Explorer& explorer) {
    std::vector<DeadEnd> ends;
    std::set<Port> told;
    for (const Stay& stay : tree.stays())
        if (const auto stuck = explorer.stuck().find(&stay);
            stuck != explorer.stuck().end() && !tree.isLeft(stay.port, stay.stage) && told.insert(stay.port).second) {
            const bool none = stuck->second == SearchEnd::NoGoal || stuck->second == SearchEnd::NoPlayer;
            ends.push_back({stay.entry, inputOf(tree.routeTo(stay)), none ? SearchEnd::OutOfMoves : stuck->second});
        }
    return ends;
}

} // namespace

InputScript inputOf(const GameRoute& route) {
    InputScript input;
    for (const GameLeg& leg : route)
        input.insert(input.end(), leg.route->input.begin(), leg.route->input.end());
    return input;
}

const RoomProof* GameProof::room(std::string_view path) const {
    const auto found = std::ranges::find(rooms, path, &RoomProof::path);
    return found == rooms.end() ? nullptr : &*found;
}

Result<GameProof> proveGame(const GameSource& game, const GameOptions& options, const Cancelled& cancelled) {
    RoomSearcher searcher(options, cancelled);
    const WorldPlan plan(game, options.without, searcher.asCancelled());
    const Result<Blueprint>& start = plan.rooms.front().blueprint;
    if (!start && start.problem().code != cancelledCode)
        return start.problem();
    if (const std::optional<SearchEnd> end = searcher.spent())
        return GameProof{.end = *end, .explored = *end};
    const bool hasEnding = std::ranges::any_of(plan.rooms, [](const Room& room) {
        return std::ranges::any_of(room.exits, [](const Exit& exit) { return !exit.to; });
    });

    VisitTree tree(game, plan);
    Explorer explorer(options, plan, tree, searcher);
    GameProof proof{.explored = explorer.run()};
    if (tree.win() && !explorer.hasArrived() && winsInSession(game, inputOf(*tree.win()), options.mayDie)) {
        proof.end = SearchEnd::Finished;
        proof.route = withoutDetours(game, plan, searcher, *tree.win());
        if (proof.route.size() < tree.win()->size() && !winsInSession(game, inputOf(proof.route), options.mayDie))
            proof.route = *tree.win();
        if (proof.explored == SearchEnd::Finished)
            proof.explored = searcher.spent().value_or(SearchEnd::Finished);
    } else {
        proof.end = start->level().player() == Handle::None ? SearchEnd::NoPlayer
                    : !hasEnding && options.without.empty() ? SearchEnd::NoGoal
                    : proof.explored == SearchEnd::Finished ? SearchEnd::OutOfMoves
                                                            : proof.explored;
        proof.route = explorer.furthest();
    }
    proof.rooms = roomsOf(plan, tree);
    proof.deadEnds = deadEndsOf(tree, explorer);
    proof.searches = searcher.searches();
    return proof;
}

Result<ShortCut> findShortCut(const GameSource& game, GameOptions options, const Cancelled& cancelled) {
    const Budget whole(options.limits, cancelled);
    const SearchLimits limits = options.limits;
    RouteCache shared;
    options.cache = options.cache ? options.cache : &shared;
    options.explores = options.mayDie = false;
    options.limits.seconds = limits.seconds * 2 / 3;
    options.limits.ticks = limits.ticks / 3 * 2;
    Result<GameProof> alive = proveGame(game, options, cancelled);
    if (!alive)
        return alive.problem();
    ShortCut cut{std::move(*alive), {}};
    if (cut.alive.found() || cut.alive.end == SearchEnd::NoPlayer || cancelled())
        return cut;
    options.mayDie = true;
    options.limits.seconds = limits.seconds - whole.seconds();
    options.limits.ticks = limits.ticks / 3;
    Result<GameProof> dying = proveGame(game, options, cancelled);
    if (!dying)
        return dying.problem();
    // That search has other moves first, and may come on a route that needs no death after all.
    if (dying->found() && winsInSession(game, inputOf(dying->route), false))
        cut.alive = std::move(*dying);
    else
        cut.dying = std::move(*dying);
    return cut;
}

std::vector<std::string> namesOfHeld(const Inventory& inventory) {
    std::vector<std::string> names;
    for (const Ability ability : allAbilities)
        if (inventory.abilities.has(ability))
            names.emplace_back(choiceOf(ability).key);
    for (std::size_t colour = 0; colour < keyColourCount; ++colour)
        if (inventory.keys[colour] > 0)
            names.push_back(std::string(choiceOf(static_cast<KeyColour>(colour)).key) + "-key");
    return names;
}

} // namespace jw::inline solver
