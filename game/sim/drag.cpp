#include "game/sim/aspects.h"

#include <utility>

namespace jw::inline sim {

b2Body* draggableBody(const World& world, Vec2 point) {
    constexpr double reach = 0.1; // So that thin things can be caught too.
    b2CircleShape pointer;
    pointer.m_radius = toFloat(reach);
    b2Body* best = nullptr;
    std::pair<bool, int> bestRank{false, noPart};
    forEachProxy(*world.physics, Bounds{point, point}.grown(reach), [&](const b2FixtureProxy& proxy) {
        b2Body* body = proxy.fixture->GetBody();
        if (!isDynamic(*body) || !world.built.sourceOf(proxy.fixture) ||
            !b2TestOverlap(proxy.fixture->GetShape(), proxy.childIndex, &pointer, 0, body->GetTransform(),
                           toB2(Pose{point, 0})))
            return;
        const std::pair rank{proxy.fixture->TestPoint(toB2(point)), world.partOf(BuiltLevel::ownerOf(body))};
        if (rank > bestRank) {
            bestRank = rank;
            best = body;
        }
    });
    return best;
}

void dropDraggedBody(World& world) {
    if (world.state.mouse)
        world.physics->DestroyJoint(std::exchange(world.state.mouse, nullptr));
}

void followMouse(World& world, std::optional<Vec2> mouse) {
    const bool wasDragging = std::exchange(world.state.dragging, mouse.has_value());
    if (!mouse) {
        dropDraggedBody(world);
        return;
    }
    if (b2Body* body = wasDragging ? nullptr : draggableBody(world, *mouse)) {
        b2MouseJointDef definition;
        definition.bodyA = world.built.anchor();
        definition.bodyB = body;
        definition.target = toB2(*mouse);
        definition.maxForce = 1000 * body->GetMass();
        b2LinearStiffness(definition.stiffness, definition.damping, 5, 0.7F, definition.bodyA, body);
        world.state.mouse = static_cast<b2MouseJoint*>(world.physics->CreateJoint(&definition));
    }
    if (world.state.mouse) {
        world.state.mouse->SetTarget(toB2(*mouse));
        world.state.mouse->GetBodyB()->SetAwake(true);
    }
}

} // namespace jw::inline sim
