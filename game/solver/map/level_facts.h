#pragma once

#include "game/base/box_tree.h"
#include "game/solver/map/objective.h"

#include <unordered_map>
#include <unordered_set>

namespace jw::inline solver {

/// What the search needs to know of a level's objects, gathered once.
struct LevelFacts {
    /// A kinematic body, an enemy, a snake, a walker or a turret.
    struct Mover {
        Handle handle = Handle::None;
        Bounds near;        ///< Outside this it does not matter to the player.
        int period = 0;     ///< In ticks; 0 if the clock alone does not say where it is.
        bool wired = false; ///< Then it matters everywhere.
        bool hostile = false;
        bool roams = false; ///< Then `near` goes with it.
    };
    struct LooseBody {
        Handle handle = Handle::None;
        Vec2 home;
        Vec2 size;
        bool held = false; ///< By a joint.
    };
    /// A zone that does something lasting: one with wires, a key, or a pickup that gives an ability.
    struct Switch {
        Handle handle = Handle::None;
        bool toggles = false;    ///< Tripping it twice is not the same as once.
        bool needsCrate = false; ///< It works only while something other than the player stays in it.
    };
    /// A wire, as its target sees it.
    struct Feed {
        Handle sender = Handle::None;
        WireAction action = WireAction::Start;
    };
    /// A zone, or a piece of painted ground with its layer's handle.
    struct Area {
        Handle handle = Handle::None;
        Points outline;
    };
    struct Teleport {
        Handle zone = Handle::None; ///< Sets it off, perhaps through logic gates.
        Vec2 to;
    };

    /// The level must have a player and no errors.
    LevelFacts(Level played, const RouteAim& aim);

    const Zone& zone(Handle handle) const { return *level[handle].as<Zone>(); }
    /// Of a zone, as placed.
    Points hitbox(Handle zone) const;
    /// Where the player touches an object: a zone's hitbox, or just round anything else.
    Bounds hitboxBounds(Handle object) const;
    const Switch* switchOf(Handle zone) const;
    /// What spawns a group is a feed of each of its members.
    std::span<const Feed> feedsOf(Handle target) const;
    bool isSwitchable(Handle object) const;
    /// Whether it is a mover that does not run until a wire starts it.
    bool waits(Handle object) const;
    /// The player's, while it holds those from pickups.
    const Player& feel(Abilities abilities) const { return feels_[abilities.bits % feels_.size()]; }

    Level level;
    Objective objective;
    Player player;      ///< With the abilities that it arrives with.
    Abilities gainable; ///< What pickups here would add to those.
    double gravity = 0; ///< Downwards, and above 0.
    Handles ends;       ///< The goals, doors or other objects at which a route may arrive.
    Handles goals;
    Handles doors;
    Handles pickups;
    Handles checkpoints;
    std::vector<Area> hazards; ///< Those that stay where they are, and the zones that are to be avoided.
    Handles ladders;           ///< Or their layers, in the order of `ladderBounds`.
    Handles winds;
    std::vector<Bounds> ladderBounds;
    std::vector<Bounds> leverBounds;
    std::vector<Switch> switches; ///< In the order of their handles, like the next four.
    Handles switchables;          ///< What a wire or a key may take away or bring in.
    Handles waiting;              ///< See waits().
    Handles signals;              ///< Logic gates, levers, and the zones that count only while they are on.
    Handles clocks;               ///< The logic gates that count signals or time.
    std::vector<Mover> movers;
    std::vector<LooseBody> loose;
    std::vector<Teleport> teleports;
    std::unordered_set<Handle> gates; ///< Bodies and hazards that are in the way only some of the time.
    int pickupsCarried = 0;
    int pickupsNeeded = 0; ///< The most that a goal needs and can get.
    bool shotsMatter = false;
    bool shotsTrip = false; ///< A shot, or what it pushes, may trip a switch.
    bool drives = false;    ///< A button runs a motor.

private:
    void addWires(Handle sender);
    void addObject(Handle handle);
    void addMover(Handle handle);
    void addGround(Handle layer);
    void addZone(Handle handle);
    /// `crates` finds those of `loose` by their homes.
    void addSwitch(Handle handle, const BoxTree& crates);
    void addTeleports(Handle sender, Vec2 to);

    std::unordered_map<Handle, std::vector<Feed>> feeds_;
    std::array<Player, 1U << allAbilities.size()> feels_;
};

} // namespace jw::inline solver
