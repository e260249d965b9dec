#include "game/solver/why/hops.h"

#include "game/base/geometry.h"
#include "game/solver/search/milestones.h"

#include <algorithm>

namespace jw::inline solver {

Hops::Hops(SearchContext& context, const InputScript& input)
    : facts_(context.facts()), map_(context.map()), claim_(context.budget()) {
    Worker& worker = context.worker();
    worker.play(input);
    std::vector<Piece> hazards;
    for (const LevelFacts::Area& hazard : facts_.hazards)
        if (!worker.simulation().isGone(hazard.handle))
            hazards.push_back({.points = hazard.outline, .object = hazard.handle, .deadly = true});
    for (const LevelFacts::Mover& mover : facts_.movers) {
        const Path* path = facts_.level[mover.handle].path();
        const bool rests = worker.simulation().motion(mover.handle).value_or(BodyMotion{}).velocity == Vec2{};
        if (!path || !rests || !(path->paused || path->mode == PathMode::Once))
            moving_.push_back(mover.handle);
    }
    std::ranges::sort(moving_);
    claim_.add(SolidShapes::bytesFor(worker.world(), hazards.size()));
    solids_.emplace(worker.world(), std::move(hazards), context.budget().asCancelled());
}

BlockedJump Hops::measure(int from, Vec2 to, const Jumps& jumps) const {
    const Spot& spot = map_[from];
    BlockedJump jump{
        .from = {std::clamp(to.x, spot.feet.x - spot.halfWidth, spot.feet.x + spot.halfWidth), spot.feet.y},
        .to = to,
        .fromObject = spot.body};
    const double boost = map_.boostAt(from, jumps);
    const double rise = to.y - jump.from.y;
    const double tooHigh = std::max(rise - jumps.height() - boost, 0.0);
    const double slack = facts_.player.size.x * 0.8 + facts_.player.coyoteTime * facts_.player.runSpeed * 0.5;
    const double tooFar = std::abs(to.x - jump.from.x) - jumps.carry(rise - tooHigh, boost).value_or(0) - slack;
    if (tooHigh > 0.02 || tooFar > 0) {
        jump.kind = tooHigh > 0.02 && tooFar < 2 * tooHigh ? BlockKind::TooHigh : BlockKind::TooFar;
        jump.shortBy = jump.kind == BlockKind::TooHigh ? tooHigh : tooFar;
    }
    return jump;
}

double Hops::costOf(const BlockedJump& jump) {
    const double across = std::abs(jump.to.x - jump.from.x);
    const double rise = std::max(jump.to.y - jump.from.y, 0.0);
    switch (jump.kind) {
    case BlockKind::TooHigh: return 2 * jump.shortBy + 0.6 * across;
    case BlockKind::TooFar: return jump.shortBy + 0.5 * rise;
    case BlockKind::TooLow: return jump.shortBy + 0.1 * across + 2 * rise;
    case BlockKind::Hazard: return (jump.shortBy > 0 ? jump.shortBy : 4 + across) + 2 * rise;
    case BlockKind::Wall: return 14 + across + 2 * rise;
    case BlockKind::Unknown: break;
    }
    return 0.1 * across;
}

const Hops::Piece* Hops::obstacleIn(const Bounds& box, Vec2 from, bool gates) const {
    const Piece* nearest = nullptr;
    double least = Bounds::infinity;
    solids_->any(box, [&](const Piece& piece) {
        if (piece.oneWay || piece.type == BodyType::Dynamic || isAmong(moving_, piece.object) ||
            (!gates && facts_.gates.contains(piece.object)))
            return false;
        const Bounds round = boundsOf(piece.points);
        const double away = distance(
            from, {std::clamp(from.x, round.min.x, round.max.x), std::clamp(from.y, round.min.y, round.max.y)});
        if (away < least) {
            least = away;
            nearest = &piece;
        }
        return false;
    });
    return nearest;
}

/// On the way up to that height, across, and down.
const Hops::Piece* Hops::obstacleOver(Vec2 from, Vec2 to, double y, bool gates) const {
    const Vec2 size = facts_.player.size;
    const std::array corners{from, Vec2{from.x, y}, Vec2{to.x, y}, to};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        Bounds box;
        for (const Vec2 feet : {corners[i - 1], corners[i]})
            box.add(Bounds{feet + Vec2{-0.4 * size.x, 0.05}, feet + Vec2{0.4 * size.x, 0.98 * size.y}});
        // On a slope the ground itself rises into the box.
        box.min.y += std::min(0.12 * size.y, box.size().y / 2);
        if (const Piece* piece = obstacleIn(box, corners[i - 1] + Vec2{0, size.y / 2}, gates))
            return piece;
    }
    return nullptr;
}

