#include "game/sim/aspects.h"
#include "game/sim/player/ground.h"
#include "game/sim/rules/threats.h"

#include <algorithm>

/// A place is safe if the player fits there, and falls from there onto ground without meeting anything that kills.
/// Places are tried in columns as wide as the player, from the wanted one outwards.
namespace jw::inline sim {
namespace {

constexpr double safeSearchRadius = 12;
constexpr double columnSpacing = 0.05;
constexpr double threatMargin = 0.1; ///< Kept to each side of a player that is not put where it was wanted.
/// In metres of distance: a place is this much worse if it is safe only for a while, or lies behind a wall.
constexpr double shortLivedCost = safeSearchRadius;
constexpr double behindWallCost = 2 * safeSearchRadius;

struct SafePlace {
    Vec2 centre;
    double cost = Bounds::infinity;
};

class SafePlaceFinder {
public:
    SafePlaceFinder(World& world, Vec2 wanted)
        : world_(world), size_(world.hero.feel.size), wanted_(wanted),
          wantedFeet_(wanted.y - size_.y / 2), area_{{wanted.x - safeSearchRadius - size_.x,
                                                      std::min(world.table.deathHeight - size_.y / 2, wantedFeet_)},
                                                     {wanted.x + safeSearchRadius + size_.x,
                                                      wanted.y + safeSearchRadius + size_.y}},
          threats_(threatsIn(world, area_)) {}

    /// Of two that are as near, it takes the one on that side.
    std::optional<Vec2> find(double side) {
        tryColumn(0);
        for (int i = 1; i * columnSpacing < std::min(best_.cost, safeSearchRadius); ++i) {
            tryColumn(side * i * columnSpacing);
            tryColumn(-side * i * columnSpacing);
        }
        return std::isfinite(best_.cost) ? std::optional(best_.centre) : std::nullopt;
    }

private:
    /// The heights that something takes up in a column.
    struct Span {
        enum class Type : std::uint8_t { Solid, OneWay, Deadly, Foreseen };
        double low;
        double high;
        Type type;
    };

    void gatherSpans(double x, double margin) {
        spans_.clear();
        const auto add = [&](const Convex& shape, double half, Span::Type type) {
            if (const Bounds part = shape.between(x - half, x + half); !part.empty())
                spans_.push_back({part.min.y, part.max.y, type});
        };
        const double half = size_.x / 2 + margin;
        const Bounds column{{x - half, area_.min.y}, {x + half, area_.max.y}};
        wakeMoversIn(world_, column);
        forEachProxy(*world_.physics, column, [&](const b2FixtureProxy& it) {
            if (const FixtureSource* source = world_.built.sourceOf(it.fixture); source && stopsHero(*it.fixture))
                add(Convex::of(*it.fixture->GetShape(), it.childIndex, it.fixture->GetBody()->GetTransform()),
                    world_.hero.halfFoot, source->shape->oneWay ? Span::Type::OneWay : Span::Type::Solid);
        });
        for (const Threat& threat : threats_)
            if (threat.bounds.meets(column))
                add(threat.shape, half, threat.present ? Span::Type::Deadly : Span::Type::Foreseen);
        std::ranges::sort(spans_, std::greater<>(), &Span::high);
    }

    /// The lowest height above `floor` that something of that type takes up.
    double roofOver(double floor, Span::Type type) const {
        double roof = Bounds::infinity;
        for (auto span = spans_.begin(); span != spans_.end() && span->high > floor + 0.001; ++span)
            if (span->type == type)
                roof = std::min(roof, span->low);
        return roof;
    }

    void tryColumn(double offset) {
        const Settings& settings = world_.level().settings();
        const double x = wanted_.x + offset;
        if (x < settings.left.value_or(x) || x > settings.right.value_or(x))
            return;
        gatherSpans(x, offset == 0 ? 0 : threatMargin);
        // Where nothing falls, nothing needs ground.
        if (settings.gravity.y >= 0 && headroomOver(wantedFeet_) >= size_.y)
            offer({x, wanted_.y}, 0);
        double tried = wantedFeet_ + std::min(best_.cost, safeSearchRadius);
        for (const Span& span : spans_) {
            if ((span.type != Span::Type::Solid && span.type != Span::Type::OneWay) || span.high > tried)
                continue;
            tryFloor(x, span.high);
            tried = span.high - 0.001;
            if (span.high <= wantedFeet_)
                break;
        }
    }

    double headroomOver(double floor) const {
        constexpr double slack = 0.002;
        const double top = world_.level().settings().top.value_or(Bounds::infinity);
        return std::min({roofOver(floor, Span::Type::Solid) + slack, roofOver(floor, Span::Type::Deadly), top}) - floor;
    }

