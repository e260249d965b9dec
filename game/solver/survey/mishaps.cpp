#include "game/solver/survey/mishaps.h"

#include "game/level/objects/path.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

constexpr std::size_t mostOfAKind = 32;
constexpr std::size_t mostSuspectPlaces = 300;

int waitOf(double seconds) { return static_cast<int>((std::min(seconds, 120.0) + 0.5) * ticksPerSecond); }

} // namespace

MishapLog::MishapLog(SearchContext& context) : context_(context), facts_(context.facts()), claim_(context.budget()) {
    const Level& level = facts_.level;
    for (const Handle body : level.ofKind(Kind::Body))
        if (isFragile(body))
            fallTicks_ = std::max(fallTicks_, waitOf(level[body].as<Body>()->crumble));
    double delays = 0;
    double travel = 0;
    for (const Handle clock : facts_.clocks)
        if (const Logic& logic = *level[clock].as<Logic>(); logic.type != LogicType::Counter)
            delays += logic.seconds + logic.lasts;
    for (const LevelFacts::Mover& mover : facts_.movers)
        if (const Body* body = level[mover.handle].as<Body>(); body && body->velocity != Vec2{})
            travel = std::max(travel, 20.0);
        else if (body && body->path.mode == PathMode::Once)
            travel = std::max(travel, Route(body->path).period());
    if (delays + travel > 0 || !facts_.switchables.empty())
        settleTicks_ = waitOf(delays + travel);
}

bool MishapLog::isFragile(Handle handle) const {
    const Body* body = facts_.level.contains(handle) ? facts_.level[handle].as<Body>() : nullptr;
    return body && body->crumble > 0 && body->regrow == 0;
}

void MishapLog::note(const Node& from, const Outcome& outcome) {
    const auto known = pasts_.find(from.state.key);
    std::shared_ptr<const Past> past = known == pasts_.end() ? std::make_shared<const Past>() : known->second;
    auto event = outcome.touched.begin();
    const auto passCheckpoints = [&](int tick) {
        for (; event != outcome.touched.end() && event->tick <= tick; ++event)
            if (event->type == EventType::Checkpoint)
                past = std::make_shared<const Past>(Past{event->object, past->trodden});
    };
    const auto offer = [&](Leads& leads, std::uint64_t kind, int tick) {
        if (leads.size() < 8 * mostOfAKind && !leads.contains(kind))
            leads[kind] = {&from, {outcome.inputs.begin(), outcome.inputs.begin() + (tick - from.state.tick)}};
    };
    const Milestones* milestones = from.state.milestones.get();
    for (const Outcome::Stop& stop : outcome.stops) {
        const DecisionState& state = stop.state;
        milestones = state.milestones.get();
        passCheckpoints(state.tick);
        if (fallTicks_ > 0 && isFragile(state.ground) && !isAmong(past->trodden, state.ground)) {
            Past more = *past;
            more.trodden.insert(std::ranges::lower_bound(more.trodden, state.ground), state.ground);
            past = std::make_shared<const Past>(std::move(more));
        }
        pasts_.emplace(state.key, past);
        if (state.support != Support::Ground || state.atEdge)
            continue;
        if (settleTicks_ > 0)
            offer(switchings_, milestones->mechanisms(), state.tick);
        if (!past->trodden.empty())
            offer(treads_, Digest().add(past->trodden, state.ground).value(), state.tick);
    }
    if (outcome.died) {
        passCheckpoints(std::numeric_limits<int>::max());
        const std::uint64_t kind = Digest{milestones->mechanisms()}.add(past->checkpoint, past->trodden).value();
        Lead lead{&from, outcome.inputs};
        // The later it is, the more has been done that the respawn may leave behind.
        if (const auto other = deaths_.find(kind);
            other == deaths_.end() ? deaths_.size() < 8 * mostOfAKind : other->second.tick() < lead.tick())
            deaths_[kind] = std::move(lead);
    }
    claim_.growTo(pasts_.size() * entryBytes<std::shared_ptr<const Past>>);
}

