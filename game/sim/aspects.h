#pragma once

#include "game/sim/world.h"

/// What World::tick() calls, by the file that holds it.
namespace jw::inline sim {

// world.cpp
/// Gives it the state that it has as it is placed, but leaves Box2D as it is.
void startPart(World& world, int part);

// movers.cpp
void startMover(World& world, int part);
/// Puts one whose path is run once where it is heading.
void finishPath(World& world, int part);
/// Takes it that many ticks along its path, if it is running.
void followPath(MoverState& state, const Mover& mover, const Object& object, int ticks);
/// Gives each platform the velocity that takes it to its place at the end of the tick, and moves enemies and snakes.
void driveMovers(World& world);
/// Whether it goes to the right, or would as soon as it goes on.
bool headsRight(const World& world, int part);
/// Starts the body crumbling, if it is one that does.
void treadOn(World& world, const b2Body& body);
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
/// As it is placed, with its motor as Flag::MotorOn says. A gear that lacks a joint or a body is gone.
void remakeJoint(World& world, int part);
void switchOnBody(World& world, int part);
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
/// When in this tick a box first overlaps an enemy or a walker. Never, if that is absent.
std::optional<double> meetsEnemy(const World& world, const Sweep& box, int part);
Vec2 zoneCentre(const World& world, int zone);
void applyRules(World& world);
void killHero(World& world, Handle cause);
/// Takes a hit point, and knocks it back to the side that has the sign of `away`.
void hurtHero(World& world, Handle cause, double away);
void defeatEnemy(World& world, int part);

// safe_place.cpp
/// For the player's centre: `wanted` itself if that is safe. Nothing if no place within 12 m is.
std::optional<Vec2> nearestSafePlace(World& world, Vec2 wanted);
bool heroFitsAt(World& world, Vec2 centre);

// triggers.cpp
void checkTriggers(World& world);
void tripSwitch(World& world, int zone, bool pressed);

// keys_and_levers.cpp
/// Those that are present and that the player is in, in ascending order.
std::vector<int> zonesAtHero(const World& world);
/// noPart if there is none that is not spent.
int nearestZoneAtHero(const World& world, ZoneType type);
void collect(World& world, int zone);
/// As collect(), but gives the player nothing.
void takeAway(World& world, int zone);
/// Those that the player has touched, and has a key for.
void unlockGates(World& world);
void removeGate(World& world, int part);
void reachForLever(World& world, Buttons buttons);
void pullLever(World& world, int zone);

// doors.cpp
/// Where the player respawns without a checkpoint.
Vec2 startPlace(const World& world);
/// Puts the player where the visit begins.
void enterLevel(World& world, const Arrival& arrival);
void goThroughDoor(World& world, int door);
void disarmDoorsAtHero(World& world);
void armZonesLeftBehind(World& world);
/// If a wire has asked for it.
void teleportHero(World& world);

// memory.cpp
/// All that happens before tick 0. Without `atDoor` the arrival's door is passed over.
void arrive(World& world, const Arrival& arrival, bool atDoor);
Inventory inventoryOf(const World& world);
Arrival departureOf(const World& world);

// room_reset.cpp. They do nothing in a level whose world goes on after a death.
void saveRoom(World& world);
void resetRoom(World& world);

// wires.cpp
/// The sender has gone on, or off again.
void sendWires(World& world, int sender, bool on);
/// Whether one of its wires removes or breaks something, or opens a door that it does not hold.
bool opensForGood(const World& world, int sender);
/// Does only that.
void openAgain(World& world, int sender);
/// Settles the logic, and does what wires have left for the end of the tick.
void runWires(World& world);

// gates.cpp
void signalGate(World& world, int part, bool on);
void resetGate(World& world, int part);
/// Also turns it off at once, and forgets the signals on their way in.
void restartGate(World& world, int part);
void settleGates(World& world);
/// See Frame::charges.
double chargeOf(const World& world, int part);

// fades.cpp
void beginFade(World& world, const Link& link, bool shows);
double opacityOf(const World& world, const FadingPicture& picture);

// switching.cpp
bool startsOff(const Part& part);
void switchPart(World& world, int part, bool on);
void switchOnWaitingBodies(World& world);

// spawning.cpp
void putAwaySpawned(World& world);
/// Each group at most once, however many wires asked.
void spawnWhatIsDue(World& world);

// walkers.cpp
void moveWalkers(World& world);
/// One tick, in the world as it is now.
void stepWalker(World& world, const Walker& walker, WalkerState& state);

// turrets.cpp
TurretState turretAtStart(const Object& object);
/// From its muzzle to the end of its range.
Sweep lineOfFire(const World& world, int part);
void runTurrets(World& world);

// world_views.cpp
Frame frameOf(const World& world);
std::optional<PlayerFrame> playerFrameOf(const World& world);
DebugView debugViewOf(const World& world, const Bounds& view);

} // namespace jw::inline sim
