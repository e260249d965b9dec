#pragma once

#include "game/base/box_tree.h"
#include "game/level/objects/path.h"
#include "game/sim/box2d_values.h"
#include "game/sim/build/blueprint.h"
#include "game/sim/build/built_level.h"
#include "game/sim/build/wiring.h"
#include "game/sim/sim_state.h"
#include "game/sim/simulation.h"
#include "game/sim/sweep.h"

#include <bit>

/// The inside of a Simulation, shared by the files that each play one aspect of it.
namespace jw::inline sim {

inline bool isSwitch(const Zone& zone) { return zone.type == ZoneType::Trigger || zone.type == ZoneType::Plate; }
inline bool isCollected(const Zone& zone) { return zone.type == ZoneType::Pickup || zone.type == ZoneType::Key; }
inline bool isLockedGate(const Object& object) {
    return object.as<Body>() && object.as<Body>()->key != KeyColour::None;
}

/// Anything that can change in play: a body that is not merged, a joint, a foe, a zone, a logic gate, or a group that
/// is spawned.
struct Part {
    Handle handle = Handle::None; ///< As frames and events name it: of a spawned copy, its original's.
    Handle own = Handle::None;    ///< In World::level().
    const Object* object = nullptr;
    b2Body* body = nullptr;
    int copy = 0;  ///< See CopyFrame::number.
    int slot = -1; ///< Among the joints, walkers, turrets, gates or spawners.
    int firstLink = 0;
    int endLink = 0;
    bool switched = false; ///< A wire switches it on or off.
    int mover = -1;
    int carrier = noPart; ///< Of a zone.
    Pose hitbox{};        ///< Of a zone: in its carrier's frame, or else in the world.
};

struct Mover {
    int part = noPart;
    Route route;
    int firstClock = std::numeric_limits<int>::min(); ///< Where a path that is run once stops.
    int lastClock = std::numeric_limits<int>::max();
    std::size_t trail = 0; ///< Of a snake: where its points begin in SimState::trails.
    Bounds range{};        ///< All that a platform sweeps, and a margin. Empty for a mover that never lies dormant.
};

/// The player's body. It hovers, so that its corners never meet a seam; the feet below it are only measured.
struct Hero {
    Handle handle = Handle::None;
    Player feel;
    Vec2 start;
    b2Body* body = nullptr; ///< Null in a level without a player.
    double halfFoot = 0;
    double step = 0; ///< How far above its feet ground may be and still be stepped on.
};

/// What is worked out from the level once, and never changes.
struct PartTable {
    std::vector<Part> parts; ///< In creation order.
    std::vector<int> partOf; ///< By handle.
    std::vector<Mover> movers;
    std::vector<int> moving;    ///< What has a pose in a frame, by their handles.
    std::vector<int> unsteered; ///< Kinematic and dynamic bodies that are no movers.
    std::vector<int> pushed;    ///< Bodies with a constant force or torque.
    std::vector<int> joints;
    std::vector<int> buttonMotors;
    std::vector<int> enemies; ///< Walkers, and every actor that is no snake.
    std::vector<int> snakes;
    std::vector<int> walkers;
    std::vector<int> turrets;
    std::vector<int> gates; ///< Of logic, in the order in which they settle.
    std::vector<int> levers;
    std::vector<int> spawned; ///< All that is absent at first, in ascending order.
    std::vector<int> riders;  ///< Zones with a carrier.
    std::vector<int> triggers;
    std::vector<int> winds;
    BoxTree touchZones; ///< Every fixed zone.
    BoxTree fieldZones; ///< Fixed ladders and winds.
    Wiring wiring;
    int pickups = 0;
    double deathHeight = 0;
    bool hasDynamicBodies = false;
    bool hasSpringboards = false;
    bool hearsImpacts = false;

    /// Returns its index.
    int add(const SpawnCopies& copies, Handle own);
};

/// When wires act. Before tick 0 their work is done at once, and unseen.
enum class Moment : std::uint8_t {
    Start,   ///< Logic finds its first state.
    CatchUp, ///< What was done on an earlier visit is done again.
    Play,
};

/// The door that the player came in by.
struct Entrance {
    int door = noPart;
    Vec2 inwards; ///< Across an open edge.
};

/// Lists that live for one tick, and keep their memory for the next.
struct Scratch {
    struct Impact {
        Vec2 point;
        double speed;
    };
    struct Bounce {
        b2Body* body;
        double height;
    };
    struct Touch {
        double share;
        int part;
    };
    struct Nearby {
        const b2FixtureProxy* proxy;
        b2Transform transform;
    };
    std::vector<Event> events;
    std::vector<Impact> impacts;
    std::vector<Bounce> bounces;
    std::vector<Touch> touches;
    std::vector<Nearby> nearby;
    std::vector<Sweep> shots;
    std::vector<b2Body*> bodies;
    std::vector<int> roused;  ///< Dormant parts that something has come near.
    std::vector<Pose> before; ///< By part: where an enemy, a snake or a carrier was as the tick began.
    Vec2 heroBefore;
    Handles touched;               ///< By the player.
    std::vector<int> gatesTouched; ///< Locked ones.
    std::vector<int> gates;        ///< A heap of the logic gates that are yet to settle in this tick.
    int settling = endless;        ///< The one that is at it.
    std::vector<int> spawns;       ///< Groups that are due.
    const Link* teleport = nullptr;
    Moment moment = Moment::Play;
    bool reachedCheckpoint = false;
};

struct World final : b2ContactListener, b2ContactFilter {
    /// Without `withPlayer` it is left out. After an interrupt the world is fit only to be destroyed.
    World(const Blueprint& source, const SimulationOptions& options, Interrupt& interrupt, bool withPlayer = true);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    void tick(const Input& input);
    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;

