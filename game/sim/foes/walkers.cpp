#include "game/sim/aspects.h"
#include "game/sim/player/ground.h"
#include "game/sim/rules/threats.h"

#include <algorithm>

/// A walker is no body: it feels its way along the shapes round it, in narrow upright strips, and pushes nothing.
namespace jw::inline sim {
namespace {

constexpr double walkerStep = 0.081;                        ///< The highest lip, and the most that one strip may rise.
constexpr double walkerStrip = walkerStep / steepestGround; ///< So that is as much as the steepest ground does.
constexpr double walkerFallSpeed = 25;
constexpr double hair = 0.002;

class Walk {
public:
    Walk(World& world, const Walker& walker, WalkerState& state)
        : world_(world), walker_(walker), state_(state), half_(walker.size / 2) {}

    void step() {
        const Vec2 before = state_.position;
        double belt = 0;
        if (state_.ground && state_.ground->GetBody()->IsEnabled()) {
            state_.position += pointVelocity(*state_.ground->GetBody(), {before.x, feet()}) * secondsPerTick;
            belt = world_.built.sourceOf(state_.ground)->shape->conveyor * secondsPerTick;
        }
        const double stride = state_.running ? walker_.speed * secondsPerTick : 0;
        const double gravity = std::max(-world_.level().settings().gravity.y, 0.0);
        state_.fallSpeed = std::min(state_.fallSpeed + gravity * secondsPerTick, walkerFallSpeed);
        gatherShapes(stride + std::abs(belt));
        if (belt != 0 && lookAhead(belt).obstacle != Obstacle::Wall)
            advance(belt);
        // One that minds ledges has not walked off one, and drops straight down.
        if (stride > 0 && (state_.ground || !walker_.turnsAtLedges))
            walk(stride);
        comeDown();
        state_.velocity = (state_.position - before) * ticksPerSecond;
    }

private:
    enum class Obstacle : std::uint8_t { None, Ledge, Wall };
    struct Solid {
        Convex shape;
        b2Fixture* fixture;
        bool oneWay;
    };
    struct Floor {
        const Solid* solid = nullptr;
        double height = 0;
    };
    struct Outlook {
        Obstacle obstacle;
        double floor; ///< Under its middle, after the stride.
    };

    double feet() const { return state_.position.y - half_.y; }

    void gatherShapes(double stride) {
        const double across = half_.x + stride + 2 * walkerStrip;
        const double down = across * steepestGround + walkerStep + state_.fallSpeed * secondsPerTick;
        const Bounds area = Bounds::around(state_.position, Vec2{across, half_.y + down} * 2);
        wakeMoversIn(world_, area);
        forEachProxy(*world_.physics, area, [&](const b2FixtureProxy& it) {
            if (const FixtureSource* source = world_.built.sourceOf(it.fixture); source && stopsHero(*it.fixture))
                solids_.push_back(
                    {Convex::of(*it.fixture->GetShape(), it.childIndex, it.fixture->GetBody()->GetTransform()),
                     it.fixture, source->shape->oneWay});
        });
    }

    /// The highest top in a strip, between two heights.
    Floor floorIn(double left, double right, double lowest, double highest) const {
        Floor floor;
        for (const Solid& solid : solids_)
            if (const Bounds part = solid.shape.between(left, right); !part.empty() && part.max.y >= lowest &&
                                                                      part.max.y <= highest &&
                                                                      (!floor.solid || part.max.y > floor.height))
                floor = {&solid, part.max.y};
        return floor;
    }

    bool isWalled(double left, double right, double floor) const {
        const Settings& settings = world_.level().settings();
        return left < settings.left.value_or(left) || right > settings.right.value_or(right) ||
               std::ranges::any_of(solids_, [&](const Solid& solid) {
                   const Bounds part = solid.oneWay ? Bounds{} : solid.shape.between(left, right);
                   return !part.empty() && part.max.y > floor + hair && part.min.y < floor + walker_.size.y - hair;
               });
    }

