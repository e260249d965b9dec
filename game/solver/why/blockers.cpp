#include "game/solver/why/blockers.h"

#include <algorithm>
#include <queue>

namespace jw::inline solver {
namespace {

constexpr double plainStepCost = 0.3;
constexpr double neededStepCost = 3;
constexpr double impossibleStepCost = 10;

/// Those of the start, but for the abilities that were gained.
Barriers barriersSeen(SearchContext& context, const SurveyLog& log) {
    context.worker().recall(Worker::startKey);
    Milestones start = *milestonesOf(context.facts(), context.worker().simulation());
    start.abilities.bits |= log.abilities().bits;
    return {context.facts(), start};
}

} // namespace

BlockerFinder::BlockerFinder(SearchContext& context, const SurveyLog& log, const InputScript& furthest)
    : facts_(context.facts()), map_(context.map()), budget_(context.budget()), log_(log),
      barriers_(barriersSeen(context, log)), fields_(facts_, map_, budget_), hops_(context, furthest),
      jumps_(map_.jumps(barriers_.abilities)) {
    for (int spot = 0; spot < map_.size(); ++spot) {
        if (log.stoodOn(spot))
            reached_.insert(map_[spot].surface);
        if (map_[spot].kind != SpotKind::Wall)
            spots_[map_[spot].surface].push_back(spot);
        for (const Link* link : map_.linksInto(spot))
            if (!link->doubtful && map_[link->from].surface != map_[spot].surface)
                links_[map_[link->from].surface].push_back(link);
    }
    for (auto& entry : spots_) {
        // What lies far from where it stood on a floor is behind something that the map does not know.
        if (reached_.contains(entry.first) && map_[entry.second.front()].stands())
            std::erase_if(entry.second, [&](int spot) {
                return std::ranges::none_of(map_.within(Bounds::around(map_[spot].feet, {1.2, 1.2})),
                                            [&](int near) { return log.stoodOn(near); });
            });
        std::ranges::stable_sort(entry.second, {}, [&](int spot) { return map_[spot].feet.x; });
    }
}

/// A platform that was never started is at none of its other stations.
std::optional<Need> BlockerFinder::needAt(int spot) const {
    const Spot& at = map_[spot];
    if (at.kind == SpotKind::Ride && length(at.offset) > 1 && !log_.stoodOn(spot) &&
        facts_.level[at.body].path()->paused)
        return Need{Need::Kind::Cleared, at.body};
    if (const Need absent{Need::Kind::Present, at.body}; at.switchable && !log_.stoodOn(spot) && barriers_.has(absent))
        return absent;
    return {};
}

BlockerFinder::Step BlockerFinder::stepAlong(const Link& link) const {
    const Spot& from = map_[link.from];
    const Spot& to = map_[link.to];
    std::optional<Need> need = needAt(link.from);
    need = need ? need : fields_.needOf(link, barriers_);
    need = need ? need : needAt(link.to);
    return {to.surface,
            (need ? neededStepCost : plainStepCost) + 0.01 * link.cost,
            {.need = need, .jump = {.from = from.feet, .to = to.feet, .fromObject = from.body, .toObject = to.body}},
            need.has_value()};
}

std::optional<BlockerFinder::Step> BlockerFinder::hopFrom(int surface,
                                                          std::span<const std::pair<Vec2, Handle>> ends) const {
    const auto own = spots_.find(surface);
    if (own == spots_.end() || own->second.empty())
        return {};
    const std::vector<int>& spots = own->second;
    const bool upright = !map_[spots.front()].stands();
    std::vector<std::pair<BlockedJump, int>> options;
    for (const auto& end : ends) {
        const auto offer = [&](int spot) {
            options.emplace_back(hops_.measure(spot, end.first, jumps_), spot);
            options.back().first.toObject = end.second;
        };
        const auto at = std::ranges::lower_bound(spots, end.first.x, {}, [&](int spot) { return map_[spot].feet.x; });
        // One from a little way off passes a ledge that is overhead.
        for (const std::ptrdiff_t by : {-3, -1, 0, 2})
            if (const std::ptrdiff_t i = at - spots.begin() + by; i >= 0 && i < std::ssize(spots))
                offer(spots[static_cast<std::size_t>(i)]);
        if (upright)
            offer(std::ranges::max(spots, {}, [&](int spot) { return map_[spot].feet.y; }));
    }
    std::ranges::stable_sort(options, {}, [](const auto& option) { return Hops::costOf(option.first); });
    std::optional<Step> best;
    // The tries thin out down the list, since one wall may hide a great many.
    for (std::size_t i = 0; i < options.size(); i += 1 + i / 8) {
        BlockedJump& jump = options[i].first;
        if (best && best->blocker.jump.kind != BlockKind::Wall && i >= 8)
            break;
        hops_.inspect(jump, jumps_);
        Step step{.cost = Hops::costOf(jump), .blocker = {.jump = jump}, .blocks = true};
        if (jump.kind == BlockKind::Unknown) {
            const Handle gate = map_.clearance(jump.from, jump.to, jumps_.height()).value_or(Handle::None);
            const Need cleared{Need::Kind::Cleared, gate};
            step.blocker.need = barriers_.has(cleared) ? cleared : needAt(options[i].second);
            step.blocks = step.blocker.need.has_value();
        }
        step.cost += jump.kind != BlockKind::Unknown ? impossibleStepCost : step.blocks ? neededStepCost + 1 : 1;
        // A platform that stands in the way is most likely meant for a door.
        if (jump.kind == BlockKind::Wall && facts_.level[jump.obstacle].as<Body>() &&
            facts_.level[jump.obstacle].as<Body>()->type == BodyType::Kinematic)
            step.cost = impossibleStepCost + 0.1 * distance(jump.from, jump.to);
        if (!best || step.cost < best->cost)
            best = step;
    }
    return best;
}

const std::vector<BlockerFinder::Step>& BlockerFinder::stepsFrom(int surface) {
    const auto [known, fresh] = steps_.try_emplace(surface);
    std::vector<Step>& steps = known->second;
    if (!fresh)
        return steps;
    std::set<int> linked;
    for (const Link* link : links_[surface]) {
        steps.push_back(stepAlong(*link));
        linked.insert(steps.back().to);
    }
    const Bounds& extent = map_.extent(surface);
    std::map<int, std::vector<std::pair<Vec2, Handle>>> others;
    for (const int spot : map_.within({extent.min - Vec2{25, 12}, extent.max + Vec2{25, 12}})) {
        const Spot& there = map_[spot];
        if (there.kind == SpotKind::Wall || there.kind == SpotKind::Loose || there.surface == surface ||
            linked.contains(there.surface) || reached_.contains(there.surface))
            continue;
        const double nearX =
            std::clamp(extent.centre().x, there.feet.x - there.halfWidth, there.feet.x + there.halfWidth);
        others[there.surface].emplace_back(Vec2{nearX, there.feet.y}, there.body);
    }
    for (const auto& other : others)
        if (std::optional<Step> hop = budget_.expired() ? std::nullopt : hopFrom(surface, other.second)) {
            hop->to = other.first;
            steps.push_back(*hop);
        }
    return steps;
}

void BlockerFinder::secondLook(BlockedJump& jump) const {
    hops_.inspect(jump, jumps_, true);
    double least = Bounds::infinity;
    for (const LevelFacts::Mover& mover :
         jump.kind == BlockKind::Unknown ? facts_.movers : std::vector<LevelFacts::Mover>{})
        if (const double away = distance(facts_.level[mover.handle].position, jump.from);
            mover.hostile && mover.near.contains(jump.from) && away < least) {
            least = away;
            jump.obstacle = mover.handle;
            jump.obstacleBox = facts_.hitboxBounds(mover.handle);
        }
    if (least < Bounds::infinity)
        jump.kind = BlockKind::Hazard;
}

std::optional<Blocker> BlockerFinder::blockerOf(const Handles& targets) {
    constexpr int arrived = -1;
    struct Way {
        double cost = 0;
        int serial = 0;
        int surface = 0;
        std::optional<Step> blame{}; ///< The first step that blocks, or else the very first.
    };
    const auto isLater = [](const Way& a, const Way& b) {
        return std::pair(a.cost, a.serial) > std::pair(b.cost, b.serial);
    };
    std::priority_queue<Way, std::vector<Way>, decltype(isLater)> open(isLater);
    int serial = 0;
    for (const int surface : reached_)
        open.push({0, serial++, surface});
    std::set<int> done;
    const Vec2 size = facts_.player.size;
    while (!open.empty() && !budget_.expired()) {
        const Way way = open.top();
        open.pop();
        if (way.surface == arrived) {
            Blocker blocker = way.blame->blocker;
            if (!way.blame->blocks)
                secondLook(blocker.jump);
            return blocker;
        }
        if (!done.insert(way.surface).second)
            continue;
        const auto take = [&](const Step& step, Handle target) {
            Step blame = way.blame && (way.blame->blocks || !step.blocks) ? *way.blame : step;
            blame.blocker.target = target;
            open.push({way.cost + step.cost, serial++, step.to, blame});
        };
        for (const Step& step : stepsFrom(way.surface))
            if (!done.contains(step.to) && !reached_.contains(step.to))
                take(step, Handle::None);
        for (const Handle target : targets) {
            // Where the feet are as the player touches it: from below, from either side, or in its middle.
            const Bounds box = facts_.hitboxBounds(target);
            const double level = std::clamp(map_.extent(way.surface).max.y, box.min.y - size.y, box.max.y);
            std::vector<std::pair<Vec2, Handle>> ends;
            for (const double x : {box.min.x - size.x / 2, box.centre().x, box.max.x + size.x / 2})
                ends.emplace_back(Vec2{x, level}, target);
            if (std::optional<Step> step = hopFrom(way.surface, ends)) {
                // What is on or over a ledge is more likely meant to be had from there.
                step->cost += step->blocker.jump.shortBy > 0 ? 2.5 : 0;
                take(*step, target);
            }
        }
    }
    return {};
}

bool BlockerFinder::wouldHelp(const BlockedJump& jump, Ability ability) const {
    Abilities more = barriers_.abilities;
    more.add(ability);
    const Jumps better(facts_.feel(more), facts_.level.settings().gravity);
    const Vec2 way = jump.to - jump.from;
    if (facts_.feel(more) == facts_.feel(barriers_.abilities))
        return false;
    if (ability == Ability::WallJump)
        return jump.kind == BlockKind::TooHigh && std::abs(way.x) < 1.5 && !facts_.level[jump.toObject].as<Zone>();
    return std::abs(way.x) <= better.carry(way.y).value_or(-1) + facts_.player.size.x;
}

} // namespace jw::inline solver
