#include "game/sim/aspects.h"

#include <utility>

namespace jw {

b2Body* draggableBody(const Stage& stage, Vec2 point) {
    constexpr double reach = 0.1; // So that thin things can be caught too.
    b2CircleShape pointer;
    pointer.m_radius = toFloat(reach);
    b2Body* best = nullptr;
    std::pair<bool, int> bestRank{false, noPart};
    forEachProxy(*stage.world, Bounds{point, point}.grown(reach), [&](const b2FixtureProxy& proxy) {
        b2Body* body = proxy.fixture->GetBody();
        if (!isDynamic(*body) || !stage.built.sourceOf(proxy.fixture) ||
            !b2TestOverlap(proxy.fixture->GetShape(), proxy.childIndex, &pointer, 0, body->GetTransform(),
                           toB2(Pose{point, 0})))
            return;
        const std::pair rank{proxy.fixture->TestPoint(toB2(point)), stage.partOf(BuiltLevel::ownerOf(body))};
        if (rank > bestRank) {
            bestRank = rank;
            best = body;
        }
    });
    return best;
}

void dropDraggedBody(Stage& stage) {
    if (stage.state.mouse)
        stage.world->DestroyJoint(std::exchange(stage.state.mouse, nullptr));
}

void followMouse(Stage& stage, std::optional<Vec2> mouse) {
    const bool wasDragging = std::exchange(stage.state.dragging, mouse.has_value());
    if (!mouse) {
        dropDraggedBody(stage);
        return;
    }
    if (b2Body* body = wasDragging ? nullptr : draggableBody(stage, *mouse)) {
        b2MouseJointDef definition;
        definition.bodyA = stage.built.anchor();
        definition.bodyB = body;
        definition.target = toB2(*mouse);
        definition.maxForce = 1000 * body->GetMass();
        b2LinearStiffness(definition.stiffness, definition.damping, 5, 0.7F, definition.bodyA, body);
        stage.state.mouse = static_cast<b2MouseJoint*>(stage.world->CreateJoint(&definition));
    }
    if (stage.state.mouse) {
        stage.state.mouse->SetTarget(toB2(*mouse));
        stage.state.mouse->GetBodyB()->SetAwake(true);
    }
}

} // namespace jw
