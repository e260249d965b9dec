#include <box2d/box2d.h>
#include <jumpwright/play.h>

#include <cstdio>

std::unique_ptr<b2World> makeOwnWorld();
float stepOwnWorld(b2World& world);

// Builds a level into a world of its own, then prints the hash of one of its runs. Usage: mixed LEVEL RUN
int main(int, char** arguments) {
    const auto level = jumpwright::Level::load(arguments[1]);
    const std::unique_ptr<b2World> world = makeOwnWorld();
    if (!level || !jumpwright::Physics::build(*level, *world) || stepOwnWorld(*world) == 0)
        return 1;
    // Only Jumpwright's Box2D leaves the profile empty.
    if (world->GetProfile().step != 0)
        return 2;
    auto game = jumpwright::Game::startRun(*level, arguments[2]);
    while (game->tickRun()) {
    }
    std::puts(game->hash().c_str());
}
