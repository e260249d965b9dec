#include "game/sim/box2d_values.h"
#include "game/sim/simulation.h"
#include "tests/bench/support/bench.h"

namespace jw {
namespace {

/// The level's boxes in plain Box2D, a body for each, and a box for the player.
struct PlainWorld {
    explicit PlainWorld(const Level& level) {
        for (const Handle handle : level.handles()) {
            const Object& object = level[handle];
            const Body* body = object.as<Body>();
            b2BodyDef definition;
            definition.type = body && body->type == BodyType::Static ? b2_staticBody : b2_dynamicBody;
            definition.position = toB2(object.position);
            definition.allowSleep = body && body->canSleep;
            definition.fixedRotation = !body;
            b2PolygonShape box;
            box.SetAsBox(toFloat(object.size()->x / 2), toFloat(object.size()->y / 2));
            b2Body* made = world.CreateBody(&definition);
            made->CreateFixture(&box, 1)->SetFriction(body ? 0.6F : 0);
            if (!body)
                player = made;
        }
    }
    void tick() {
        player->SetLinearVelocity({5, player->GetLinearVelocity().y});
        world.Step(tickSeconds, 8, 3);
    }

    b2World world{{0, -20}};
    b2Body* player = nullptr;
};

/// The two take turns, so that a busy machine slows both alike.
void compareTicks(const std::string& work, const std::string& beside, const Level& level, bench::Target target) {
    Result<Simulation> simulation = Simulation::create(level);
    const auto plain = std::make_unique<PlainWorld>(level);
    constexpr int warmUp = 120;
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int tick = 0; tick < warmUp + 400; ++tick) {
        const double our = bench::timeOnce([&] { simulation->tick(Button::Right); });
        const double their = bench::timeOnce([&] { plain->tick(); });
        if (tick >= warmUp) {
            ours.push_back(our);
            theirs.push_back(their);
        }
    }
    bench::row(work, bench::median(ours), beside, bench::median(theirs), "ms", target);
}

Level staticBoxes() {
    Level level;
    for (int column = 0; column < 1000; ++column)
        for (int row = 0; row < 100; ++row)
            level.add(makeBox("b" + std::to_string(level.size()), BodyType::Static, {column * 1.0, row * -3.0}));
    level.add(Object::make("hero", {0, 1}, Player{}));
    return level;
}

Level awakeCrates() {
    Level level;
    level.add(makeBox("floor", BodyType::Static, {0, -0.5}, {700, 1}));
    for (int column = 0; column < 200; ++column)
        for (int row = 0; row < 5; ++row) {
            Object crate =
                makeBox("c" + std::to_string(level.size()), BodyType::Dynamic, {column * 1.5, 0.52 + row * 1.02});
            crate.as<Body>()->canSleep = false;
            level.add(std::move(crate));
        }
    level.add(Object::make("hero", {-100, 1}, Player{}));
    return level;
}

} // namespace
} // namespace jw

int main() {
    jw::compareTicks("a tick with 100,000 static boxes and the player", "plain Box2D, a body for each box",
                     jw::staticBoxes(), jw::bench::faster(20));
    jw::compareTicks("a tick with 1,000 awake crates", "plain Box2D, the same crates", jw::awakeCrates(),
                     jw::bench::within(1.15));
}
