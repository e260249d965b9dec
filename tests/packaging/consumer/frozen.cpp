// A game written against release 0.1's headers. Every later release must compile and pass it unchanged: add a new
// program for what is new.
#include <jumpwright/level.h>
#include <jumpwright/play.h>

#include <box2d/box2d.h>

#include <cmath>
#include <cstdlib>
#include <iostream>

#define CHECK(condition)                                                                                               \
    ((condition) ? void() : (std::cerr << "line " << __LINE__ << ": " #condition "\n", std::exit(1)))

namespace {

namespace jw = jumpwright;

bool near(double a, double b) { return std::abs(a - b) < 0.03; }

void checkLevel(const jw::Level& level) {
    CHECK(level.name() == "Frozen" && level.errors().empty());
    CHECK(level.properties().at(0).name == "music" && level.properties().at(0).value == "cave.ogg");
    CHECK(level.objects().size() == 15 && level.objects().front().id() == "hero");
    CHECK(!level.find("nobody") && level.find("Swing") == level.find("plank") &&
          *level.find("hero") != *level.find("plank"));

    const jw::Object plank = *level.find("plank");
    CHECK(plank.name() == "Swing" && plank.element() == "crate");
    CHECK(plank.pose().position.x == 4 && plank.pose().angle == 0 && plank.size()->y == 0.2);
    CHECK(plank.attribute("friction") == "0.6" && plank.attribute("type") == "dynamic" && !plank.attribute("none"));
    CHECK(plank.properties().size() == 2 && !plank.property("none"));
    const jw::Property score = *plank.property("score");
    CHECK(score.type == "number" && score.number() == 2.5 && !score.flag() && plank.property("loud")->flag() == true);
    CHECK(level.find("stall")->property("stock")->number() == 3);
}

void checkErrors() {
    CHECK(!jw::Level::load("no such file.jwl") && !jw::Level::load(".") && !jw::Level::parse("<level"));
    const jw::Result<jw::Level> broken = jw::Level::parse("<level version='1'>\n<joint type='weld' b='gone'/></level>");
    const jw::Error error = broken->errors().at(0);
    CHECK(error.line == 2 && error.code == "missing-body" && error.message.find("gone") != std::string::npos);
    CHECK(jw::Game::start(*broken).error().code == "missing-body");
    b2World world({0, 0});
    CHECK(!jw::Physics::build(*broken, world) && world.GetBodyCount() == 0);
}

void checkGame(const jw::Level& level) {
    jw::Result<jw::Game> started = jw::Game::start(level);
    jw::Game game = std::move(*started);
    jw::Buttons buttons;
    buttons.left = buttons.up = buttons.down = buttons.jump = buttons.fire = false;
    buttons.right = true;
    std::string seen;
    while (game.ticks() < 90) {
        game.tick(buttons);
        for (const jw::Event& event : game.events())
            if (event.type == "pickup" || event.type == "won")
                seen += event.object->id() + (event.position.x > 2 ? " " : "?");
    }
    CHECK(seen == "coin exit " && game.won() && game.pickups() == 1 && game.deaths() == 0);
    CHECK(game.isGone(*level.find("coin")) && !game.isGone(*level.find("exit")));
    const jw::Player player = *game.player();
    CHECK(player.position.x > 5 && near(player.velocity.y, 0) && player.grounded && !player.facesLeft && !player.dead &&
          player.state == "idle");
    CHECK(near(game.pose(*level.find("ferry")).position.x, 3) && near(game.pose(*level.find("flag")).position.x, 3));
    CHECK(game.segments(*level.find("worm")).size() == 4 && game.shots().empty());
    b2Body* plank = game.body(*level.find("plank"));
    CHECK(plank->GetWorld() == &game.world() && game.joint(*level.find("hinge"))->GetBodyB() == plank);
    CHECK(game.objectOf(plank->GetFixtureList())->id() == "plank" && !game.body(*level.find("coin")));

    jw::Result<jw::Game> replay = jw::Game::startRun(level, "clear");
    CHECK(replay->hash() != game.hash());
    while (replay->tickRun()) {
    }
    CHECK(replay->ticks() == 90 && replay->hash() == game.hash() && !jw::Game::startRun(level, "coin"));
}

void checkOwnWorld(const jw::Level& level) {
    b2World world({0, 0});
    jw::Result<jw::Physics> physics = jw::Physics::build(level, world);
    struct Listener : b2ContactListener {
        const jw::Physics* physics = nullptr;
        void PreSolve(b2Contact* contact, const b2Manifold*) override { physics->preSolve(*contact); }
    } listener;
    listener.physics = &*physics;
    world.SetContactListener(&listener);
    const double step = 1.0 / jw::ticksPerSecond;
    for (int tick = 0; tick < 90; ++tick) {
        physics->drive(tick * step, step);
        world.Step(static_cast<float>(step), 8, 3);
    }
    CHECK(world.GetGravity().y == -20 && near(physics->body(*level.find("ferry"))->GetPosition().x, 3));
    CHECK(near(physics->pose(*level.find("ball")).position.y, 2.31));
    CHECK(near(physics->body(*level.find("rocket"))->GetLinearVelocity().x, -3));
    CHECK(physics->joint(*level.find("hinge"))->GetType() == e_revoluteJoint && !physics->body(*level.find("hero")));
    CHECK(physics->objectOf(physics->body(*level.find("Floor"))->GetFixtureList())->id() == "ground");
}

} // namespace

int main(int argc, char** argv) {
    CHECK(argc == 2);
    const jw::Result<jw::Level> level = jw::Level::load(argv[1]);
    CHECK(level);
    checkLevel(*level);
    checkErrors();
    checkGame(*level);
    checkOwnWorld(*level);
    return 0;
}
