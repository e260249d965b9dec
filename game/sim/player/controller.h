#pragma once

#include "game/sim/player/ground.h"

/// The player. controller.cpp decides how it wants to move; hero_body.cpp has Box2D move it, and reads the outcome.
namespace jw::inline sim {

/// What steerHero() asked of the step.
struct HeroMove {
    Vec2 asked;     ///< The body's velocity.
    Footing ground; ///< Where it is to stand at the end, if anywhere.
    std::optional<Foothold> walkedFrom;
    bool passesOneWays = false;
    b2Joint* strut = nullptr; ///< Holds it up on the ground for this step.
};

Hero makeHero(const Level& level, std::optional<Vec2> start, b2World& physics);
/// At rest, and standing if there is ground under its feet.
void placeHero(World& world, Vec2 position);
HeroMove steerHero(World& world, Buttons buttons);
/// Hands the move to Box2D.
void beginHeroMove(World& world, HeroMove& move);
void dropStrut(World& world, const HeroMove& move);
void finishHeroMove(World& world, const HeroMove& move);
/// Sends it up to that height, whatever the buttons do.
void throwHero(World& world, double height);

/// The speed that rises to a height against the level's gravity.
double launchSpeed(const World& world, double height);
/// Of the surface under the player, a conveyor's included, as far as it carries the player.
Vec2 groundVelocity(const World& world, const Footing& footing);
/// Whether the contact is with a face that lies inside a wall or a floor made of several shapes.
bool isInnerFace(const b2Contact& contact);

} // namespace jw::inline sim
