#include "game/sim/player/controller.h"

#include "game/sim/aspects.h"
#include "game/sim/player/ceiling.h"

#include <algorithm>
#include <utility>

namespace jw::inline sim {
namespace {

constexpr double windDrag = 4;      ///< A second. A side wind carries the player at its acceleration over this.
constexpr int dropThroughTicks = 6; ///< Long enough to sink below a one-way shape after a tap on Down.
constexpr int wallKickTicks = 10;   ///< For which a wall jump cannot be steered.
constexpr int wedgedAfterTicks = 6;

double approach(double value, double target, double most) { return value + std::clamp(target - value, -most, most); }

/// One tick of the player's will.
class Steering {
public:
    Steering(World& world, Buttons buttons)
        : world_(world), feel_(world.hero.feel), hero_(world.state.hero), buttons_(buttons),
          fields_(fieldsAtHero(world)), gravity_(-world.level().settings().gravity.y),
          feet_(hero_.position - Vec2{0, feel_.size.y / 2}),
          direction_(buttons.has(Button::Right) - buttons.has(Button::Left)),
          pressed_(buttons.has(Button::Jump) && !world.state.held.has(Button::Jump)) {}

    HeroMove steer() {
        countDown();
        rideGround();
        dash();
        holdLadder();
        run();
        const bool jumped = jump();
        HeroMove move;
        move.passesOneWays = hero_.dropTicks > 0;
        const double rise = hero_.climbing ? climb() : fly(jumped);
        move.asked = {hero_.velocity.x, rise};
        if (!jumped)
            seekGround(move);
        return move;
    }

private:
    bool standing() const { return hero_.footing.fixture != nullptr; }
    const Shape& floor() const { return *world_.built.sourceOf(hero_.footing.fixture)->shape; }
    bool onLooseGround() const { return standing() && isDynamic(*hero_.footing.fixture->GetBody()); }

    bool dashing() const { return hero_.dashTicks > 0; }
    bool holds(Ability ability) const { return world_.state.abilities.has(ability); }

    void countDown() {
        for (int* ticks : {&hero_.coyoteTicks, &hero_.bufferTicks, &hero_.sustainTicks, &hero_.dropTicks,
                           &hero_.wallTicks, &hero_.kickTicks, &hero_.restTicks})
            *ticks = std::max(*ticks - 1, 0);
        if (pressed_)
            hero_.bufferTicks = toTicks(feel_.jumpBuffer) + 1;
        if (buttons_.has(Button::Down))
            hero_.dropTicks = standing() && floor().oneWay ? dropThroughTicks : std::max(hero_.dropTicks, 1);
        if (standing() || hero_.climbing || hero_.wedgedTicks >= wedgedAfterTicks) {
            hero_.coyoteTicks = toTicks(feel_.coyoteTime) + 1;
            hero_.airJumps = 0;
            hero_.dashed = false;
        }
    }

    void setCarry(double carry) {
        hero_.velocity.x += carry - hero_.carry;
        hero_.carry = carry;
    }

    void rideGround() {
        if (!standing())
            return;
        const Vec2 ground = groundVelocity(world_, hero_.footing);
        setCarry(ground.x);
        lift_ = ground.y;
        // On loose ground it keeps its own speed, so that the two have their momentum between them.
        if (!onLooseGround())
            hero_.velocity.y = ground.y;
    }

    /// It comes out of a dash no faster than it runs.
    void endDash() {
        const double own = hero_.velocity.x - hero_.carry - hero_.drift;
        hero_.velocity.x += std::clamp(own, -feel_.runSpeed, feel_.runSpeed) - own;
        hero_.dashTicks = 0;
        hero_.restTicks = toTicks(feel_.dashRest);
    }

    void dash() {
        if (dashing() && --hero_.dashTicks == 0)
            endDash();
        const bool asked = buttons_.has(Button::Dash) && !world_.state.held.has(Button::Dash);
        if (!asked || dashing() || hero_.dashed || hero_.restTicks > 0 || !(feel_.dashes || holds(Ability::Dash)))
            return;
        if (direction_ != 0)
            hero_.facesLeft = direction_ < 0;
        if (!standing())
            hero_.carry = 0;
        hero_.dashTicks = std::max(toTicks(feel_.dashTime), 1);
        hero_.kickTicks = hero_.sustainTicks = 0;
        hero_.dashed = true;
        hero_.rising = false;
        world_.note(EventType::Dash, Handle::None, hero_.position);
    }

    void holdLadder() {
        if (!fields_.ladder || dashing()) {
            hero_.climbing = false;
            return;
        }
        const bool up = buttons_.has(Button::Up) && feet_.y < fields_.ladder->top - 0.01;
        const bool down = buttons_.has(Button::Down) && (!standing() || floor().oneWay);
        const bool leaping = hero_.rising && hero_.velocity.y > feel_.climbSpeed;
        if ((up || down) && !leaping) {
            hero_.climbing = true;
            hero_.rising = false;
            hero_.footing = {};
        }
        if (hero_.climbing)
            setCarry(fields_.ladder->velocity.x);
    }

