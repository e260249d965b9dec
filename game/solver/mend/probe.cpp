#include "game/solver/mend/probe.h"

#include "game/level/tiles/ground.h"
#include "game/solver/search/route_search.h"
#include "game/solver/search/tightness.h"

#include <set>

namespace jw::inline solver {
namespace {

int errandsOf(const Milestones& milestones) {
    return static_cast<int>(milestones.switched.size() + milestones.fetched.size()) + milestones.pickups;
}

} // namespace

bool isPlainLevel(const LevelFacts& facts) {
    const Level& level = facts.level;
    const auto throws = [](const auto& surface) { return surface.conveyor != 0 || surface.restitution > 0; };
    const auto helps = [&](Handle handle) {
        const Object& object = level[handle];
        if (const Body* body = object.as<Body>())
            return body->spin != 0 || body->velocity != Vec2{} || std::ranges::any_of(body->shapes, throws) ||
                   (body->path.moves() && body->path.speed > facts.player.runSpeed);
        return isGround(object) && std::ranges::any_of(Ground(level, object).surfaces(), throws);
    };
    return facts.loose.empty() && facts.winds.empty() && facts.switches.empty() && facts.switchables.empty() &&
           !facts.player.wallJump && level.settings().gravity.x == 0 &&
           std::ranges::none_of(facts.movers, &LevelFacts::Mover::hostile) &&
           std::ranges::none_of(level.handles(), helps);
}

/// A change may catch the fall into the trap, and then its floor is still to be reached.
bool Probe::descend(const Descent& trap) {
    Worker& worker = context_->worker();
    const std::vector<Moment> moments = worker.trace(trap.input);
    if (moments.size() <= trap.input.size() || moments.back().standing != Standing::Going)
        return false;
    prefix_ = trap.input;
    const Vec2 off = moments.back().player.position - bodyAt(facts(), trap.feet).centre();
    if (std::abs(off.x) < 0.5 && std::abs(off.y) < 0.1)
        return true;
    const int floor = map().groundUnder(trap.feet + Vec2{0, facts().player.size.y});
    if (floor < 0)
        return false;
    Search down(*context_, {.kind = Aim::Kind::Surface, .spot = floor}, prefix_);
    if (down.run() != SearchEnd::Finished)
        return false;
    prefix_ = down.answer();
    return true;
}

bool Probe::run(const Descent& trap, std::span<const Buttons> known) {
    constexpr std::size_t mostDetours = 12;
    if (!trap.input.empty() && !descend(trap))
        return false;
    search_ = std::make_unique<Search>(*context_, Aim{}, prefix_);
    prefix_ = search_->tree().nodes().front().inputsFromStart();
    if (known.size() > prefix_.size())
        search_->seed(known.subspan(prefix_.size()));
    // The search heads straight for its aim, while the least change may lie up a side branch.
    for (std::set<int> tried; !(found_ = search_->run() == SearchEnd::Finished);) {
        if (context_->budget().expired())
            return false;
        findGaps();
        if (gaps_.empty() || !gaps_.front().mapped || gaps_.front().onward < 0 || tried.size() == mostDetours ||
            !tried.insert(map()[gaps_.front().toSpot].surface).second)
            break;
        explore(gaps_.front().onward);
    }
    return !context_->budget().expired();
}

void Probe::explore(int spot) {
    const int surface = map()[gaps_.front().fromSpot].surface;
    const Node* start = &search_->tree().furthest();
    for (const Node& node : search_->tree().nodes()) {
        const std::vector<int> under = spotsUnder(map(), node.state);
        if (!under.empty() && map()[under.front()].surface == surface &&
            errandsOf(*node.state.milestones) >= errands()) {
            start = &node;
            break;
        }
    }
    Search aside(*context_, {.kind = Aim::Kind::Surface, .spot = spot}, start->inputsFromStart());
    const InputScript way =
        aside.run() == SearchEnd::Finished ? aside.answer() : aside.tree().furthest().inputsFromStart();
    if (way.size() > prefix_.size())
        search_->seed(std::span(way).subspan(prefix_.size()));
}

void Probe::findGaps() {
    if (!finder_) {
        std::vector<SolidShapes::Piece> hazards;
        for (const LevelFacts::Area& hazard : facts().hazards)
            hazards.push_back({.points = hazard.outline, .object = hazard.handle, .deadly = true});
        context_->worker().recall(Worker::startKey);
        solids_.emplace(context_->worker().world(), std::move(hazards), context_->budget().asCancelled());
        finder_.emplace(facts(), map(), *solids_, context_->budget());
    }
    barriers_.emplace(facts(), *furthest().milestones);
    reached_.assign(static_cast<std::size_t>(map().size()), false);
    for (const Node& node : search_->tree().nodes())
        if (errandsOf(*node.state.milestones) >= errands())
            for (const int spot : spotsUnder(map(), node.state))
                reached_[static_cast<std::size_t>(map()[spot].surface)] = true;
    gaps_ = finder_->gapsTo(wanted(), reached_, *barriers_);
}

Solution Probe::route() {
    // Tidying would cut the way through the trap.
    Solution route = verified(*context_, search_->answer(), prefix_.empty());
    if (route.found() && !prefix_.empty())
        route.jumps = tightnessOf(context_->worker(), route.input);
    return route;
}

int Probe::errands() const { return errandsOf(*furthest().milestones); }

Handle Probe::wanted() const {
    const Estimate& estimate = search_->tree().furthest().estimate;
    for (const DistanceField* field : {estimate.field, estimate.cratesFor})
        if (field && field->destination.object != Handle::None)
            return field->destination.object;
    return facts().ends.front();
}

bool Probe::hasReached(Vec2 feet) const {
    return std::ranges::any_of(map().within(Bounds::around(feet, {1.2, 0.4})),
                               [this](int spot) { return hasReached(map()[spot]); });
}

bool Probe::isHopeless() const {
    constexpr double beyondDoubt = 3.5;
    return isPlainLevel(facts()) && std::ranges::none_of(facts().ends, [&](Handle end) {
               return finder_->wouldReach(end, reached_, *barriers_, beyondDoubt);
           });
}

} // namespace jw::inline solver
