#include "game/level/properties/path_rows.h"

namespace jw::inline level {

using namespace rows;

namespace {

template <class Foe> void addDefeatRows(ObjectRows& table) {
    if constexpr (requires { &Foe::stompable; })
        table.row<&Foe::stompable>("stompable", JW_TEXT("Can be stomped"), JW_TEXT("Landing on it defeats it."));
    table.row<&Foe::shootable>("shootable", JW_TEXT("Can be shot"), JW_TEXT("A shot defeats it."));
}

} // namespace

void Player::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Player::size>(table, {0.1, 20});
    table.section(JW_TEXT("Running"));
    table.row<&Player::runSpeed>("run-speed", JW_TEXT("Top speed"), JW_TEXT("How fast the player runs."))
        .in(Unit::MetresPerSecond, {0, 100});
    table.row<&Player::acceleration>("acceleration", JW_TEXT("Acceleration"), JW_TEXT("How quickly it gains speed."))
        .in(Unit::MetresPerSecondSquared, {0, 10'000});
    table.row<&Player::braking>("braking", JW_TEXT("Braking"), JW_TEXT("How quickly it stops without input."))
        .in(Unit::MetresPerSecondSquared, {0, 10'000});
    table
        .row<&Player::drag>("drag", JW_TEXT("Drag"),
                            JW_TEXT("The share of its speed that it loses each tick without input, on top of braking."))
        .in(Unit::None, share);
    table
        .row<&Player::airControl>("air-control", JW_TEXT("Air control"),
                                  JW_TEXT("The share of acceleration and braking that works in the air."))
        .in(Unit::None, share);
    table.row<&Player::climbSpeed>("climb-speed", JW_TEXT("Climbing speed"), JW_TEXT("On ladders."))
        .in(Unit::MetresPerSecond, {0, 100});
    table.section(JW_TEXT("Jumping"));
    table.row<&Player::jumpHeight>("jump-height", JW_TEXT("Jump height"), JW_TEXT("With the button held."))
        .in(Unit::Metres, {0, 100});
    table.row<&Player::tapHeight>("tap-height", JW_TEXT("Tap height"), JW_TEXT("With the button only tapped."))
        .in(Unit::Metres, {0, 100});
    table
        .row<&Player::coyoteTime>("coyote-time", JW_TEXT("Coyote time"),
                                  JW_TEXT("How long after leaving a ledge a jump still works."))
        .in(Unit::Seconds, {0, 5});
    table
        .row<&Player::jumpBuffer>("jump-buffer", JW_TEXT("Jump buffer"),
                                  JW_TEXT("How long before landing a press still counts."))
        .in(Unit::Seconds, {0, 5});
    table
        .row<&Player::jumpSpeed>("jump-speed", JW_TEXT("Fixed jump speed"),
                                 JW_TEXT("Above 0, every jump starts at this speed, and the two heights are not used."))
        .in(Unit::MetresPerSecond, {0, 100});
    table
        .row<&Player::jumpSustain>("jump-sustain", JW_TEXT("Jump sustain"),
                                   JW_TEXT("For how long holding the button keeps up the fixed jump speed."))
        .in(Unit::Seconds, {0, 5});
    table
        .row<&Player::fallGravity>("fall-gravity", JW_TEXT("Fall gravity"),
                                   JW_TEXT("Times the level's gravity, on the way down."))
        .in(Unit::None, {0.05, 20});
    table.row<&Player::maxFallSpeed>("max-fall-speed", JW_TEXT("Terminal speed"), JW_TEXT("The fastest that it falls."))
        .in(Unit::MetresPerSecond, {0.1, 120});
    table
        .row<&Player::airJumps>("air-jumps", JW_TEXT("Air jumps"),
                                JW_TEXT("How many more jumps it has before it lands."))
        .in(Unit::None, {0, 100});
    table.row<&Player::wallJump>("wall-jump", JW_TEXT("Wall jump"), JW_TEXT("It can jump off walls."));
    table.section(JW_TEXT("Dashing"));
    const std::size_t released = table.rows().size();
    table.row<&Player::dashes>("dashes", JW_TEXT("Can dash"),
                               JW_TEXT("From the start. A pickup can give the dash too."));
    table.row<&Player::dashSpeed>("dash-speed", JW_TEXT("Dash speed"), JW_TEXT("It flies level at this speed."))
        .in(Unit::MetresPerSecond, {0.1, 100});
    table.row<&Player::dashTime>("dash-time", JW_TEXT("Dash time"), JW_TEXT("How long a dash lasts."))
        .in(Unit::Seconds, {0.02, 5});
    table
        .row<&Player::dashRest>("dash-rest", JW_TEXT("Dash rest"),
                                JW_TEXT("From the end of one dash until the next can begin."))
        .in(Unit::Seconds, {0, 60});
    table.section(JW_TEXT("Health"));
    table
        .row<&Player::hitPoints>("hit-points", JW_TEXT("Hit points"),
                                 JW_TEXT("How many touches of a hazard or an enemy it takes to kill it."))
        .in(Unit::None, {1, 20});
    table
        .row<&Player::mercyTime>("mercy-time", JW_TEXT("Mercy time"),
                                 JW_TEXT("For how long nothing hurts it after it has lost a hit point."))
        .in(Unit::Seconds, {0.05, 60})
        .when([](const Object& object) { return object.as<Player>()->hitPoints > 1; });
    table.allSince(released, 2);
    table.section(JW_TEXT("Body"));
    table
        .row<&Player::mass>("mass", JW_TEXT("Mass"),
                            JW_TEXT("What it weighs on see-saws and lifts, and so what it can push."))
        .in(Unit::Kilograms, {0.01, 10'000});
    table.row<&Player::facesLeft>("faces-left", JW_TEXT("Faces left"), JW_TEXT("At the start."));
    table.section(JW_TEXT("Shooting"));
    table.row<&Player::shoots>("shoots", JW_TEXT("Can shoot"), JW_TEXT("The fire button shoots."));
    table.row<&Player::shotSpeed>("shot-speed", JW_TEXT("Shot speed"), JW_TEXT("How fast a shot flies."))
        .in(Unit::MetresPerSecond, {0.1, 120});
    table.row<&Player::shotMass>("shot-mass", JW_TEXT("Shot mass"), JW_TEXT("A heavier shot pushes harder."))
        .in(Unit::Kilograms, {0, 1000});
}

void Enemy::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Enemy::size>(table, {0.1, 100});
    addPathRows<&Enemy::path>(table);
    table.section(JW_TEXT("Enemy"));
    addDefeatRows<Enemy>(table);
}

void Snake::describe(ObjectRows& table) {
    table.section(JW_TEXT("Snake"));
    table.row<&Snake::segments>("segments", JW_TEXT("Segments"), JW_TEXT("How many follow the head."))
        .in(Unit::None, {0, 500});
    table.row<&Snake::spacing>("spacing", JW_TEXT("Spacing"), JW_TEXT("Between segments, along the head's trail."))
        .in(Unit::Metres, {0.05, 10});
    table.row<&Snake::radius>("radius", JW_TEXT("Radius"), JW_TEXT("Of the head and each segment."))
        .in(Unit::Metres, {0.05, 10});
    table.row<&Snake::chases>("chases", JW_TEXT("Chases the player"),
                              JW_TEXT("It heads for the player at its speed, instead of following its path."));
    addPathRows<&Snake::path>(table);
}

void Walker::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Walker::size>(table, {0.1, 100});
    table.section(JW_TEXT("Walker"));
    table.row<&Walker::speed>("speed", JW_TEXT("Speed"), JW_TEXT("How fast it walks."))
        .in(Unit::MetresPerSecond, {0, 50});
    table.row<&Walker::facesLeft>("faces-left", JW_TEXT("Faces left"), JW_TEXT("At the start."));
    table.row<&Walker::turnsAtLedges>("turns-at-ledges", JW_TEXT("Turns at ledges"),
                                      JW_TEXT("Otherwise it walks off them."));
    addDefeatRows<Walker>(table);
}

void Turret::describe(ObjectRows& table) {
    table.section(JW_TEXT("Size"));
    addSizeRows<&Turret::size>(table, {0.1, 100});
    table.section(JW_TEXT("Turret"));
    table.row<&Turret::interval>("interval", JW_TEXT("Fires every"), JW_TEXT("From one shot to the next."))
        .in(Unit::Seconds, {0.1, 3600});
    table
        .row<&Turret::phase>("phase", JW_TEXT("Phase"), JW_TEXT("The share of that time that has passed at the start."))
        .in(Unit::None, share);
    table.row<&Turret::shotSpeed>("shot-speed", JW_TEXT("Shot speed"), JW_TEXT("How fast a shot flies."))
        .in(Unit::MetresPerSecond, {0.5, 120});
    table.row<&Turret::range>("range", JW_TEXT("Range"), JW_TEXT("How far a shot flies.")).in(Unit::Metres, {0.5, 100});
    table.row<&Turret::aims>("aims", JW_TEXT("Aims at the player"),
                             JW_TEXT("It fires only while the player is within its range."));
    table.row<&Turret::paused>("paused", JW_TEXT("Starts paused"), JW_TEXT("It waits for a wire to start it."));
    addDefeatRows<Turret>(table);
}

} // namespace jw::inline level