    void run() {
        double own = hero_.velocity.x - hero_.carry - hero_.drift;
        const double push = fields_.wind.x + (standing() || hero_.climbing ? 0 : world_.level().settings().gravity.x);
        hero_.drift += (push - windDrag * hero_.drift) * secondsPerTick;
        if (push == 0 && std::abs(hero_.drift) < 0.01)
            hero_.drift = 0;

        if (direction_ != 0 && hero_.kickTicks == 0 && !dashing())
            hero_.facesLeft = direction_ < 0;
        // Pushing or braking against a steep slope would hold it there.
        const bool slides = !standing() && hero_.blockedSide != 0 && direction_ != -hero_.blockedSide;
        if (dashing()) {
            const int side = hero_.facesLeft ? -1 : 1;
            own = side == hero_.blockedSide ? 0 : side * feel_.dashSpeed;
        } else if (hero_.climbing) {
            own = direction_ * feel_.climbSpeed;
        } else if (hero_.kickTicks == 0 && !slides) {
            const double grip = standing() ? floor().grip : feel_.airControl;
            const int wanted = direction_ == hero_.blockedSide ? 0 : direction_;
            if (!standing() && wanted * hero_.carry < 0)
                own += std::exchange(hero_.carry, 0);
            own = accelerated(own, wanted, grip);
        }
        hero_.velocity.x = own + hero_.carry + hero_.drift;
    }

    double accelerated(double speed, int wanted, double grip) const {
        if (wanted == 0) {
            speed = approach(speed, 0, feel_.braking * grip * secondsPerTick) * (1 - std::min(feel_.drag * grip, 1.0));
            return std::abs(speed) < 1e-3 ? 0 : speed;
        }
        const bool slowing = speed * wanted < 0 || std::abs(speed) > feel_.runSpeed;
        const double rate = slowing ? std::max(feel_.acceleration, feel_.braking) : feel_.acceleration;
        return approach(speed, wanted * feel_.runSpeed, rate * grip * secondsPerTick);
    }

    bool jump() {
        if (hero_.bufferTicks == 0)
            return false;
        if (hero_.coyoteTicks == 0) {
            if ((feel_.wallJump || holds(Ability::WallJump)) && hero_.wallTicks > 0) {
                hero_.dashed = false;
                hero_.carry = 0;
                hero_.velocity.x = hero_.drift - hero_.wallSide * feel_.runSpeed;
                hero_.facesLeft = hero_.wallSide > 0;
                hero_.kickTicks = wallKickTicks;
            } else if (pressed_ && hero_.airJumps < feel_.airJumps + (holds(Ability::AirJump) ? 1 : 0)) {
                ++hero_.airJumps;
            } else {
                return false;
            }
        }
        if (dashing())
            endDash();
        const bool fixed = feel_.jumpSpeed > 0;
        hero_.velocity.y = (fixed ? feel_.jumpSpeed : launchSpeed(world_, feel_.jumpHeight)) + std::max(lift_, 0.0);
        hero_.sustainTicks = fixed ? toTicks(feel_.jumpSustain) : 0;
        hero_.coyoteTicks = hero_.bufferTicks = hero_.wallTicks = hero_.wedgedTicks = 0;
        hero_.rising = true;
        hero_.cut = hero_.climbing = false;
        world_.note(EventType::Jump, Handle::None, hero_.position);
        hero_.footing = {};
        return true;
    }

    /// The gravity that ends a jump at the tap height if the button is let go after its first tick.
    double gravityOfCutJump() const {
        const double speed = launchSpeed(world_, feel_.jumpHeight) - gravity_ * secondsPerTick;
        const double risen = (speed + gravity_ * secondsPerTick / 2) * secondsPerTick;
        return std::max(gravity_, speed * speed / (2 * std::max(feel_.tapHeight - risen, 1e-3)));
    }

    /// Returns the mean speed over the tick, which makes the arc an exact parabola.
    double fly(bool jumped) {
        if (dashing() && !standing())
            return hero_.velocity.y = 0;
        if (!jumped && !buttons_.has(Button::Jump)) {
            hero_.cut = true;
            hero_.sustainTicks = 0;
        }
        const double before = hero_.velocity.y;
        hero_.rising = hero_.rising && before > 0;
        if (hero_.rising && hero_.sustainTicks > 0)
            return before;
        const double gravity = before <= 0 && !standing() ? gravity_ * feel_.fallGravity : gravity_;
        double after = before + (fields_.wind.y - gravity) * secondsPerTick;
        if (hero_.rising && hero_.cut && !(feel_.jumpSpeed > 0) && after > 0)
            after = std::max(after - (gravityOfCutJump() - gravity_) * secondsPerTick, 0.0);
        after = std::clamp(after, std::min(-feel_.maxFallSpeed, lift_), std::max(before, feel_.maxFallSpeed));
        hero_.velocity.y = after;
        return (before + after) / 2;
    }

    double climb() {
        const double wanted = (buttons_.has(Button::Up) - buttons_.has(Button::Down)) * feel_.climbSpeed;
        const double room = std::max(fields_.ladder->top - feet_.y, 0.0) * ticksPerSecond;
        return hero_.velocity.y = std::min(wanted, room) + fields_.ladder->velocity.y;
    }

