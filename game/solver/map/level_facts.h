#pragma once

#include "game/base/box_tree.h"
#include "game/level/level.h"

#include <unordered_map>

namespace jw::inline solver {

/// What the search needs to know of a level's objects, gathered once.
struct LevelFacts {
    /// A kinematic body, an enemy or a snake.
    struct Mover {
        Handle handle = Handle::None;
        Bounds near;        ///< Outside this it does not matter to the player.
        int period = 0;     ///< In ticks; 0 if the clock alone does not say where it is.
        bool wired = false; ///< Then it matters everywhere.
        bool hostile = false;
    };
    struct LooseBody {
        Handle handle = Handle::None;
        Vec2 home;
        double radius = 0;
        bool held = false; ///< By a joint.
    };
    /// A zone with wires.
    struct Switch {
        Handle handle = Handle::None;
        bool toggles = false;    ///< Tripping it twice is not the same as once.
        bool needsCrate = false; ///< It works only while something other than the player stays in it.
    };

    /// The level must have a player and no errors.
    explicit LevelFacts(Level played, Handles mustCollect = {});

    const Zone& zone(Handle handle) const { return *level[handle].as<Zone>(); }
    /// Of a zone, as placed.
    Points hitbox(Handle zone) const;
    Bounds hitboxBounds(Handle zone) const;
    const Switch* switchOf(Handle zone) const;

    Level level;
    Player player;
    double gravity = 0; ///< Downwards, and above 0.
    Handles goals;
    Handles pickups;
    Handles required; ///< The pickups that the route must collect whatever the goals need, in order.
    Handles checkpoints;
    /// A zone, or a piece of painted ground with its layer's handle.
    struct Area {
        Handle handle = Handle::None;
        Points outline;
    };
    std::vector<Area> hazards; ///< Those that stay where they are.
    Handles ladders;           ///< Or their layers, in the order of `ladderBounds`.
    Handles winds;
    std::vector<Bounds> ladderBounds;
    std::vector<Switch> switches; ///< In the order of their handles.
    std::vector<Mover> movers;
    std::vector<LooseBody> loose;
    /// For each body that is in the way, or does not run, until a wire acts on it: the zones with such a wire.
    std::unordered_map<Handle, Handles> gates;
    int pickupsNeeded = 0; ///< The most that a goal needs and can get.
    bool shotsMatter = false;
    bool shotsTrip = false; ///< A shot, or what it pushes, may trip a switch.
    bool drives = false;    ///< A button runs a motor.

private:
    /// `crates` finds those of `loose` by their homes.
    void addZone(Handle handle, const BoxTree& crates);
    void addMover(Handle handle);
    void addGround(Handle layer);
};

} // namespace jw::inline solver
