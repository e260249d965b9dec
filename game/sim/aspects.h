#pragma once

#include "game/sim/world.h"

/// What World::tick() calls, by the file that holds it.
namespace jw::inline sim {

// movers.cpp
void startMovers(World& world);
/// Takes it that many ticks along its path, if it is running.
void followPath(MoverState& state, const Mover& mover, const Object& object, int ticks);
/// Gives each platform the velocity that takes it to its place at the end of the tick, and moves enemies and snakes.
void driveMovers(World& world);
/// Whether it goes to the right, or would as soon as it goes on.
bool headsRight(const World& world, int part);
/// Starts the body crumbling, if it is one that does.
void treadOn(World& world, Handle body);
void crumbleBodies(World& world);

// dormancy.cpp. Movers wake only between one step and the next driveMovers().
/// See Mover::range.
Bounds dormantRange(const Object& object, b2Body& made);
/// noPart unless the body lies dormant.
int dormantPartOf(const World& world, const b2Body& body);
/// Up to date even if it lies dormant.
MoverState moverNow(const World& world, int part);
void letMoversLieDormant(World& world);
void wakeMover(World& world, int part);
/// After Box2D's step: puts the platforms just on their paths, and wakes those in Scratch::roused.
void finishMoversStep(World& world);
void wakeMoversIn(World& world, const Bounds& area);
/// For a body that has got to its place without travelling there.
void wakeMoversNear(World& world, b2Body& body);
/// Those that a game has pushed, or given a joint.
void wakeDisturbedMovers(World& world);
/// Gives their b2Bodies their true places and velocities, for whoever looks at the world. It has no effect on play.
void showDormantMovers(const World& world);

// snakes.cpp
std::size_t trailLength(const Snake& snake);
void layOutSnake(World& world, int part);
/// Records the way to where the head now is.
void extendTrail(World& world, int part);
/// Segment 0 is the head.
Vec2 snakeSegment(const World& world, int part, int segment);

// machines.cpp
void driveMachines(World& world, Buttons buttons);
void setMotor(World& world, int part, bool on);
JointReaction reactionOf(const World& world, int part);
void throwFromSpringboards(World& world);
/// Takes out the bodies whose numbers have run wild. Returns whether the player's have too.
bool removeWreckage(World& world);
/// Breaks the joints that are overloaded.
void checkMachines(World& world);
void breakJoint(World& world, int part);
void switchOffBody(World& world, int part);
void removePart(World& world, int part);

// drag.cpp
b2Body* draggableBody(const World& world, Vec2 point);
void followMouse(World& world, std::optional<Vec2> mouse);
void dropDraggedBody(World& world);

// fields.cpp
struct Ladder {
    double top = 0;
    Vec2 velocity;
};
struct Fields {
    Vec2 wind;
    std::optional<Ladder> ladder;
};
Fields fieldsAtHero(const World& world);
void blowOnBodies(World& world);

// shots.cpp
void flyShots(World& world, Buttons buttons);

// rules.cpp
/// The size of what kills. For a round actor it is a square between the two that fit in and round it.
Vec2 actorHitbox(const Object& actor);
void applyRules(World& world);
void killHero(World& world, Handle cause);
void defeatEnemy(World& world, int part);

// safe_place.cpp
/// For the player's centre: `wanted` itself if that is safe. Nothing if no place within 12 m is.
std::optional<Vec2> nearestSafePlace(World& world, Vec2 wanted);

// triggers.cpp
void checkTriggers(World& world);
void fireWires(World& world, int zone);

// world_views.cpp
Frame frameOf(const World& world);
std::optional<PlayerFrame> playerFrameOf(const World& world);
DebugView debugViewOf(const World& world, const Bounds& view);

} // namespace jw::inline sim
