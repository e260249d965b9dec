#include "game/base/geometry.h"
#include "game/sim/aspects.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

void addFlagged(const World& world, Flag flag, Handles& handles) {
    world.forEachWith(flag, [&](int index) {
        if (const Part& part = world.part(index); part.copy == 0 && part.object->is(Trait::Placed))
            handles.push_back(part.handle);
    });
}

void addFlags(const World& world, Frame& frame) {
    addFlagged(world, Flag::Gone, frame.gone);
    addFlagged(world, Flag::Crumbled, frame.gone);
    addFlagged(world, Flag::Off, frame.gone);
    for (const Scenery& scenery : world.table.wiring.scenery)
        if (scenery.group == noPart || !world.state.spawners[world.slotOf(scenery.group)].begun)
            frame.gone.push_back(scenery.handle);
    for (const int rider : world.table.riders)
        if (!world.present(rider) && world.part(rider).copy == 0)
            frame.gone.push_back(world.part(rider).handle);
    std::sort(frame.gone.begin(), frame.gone.end());
    frame.gone.erase(std::unique(frame.gone.begin(), frame.gone.end()), frame.gone.end());
    addFlagged(world, Flag::Pressed, frame.pressed);
    addFlagged(world, Flag::Pulled, frame.pressed);
    std::sort(frame.pressed.begin(), frame.pressed.end());

    for (const CrumbleState& crumble : world.state.crumbles)
        if (const Part& part = world.part(crumble.part); world.present(crumble.part) && part.copy == 0)
            frame.crumbling.push_back(
                {part.handle, std::min(crumble.ticks * secondsPerTick / part.object->as<Body>()->crumble, 1.0)});
    std::sort(frame.crumbling.begin(), frame.crumbling.end(),
              [](const Crumbling& a, const Crumbling& b) { return a.handle < b.handle; });
}

bool facesRight(const World& world, int index) {
    const Kind kind = world.part(index).object->kind();
    return kind == Kind::Walker ? !world.walkerState(index).facesLeft : kind == Kind::Enemy && headsRight(world, index);
}

void addWired(const World& world, Frame& frame) {
    const Wiring& wiring = world.table.wiring;
    for (const int gate : world.table.gates)
        if (const double charge = chargeOf(world, gate); charge > 0 && world.part(gate).copy == 0)
            frame.charges.push_back({world.part(gate).handle, charge});
    std::ranges::sort(frame.charges, {}, &ObjectShare::handle);
    for (const FadingPicture& picture : wiring.pictures)
        frame.opacities.push_back({picture.handle, opacityOf(world, picture)});
    for (const int index : world.table.spawned)
        if (const Part& part = world.part(index);
            part.copy > 0 && world.present(index) && part.object->is(Trait::Carrier))
            frame.copies.push_back({part.handle, part.copy, world.poseOf(index), facesRight(world, index)});
    std::ranges::sort(frame.copies, {}, [](const CopyFrame& it) { return std::pair(it.original, it.number); });
    if (world.state.lookTicks > 0)
        frame.lookAt = wiring.links[static_cast<std::size_t>(world.state.look)].object;
}

void addMoving(const World& world, Frame& frame) {
    frame.poses.reserve(world.table.moving.size());
    for (const int index : world.table.moving) {
        const Part& part = world.part(index);
        frame.poses.push_back({part.handle, world.poseOf(index)});
        if (facesRight(world, index))
            frame.headingRight.push_back(part.handle);
        if (const Snake* snake = part.object->as<Snake>(); snake && world.present(index)) {
            frame.snakes.push_back({part.handle, {}});
            for (int segment = 0; segment <= snake->segments; ++segment)
                frame.snakes.back().points.push_back(snakeSegment(world, index, segment));
        }
    }
}

DebugView::Role debugRole(const World& world, const b2Fixture& fixture) {
    using Role = DebugView::Role;
    const b2Body& body = *fixture.GetBody();
    if (&body == world.hero.body)
        return Role::Player;
    if (fixture.IsSensor())
        return Role::Sensor;
    if (isDynamic(body))
        return body.IsAwake() ? Role::Awake : Role::Asleep;
    return isStatic(body) ? Role::Static : Role::Kinematic;
}

DebugView::Outline debugOutline(const World& world, const b2FixtureProxy& proxy) {
    const b2Shape& shape = *proxy.fixture->GetShape();
    const b2Body& body = *proxy.fixture->GetBody();
    DebugView::Outline outline{debugRole(world, *proxy.fixture), {}, 0};
    b2DistanceProxy corners;
    corners.Set(&shape, proxy.childIndex);
    for (int i = 0; i < corners.GetVertexCount(); ++i)
        outline.points.push_back(fromB2(body.GetWorldPoint(corners.GetVertex(i))));
    if (shape.GetType() == b2Shape::e_circle) {
        outline.radius = shape.m_radius;
        outline.points.push_back(outline.points[0] + fromB2(body.GetWorldVector({shape.m_radius, 0})));
    }
    return outline;
}

