#include "tests/bench/sim/plain/plain_world.h"

#include <box2d/box2d.h>

#include <memory>

namespace jw::bench {

std::function<void()> plainWorld(const std::vector<PlainBox>& boxes) {
    const auto world = std::make_shared<b2World>(b2Vec2(0, -20));
    b2Body* player = nullptr;
    for (const PlainBox& box : boxes) {
        const bool isPlayer = box.role == PlainBox::Role::Player;
        b2BodyDef definition;
        definition.type = box.role == PlainBox::Role::Ground ? b2_staticBody : b2_dynamicBody;
        definition.position = {box.x, box.y};
        definition.allowSleep = false;
        definition.fixedRotation = isPlayer;
        b2PolygonShape shape;
        shape.SetAsBox(box.width / 2, box.height / 2);
        b2Body* made = world->CreateBody(&definition);
        made->CreateFixture(&shape, 1)->SetFriction(isPlayer ? 0 : 0.6F);
        if (isPlayer)
            player = made;
    }
    return [world, player] {
        player->SetLinearVelocity({5, player->GetLinearVelocity().y});
        world->Step(1.0F / 60, 8, 3);
    };
}

} // namespace jw::bench