    GroundScan lookAhead(const HeroMove& move) const {
        const double step = world_.hero.step;
        const bool sticks = move.walkedFrom.has_value();
        const double stride = std::abs(move.asked.x - hero_.carry) * secondsPerTick;
        const double lowest = feet_.y + (sticks ? lift_ * secondsPerTick - step - stride * steepestGround
                                                : move.asked.y * secondsPerTick - 1e-4);
        const double oneWayReach = move.passesOneWays ? -1 : sticks ? step : 0.01;
        return scanGround(world_,
                          {feet_, true, move.asked.x * secondsPerTick, lowest, step, oneWayReach, move.walkedFrom});
    }

    /// Ends the stride where there is no room between the ground and a ceiling. Returns the ground there.
    Footing mindHead(HeroMove& move, Footing ground) {
        for (int tries = 0; tries < 2 && ground.fixture; ++tries) {
            const Vec2 way{move.asked.x * secondsPerTick, ground.height - feet_.y};
            const double lift = standing() ? lift_ * secondsPerTick : way.y;
            const std::optional<CeilingStop> stop = stopUnderCeiling(world_, way, lift);
            if (!stop || (tries > 0 && std::abs(stop->shift - way.x) * length(way) < 2e-4 * std::abs(way.x)))
                break;
            // A lip cannot be climbed in part, and over a bend the shorter stride may not fit either.
            const bool lip = way.y - lift > std::abs(way.x) * steepestGround;
            move.asked.x = tries == 0 && !lip ? stop->shift * ticksPerSecond : stop->speed;
            hero_.velocity.x = stop->speed;
            hero_.drift = 0;
            ground = lookAhead(move).footing;
        }
        return ground;
    }

    void seekGround(HeroMove& move) {
        const bool sticks = standing() && fields_.wind.y <= gravity_;
        if (sticks)
            move.walkedFrom = Foothold{feet_, hero_.footing.slope};
        GroundScan ahead = lookAhead(move);
        if (ahead.shiftToObstacle) {
            // It keeps its speed, and pushes with that in the next tick.
            move.asked.x = *ahead.shiftToObstacle * ticksPerSecond;
            ahead = lookAhead(move);
        }
        const Footing ground = ahead.footing;
        if (!ground.fixture)
            return;
        const Vec2 relative = move.asked - pointVelocity(*ground.fixture->GetBody(), ground.point);
        const bool climbsOff = hero_.climbing && buttons_.has(Button::Up) && feet_.y < fields_.ladder->top - 0.01;
        if (climbsOff || (!sticks && relative.y > std::max(ground.slope * relative.x, 0.0) + 1e-3))
            return;
        move.ground = mindHead(move, ground);
        if (!move.ground.fixture)
            return;
        // On loose ground it falls for the whole tick, and the strut turns that into weight.
        move.asked.y = isDynamic(*move.ground.fixture->GetBody()) ? hero_.velocity.y
                                                                  : (move.ground.height - feet_.y) * ticksPerSecond;
    }

    World& world_;
    const Player& feel_;
    HeroState& hero_;
    const Buttons buttons_;
    const Fields fields_;
    const double gravity_; ///< Downwards.
    const Vec2 feet_;
    const int direction_;
    const bool pressed_;
    double lift_ = 0; ///< The ground's upward speed.
};

} // namespace

HeroMove steerHero(World& world, Buttons buttons) {
    HeroMove move = Steering(world, buttons).steer();
    beginHeroMove(world, move);
    return move;
}

double launchSpeed(const World& world, double height) {
    constexpr double leastGravity = 0.1; // So that a jump still leaves the ground where nothing weighs.
    return std::sqrt(2 * std::max(-world.level().settings().gravity.y, leastGravity) * height);
}

Vec2 groundVelocity(const World& world, const Footing& footing) {
    const b2Body& body = *footing.fixture->GetBody();
    const Vec2 velocity =
        pointVelocity(body, footing.point) + Vec2{world.built.sourceOf(footing.fixture)->shape->conveyor, 0};
    // A light, loose thing that tumbles out from under the feet has not the momentum to take the player with it.
    constexpr float tumbling = 0.5F; // Radians a second.
    const bool slipsOut = isDynamic(body) && !body.GetJointList() && body.GetMass() < world.hero.feel.mass &&
                          std::abs(body.GetAngularVelocity()) > tumbling;
    return slipsOut ? Vec2{world.state.hero.carry, velocity.y} : velocity;
}

void throwHero(World& world, double height) {
    HeroState& hero = world.state.hero;
    hero.velocity.y = launchSpeed(world, height);
    hero.footing = {};
    hero.coyoteTicks = hero.sustainTicks = hero.airJumps = 0;
    hero.rising = hero.climbing = hero.dashed = false;
    if (std::exchange(hero.dashTicks, 0) > 0)
        hero.velocity.x = std::clamp(hero.velocity.x, -world.hero.feel.runSpeed, world.hero.feel.runSpeed);
}

} // namespace jw::inline sim