Suspicions MishapLog::suspicions(Sweep& sweep) {
    Suspicions found{.winning = sweep.log().winningPlaces(), .open = sweep.log().openPlaces(sweep.nodes())};
    addPlaces(sweep, found);
    addWaits(treads_, fallTicks_, found.mishaps);
    addWaits(switchings_, settleTicks_, found.mishaps);
    std::size_t crates = 0;
    for (const LevelFacts::LooseBody& crate : facts_.loose)
        if (!crate.held && ++crates <= mostOfAKind)
            for (const double side : {-1.0, 1.0})
                addPush(sweep, crate.handle, side, found.mishaps);
    addWaits(deaths_, 0, found.deaths);
    return found;
}

/// One node for every few metres of each floor and each set of switches. Every stretch has one before any has two.
void MishapLog::addPlaces(Sweep& sweep, Suspicions& suspicions) {
    std::unordered_set<std::uint64_t> kinds;
    std::unordered_map<std::uint64_t, int> inStretch;
    std::vector<std::pair<int, const Node*>> chosen;
    for (const Node& node : sweep.nodes()) {
        const DecisionState& state = node.state;
        if (state.support != Support::Ground || state.atEdge || suspicions.winning.contains(node.place))
            continue;
        const std::vector<int> under = spotsUnder(context_.map(), state);
        Digest stretch;
        stretch.add(under.empty() ? -1 : context_.map()[under.front()].surface).addRounded(state.feet, 4);
        if (kinds.insert(Digest{stretch.value()}.add(state.milestones->mechanisms()).value()).second)
            chosen.emplace_back(inStretch[stretch.value()]++, &node);
    }
    std::ranges::stable_sort(chosen, {}, &std::pair<int, const Node*>::first);
    for (const auto& choice : chosen)
        if (choice.first == 0 || suspicions.mishaps.size() < mostSuspectPlaces)
            suspicions.mishaps.push_back({choice.second->inputsFromStart(), choice.second->place});
}

void MishapLog::addWaits(const Leads& leads, int ticks, std::vector<Mishap>& mishaps) {
    std::vector<const Lead*> soonestFirst;
    for (const auto& entry : leads)
        soonestFirst.push_back(&entry.second);
    std::ranges::stable_sort(soonestFirst, {}, &Lead::tick);
    // Of too many, some from all along the level.
    const std::size_t count = std::min(soonestFirst.size(), mostOfAKind);
    for (std::size_t i = 0; i < count; ++i) {
        const Lead& lead = *soonestFirst[i * soonestFirst.size() / count];
        InputScript script = lead.from->inputsFromStart();
        script.insert(script.end(), lead.inputs.begin(), lead.inputs.end());
        if (std::optional<InputScript> rested = comeToRest(context_.worker(), std::move(script), ticks))
            mishaps.push_back({std::move(*rested)});
    }
}

/// Until it goes no further, or falls.
void MishapLog::addPush(Sweep& sweep, Handle crate, double side, std::vector<Mishap>& mishaps) {
    const Node* start = nullptr;
    for (const Node& node : sweep.nodes()) {
        const DecisionState& state = node.state;
        const auto near = std::ranges::find(state.crates, crate, &Crate::handle);
        if (near == state.crates.end() || state.support != Support::Ground || state.atEdge)
            continue;
        const double ahead = (near->box.centre().x - state.feet.x) * side - near->box.size().x / 2;
        const bool level = state.feet.y > near->box.min.y - 0.3 && state.feet.y < near->box.max.y - 0.2;
        if (level && ahead > 0 && ahead < 2.5 && (!start || state.tick < start->state.tick))
            start = &node;
    }
    Worker& worker = context_.worker();
    InputScript script = start ? start->inputsFromStart() : InputScript{};
    if (!start || !worker.play(script))
        return;
    const auto where = [&] { return worker.simulation().motion(crate).value_or(BodyMotion{}).pose.position; };
    Vec2 mark = where();
    for (int still = 0, tick = 0; still < 60 && tick < 40 * ticksPerSecond && worker.probe(towards(side)); ++tick) {
        script.push_back(towards(side));
        const bool falls = worker.simulation().motion(crate).value_or(BodyMotion{}).velocity.y < -1.5;
        if (falls || worker.player().dead)
            break;
        still = distance(where(), mark) < 0.05 ? still + 1 : 0;
        mark = still == 0 ? where() : mark;
    }
    if (std::optional<InputScript> rested = comeToRest(worker, std::move(script), ticksPerSecond))
        mishaps.push_back({std::move(*rested)});
}

