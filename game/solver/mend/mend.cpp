#include "game/solver/mend/mend.h"

#include "game/solver/mend/proposals.h"

namespace jw::inline solver {
namespace {

/// The moves without progress after which a probe gives up.
constexpr int plainPatience = 60;
constexpr int busyPatience = 400;
constexpr std::size_t mostBreaks = 24;

/// A level without a route, and what might help it.
struct MendStage {
    Level level;
    InputScript furthest;
    int errands = 0;
    Proposals proposals;
};

Level withProposal(Level level, const Proposal& proposal, Edit& whole) {
    EditBuilder builder(level);
    proposal.apply(builder);
    const Edit edit = builder.finish();
    whole = whole.then(edit);
    level.apply(edit);
    return level;
}

/// Closes one gap after another, depth first, trying the smallest changes first.
class Mender {
public:
    Mender(const Level& level, const MendOptions& options, const Budget& budget)
        : level_(level), options_(options), aim_(options.aim), budget_(budget) {}

    Result<Mends> run() {
        Result<SearchContext::Opening> opening = SearchContext::open(level_, options_.limits, budget_, aim_);
        if (!opening)
            return opening.problem();
        if (const Solution* ended = std::get_if<Solution>(&*opening))
            return Mends{ended->end, ended->end};
        SearchContext& context = *std::get<0>(*opening);
        if (context.facts().ends.empty())
            return Mends{SearchEnd::NoGoal, SearchEnd::NoGoal};
        patience_ = isPlainLevel(context.facts()) ? plainPatience : busyPatience;
        followTrap(context.worker().world(), context.facts());
        std::get<0>(*opening).reset();

        // The second round is for a level whose own puzzles take a longer search.
        for (int round = 0; round < 2 && mends_.offers.empty() && !mends_.route && !isCutShort(); ++round) {
            if (const std::optional<MendStage> start = begin(round == 0)) {
                probesLeft_ = 60;
                extend(*start);
            }
            patience_ *= 8;
        }
        std::ranges::stable_sort(mends_.offers, {}, &Mend::size);
        mends_.end = budget_.cancelled()()                    ? SearchEnd::Cancelled
                     : mends_.route || !mends_.offers.empty() ? SearchEnd::Finished
                     : budget_.expired()                      ? budget_.reason()
                     : budget_.outOfTicks()                   ? SearchEnd::OutOfTicks
                                                              : SearchEnd::OutOfMoves;
        mends_.unmended = mends_.route ? SearchEnd::Finished : mends_.unmended;
        return std::move(mends_);
    }

private:
    bool isCutShort() const { return budget_.expired() || budget_.outOfTicks(); }

    void followTrap(Rewindable& world, const LevelFacts& facts) {
        for (const Buttons buttons : options_.trap)
            world.tick(buttons);
        const Simulation& simulation = world.simulation();
        trap_ = {options_.trap, simulation.player()->position - Vec2{0, facts.player.size.y / 2}};
        aim_.mayDie = aim_.mayDie || simulation.deaths() > aim_.arrival.inventory.deaths;
    }

    /// Null if the level has an error, or nothing came of it. Only one may live at a time, as each claims the memory.
    std::unique_ptr<Probe> probe(const Level& level, std::span<const Buttons> known) {
        SearchLimits limits = options_.limits;
        limits.patience = patience_;
        limits.threads = patience_ > plainPatience ? limits.threads : 1;
        --probesLeft_;
        Result<SearchContext::Opening> opening = SearchContext::open(level, limits, budget_, aim_);
        if (!opening || opening->index() != 0)
            return nullptr;
        auto made = std::make_unique<Probe>(std::move(std::get<0>(*opening)));
        return made->run(trap_, known) ? std::move(made) : nullptr;
    }

    static MendStage stageOf(const Probe& probe) {
        return {probe.facts().level, probe.furthestInput(), probe.errands(), proposalsFor(probe)};
    }

    /// Nothing if the level needs no mend, or cannot be searched.
    std::optional<MendStage> begin(bool first) {
        std::unique_ptr<Probe> start = probe(level_, {});
        if (start && start->found())
            if (Solution route = start->route(); route.found())
                mends_.route = std::move(route);
        if (!start || start->found())
            return {};
        MendStage stage = stageOf(*start);
        if (!first)
            return stage;
        mends_.unmended = SearchEnd::OutOfMoves;
        if (options_.searched || !options_.trap.empty() || start->isHopeless())
            return stage;
        start.reset();
        SearchLimits half = options_.limits;
        half.seconds /= 2;
        Solution route = std::move(*findRoute(level_, {.limits = half, .aim = aim_}, budget_.cancelled()));
        mends_.unmended = route.end;
        if (!route.found())
            return stage;
        mends_.route = std::move(route);
        return {};
    }

