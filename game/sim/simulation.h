#pragma once

#include "game/base/cancelled.h"
#include "game/level/input_script.h"
#include "game/level/problem.h"
#include "game/sim/frame.h"

class b2Joint;
class b2World;

namespace jw::inline sim {

class Blueprint;
class BuiltLevel;
struct SimState;
struct World;

/// What the person does during one tick.
struct Input {
    Buttons buttons{};
    /// The mouse while it is held. After a tick without one, it takes hold of the dynamic body under it.
    std::optional<Vec2> drag{};
    bool operator==(const Input&) const = default;
};

struct SimulationOptions {
    std::optional<Vec2> start{}; ///< The player's centre, in place of the level's.
    Cancelled cancelled{};       ///< Asked while a large level is built.
    Arrival arrival{};
};

struct BodyMotion {
    Pose pose;
    Vec2 velocity;   ///< Of its centre of mass.
    double spin = 0; ///< Degrees a second.
    bool awake = false;
};

/// What a joint did to its body b during the last tick.
struct JointReaction {
    Vec2 force;
    double torque = 0;
};

/// A level in play: a pure function of the level and the inputs. One thread at a time may use it.
class Simulation {
public:
    /// Fails with the level's first error, or when it is cancelled. Keeps a snapshot of the level.
    static Result<Simulation> create(const Level& level, const SimulationOptions& options = {});
    /// Quicker, for a level that is built more than once. Fails only when it is cancelled.
    static Result<Simulation> create(const Blueprint& blueprint, const SimulationOptions& options = {});
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    void tick(const Input& input);
    void tick(Buttons buttons = {}) { tick(Input{buttons}); }

    const Level& level() const;
    const Blueprint& blueprint() const;
    /// How many have passed.
    int ticks() const;
    /// Of the last tick only.
    std::span<const Event> events() const;
    /// Digests the physical state: no ids, names, looks or order of the file.
    std::uint64_t hash() const;

    /// After a win the world goes on, but the player takes no input and cannot die.
    bool won() const;
    int deaths() const;
    int pickups() const;
    Inventory inventory() const;
    /// The door that the player has gone through, if any. From then on it is out of play, as after a win.
    Handle door() const;
    /// The one that was reached, if any.
    Handle goal() const;
    /// What the player would take along now. Its `done` and `checkpoint` are of this level, and its `door` is empty.
    Arrival departure() const;
    /// Whether the player touched that object during the last tick: stood on it, pushed it, shot it or was in it.
    bool touches(Handle handle) const;
    /// See Frame::gone.
    bool isGone(Handle handle) const;
    bool isPressed(Handle zone) const;
    /// Digests what has been collected, used up, switched, broken or removed, and nothing that moves.
    std::uint64_t progress() const;
    /// Nothing in a level without one.
    std::optional<PlayerFrame> player() const;
    /// Below this height the player dies.
    double deathHeight() const;

    /// Costs as much as there are moving things.
    Frame frame() const;
    DebugView debugView(const Bounds& view) const;
    /// Of a kinematic or dynamic body, the player, an enemy, a walker or a snake's head; otherwise nothing.
    std::optional<BodyMotion> motion(Handle handle) const;
    /// Nothing once it is broken, or for what is no joint.
    std::optional<JointReaction> reaction(Handle joint) const;
    /// The dynamic body that a drag from there would take.
    Handle draggableAt(Vec2 point) const;

    /// All that changes, apart from the memory that Box2D has from b2Alloc, the b2World included; see sim_state.h.
    const SimState& state() const;
    /// Goes back to an earlier state() of this very simulation. The caller puts Box2D's memory back as it was then.
    void restore(const SimState& state);

    /// About what it takes beside Box2D's memory.
    std::size_t bytes() const;

    /// To look at, or to push bodies in. A force lasts for one tick.
    b2World& world();
    /// Null while it is gone. A spawn, or a death that resets the room, makes it anew.
    b2Joint* joint(Handle handle) const;
    /// Finds Box2D's bodies. Here static bodies merge even if they have a name, which must not change play.
    const BuiltLevel& built() const;

private:
    explicit Simulation(std::unique_ptr<World> world);
    std::unique_ptr<World> world_;
};

} // namespace jw::inline sim
