#pragma once

#include "game/base/box_tree.h"
#include "game/level/objects/path.h"
#include "game/sim/box2d_values.h"
#include "game/sim/build/blueprint.h"
#include "game/sim/build/built_level.h"
#include "game/sim/sim_state.h"
#include "game/sim/simulation.h"
#include "game/sim/sweep.h"

/// The inside of a Simulation, shared by the files that each play one aspect of it.
namespace jw::inline sim {

inline constexpr int noPart = -1;

/// Anything that can change in play: a body that is not merged, a joint, an enemy, a snake or a zone.
struct Part {
    Handle handle = Handle::None;
    const Object* object = nullptr;
    b2Body* body = nullptr;
    b2Joint* joint = nullptr;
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
    std::vector<int> moving; ///< Kinematic and dynamic bodies, enemies, snakes and zones that ride, by their handles.
    std::vector<int> unsteered; ///< Kinematic and dynamic bodies that are no movers.
    std::vector<int> pushed;    ///< Bodies with a constant force or torque.
    std::vector<int> joints;
    std::vector<int> buttonMotors;
    std::vector<int> enemies; ///< Every actor that is no snake.
    std::vector<int> snakes;
    std::vector<int> riders; ///< Zones with a carrier.
    std::vector<int> triggers;
    std::vector<int> winds;
    BoxTree touchZones; ///< Fixed goals, hazards, checkpoints and pickups.
    BoxTree fieldZones; ///< Fixed ladders and winds.
    int pickups = 0;
    double deathHeight = 0;
    bool hasDynamicBodies = false;
    bool hasSpringboards = false;
    bool hearsImpacts = false;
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
};

struct World final : b2ContactListener, b2ContactFilter {
    /// `start` is the player's, in place of the level's. Without `withPlayer` it is left out. After an interrupt the
    /// world is fit only to be destroyed.
    World(const Blueprint& source, std::optional<Vec2> start, Interrupt& interrupt, bool withPlayer = true);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    void tick(const Input& input);
    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;

    const Level& level() const { return built.level(); }
    const Part& part(int index) const { return table.parts[static_cast<std::size_t>(index)]; }
    const Zone& zone(int index) const { return *part(index).object->as<Zone>(); }
    int partOf(Handle handle) const {
        return indexOf(handle) < table.partOf.size() ? table.partOf[indexOf(handle)] : noPart;
    }
    int partNamed(const std::string& id) const { return id.empty() ? noPart : partOf(level().handleOf(id)); }
    MoverState& moverState(int index) { return state.movers[static_cast<std::size_t>(part(index).mover)]; }
    const MoverState& moverState(int index) const { return state.movers[static_cast<std::size_t>(part(index).mover)]; }

    bool has(int index, Flag flag) const { return ((state.flags[wordOf(index, flag)] >> (index % 64)) & 1) != 0; }
    void set(int index, Flag flag, bool on = true) {
        if (has(index, flag) != on)
            state.flags[wordOf(index, flag)] ^= std::uint64_t{1} << (index % 64);
    }
    /// Neither it nor its carrier is gone or crumbled.
    bool present(int index) const {
        return !has(index, Flag::Gone) && !has(index, Flag::Crumbled) &&
               (part(index).carrier == noPart || present(part(index).carrier));
    }
    bool heroAlive() const { return hero.body && state.hero.deadTicks == 0; }
    Sweep heroSweep() const { return {scratch.heroBefore, state.hero.position, hero.feel.size}; }

    /// Of a body, an enemy or a snake's head.
    Pose poseOf(int index) const;
    /// Of a zone, in the world.
    Pose hitboxOf(int index) const;
    /// When in this tick a box first overlaps a zone.
    std::optional<double> meetsZone(const Sweep& box, int index) const;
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
    SimState state;
    Scratch scratch;

private:
    std::size_t wordOf(int index, Flag flag) const {
        return static_cast<std::size_t>(flag) * state.flagWords() + static_cast<std::size_t>(index / 64);
    }
};

PartTable partTableOf(const BuiltLevel& built, const CreationOrder& order, std::optional<Vec2> playerStart,
                      Interrupt& interrupt);

} // namespace jw::inline sim