std::optional<InputScript> comeToRest(Worker& worker, InputScript script, int wait) {
    if (!worker.play(script))
        return {};
    for (int tick = 0; tick < wait + 10 * ticksPerSecond; ++tick) {
        const PlayerFrame player = worker.player();
        if (worker.simulation().won() || worker.simulation().door() != Handle::None)
            break;
        if (tick >= wait && !player.dead && (player.grounded || player.climbing))
            return script;
        if (!worker.probe({}))
            break;
        script.emplace_back();
    }
    return {};
}

std::vector<InputScript> omissionsFrom(const LevelFacts& facts, const Solution& route, const RouteAim& aim,
                                       SearchLimits limits, const Budget& budget) {
    std::vector<std::vector<std::string>> omissions;
    std::vector<std::string> pickups;
    for (const Event& event : route.trail.events) {
        const bool takes = event.type == EventType::Pickup || event.type == EventType::Key;
        if (!takes && event.type != EventType::Trigger)
            continue;
        const std::vector<std::string> one{facts.level[event.object].id};
        if (facts.switchOf(event.object) && std::ranges::find(omissions, one) == omissions.end())
            omissions.push_back(one);
        if (event.type == EventType::Pickup)
            pickups.push_back(one.front());
    }
    omissions.resize(std::min(omissions.size(), mostOfAKind));
    if (facts.pickupsNeeded > facts.pickupsCarried) {
        const auto isDone = [&](Handle pickup) {
            return std::ranges::binary_search(aim.arrival.done, facts.level[pickup].id);
        };
        // Those that the route does without are left too.
        std::vector<std::string> others;
        for (const Handle pickup : facts.pickups)
            if (!isDone(pickup) && std::ranges::find(pickups, facts.level[pickup].id) == pickups.end())
                others.push_back(facts.level[pickup].id);
        const auto spare = static_cast<std::size_t>(
            std::max<std::ptrdiff_t>(std::ssize(pickups) + facts.pickupsCarried - facts.pickupsNeeded, 0));
        const std::size_t windows = pickups.size() - std::min(spare, pickups.size());
        const std::size_t count = std::min<std::size_t>(windows, spare + others.size() > 3 ? 3 : mostOfAKind);
        for (std::size_t i = 0; i < count; ++i) {
            const auto first = pickups.begin() + static_cast<std::ptrdiff_t>(i * windows / count);
            omissions.push_back(others);
            omissions.back().insert(omissions.back().end(), first, first + static_cast<std::ptrdiff_t>(spare + 1));
        }
    }

    limits.patience = 100;
    limits.threads = 1;
    limits.bytes /= 2;
    std::vector<InputScript> ways;
    for (std::vector<std::string>& ids : omissions) {
        if (budget.expired() || budget.outOfTicks())
            break;
        RouteOptions options{.limits = limits, .polish = false, .aim = aim};
        options.aim.without = std::move(ids);
        Result<Solution> way = findRoute(facts.level, options, budget.asCancelled());
        budget.spend(way ? way->progress.ticks : 0);
        if (way && !way->found())
            ways.push_back(std::move(way->input));
    }
    return ways;
}

} // namespace jw::inline solver
