#pragma once

#include "game/sim/arrival.h"

/// What a simulation shows of itself, as plain values.
namespace jw::inline sim {

enum class EventType : std::uint8_t {
    Jump,
    Land,    ///< On the object.
    Death,   ///< By the object; by none after a fall.
    Respawn, ///< At the checkpoint, if any.
    Pickup,
    Checkpoint,
    Trigger, ///< A trigger, plate or lever is tripped, or a logic gate goes on.
    Release, ///< It no longer is.
    Won,
    Break, ///< Of a joint.
    Shot,
    Hit,    ///< A shot ends on the object.
    Defeat, ///< Of an enemy.
    Spring, ///< The springboard throws the player.
    Crumble,
    Door, ///< The player goes through it.
    Dash,
    Hurt, ///< By the object, without dying.
    Key,
    Unlock, ///< Of a gate.
    TurretShot,
    Spawn,    ///< Of the group or instance.
    Teleport, ///< To the object.
    Sound,    ///< Of the speaker.
};
/// As `simulate` prints it: "jump", "death" and so on.
std::string_view eventName(EventType type);

struct Event {
    int tick = 0; ///< Simulation::ticks() once the tick in which it happened is over.
    EventType type = EventType::Jump;
    Handle object = Handle::None;
    Vec2 position;
    int visit = 0; ///< See Frame::visit.
    bool operator==(const Event&) const = default;
};

enum class PlayerState : std::uint8_t { Idle, Walk, Jump, Fall };
/// "idle", "walk", "jump" or "fall".
std::string_view stateName(PlayerState state);

struct PlayerFrame {
    Vec2 position; ///< Its centre. When it stands, its feet are exactly on the ground.
    Vec2 velocity;
    PlayerState state = PlayerState::Idle;
    int stateTicks = 0; ///< For how long it has been in that state.
    bool grounded = false;
    bool facesLeft = false;
    bool climbing = false;
    bool dashing = false;
    int hitPoints = 1;            ///< Those that it has left.
    int mercyTicks = 0;           ///< For how much longer nothing hurts it.
    bool dead = false;            ///< Waiting to respawn, where it died.
    Handle ground = Handle::None; ///< The body that it stands on.
    double sink = 0; ///< On a slope its uphill corner stands; draw it this much lower, and its middle does.
};

struct ObjectPose {
    Handle handle = Handle::None;
    Pose pose;
};

struct ShotFrame {
    int serial = 0; ///< The same in every frame of its flight.
    Vec2 position;
    Vec2 velocity;
    Handle turret = Handle::None; ///< None for the player's.
};
inline constexpr double shotRadius = 0.08;
inline constexpr double turretShotRadius = 0.15;

struct SnakeFrame {
    Handle handle = Handle::None;
    Points points; ///< The head, then each segment.
};

struct Crumbling {
    Handle handle = Handle::None;
    double progress = 0; ///< From 0 at the first step to 1 as it gives way.
};

/// How far something has come, from 0 to 1.
struct ObjectShare {
    Handle handle = Handle::None;
    double share = 0;
};

/// A further copy of a spawned object. The first is the object itself.
struct CopyFrame {
    Handle original = Handle::None;
    int number = 0; ///< From 1; shared by all that was spawned together.
    Pose pose;
    bool headsRight = false;
};

/// One tick, for drawing. What it does not mention is as the level places it. Lists are in the order of their handles.
struct Frame {
    int tick = 0;
    std::optional<PlayerFrame> player;
    /// Of every kinematic and dynamic body, enemy, snake, walker, turret that aims, and zone that rides on a body.
    /// Angles do not wrap.
    std::vector<ObjectPose> poses;
    std::vector<ShotFrame> shots;
    std::vector<SnakeFrame> snakes;
    Handles gone; ///< What is collected, opened, removed, crumbled, defeated, broken, switched off or not yet spawned.
    Handles pressed;      ///< Triggers and plates that are tripped, pulled levers, and logic gates that are on.
    Handles headingRight; ///< Enemies and walkers that go, or wait to go, to the right.
    std::vector<Crumbling> crumbling;
    std::vector<ObjectShare> charges;   ///< Of counters, delays and timers on their way to going on.
    std::vector<ObjectShare> opacities; ///< Of the pictures that start hidden, or that wires show or hide.
    std::vector<CopyFrame> copies;
    Inventory inventory;
    Handle sign = Handle::None;   ///< The one that the player stands at.
    Handle lever = Handle::None;  ///< The one that Up would pull.
    Handle lookAt = Handle::None; ///< Where a wire has sent the camera.
    Handle door = Handle::None;   ///< The one that the player has gone through.
    int visit = 0; ///< In a game across levels, how many it has left. Handles hold within one visit only.
    Handle checkpoint = Handle::None;
    Handle goal = Handle::None; ///< The one that was reached.
    bool won = false;
    int playTicks = 0; ///< The clock of the HUD, which stops at the win.
    int pickups = 0;
    int pickupsInLevel = 0;
    int deaths = 0;
    std::optional<std::array<Vec2, 2>> drag; ///< The held point of a dragged body, and the mouse.

    /// Null for what does not move.
    const Pose* poseOf(Handle handle) const;
    bool isGone(Handle handle) const;
    bool isPressed(Handle handle) const;
    bool headsRight(Handle enemy) const;
};

/// `to`, with whatever moves put back to a share of the way from `from`. A respawn is not smoothed.
Frame interpolated(const Frame& from, const Frame& to, double share);

/// The physics overlay, in the world.
struct DebugView {
    enum class Role : std::uint8_t { Static, Kinematic, Awake, Asleep, Sensor, Player };
    struct Outline {
        Role role = Role::Static;
        Points points;     ///< A polygon, the two ends of an edge, or a circle's centre and a point on its rim.
        double radius = 0; ///< Above 0 for a circle.
    };
    struct Contact {
        Vec2 point;
        Vec2 normal;
    };
    std::vector<Outline> shapes;
    std::vector<Points> joints; ///< A line for each, from body a through the anchors to body b.
    std::vector<Contact> contacts;
    std::vector<Bounds> boxes;
    Points massCentres;
};

} // namespace jw::inline sim
