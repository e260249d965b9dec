// Plays a project through a door, with the installed headers alone.
#include <jumpwright/play.h>

#include <cstdio>
#include <fstream>

int main(int count, char** words) {
    if (count != 2)
        return 2;
    const std::string folder = words[1];
    std::ofstream(folder + "/game.jwp") << "<project version='1'><level path='a.jwl'/><level path='b.jwl'/></project>";
    std::ofstream(folder + "/a.jwl") << "<level version='2'><player/><pickup gives='dash'/>"
                                        "<door y='-3' to='b.jwl' at='in'/></level>";
    std::ofstream(folder + "/b.jwl") << "<level version='2'><player/><door id='in' to='a.jwl'/><goal y='-3'/></level>";
    const auto project = jumpwright::Project::load(folder + "/game.jwp");
    auto game = project ? jumpwright::Game::start(*project) : project.error();
    if (!game)
        return std::puts(game.error().message.c_str()), 1;
    while (!game->won() && game->ticks() < 600)
        game->tick();
    std::printf("%s won=%d dash=%d\n", game->levelPath().c_str(), game->won(), game->hasAbility("dash"));
}
