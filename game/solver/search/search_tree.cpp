#include "game/solver/search/search_tree.h"

#include <algorithm>
#include <bit>

namespace jw::inline solver {
namespace {

constexpr int patience = 10;     ///< Moves without progress before the curious queue gets its turns.
constexpr int mostInLayout = 60; ///< Past these, a place takes no more nodes, so that a search can run out of moves.
constexpr int mostInPlace = 1500;
constexpr int surveyDepth = 1; ///< A survey tries no move whose tier and novelty add up to more.

int bitsOf(int count) { return static_cast<int>(std::bit_width(static_cast<unsigned>(count))); }

} // namespace

InputScript Node::inputsFromStart() const {
    InputScript script(static_cast<std::size_t>(state.tick));
    auto end = script.end();
    for (const Node* node = this; node; node = node->parent)
        end = std::copy_backward(node->inputs.begin(), node->inputs.end(), end);
    return script;
}

std::uint64_t placeOf(const DecisionState& state, double cell) {
    Digest digest{state.milestones->mechanisms()};
    digest.add(static_cast<std::uint64_t>(state.support)).add(state.atEdge).add(state.ride.has_value());
    return digest.addRounded(state.feet.x, cell)
        .addRounded(state.feet.y, state.support == Support::Ground ? 0.4 : 1)
        .value();
}

SearchTree::SearchTree(SearchContext& context, const Aim& aim)
    : facts_(context.facts()), map_(context.map()), surveys_(aim.kind == Aim::Kind::Everywhere),
      heuristic_(facts_, map_, context.budget(), aim), claim_(context.budget()) {}

void SearchTree::addRoot(const DecisionState& state, InputScript inputs) { add(nullptr, std::move(inputs), state, {}); }

void SearchTree::setEarlierRoute(const Solution& route) {
    earlier_ = &route;
    for (std::size_t tick = 0; tick < std::min(route.input.size(), route.trail.player.size()); ++tick)
        if (route.trail.player[tick].grounded)
            earlierTicks_.emplace(Digest().addRounded(route.trail.player[tick].position, 0.25).value(), tick);
}

std::span<const Buttons> SearchTree::rejoinAt(const DecisionState& state) const {
    if (!earlier_ || state.support != Support::Ground)
        return {};
    const Vec2 centre = bodyAt(facts_, state.feet).centre();
    std::pair<double, std::size_t> best{0.12, 0};
    const auto [first, last] = earlierTicks_.equal_range(Digest().addRounded(centre, 0.25).value());
    for (auto at = first; at != last; ++at) {
        const PlayerFrame& then = earlier_->trail.player[at->second];
        best = std::min(best,
                        {distance(then.position, centre) + 0.05 * distance(then.velocity, state.velocity), at->second});
    }
    if (best.second == 0)
        return {};
    constexpr std::size_t longest = 900;
    const std::span<const Buttons> rest = std::span(earlier_->input).subspan(best.second);
    return rest.first(std::min(rest.size(), longest));
}

void SearchTree::absorb(const Node& from, const Outcome& outcome, int move) {
    const Node* parent = &from;
    for (const Outcome::Stop& stop : outcome.stops) {
        const auto at = [&](const DecisionState& state) {
            return outcome.inputs.begin() + (state.tick - from.state.tick);
        };
        const Passing passing = stop.passing ? Passing{move, from.direction} : Passing{};
        // A move that comes back to the earlier route ends there, so that as much of that as can be is kept.
        const bool rejoins = move >= 0 && from.rejoin.empty() && !rejoinAt(stop.state).empty();
        Node* added = add(parent, {at(parent->state), at(stop.state)}, stop.state, rejoins ? Passing{} : passing);
        if (added)
            added->planned = from.planned && isPlanned(move);
        if (added && rejoins)
            break;
        if (added)
            parent = added;
    }
    claim_.growTo(bytes());
}

std::size_t SearchTree::bytes() const {
    return nodeBytes_ + (greedy_.size() + curious_.size()) * entryBytes<Entry> +
           (seen_.size() + visits_.size() + earlierTicks_.size()) * entryBytes<std::uint64_t>;
}

Node* SearchTree::add(const Node* parent, InputScript inputs, const DecisionState& state, Passing passing) {
    const std::uint64_t place = placeOf(state, surveys_ ? surveyCell : 0.5);
    const std::uint64_t counted =
        surveys_ ? place : Digest{place}.add(state.milestones->pickups + std::ssize(state.milestones->fetched)).value();
    Digest identity{counted};
    if (!seen_.insert(identity.add(surveys_ ? 0 : state.milestones->key()).add(state.variant).value()).second)
        return nullptr;
    int& inPlace = visits_[counted];
    int& inLayout = visits_[Digest{counted}.add(state.layout).value()];
    if (inLayout >= mostInLayout || inPlace >= mostInPlace)
        return nullptr;
    const int crowd = inPlace++;
    const int alike = inLayout++;
    int novelty = crowd == 0 ? 0 : alike == 0 ? bitsOf(crowd) / 3 + 1 : bitsOf(alike) + 1;
    if (surveys_ && crowd == 0) {
        // Every set of switches has places of its own. Only the first few sets to come by get a full look.
        DecisionState unswitched = state;
        unswitched.milestones = nodes_.empty() ? state.milestones : nodes_.front().state.milestones;
        novelty = visits_[Digest{placeOf(unswitched, surveyCell)}.add(1).value()]++;
    }

    Node& node = nodes_.emplace_back(Node{parent, std::move(inputs), state, heuristic_.estimate(state)});
    node.direction = heuristicDirection(map_, node.estimate, state.feet);
    node.rejoin = rejoinAt(state);
    node.place = place;
    node.serial = static_cast<int>(nodes_.size()) - 1;
    node.novelty = novelty;
    const bool spoilsCrates =
        parent && node.estimate.cratesFor && node.estimate.cratesFor == parent->estimate.cratesFor;
    if (parent && alike < 3)
        node.credit = parent->credit;
    if (parent && crowd == 0 && node.estimate.cost > parent->estimate.cost + 5 && !spoilsCrates &&
        state.milestones->switched.size() >= parent->state.milestones->switched.size())
        node.credit += std::max(node.estimate.cost - heuristic_.costAsBefore(parent->estimate, state), 0.0);
    node.greed = node.estimate.cost - node.credit + 0.6 * bitsOf(alike) + 0.05 * crowd + 0.003 * state.tick;
    node.untried = movesFor(contextOf(node), passing);
    enqueue(node, true);
    nodeBytes_ += entryBytes<Node> + node.inputs.size() + state.crates.size() * sizeof(Crate);
    if (parent && state.milestones != parent->state.milestones)
        nodeBytes_ += state.milestones->bytes();

    const bool stands = state.support != Support::Air;
    if (!furthest_ ||
        (stands && (furthest_->state.support == Support::Air ||
                    node.estimate.cost - node.credit < furthest_->estimate.cost - furthest_->credit - 0.05))) {
        furthest_ = &node;
        sinceProgress_ = 0;
    }
    return &node;
}

void SearchTree::enqueue(const Node& node, bool queued) {
    if (node.untried == 0)
        return;
    const auto put = [&](std::set<Entry>& queue, const Entry& entry) {
        if (queued)
            queue.insert(entry);
        else
            queue.erase(entry);
    };
    if (!surveys_)
        put(greedy_, {node.greed + moveCost(likeliestMove(node.untried)), 0, node.serial});
    const int plain = plainestMove(node.untried);
    const int level = node.novelty + moveTier(plain);
    if (!surveys_ || level <= surveyDepth)
        put(curious_, {1.0 * level, node.greed + moveCost(plain), node.serial});
}

bool SearchTree::exploresNext() const { return surveys_ || (sinceProgress_ > patience && sinceProgress_ % 2 == 1); }

std::vector<Task> SearchTree::upcoming(std::size_t most) const {
    std::vector<Task> tasks;
    const auto gather = [&](const std::set<Entry>& queue, std::size_t until) {
        for (auto entry = queue.begin(); entry != queue.end() && tasks.size() < until; ++entry) {
            Node& node = nodes_[static_cast<std::size_t>(entry->serial)];
            MoveSet moves = node.untried;
            for (int taken = 0; moves != 0 && taken < 2 && tasks.size() < until; ++taken) {
                tasks.push_back({&node, &queue == &greedy_ ? likeliestMove(moves) : plainestMove(moves)});
                moves &= ~(MoveSet{1} << tasks.back().move);
            }
        }
    };
    const std::set<Entry>& first = exploresNext() ? curious_ : greedy_;
    gather(first, 1);
    if (!surveys_ && sinceProgress_ >= patience)
        gather(exploresNext() ? greedy_ : curious_, most / 2);
    gather(first, most);
    return tasks;
}

void SearchTree::take(const Task& task) {
    enqueue(*task.node, false);
    task.node->untried &= ~(MoveSet{1} << task.move);
    enqueue(*task.node, true);
    ++sinceProgress_;
}

MoveContext SearchTree::contextOf(const Node& node) const {
    return {facts_, map_, node.state, node.estimate, node.direction, node.rejoin};
}

} // namespace jw::inline solver