    void tryFloor(double x, double floor) {
        const double headroom = headroomOver(floor);
        if (headroom < size_.y || floor + size_.y / 2 < world_.table.deathHeight)
            return;
        const Footing ground = findGround(world_, {{x, floor}, false, 0, floor - 0.01, 0.01, 0.01});
        if (!ground.fixture)
            return;
        const b2Body& body = *ground.fixture->GetBody();
        const bool moves = pointVelocity(body, ground.point) != Vec2{};
        // Ground that moves may be gone by the end of a long fall.
        double highest = floor + (moves ? std::min(headroom - size_.y, 0.25) : headroom - size_.y);
        // A player whose middle is above a one-way ledge belongs on it, not under it.
        for (const Span& span : spans_)
            if (span.type == Span::Type::OneWay && span.high > floor + 0.001)
                highest = std::min(highest, std::max(span.high - size_.y / 2 - 0.001, floor));
        const bool asWanted = x == wanted_.x && wantedFeet_ >= floor && wantedFeet_ <= highest;
        const double feet = wantedFeet_ <= highest ? std::max(wantedFeet_, floor) : floor;
        const bool rides = body.GetType() == b2_kinematicBody && moves;
        const bool overrun = !rides && roofOver(floor, Span::Type::Foreseen) < feet + size_.y;
        // One that is moved anyway had better not stand on its toes.
        const double overhang = x == wanted_.x ? 0 : 2 * std::abs(ground.point.x - x);
        offer(asWanted ? wanted_ : Vec2{x, feet + size_.y / 2},
              overhang + (overrun || betrays(ground, x, headroom) ? shortLivedCost : 0));
    }

    /// Whether the ground crumbles, can be switched off, or throws or carries whoever stands there into harm.
    bool betrays(const Footing& ground, double x, double headroom) {
        const FixtureSource& source = *world_.built.sourceOf(ground.fixture);
        const int part = world_.partOf(BuiltLevel::ownerOf(ground.fixture->GetBody()));
        if (part != noPart && (world_.part(part).switched || world_.part(part).object->as<Body>()->crumble > 0))
            return true;
        const double deadly = roofOver(ground.height, Span::Type::Deadly) - ground.height;
        if (deadly <= headroom && deadly < source.shape->springboard + size_.y)
            return true;
        constexpr double beltSeconds = 2;
        const Vec2 centre{x, ground.height + size_.y / 2};
        const Vec2 beltEnd = centre + Vec2{source.shape->conveyor * beltSeconds, 0};
        if (beltEnd != centre &&
            !findGround(world_, {{beltEnd.x, ground.height}, false, 0, area_.min.y, size_.y, size_.y}).fixture)
            return true;
        Bounds way{centre, centre};
        way.add(beltEnd);
        if (part != noPart && world_.part(part).mover >= 0 && world_.moverState(part).running) {
            const Object& platform = *world_.part(part).object;
            for (const Vec2 offset : routePoints(*platform.path()))
                way.add(centre + platform.position + offset - world_.moverState(part).position);
        }
        const Vec2 half = size_ / 2 + Vec2{threatMargin, -0.001};
        const Bounds swept{way.min - half, way.max + half};
        return way.size() != Vec2{} && std::ranges::any_of(threats_, [&](const Threat& it) {
                   return it.present && (part == noPart || it.carrier != part) && it.bounds.meets(swept);
               });
    }

    void offer(Vec2 centre, double extraCost) {
        double cost = distance(centre, wanted_) + extraCost;
        if (cost < best_.cost && isBehindWall(centre))
            cost += behindWallCost;
        if (cost < best_.cost - 1e-9)
            best_ = {centre, cost};
    }

    /// What the wanted place itself lies inside is no wall.
    bool isBehindWall(Vec2 centre) const {
        const b2RayCastInput ray{toB2(wanted_), toB2(centre), 1};
        bool behind = false;
        if (distance(wanted_, centre) > 0.001)
            forEachProxy(*world_.physics, Sweep{wanted_, centre, {}}.bounds(), [&](const b2FixtureProxy& it) {
                const FixtureSource* source = world_.built.sourceOf(it.fixture);
                b2RayCastOutput hit{};
                behind = behind || (source && !source->shape->oneWay && !isDynamic(*it.fixture->GetBody()) &&
                                    stopsHero(*it.fixture) && it.fixture->RayCast(&hit, ray, it.childIndex));
            });
        return behind;
    }

    World& world_;
    const Vec2 size_;
    const Vec2 wanted_;
    const double wantedFeet_;
    const Bounds area_;
    const std::vector<Threat> threats_;
    std::vector<Span> spans_; ///< Of the column that is being tried, the highest first.
    SafePlace best_;
};

} // namespace

bool heroFitsAt(World& world, Vec2 centre) {
    Bounds body = Bounds::around(centre, world.hero.feel.size).grown(-0.01);
    body.min.y += world.hero.step - 0.01; // It steps up from that deep.
    bool fits = true;
    wakeMoversIn(world, body);
    forEachProxy(*world.physics, body, [&](const b2FixtureProxy& it) {
        const FixtureSource* source = world.built.sourceOf(it.fixture);
        if (source && !source->shape->oneWay && stopsHero(*it.fixture))
            fits = fits && !Convex::of(*it.fixture->GetShape(), it.childIndex, it.fixture->GetBody()->GetTransform())
                                .between(body.min.x, body.max.x)
                                .meets(body);
    });
    return fits;
}

std::optional<Vec2> nearestSafePlace(World& world, Vec2 wanted) {
    return SafePlaceFinder(world, wanted).find(world.state.hero.position.x < wanted.x ? -1 : 1);
}

} // namespace jw::inline sim