    /// With the copies of what is spawned.
    const Level& level() const { return built.level(); }
    const Part& part(int index) const { return table.parts[static_cast<std::size_t>(index)]; }
    const Zone& zone(int index) const { return *part(index).object->as<Zone>(); }
    int partOf(Handle handle) const {
        return indexOf(handle) < table.partOf.size() ? table.partOf[indexOf(handle)] : noPart;
    }
    Handle handleOf(int index) const { return index == noPart ? Handle::None : part(index).handle; }
    int partNamed(const std::string& id) const { return id.empty() ? noPart : partOf(level().handleOf(id)); }
    MoverState& moverState(int index) { return state.movers[static_cast<std::size_t>(part(index).mover)]; }
    const MoverState& moverState(int index) const { return state.movers[static_cast<std::size_t>(part(index).mover)]; }
    WalkerState& walkerState(int index) { return state.walkers[slotOf(index)]; }
    const WalkerState& walkerState(int index) const { return state.walkers[slotOf(index)]; }
    TurretState& turretState(int index) { return state.turrets[slotOf(index)]; }
    /// Null for what is no joint, and while it is gone.
    b2Joint* jointOf(int index) const {
        return index != noPart && part(index).object->kind() == Kind::Joint ? state.joints[slotOf(index)] : nullptr;
    }
    std::size_t slotOf(int index) const { return static_cast<std::size_t>(part(index).slot); }
    std::span<const Link> linksOf(int index) const {
        return {table.wiring.links.data() + part(index).firstLink, table.wiring.links.data() + part(index).endLink};
    }

    bool has(int index, Flag flag) const { return ((state.flags[wordOf(index, flag)] >> (index % 64)) & 1) != 0; }
    void set(int index, Flag flag, bool on = true) {
        if (has(index, flag) != on)
            state.flags[wordOf(index, flag)] ^= std::uint64_t{1} << (index % 64);
    }
    template <class Visit> void forEachWith(Flag flag, const Visit& visit) const {
        for (int first = 0; first < std::ssize(table.parts); first += 64)
            for (auto bits = state.flags[wordOf(first, flag)]; bits != 0; bits &= bits - 1)
                visit(first + std::countr_zero(bits));
    }
    /// Neither it nor its carrier is gone, crumbled or switched off.
    bool present(int index) const {
        return !has(index, Flag::Gone) && !has(index, Flag::Crumbled) && !has(index, Flag::Off) &&
               (part(index).carrier == noPart || present(part(index).carrier));
    }
    bool heroAlive() const { return hero.body && state.hero.deadTicks == 0; }
    /// The player has won, or gone through a door.
    bool isOver() const { return state.wonTick != 0 || state.door != noPart; }
    bool heroInPlay() const { return heroAlive() && !isOver(); }
    bool isArmed(int index) const { return std::ranges::find(state.unarmed, index) == state.unarmed.end(); }
    Sweep heroSweep() const { return {scratch.heroBefore, state.hero.position, hero.feel.size}; }

    /// Of a snake, its head's.
    Pose poseOf(int index) const;
    /// Of a zone, in the world.
    Pose hitboxOf(int index) const;
    /// When in this tick a box first overlaps a zone.
    std::optional<double> meetsZone(const Sweep& box, int index) const;
    /// Whether the player is in a zone now.
    bool standsIn(int index) const;
    /// The player stands on it or pushes it.
    void noteTouch(const b2Fixture& fixture);
    void note(EventType type, Handle object, Vec2 position) {
        scratch.events.push_back({state.tick, type, object, position});
    }

    struct PhysicsDeleter {
        void operator()(b2World* physics) const;
    };
    const Blueprint blueprint;
    const std::unique_ptr<b2World, PhysicsDeleter> physics;
    const BuiltLevel built;
    const PartTable table;
    const Hero hero;
    Entrance entrance; ///< It never changes after tick 0.
    SimState state;
    Scratch scratch;

private:
    std::size_t wordOf(int index, Flag flag) const {
        return static_cast<std::size_t>(flag) * state.flagWords() + static_cast<std::size_t>(index / 64);
    }
};

PartTable partTableOf(const BuiltLevel& built, const Blueprint& blueprint, std::optional<Vec2> playerStart,
                      Interrupt& interrupt);

} // namespace jw::inline sim