std::pair<double, const Hops::Piece*> Hops::openingAt(const Piece& piece, const BlockedJump& jump, double top,
                                                      bool gates) const {
    constexpr double step = 0.05;
    const Bounds round = boundsOf(piece.points);
    const double left = std::max(round.min.x, std::min(jump.from.x, jump.to.x));
    const double right = std::min(round.max.x, std::max(jump.from.x, jump.to.x));
    std::pair<double, const Piece*> best{0, nullptr};
    double open = -Bounds::infinity; // Until there is a floor under it.
    const double bottom = std::min(jump.from.y, jump.to.y) - 2.5 * step;
    const int steps = left < right ? static_cast<int>(std::min((top - bottom) / step, 400.0)) : 0;
    for (int i = 0; i < steps; ++i) {
        const double y = bottom + i * step;
        const Piece* roof = obstacleIn({{left, y}, {right, y}}, jump.from, gates);
        if (roof && !roof->deadly && open > best.first && open < facts_.player.size.y + step)
            best = {open, roof};
        open = roof ? 0 : open + step;
    }
    return best;
}

bool Hops::isWalk(const BlockedJump& jump) const {
    const int steps = static_cast<int>(std::min(std::abs(jump.to.x - jump.from.x), 200.0));
    std::optional<double> floor = jump.from.y;
    for (int step = 1; step <= steps && floor; ++step) {
        const double x = lerp(jump.from, jump.to, 1.0 * step / steps).x;
        floor = solids_->floorUnder({x, *floor + 1}, 2);
        if (floor && solids_->any(Bounds::around({x, *floor}, {1, 0.2}), [](const Piece& it) { return it.deadly; }))
            return false;
    }
    return floor.has_value();
}

void Hops::inspect(BlockedJump& jump, const Jumps& jumps, bool gates) const {
    const auto blame = [&](BlockKind kind, const Piece& piece, double shortBy) {
        jump.kind = kind;
        jump.obstacle = piece.object;
        jump.obstacleBox = boundsOf(piece.points);
        jump.shortBy = shortBy;
    };
    const double lowest = std::max(jump.from.y, jump.to.y);
    const double highest = std::max(jump.from.y + jumps.height(), lowest);
    const Piece* first = obstacleOver(jump.from, jump.to, lowest, gates);
    const bool clear = !first || std::ranges::any_of(std::array{0.25, 0.5, 0.75, 1.0}, [&](double share) {
        return !obstacleOver(jump.from, jump.to, lowest + share * (highest - lowest), gates);
    });
    if (first && first->deadly && (!clear || jump.kind != BlockKind::TooHigh)) {
        blame(BlockKind::Hazard, *first, clear ? jump.shortBy : 0);
    } else if (clear && jump.kind == BlockKind::TooFar && jump.to.y <= jump.from.y + jumps.height() && isWalk(jump)) {
        jump.kind = BlockKind::Unknown;
        jump.shortBy = 0;
    } else if (!clear) {
        const auto isFloored = [&](double share) {
            return solids_->floorUnder(lerp(jump.from, jump.to, share) + Vec2{0, 0.1}, jumps.height()).has_value();
        };
        const bool spans =
            jump.kind != BlockKind::TooFar || std::ranges::all_of(std::array{0.25, 0.5, 0.75}, isFloored);
        const auto [height, roof] = openingAt(*first, jump, highest + facts_.player.size.y, gates);
        if (spans && roof && height > 0.25 * facts_.player.size.y)
            blame(BlockKind::TooLow, *roof, std::max(facts_.player.size.y - height, 0.05));
        else
            blame(BlockKind::Wall, *first, 0);
    }
}

} // namespace jw::inline solver