    /// The first of the changes across which the route has a tight jump, or one to or from what it changes.
    std::optional<std::size_t> firstTight(const Solution& route, const std::vector<const Proposal*>& chosen) const {
        const auto at = [&](int tick) { return route.trail.player[static_cast<std::size_t>(std::max(tick, 0))]; };
        for (std::size_t i = 0; i < chosen.size(); ++i)
            for (const JumpTightness& jump : route.jumps) {
                const Vec2 top = at((jump.takeOff + jump.landing) / 2).position;
                const Bounds around = chosen[i]->crossing.grown(1);
                const bool crosses = top.x > around.min.x && top.x < around.max.x && top.y > around.min.y &&
                                     std::min(at(jump.takeOff).position.y, at(jump.landing).position.y) < around.max.y;
                const auto isAnEnd = [&](const MendChange& change) {
                    const Handle changed = level_.handleOf(change.id);
                    return changed != Handle::None && level_[changed].as<Body>() &&
                           (changed == at(jump.takeOff - 1).ground || changed == at(jump.landing).ground);
                };
                if (jump.window() < Mend::leastWindow && (crosses || std::ranges::any_of(chosen[i]->changes, isAnEnd)))
                    return i;
            }
        return {};
    }

    /// Offers the changes, less any that turn out not to be needed.
    void offer(std::vector<const Proposal*> chosen, Solution route) {
        const auto applied = [this](const std::vector<const Proposal*>& proposals, Edit& edit) {
            Level level = level_;
            for (const Proposal* proposal : proposals)
                level = withProposal(std::move(level), *proposal, edit);
            return level;
        };
        // The last one was needed, since there was no route before it.
        for (std::size_t i = chosen.size() - 1; i-- > 0;) {
            std::vector<const Proposal*> fewer = chosen;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            Edit edit;
            const std::unique_ptr<Probe> without = probe(applied(fewer, edit), route.input);
            if (Solution other = without && without->found() ? without->route() : Solution{};
                other.found() && !budget_.expired() && !firstTight(other, chosen)) {
                chosen = std::move(fewer);
                route = std::move(other);
            }
        }
        Mend mend{.route = std::move(route)};
        applied(chosen, mend.edit);
        for (const Proposal* proposal : chosen) {
            mend.changes.insert(mend.changes.end(), proposal->changes.begin(), proposal->changes.end());
            mend.size += proposal->size;
        }
        if (!isOffered(mend.changes.front()))
            mends_.offers.push_back(std::move(mend));
    }

    bool isOffered(const MendChange& change) const {
        return std::ranges::any_of(mends_.offers,
                                   [&](const Mend& mend) { return mend.changes.front().kind == change.kind; });
    }

    /// Whether the gap is behind the player, without a worse one in its place.
    static bool isProgress(const Probe& after, const MendStage& before, const Proposal& proposal) {
        if (after.errands() != before.errands)
            return after.errands() > before.errands;
        return proposal.beyond && after.hasReached(*proposal.beyond) && !after.gaps().empty() &&
               after.gaps().front().cost + after.gaps().front().rest < proposal.rest + 0.5;
    }

    /// Tries each proposal after those that are chosen. Gives how many of those are worth keeping.
    std::size_t extend(const MendStage& stage) {
        const std::size_t depth = chosen_.size();
        for (const Proposal& proposal : stage.proposals) {
            if (probesLeft_ <= 0 || isCutShort() || mends_.offers.size() >= options_.most)
                return 0;
            const MendChange& first = proposal.changes.front();
            if ((depth == 0 && isOffered(first)) || (first.kind != MendKind::Platform && !level_.find(first.id)))
                continue;
            chosen_.push_back(&proposal);
            const std::size_t kept = tryLast(stage);
            chosen_.pop_back();
            if (kept < depth)
                return kept;
        }
        return depth == 0 ? 0 : depth - 1;
    }

    std::size_t tryLast(const MendStage& stage) {
        const std::size_t depth = chosen_.size() - 1;
        Edit edit;
        std::unique_ptr<Probe> after = probe(withProposal(stage.level, *chosen_.back(), edit), stage.furthest);
        if (after && after->found()) {
            Solution route = after->route();
            after.reset();
            if (!route.found() || budget_.expired())
                return depth;
            if (const std::optional<std::size_t> tight = firstTight(route, chosen_))
                return *tight;
            offer(chosen_, std::move(route));
            return 0;
        }
        if (!after || chosen_.size() == mostBreaks || !isProgress(*after, stage, *chosen_.back()))
            return depth;
        const MendStage next = stageOf(*after);
        after.reset();
        // Each break that is met for the first time earns the probes to mend it.
        probesLeft_ += std::exchange(deepest_, std::max(deepest_, chosen_.size())) < chosen_.size() ? 30 : 0;
        return extend(next);
    }

    const Level& level_;
    const MendOptions& options_;
    RouteAim aim_;
    const Budget& budget_;
    Probe::Descent trap_;
    int patience_ = 0;
    int probesLeft_ = 0;
    std::size_t deepest_ = 0;
    std::vector<const Proposal*> chosen_;
    Mends mends_;
};

} // namespace

std::string_view mendKindName(MendKind kind) {
    constexpr std::array<std::string_view, 8> names{"move",  "widen",    "resize", "paint",
                                                    "erase", "platform", "timing", "travel"};
    return names.at(static_cast<std::size_t>(kind));
}

Result<Mends> findMends(const Level& level, const MendOptions& options, const Cancelled& cancelled) {
    const Budget budget(options.limits, cancelled);
    return Mender(level, options, budget).run();
}

} // namespace jw::inline solver
