#pragma once

#include "game/sim/stage.h"

/// What Stage::tick() calls, by the file that holds it.
namespace jw {

// movers.cpp
void startMovers(Stage& stage);
/// Takes it that many ticks along its path, if it is running.
void followPath(MoverState& state, const Mover& mover, const Object& object, int ticks);
/// Gives each platform the velocity that takes it to its place at the end of the tick, and moves enemies and snakes.
void driveMovers(Stage& stage);
/// Whether it goes to the right, or would as soon as it goes on.
bool headsRight(const Stage& stage, int part);
/// Starts the body crumbling, if it is one that does.
void treadOn(Stage& stage, Handle body);
void crumbleBodies(Stage& stage);

// dormancy.cpp. Movers wake only between one step and the next driveMovers().
/// See Mover::range.
Bounds dormantRange(const Object& object, b2Body& made);
/// noPart unless the body lies dormant.
int dormantPartOf(const Stage& stage, const b2Body& body);
/// Up to date even if it lies dormant.
MoverState moverNow(const Stage& stage, int part);
void letMoversLieDormant(Stage& stage);
void wakeMover(Stage& stage, int part);
/// Those in Scratch::roused.
void wakeRousedMovers(Stage& stage);
void wakeMoversIn(Stage& stage, const Bounds& area);
/// For a body that has got to its place without travelling there.
void wakeMoversNear(Stage& stage, b2Body& body);
/// Those that a game has pushed, or given a joint.
void wakeDisturbedMovers(Stage& stage);
/// Gives their b2Bodies their true places and velocities, for whoever looks at the world. It has no effect on play.
void showDormantMovers(const Stage& stage);

// snakes.cpp
std::size_t trailLength(const Snake& snake);
void layOutSnake(Stage& stage, int part);
/// Records the way to where the head now is.
void extendTrail(Stage& stage, int part);
/// Segment 0 is the head.
Vec2 snakeSegment(const Stage& stage, int part, int segment);

// machines.cpp
void driveMachines(Stage& stage, Buttons buttons);
void setMotor(Stage& stage, int part, bool on);
JointReaction reactionOf(const Stage& stage, int part);
void throwFromSpringboards(Stage& stage);
/// Takes out the bodies whose numbers have run wild. Returns whether the player's have too.
bool removeWreckage(Stage& stage);
/// Breaks the joints that are overloaded.
void checkMachines(Stage& stage);
void breakJoint(Stage& stage, int part);
void switchOffBody(Stage& stage, int part);
void removePart(Stage& stage, int part);

// drag.cpp
b2Body* draggableBody(const Stage& stage, Vec2 point);
void followMouse(Stage& stage, std::optional<Vec2> mouse);
void dropDraggedBody(Stage& stage);

// fields.cpp
struct Ladder {
    double top = 0;
    Vec2 velocity;
};
struct Fields {
    Vec2 wind;
    std::optional<Ladder> ladder;
};
Fields fieldsAtHero(const Stage& stage);
void blowOnBodies(Stage& stage);

// shots.cpp
void flyShots(Stage& stage, Buttons buttons);

// rules.cpp
void applyRules(Stage& stage);
void killHero(Stage& stage, Handle cause);
void defeatEnemy(Stage& stage, int part);

// triggers.cpp
void checkTriggers(Stage& stage);
void fireWires(Stage& stage, int zone);

// stage_views.cpp
Frame frameOf(const Stage& stage);
std::optional<PlayerFrame> playerFrameOf(const Stage& stage);
DebugView debugViewOf(const Stage& stage, const Bounds& view);

} // namespace jw