    /// Follows the ground from its middle to where its front will be.
    Outlook lookAhead(double shift) const {
        const double side = shift < 0 ? -1 : 1;
        const double reach = half_.x + std::abs(shift);
        Outlook outlook{Obstacle::None, feet()};
        double height = feet();
        for (double near = 0; near < reach; near += walkerStrip) {
            const double a = state_.position.x + side * near;
            const double b = state_.position.x + side * std::min(near + walkerStrip, reach);
            const Floor floor =
                floorIn(std::min(a, b), std::max(a, b), height - walkerStep - hair, height + walkerStep + hair);
            height = floor.solid ? floor.height : height;
            if (isWalled(std::min(a, b), std::max(a, b), height))
                return {Obstacle::Wall, feet()};
            if (near + walkerStrip <= std::abs(shift))
                outlook.floor = height;
            outlook.obstacle = floor.solid ? Obstacle::None : Obstacle::Ledge;
        }
        return outlook;
    }

    void advance(double shift) {
        if (state_.ground && std::abs(shift) >= walkerStrip)
            state_.position.y = lookAhead(shift).floor + half_.y;
        state_.position.x += shift;
    }

    /// The rise over run of a floor's top, just beside `x`.
    static double slopeOf(const Solid& solid, double x) {
        const Bounds left = solid.shape.between(x - 2 * hair, x - hair);
        const Bounds right = solid.shape.between(x + hair, x + 2 * hair);
        return left.empty() || right.empty() ? 0 : (right.max.y - left.max.y) / (3 * hair);
    }

    void walk(double stride) {
        const auto isFree = [&](double shift) {
            const Obstacle obstacle = lookAhead(shift).obstacle;
            return obstacle == Obstacle::None || (obstacle == Obstacle::Ledge && !walker_.turnsAtLedges);
        };
        const double shift = state_.facesLeft ? -stride : stride;
        if (isFree(shift))
            advance(shift);
        else if (isFree(-shift))
            state_.facesLeft = !state_.facesLeft;
    }

    /// It stands on what is under its middle, or else on a ledge that it has not quite left.
    void comeDown() {
        const double x = state_.position.x;
        const double drop = state_.fallSpeed * secondsPerTick;
        const double lowest = feet() - std::max(drop, state_.ground ? 2 * walkerStep + hair : hair);
        Floor floor = floorIn(x - hair, x + hair, lowest, feet() + 2 * walkerStep + hair);
        if (const Floor deep = floorIn(x - hair, x + hair, feet(), state_.position.y);
            deep.solid && !deep.solid->oneWay)
            floor = deep;
        if (!floor.solid) {
            floor = floorIn(x - half_.x + hair, x + half_.x - hair, feet() - drop - hair, feet() + walkerStep);
            // A slope that goes on beyond its side will soon be under its middle.
            if (floor.solid &&
                floor.solid->shape.between(x - half_.x - hair, x + half_.x + hair).max.y > floor.height + hair / 10)
                floor = {};
        }
        state_.ground = floor.solid ? floor.solid->fixture : nullptr;
        state_.position.y = floor.solid ? floor.height + half_.y : state_.position.y - drop;
        if (!floor.solid)
            return;
        if (const double slope = slopeOf(*floor.solid, x); std::abs(slope) > steepestGround + 0.01) {
            state_.position.x -= std::copysign(std::min(drop / std::abs(slope), walkerStrip), slope);
            state_.ground = nullptr;
        } else {
            state_.fallSpeed = 0;
        }
    }

    World& world_;
    const Walker& walker_;
    WalkerState& state_;
    const Vec2 half_;
    std::vector<Solid> solids_;
};

} // namespace

void stepWalker(World& world, const Walker& walker, WalkerState& state) { Walk(world, walker, state).step(); }

void moveWalkers(World& world) {
    for (const int index : world.table.walkers) {
        if (!world.present(index))
            continue;
        WalkerState& state = world.walkerState(index);
        world.scratch.before[static_cast<std::size_t>(index)] = world.poseOf(index);
        stepWalker(world, *world.part(index).object->as<Walker>(), state);
        if (state.position.y < world.table.deathHeight)
            world.set(index, Flag::Gone);
    }
}

} // namespace jw::inline sim
