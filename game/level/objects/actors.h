#pragma once

#include "game/level/objects/body.h"

namespace jw::inline level {

struct Player {
    Vec2 size{0.6, 0.8};
    double runSpeed = 5;
    double jumpHeight = 2.2;
    double tapHeight = 1.2;
    double coyoteTime = 0.1;
    double jumpBuffer = 0.1;
    double acceleration = 60;
    double braking = 60;
    double drag = 0;       ///< The share of its speed that it loses each tick without input, on top of braking.
    double airControl = 1; ///< The share of acceleration and braking that works in the air.
    double maxFallSpeed = 25;
    double fallGravity = 1; ///< Times the level's gravity, on the way down.
    double jumpSpeed = 0;   ///< Above 0, every jump starts at this speed, and the two heights are not used.
    double jumpSustain = 0; ///< For how long holding the button keeps up `jumpSpeed`.
    double mass = 2;
    double climbSpeed = 3;
    double shotSpeed = 14;
    double shotMass = 0.2;
    double dashSpeed = 14;
    double dashTime = 0.2;
    double dashRest = 0.4;  ///< From the end of one dash until the next can begin.
    double mercyTime = 1.5; ///< For how long nothing hurts it after it has lost a hit point.
    int hitPoints = 1;
    int airJumps = 0;
    bool dashes = false;
    bool wallJump = false;
    bool shoots = true;
    bool facesLeft = false;

    static void describe(ObjectRows& table);
    bool operator==(const Player&) const = default;
};

/// Patrols a path and kills on touch.
struct Enemy {
    Vec2 size{0.8, 0.6};
    Path path;
    bool stompable = true;
    bool shootable = true;

    static void describe(ObjectRows& table);
    bool operator==(const Enemy&) const = default;
};

/// A head on a path, or chasing the player at the path's speed, whose segments follow its trail. Kills on touch.
struct Snake {
    Path path;
    int segments = 8;
    double spacing = 0.4;
    double radius = 0.25;
    bool chases = false;

    static void describe(ObjectRows& table);
    bool operator==(const Snake&) const = default;
};

/// Walks along the ground, falls, turns at walls and kills on touch.
struct Walker {
    Vec2 size{0.8, 0.6};
    double speed = 1.5;
    bool facesLeft = false;
    bool turnsAtLedges = true;
    bool stompable = true;
    bool shootable = true;

    static void describe(ObjectRows& table);
    bool operator==(const Walker&) const = default;
};

/// Fires the way that it is turned, which is to the right at an angle of 0. Its shots kill.
struct Turret {
    Vec2 size{0.8, 0.8};
    double interval = 2;
    double phase = 0; ///< The share of an interval that has passed at tick 0.
    double shotSpeed = 6;
    double range = 12;
    bool aims = false;   ///< At the player, while that is within its range.
    bool paused = false; ///< Waits for a wire to start it.
    bool shootable = false;

    static void describe(ObjectRows& table);
    bool operator==(const Turret&) const = default;
};

} // namespace jw::inline level
