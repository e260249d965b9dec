#include "game/sim/rules/threats.h"

#include "game/base/geometry.h"
#include "game/sim/aspects.h"
#include "game/sim/player/ground.h"
#include "game/sim/player/shot_ray.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

constexpr int foresightTicks = 10 * ticksPerSecond;
constexpr int foresightStepTicks = 2;
constexpr int walkerForesightTicks = 3 * ticksPerSecond; ///< Sooner or later one passes over all its floor.
/// Bounds the work of one respawn among thousands of movers. Past it, only what is present counts.
constexpr int mostForeseenShapes = 50'000;

class ThreatFinder {
public:
    ThreatFinder(World& world, const Bounds& area) : world_(world), area_(area) {}

    std::vector<Threat> find() {
        const PartTable& table = world_.table;
        table.touchZones.forEachIn(area_, [&](int zone) { addHazard(zone); });
        for (const int zone : table.riders)
            addHazard(zone);
        for (const Mover& mover : table.movers)
            if (world_.present(mover.part))
                addMover(mover.part);
        for (const int walker : table.walkers)
            if (world_.present(walker))
                addWalker(walker);
        for (const int turret : table.turrets)
            if (world_.present(turret) && world_.turretState(turret).running &&
                !world_.part(turret).object->as<Turret>()->aims)
                addFlight(lineOfFire(world_, turret));
        for (const TurretShotState& shot : world_.state.turretShots) {
            add({rectangleCorners({}, turretShotSize)}, {shot.position, 0}, noPart, true);
            addFlight(
                {shot.position, shot.position + shot.velocity * (shot.ticksLeft * secondsPerTick), turretShotSize});
        }
        return std::move(threats_);
    }

private:
    void add(const Convex& local, const Pose& frame, int carrier, bool present) {
        Convex shape{transformed(local.corners, frame), local.radius};
        if (const Bounds bounds = shape.bounds(); bounds.meets(area_))
            threats_.push_back({std::move(shape), bounds, carrier, present});
    }

    void addHazard(int index) {
        const Zone& zone = world_.zone(index);
        const Part& part = world_.part(index);
        const bool waits = part.switched && world_.has(index, Flag::Off) && !world_.has(index, Flag::Gone);
        if (zone.type != ZoneType::Hazard || !(world_.present(index) || waits))
            return;
        const Convex hitbox{rectangleCorners(part.hitbox, zone.hitboxSize())};
        add(hitbox, part.carrier == noPart ? Pose{} : world_.poseOf(part.carrier), part.carrier, !waits);
        if (part.carrier != noPart && world_.part(part.carrier).mover >= 0)
            foresee(hitbox, part.carrier);
    }

    void addWalker(int index) {
        const Walker& walker = *world_.part(index).object->as<Walker>();
        const Convex box{rectangleCorners({}, walker.size)};
        WalkerState state = world_.walkerState(index);
        add(box, {state.position, 0}, index, true);
        if (!area_.grown(walker.size.x + walker.speed * walkerForesightTicks * secondsPerTick).contains(state.position))
            return;
        for (int tick = 0; tick < walkerForesightTicks && foreseen_ < mostForeseenShapes; ++tick, ++foreseen_) {
            stepWalker(world_, walker, state);
            if (tick % foresightStepTicks == 0)
                add(box, {state.position, 0}, index, false);
        }
    }

    /// As far as the first wall.
    void addFlight(const Sweep& flight) {
        if (!flight.bounds().meets(area_) || flight.from == flight.to)
            return;
        const Vec2 end = lerp(flight.from, flight.to, castShot(world_, flight).share);
        const Vec2 way = flight.to - flight.from;
        const Vec2 on = way * (turretShotRadius / length(way));
        const Vec2 aside{-on.y, on.x};
        add({{flight.from - on - aside, end + on - aside, end + on + aside, flight.from - on + aside}}, {}, noPart,
            false);
    }

    void addMover(int index) {
        const Part& part = world_.part(index);
        if (part.object->is(Trait::Actor)) {
            const Convex box{rectangleCorners({}, actorHitbox(*part.object))};
            const Snake* snake = part.object->as<Snake>();
            add(box, world_.poseOf(index), index, true);
            for (int segment = 1; snake && segment <= snake->segments; ++segment)
                add(box, {snakeSegment(world_, index, segment), 0}, index, true);
            if (!snake || !snake->chases)
                foresee(box, index);
        } else if (part.body->IsEnabled()) {
            for (const b2Fixture* fixture = part.body->GetFixtureList(); fixture; fixture = fixture->GetNext())
                if (const FixtureSource* source = world_.built.sourceOf(fixture);
                    source && !source->shape->oneWay && stopsHero(*fixture))
                    for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child)
                        foresee(Convex::of(*fixture->GetShape(), child, toB2(Pose{})), index);
        }
    }

    /// `local` is in the mover's frame.
    void foresee(const Convex& local, int index) {
        const Object& object = *world_.part(index).object;
        const Body* body = object.as<Body>();
        const Mover& mover = world_.table.movers[static_cast<std::size_t>(world_.part(index).mover)];
        const Bounds box = local.bounds();
        const Bounds near = area_.grown(length(box.centre()) + length(box.size()) / 2);
        MoverState state = moverNow(world_, index);
        const double speed = object.path()->speed + (body ? length(body->velocity) : 0);
        if (!state.running || !near.grown(2 * speed * foresightTicks * secondsPerTick).contains(state.position))
            return;
        const auto poseNow = [&] {
            return Pose{state.position, object.angle + (body ? body->spin * state.age * secondsPerTick : 0)};
        };
        Pose last = poseNow();
        for (int tick = 0; tick < foresightTicks && foreseen_ < mostForeseenShapes; tick += foresightStepTicks) {
            followPath(state, mover, object, foresightStepTicks);
            const Pose pose = poseNow();
            if (pose == last || !near.contains(pose.position))
                continue;
            last = pose;
            ++foreseen_;
            add(local, pose, index, false);
        }
    }

    World& world_;
    const Bounds area_;
    std::vector<Threat> threats_;
    int foreseen_ = 0;
};

} // namespace

Convex Convex::of(const b2Shape& shape, int child, const b2Transform& transform) {
    b2DistanceProxy proxy;
    proxy.Set(&shape, child);
    Convex convex{{}, shape.GetType() == b2Shape::e_circle ? shape.m_radius : 0};
    for (int i = 0; i < proxy.GetVertexCount(); ++i)
        convex.corners.push_back(fromB2(b2Mul(transform, proxy.GetVertex(i))));
    return convex;
}

Bounds Convex::bounds() const { return boundsOf(corners).grown(radius); }

Bounds Convex::between(double left, double right) const {
    Bounds part;
    if (corners.size() == 1) {
        const double x = std::clamp(corners[0].x, left, right);
        const double squared = radius * radius - (x - corners[0].x) * (x - corners[0].x);
        return squared > 0 ? Bounds::around({x, corners[0].y}, {0, 2 * std::sqrt(squared)}) : part;
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        if (std::max(a.x, b.x) <= left || std::min(a.x, b.x) >= right)
            continue;
        for (const Vec2 end : {a, b})
            part.add(a.x == b.x ? end : lerp(a, b, (std::clamp(end.x, left, right) - a.x) / (b.x - a.x)));
    }
    return part;
}

std::vector<Threat> threatsIn(World& world, const Bounds& area) { return ThreatFinder(world, area).find(); }

} // namespace jw::inline sim
