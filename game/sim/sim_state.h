#pragma once

#include "game/level/input_script.h"
#include "game/sim/frame.h"

class b2Fixture;
class b2MouseJoint;

/// What changes in a simulation outside Box2D. Indices follow the creation order, so they are the same for any order of
/// the file. The pointers lead into Box2D's memory. Each member has a row in state_fields.h.
namespace jw::inline sim {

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
    int airJumps = 0;    ///< Used since it last stood.
    int wallSide = 0;    ///< Of the wall that it last touched: -1 is left.
    int blockedSide = 0; ///< Where it touches something that it must not push against.
    int wedgedTicks = 0; ///< For how long steep walls have held it up.
    bool rising = false; ///< In a jump that letting go cuts short.
    bool cut = false;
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

/// The bits that SimState::flags holds for each part. Those before Pressed count as progress.
enum class Flag : std::uint8_t { Gone, Spent, MotorOn, Pressed, Crumbled, Loaded, Dormant, Count };
inline constexpr auto flagCount = static_cast<std::size_t>(Flag::Count);

struct SimState {
    int tick = 0;
    int wonTick = 0; ///< 0 until the win.
    int deaths = 0;
    int pickups = 0;
    int shotsFired = 0;
    int checkpoint = -1; ///< A zone.
    int goal = -1;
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
