#include "game/solver/map/spot_map.h"

#include "game/base/digest.h"
#include "game/base/geometry.h"
#include "game/level/objects/path.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline solver {
namespace {

constexpr std::size_t mostSpots = 30'000;

std::vector<SolidShapes::Piece> hazardPieces(const LevelFacts& facts) {
    std::vector<SolidShapes::Piece> pieces;
    for (const LevelFacts::Area& hazard : facts.hazards)
        pieces.push_back({.points = hazard.outline, .object = hazard.handle, .deadly = true});
    return pieces;
}

Abilities forMoving(Abilities abilities) {
    Abilities moving;
    for (const Ability ability : allAbilities)
        if (ability != Ability::Shot && abilities.has(ability))
            moving.add(ability);
    return moving;
}

/// Into how many steps of about `stride` a length is cut.
int stepsIn(double length, double stride) {
    return static_cast<int>(std::clamp(std::ceil(length / stride), 1.0, 20'000.0));
}

} // namespace

SpotMap::SpotMap(const LevelFacts& facts, Rewindable& world, const Budget& budget)
    : facts_(facts), budget_(budget), claim_(budget, SolidShapes::bytesFor(world, facts.hazards.size())),
      scaffolding_(budget), solids_(world, hazardPieces(facts), budget.asCancelled()) {
    const std::uint8_t gainable = forMoving(facts.gainable).bits;
    for (std::uint8_t bits = 0; bits <= gainable; ++bits)
        if ((bits & ~gainable) == 0)
            jumps_.try_emplace(bits, facts.feel({bits}), facts.level.settings().gravity);
    addSpots();
    for (Spot& spot : spots_)
        spot.switchable = facts.isSwitchable(spot.body);
    std::vector<BoxTree::Entry> feet;
    feet.reserve(spots_.size());
    for (int i = 0; i < size(); ++i) {
        feet.push_back({{(*this)[i].feet, (*this)[i].feet}, i});
        if ((*this)[i].kind == SpotKind::Ride)
            rides_[(*this)[i].body].push_back(i);
    }
    feet_ = BoxTree(std::move(feet));
    claim_.add(spots_.size() * (sizeof(Spot) + sizeof(Bounds) + 2 * sizeof(std::size_t) + BoxTree::bytesPerEntry) +
               rides_.size() * entryBytes<std::vector<int>>);
    linkWalks();
    numberSurfaces();
    for (int i = 0; i < size() && !full(); ++i)
        linkJumpsFrom(i);
    linkTeleports();
    indexLinks();
}

void SpotMap::addSpots() {
    const auto thinOut = [&] {
        // The list, the one that it grew out of, and what keepNearest() takes.
        scaffolding_.growTo(spots_.capacity() * sizeof(Spot) * 3 / 2 + spots_.size() * entryBytes<std::uint64_t>);
        if (!budget_.expired())
            keepNearest(mostSpots);
    };
    for (const SolidShapes::Piece& piece : solids_.pieces()) {
        if (budget_.expired())
            break;
        if (piece.deadly || facts_.objective.avoids(piece.object))
            continue;
        piece.forEachTop([&](Vec2 left, Vec2 right) {
            if (piece.type == BodyType::Kinematic)
                addRide(piece, left, right);
            else
                addTop(piece, left, right);
        });
        if (facts_.feel(facts_.gainable).wallJump && piece.type == BodyType::Static && !piece.oneWay)
            addWalls(piece);
        if (spots_.size() > 2 * mostSpots)
            thinOut();
    }
    addZoneSpots();
    thinOut();
    if (budget_.expired())
        spots_.clear();
    else
        scaffolding_.release();
    spots_.shrink_to_fit();
}

void SpotMap::addTop(const SolidShapes::Piece& piece, Vec2 left, Vec2 right) {
    const double inset = std::min(0.05 / (right.x - left.x), 0.5);
    const double lift = std::abs(right.y - left.y) / (right.x - left.x) * facts_.player.size.x / 2;
    const int steps = right.x - left.x < 0.2 ? 0 : stepsIn(right.x - left.x - 0.1, spacing);
    for (int i = 0; i <= steps; ++i) {
        const double share = steps == 0 ? 0.5 : inset + (1 - 2 * inset) * i / steps;
        const Vec2 feet = lerp(left, right, share) + Vec2{0, lift};
        if (passage(feet, feet))
            spots_.push_back({.feet = feet,
                              .kind = piece.type == BodyType::Static ? SpotKind::Ground : SpotKind::Loose,
                              .body = piece.object,
                              .spring = piece.springboard,
                              .oneWay = piece.oneWay});
    }
}

void SpotMap::addRide(const SolidShapes::Piece& piece, Vec2 left, Vec2 right) {
    const Body& body = *facts_.level[piece.object].as<Body>();
    const Points route = body.path.moves() ? routePoints(body.path) : Points{{}, body.velocity * 20};
    if (!body.path.moves() && body.velocity == Vec2{}) {
        addTop(piece, left, right);
        return;
    }
    // The piece is where the mover's phase has it at tick 0.
    const Vec2 middle = (left + right) / 2 - pathOffset(body.path, 0);
    const auto add = [&](Vec2 offset) {
        spots_.push_back({.feet = middle + offset,
                          .kind = SpotKind::Ride,
                          .body = piece.object,
                          .halfWidth = (right.x - left.x) / 2,
                          .offset = offset,
                          .spring = piece.springboard,
                          .oneWay = piece.oneWay});
    };
    add(route.front());
    const std::size_t most = spots_.size() + mostSpots;
    for (std::size_t leg = 1; leg < route.size() && spots_.size() < most; ++leg) {
        const int steps = stepsIn(distance(route[leg - 1], route[leg]), spacing);
        for (int i = 1; i <= steps; ++i)
            add(lerp(route[leg - 1], route[leg], 1.0 * i / steps));
    }
}

void SpotMap::addWalls(const SolidShapes::Piece& piece) {
    for (std::size_t i = 0; i < piece.points.size(); ++i) {
        const Vec2 from = piece.points[i];
        const Vec2 along = piece.points[(i + 1) % piece.points.size()] - from;
        if (std::abs(along.y) < 0.4 || std::abs(along.x) > 0.2 * std::abs(along.y))
            continue;
        const Vec2 out{std::copysign(facts_.player.size.x / 2 + 0.05, along.y), -facts_.player.size.y / 2};
        const int steps = stepsIn(std::abs(along.y), 1);
        for (int step = 0; step < steps; ++step)
            if (const Vec2 feet = from + along * ((step + 0.5) / steps) + out; passage(feet, feet))
                spots_.push_back({.feet = feet, .kind = SpotKind::Wall, .body = piece.object});
    }
}

void SpotMap::addZoneSpots() {
    const auto addColumn = [&](Handle zone, SpotKind kind, const Bounds& box, double x) {
        const int steps = budget_.expired() ? -1 : stepsIn(box.size().y, spacing);
        for (int i = 0; i <= steps && spots_.size() < 4 * mostSpots; ++i)
            if (const Vec2 feet{x, box.min.y + box.size().y * i / steps}; passage(feet, feet))
                spots_.push_back({.feet = feet, .kind = kind, .body = zone});
    };
    for (std::size_t i = 0; i < facts_.ladders.size(); ++i)
        addColumn(facts_.ladders[i], SpotKind::Ladder, facts_.ladderBounds[i], facts_.ladderBounds[i].centre().x);
    for (const Handle wind : facts_.winds) {
        if (rotated(facts_.zone(wind).wind, facts_.level[wind].angle).y < 0.6 * facts_.gravity)
            continue;
        const Bounds box = facts_.hitboxBounds(wind);
        const int columns = std::min(stepsIn(box.size().x, 2), 100);
        for (int i = 0; i < columns; ++i)
            addColumn(wind, SpotKind::Wind, box, box.min.x + box.size().x * (i + 0.5) / columns);
    }
}

/// Drops spots that lie on top of each other, and in a vast level those furthest off the way to the goal.
void SpotMap::keepNearest(std::size_t most) {
    std::unordered_set<std::uint64_t> taken(spots_.size());
    std::erase_if(spots_, [&](const Spot& spot) {
        return spot.kind == SpotKind::Ground && !facts_.isSwitchable(spot.body) &&
               !taken.insert(Digest().addRounded(spot.feet, 0.04).value()).second;
    });
    if (spots_.size() <= most)
        return;
    const Level& level = facts_.level;
    const Vec2 start = level[level.player()].position;
    const Vec2 goal = facts_.ends.empty() ? start : level[facts_.ends.front()].position;
    std::vector<std::pair<double, std::size_t>> detours(spots_.size());
    for (std::size_t i = 0; i < spots_.size(); ++i)
        detours[i] = {distance(spots_[i].feet, start) + distance(spots_[i].feet, goal), i};
    std::nth_element(detours.begin(), detours.begin() + static_cast<std::ptrdiff_t>(most), detours.end());
    detours.resize(most);
    std::ranges::sort(detours, {}, &std::pair<double, std::size_t>::second);
    for (std::size_t i = 0; i < most; ++i)
        spots_[i] = spots_[detours[i].second];
    spots_.resize(most);
}

std::vector<int> SpotMap::within(const Bounds& box) const {
    std::vector<int> found;
    feet_.forEachIn(box, [&found](int spot) { found.push_back(spot); });
    std::ranges::sort(found, {},
                      [this](int i) { return std::tuple(std::floor((*this)[i].feet.x), (*this)[i].feet.y, i); });
    return found;
}

std::span<const int> SpotMap::ridesOn(Handle body) const {
    const auto found = rides_.find(body);
    return found == rides_.end() ? std::span<const int>{} : found->second;
}

int SpotMap::groundUnder(Vec2 point) const {
    int best = -1;
    const auto rank = [&](int i) { return (*this)[i].feet.y - 0.1 * std::abs((*this)[i].feet.x - point.x); };
    for (const int spot : within({point - Vec2{0.6 * spacing, 30}, point + Vec2{0.6 * spacing, 0}}))
        if ((*this)[spot].kind == SpotKind::Ground && (best < 0 || rank(spot) > rank(best)))
            best = spot;
    return best;
}

const Jumps& SpotMap::jumps(Abilities abilities) const {
    return jumps_.at(static_cast<std::uint8_t>(abilities.bits & jumps_.rbegin()->first));
}

double SpotMap::boostAt(int index, const Jumps& jumps) const {
    constexpr double windThrow = 1.5;
    const Spot& spot = (*this)[index];
    if (spot.kind == SpotKind::Wind)
        return windThrow - jumps.height();
    return spot.spring > 0 ? spot.spring - jumps.height() : 0;
}

/// For a body a little smaller than the player's, between two places for the feet that are level or one over the other.
std::optional<Handle> SpotMap::passage(Vec2 a, Vec2 b) const { return passage(a, b, Handle::None, false); }

std::optional<Handle> SpotMap::passage(Vec2 a, Vec2 b, Handle gate, bool oneGate) const {
    const Vec2 size = facts_.player.size;
    Bounds box;
    for (const Vec2 feet : {a, b})
        box.add(Bounds{feet + Vec2{-0.4 * size.x, 0.12 * size.y}, feet + Vec2{0.4 * size.x, 0.98 * size.y}});
    const bool blocked = solids_.any(box, [&](const SolidShapes::Piece& piece) {
        if (piece.oneWay)
            return false;
        if (!facts_.gates.contains(piece.object))
            return piece.type == BodyType::Static;
        const bool second = gate != Handle::None && gate != piece.object;
        gate = std::min(gate, piece.object);
        return second && oneGate;
    });
    return blocked ? std::nullopt : std::optional(gate);
}

std::optional<Handle> SpotMap::clearance(Vec2 from, Vec2 to, double height) const {
    const double lowest = std::max(from.y, to.y);
    const double highest = std::max(from.y + height, lowest);
    std::optional<Handle> gated;
    for (const double y : {lowest, (lowest + highest) / 2, highest}) {
        const std::optional<Handle> up = passage(from, {from.x, y}, Handle::None, true);
        const std::optional<Handle> down = up ? passage({to.x, y}, to, *up, true) : up;
        if (!up || !down)
            break;
        if (const std::optional<Handle> across = passage({from.x, y}, {to.x, y}, *down, true)) {
            gated = across;
            if (gated == Handle::None)
                break;
        }
        if (highest == lowest)
            break;
    }
    return gated;
}

} // namespace jw::inline solver
