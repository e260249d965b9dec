#pragma once

#include "game/level/input_script.h"
#include "game/sim/frame.h"

class b2Fixture;
class b2Joint;
class b2MouseJoint;

/// What changes in a simulation outside Box2D. Indices follow the creation order, so they are the same for any order of
/// the file. The pointers lead into Box2D's memory. Each member has a row in state_fields.h.
namespace jw::inline sim {

struct SavedRoom;

/// A count of ticks that does not run down.
inline constexpr int endless = std::numeric_limits<int>::max();

/// What the player stands on.
struct Footing {
    b2Fixture* fixture = nullptr; ///< Null in the air.
    Vec2 point;                   ///< Where its weight rests.
    double height = 0;            ///< Of the highest ground under its feet.
    double slope = 0;             ///< Rise over run there.
};

struct HeroState {
    Vec2 position;
    Vec2 velocity;    ///< In the world.
    double carry = 0; ///< The part of velocity.x that the ground gave it.
    double drift = 0; ///< The part that wind gave it.
    double load = 0;  ///< The impulse with which it pressed on loose ground in the last tick.
    Footing footing;
    PlayerState state = PlayerState::Idle;
    int stateTicks = 0;
    int coyoteTicks = 0; ///< These count down.
    int bufferTicks = 0;
    int sustainTicks = 0;
    int dropTicks = 0;
    int wallTicks = 0;
    int kickTicks = 0;
    int reloadTicks = 0;
    int deadTicks = 0;
    int dashTicks = 0;
    int restTicks = 0; ///< Until it can dash again.
    int mercyTicks = 0;
    int airJumps = 0;    ///< Used since it last stood.
    int wallSide = 0;    ///< Of the wall that it last touched: -1 is left.
    int blockedSide = 0; ///< Where it touches something that it must not push against.
    int wedgedTicks = 0; ///< For how long steep walls have held it up.
    bool rising = false; ///< In a jump that letting go cuts short.
    bool cut = false;
    bool dashed = false; ///< Since it last stood.
    bool climbing = false;
    bool facesLeft = false;
    bool burdened = false; ///< Something touches its head.
};

struct ShotState {
    Vec2 position;
    Vec2 velocity;
    int ticksLeft = 0;
    int serial = 0;
};

struct MoverState {
    Vec2 position;
    Vec2 velocity{};
    int clock = 0;        ///< Ticks along its path.
    int age = 0;          ///< The same, but it goes on at the end of a path that is run once.
    int dormantSince = 0; ///< While it lies dormant, the rest is as it was after this tick.
    bool running = true;
    bool backwards = false;
};

/// A body that is crumbling, or waiting to grow back.
struct CrumbleState {
    int part = 0;
    int ticks = 0; ///< Since the first step on it.
};

struct WalkerState {
    Vec2 position;
    Vec2 velocity{};
    double fallSpeed = 0;
    b2Fixture* ground = nullptr;
    bool facesLeft = false;
    bool running = true;
};

struct TurretState {
    double angle = 0;
    int clock = 0; ///< Ticks since it last fired, or would have.
    bool running = true;
};

struct TurretShotState {
    Vec2 position;
    Vec2 velocity;
    int ticksLeft = 0;
    int serial = 0; ///< Below 0, unlike those of the player's.
    int turret = 0;
};

/// A signal on its way through a delay.
struct Pulse {
    int untilOn = 0;
    int untilOff = 0; ///< `endless` while the signal lasts.
};

/// Of a logic gate. Whether it is on is its Flag::Pressed.
struct GateState {
    int inputsOn = 0;
    int rises = 0; ///< Inputs that have gone on since it last settled.
    int count = 0; ///< Of a counter or a toggle.
    int clock = 0; ///< Of a timer.
    std::vector<Pulse> pulses;
    bool resets = false;  ///< When it next settles.
    bool ticking = false; ///< Its time runs.
    bool stirred = false; ///< It waits to settle.
};

/// The last that wires did to show or hide one target.
struct FadeState {
    double from = 0; ///< An opacity. Below 0, whatever each picture had.
    int began = 0;
    int ticks = 0;
    int serial = 0; ///< 0 until a wire has acted. Where two cover one picture, the higher counts.
    bool shows = false;
};

struct SpawnerState {
    int next = 0; ///< The copy that is absent, or else the oldest.
    bool begun = false;
};

/// The bits that SimState::flags holds for each part. Those before Pressed count as progress.
enum class Flag : std::uint8_t {
    Gone,
    Spent, ///< Taken, unlocked or used up, in a way that lasts to the next visit.
    MotorOn,
    Pulled,
    Off, ///< Until a wire switches it on.
    Pressed,
    Crumbled,
    Loaded,
    Dormant,
    Count
};
inline constexpr auto flagCount = static_cast<std::size_t>(Flag::Count);

struct SimState {
    int tick = 0;
    int wonTick = 0; ///< 0 until the win.
    int deaths = 0;
    int pickups = 0;
    int shotsFired = 0;
    int checkpoint = -1; ///< A zone.
    int goal = -1;
    int door = -1; ///< The one that the player has gone through.
    int wounds = 0;
    Abilities abilities;
    std::array<int, keyColourCount> keys{};
    Buttons held;
    bool dragging = false;
    b2MouseJoint* mouse = nullptr;
    HeroState hero;
    std::array<ShotState, 6> shots{};
    std::vector<MoverState> movers;
    std::vector<int> activeMovers; ///< Those that do not lie dormant.
    std::vector<CrumbleState> crumbles;
    std::vector<std::uint64_t> flags; ///< A few bits for each part: see Flag.
    Points trails;                    ///< Of all snakes.
    std::vector<b2Joint*> joints;     ///< Null while one is gone.
    std::vector<int> unarmed;         ///< Zones that the player was put in, which work once it has left them.
    std::vector<WalkerState> walkers;
    std::vector<TurretState> turrets;
    std::vector<TurretShotState> turretShots;
    int turretShotsFired = 0;
    std::vector<GateState> gates;
    std::vector<int> stirredGates;
    std::vector<int> holders;       ///< For each action on each target, how many senders hold it.
    std::vector<int> waitingBodies; ///< They come on once nothing is in their way.
    std::vector<SpawnerState> spawners;
    std::vector<FadeState> fades;
    int fadesBegun = 0;
    int look = 0; ///< The link that last sent the camera somewhere.
    int lookTicks = 0;
    /// What a death goes back to. It never changes, so that snapshots share it.
    std::shared_ptr<const SavedRoom> savedRoom;
    std::uint64_t savedDigest = 0;

    /// How many of `flags` each Flag has.
    std::size_t flagWords() const { return flags.size() / flagCount; }
    /// What a copy takes.
    std::size_t bytes() const;
    /// Of every field. A pointer counts only as being null or not.
    std::uint64_t digest() const;
    /// Digests the fields whose change makes a new state for a search, whatever the level.
    std::uint64_t novelty() const;
};

} // namespace jw::inline sim
