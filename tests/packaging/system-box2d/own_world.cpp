#include <box2d/box2d.h>

#include <memory>

std::unique_ptr<b2World> makeOwnWorld() { return std::make_unique<b2World>(b2Vec2(0, 0)); }

/// Also gives the linker the system's copies of the inline trigonometry, which must not replace the library's.
float stepOwnWorld(b2World& world) {
    world.Step(1.0F / 60, 8, 3);
    b2Rot turn(world.GetBodyList()->GetAngle());
    turn.Set(turn.GetAngle());
    return world.GetContactManager().m_broadPhase.GetProxyCount() * turn.c;
}