Points debugJointLine(b2Joint& joint) {
    Points line;
    const auto addCentre = [&](const b2Body* body) {
        if (!isStatic(*body))
            line.push_back(fromB2(body->GetWorldCenter()));
    };
    addCentre(joint.GetBodyA());
    line.push_back(fromB2(joint.GetAnchorA()));
    if (joint.GetType() == e_pulleyJoint) {
        line.push_back(fromB2(static_cast<b2PulleyJoint&>(joint).GetGroundAnchorA()));
        line.push_back(fromB2(static_cast<b2PulleyJoint&>(joint).GetGroundAnchorB()));
    }
    line.push_back(fromB2(joint.GetAnchorB()));
    addCentre(joint.GetBodyB());
    return line;
}

} // namespace

std::optional<PlayerFrame> playerFrameOf(const World& world) {
    if (!world.hero.body)
        return std::nullopt;
    const HeroState& hero = world.state.hero;
    PlayerFrame player{.position = hero.position,
                       .velocity = hero.velocity,
                       .state = hero.state,
                       .stateTicks = hero.stateTicks,
                       .grounded = hero.footing.fixture != nullptr,
                       .facesLeft = hero.facesLeft,
                       .climbing = hero.climbing,
                       .dashing = hero.dashTicks > 0,
                       .hitPoints = hero.deadTicks > 0 ? 0 : world.hero.feel.hitPoints - world.state.wounds,
                       .mercyTicks = hero.mercyTicks,
                       .dead = hero.deadTicks > 0};
    if (player.grounded) {
        player.ground = world.built.sourceOf(hero.footing.fixture)->object;
        player.sink = std::max(hero.footing.height - hero.footing.point.y, 0.0);
        player.velocity.y += hero.footing.slope * (hero.velocity.x - hero.carry);
    }
    return player;
}

Frame frameOf(const World& world) {
    const SimState& state = world.state;
    Frame frame;
    frame.tick = state.tick;
    frame.player = playerFrameOf(world);
    addMoving(world, frame);
    addFlags(world, frame);
    addWired(world, frame);
    for (const ShotState& shot : state.shots)
        if (shot.ticksLeft > 0)
            frame.shots.push_back({shot.serial, shot.position, shot.velocity});
    for (const TurretShotState& shot : state.turretShots)
        frame.shots.push_back({shot.serial, shot.position, shot.velocity, world.handleOf(shot.turret)});
    frame.inventory = inventoryOf(world);
    frame.sign = world.handleOf(nearestZoneAtHero(world, ZoneType::Sign));
    frame.lever = world.handleOf(nearestZoneAtHero(world, ZoneType::Lever));
    frame.door = world.handleOf(state.door);
    frame.checkpoint = world.handleOf(state.checkpoint);
    frame.goal = world.handleOf(state.goal);
    frame.won = state.wonTick != 0;
    frame.playTicks = frame.won ? state.wonTick : state.tick;
    frame.pickups = state.pickups;
    frame.pickupsInLevel = world.table.pickups;
    frame.deaths = state.deaths;
    if (state.mouse)
        frame.drag = {fromB2(state.mouse->GetAnchorB()), fromB2(state.mouse->GetTarget())};
    return frame;
}

DebugView debugViewOf(const World& world, const Bounds& view) {
    showDormantMovers(world);
    DebugView debug;
    forEachProxy(*world.physics, view, [&](const b2FixtureProxy& proxy) {
        debug.shapes.push_back(debugOutline(world, proxy));
        if (!isStatic(*proxy.fixture->GetBody()))
            debug.boxes.push_back(fromB2(proxy.aabb));
    });
    for (b2Body* body = world.physics->GetBodyList(); body; body = body->GetNext())
        if (isDynamic(*body) && body->IsEnabled() && view.contains(fromB2(body->GetWorldCenter())))
            debug.massCentres.push_back(fromB2(body->GetWorldCenter()));
    for (b2Joint* joint = world.physics->GetJointList(); joint; joint = joint->GetNext())
        if (Points line = debugJointLine(*joint); boundsOf(line).meets(view))
            debug.joints.push_back(std::move(line));
    for (b2Contact* contact = world.physics->GetContactList(); contact; contact = contact->GetNext()) {
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        for (int i = 0; contact->IsEnabled() && i < contact->GetManifold()->pointCount; ++i)
            if (view.contains(fromB2(manifold.points[i])))
                debug.contacts.push_back({fromB2(manifold.points[i]), fromB2(manifold.normal)});
    }
    if (const Footing& footing = world.state.hero.footing; footing.fixture && view.contains(footing.point))
        debug.contacts.push_back({footing.point, Vec2{-footing.slope, 1} / length({footing.slope, 1})});
    return debug;
}

} // namespace jw::inline sim
