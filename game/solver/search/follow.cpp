#include "game/solver/search/follow.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// A stretch of ground to land on, and where on it to aim.
struct Landing {
    Vec2 feet; ///< Its nearest point.
    double aim = 0;
    Vec2 velocity{};
    double slack = 0.2;
};

class Follower {
public:
    Follower(Pilot& pilot, const SpotMap& map, const DistanceField& field, JumpStyle style)
        : pilot_(pilot), map_(map), field_(field), style_(style), player_(pilot.feel()),
          jumps_(map.jumps(pilot.abilities())) {}

    void play(const Leg& leg) {
        target_ = leg.touch == Handle::None ? field_.target : pilot_.facts().hitboxBounds(leg.touch);
        if (leg.from >= 0 && !approach(leg))
            return;
        if (leg.to >= 0)
            leap(leg);
        else if (leg.ends)
            touchTarget(leg.touch != Handle::None && isZoneOf(&pilot_.facts().level[leg.touch], ZoneType::Lever));
    }

private:
    /// Where a spot is now, and how fast it goes.
    std::pair<Vec2, Vec2> whereIs(const Spot& spot) const {
        const std::optional<BodyMotion> motion =
            spot.kind == SpotKind::Ride ? pilot_.simulation().motion(spot.body) : std::nullopt;
        if (!motion)
            return {spot.feet, {}};
        return {spot.feet - spot.offset + motion->pose.position - pilot_.facts().level[spot.body].position,
                motion->velocity};
    }

    Landing landingAt(int index) const {
        const Spot& spot = map_[index];
        const auto [feet, velocity] = whereIs(spot);
        if (spot.kind == SpotKind::Ride) {
            const double near = std::clamp(pilot_.feet().x, feet.x - spot.halfWidth, feet.x + spot.halfWidth);
            return {{near, feet.y},
                    std::clamp(feet.x, near - 1.5, near + 1.5),
                    velocity,
                    std::clamp(spot.halfWidth - 0.2, 0.2, 1.0)};
        }
        if (spot.kind == SpotKind::Wall)
            return {feet, feet.x + std::copysign(1.0, feet.x - takeOff_.x)};
        if (!spot.stands())
            return {feet, feet.x};
        // As far along the way as the surface allows, so that a run goes on unbroken.
        const Bounds& extent = map_.extent(spot.surface);
        const double margin = std::min(0.45, extent.size().x / 2);
        double aim = feet.x;
        const double onward = feet.x - takeOff_.x;
        for (const Link* link = field_[index].next; link && link->kind == LinkKind::Walk;
             link = field_[link->to].next) {
            const double x = map_[link->to].feet.x;
            if ((x - aim) * onward < 0 || std::abs(x - feet.x) > 5)
                break;
            aim = x;
        }
        return {feet, std::clamp(aim, extent.min.x + margin, std::max(extent.max.x - margin, extent.min.x + margin))};
    }

    /// Whether a jump from here, now, has room to spare.
    bool withinReach(int target) const {
        const Landing landing = landingAt(target);
        const Vec2 feet = pilot_.feet();
        const double seconds = jumps_.ticks(landing.feet.y - feet.y) * secondsPerTick;
        const double side = landing.feet.x < feet.x ? -1 : 1;
        const double carried = std::min(pilot_.hero().carry * side, 0.0) * seconds;
        return std::ranges::all_of(std::array{0.0, seconds}, [&](double later) {
            const Vec2 off = landing.feet + landing.velocity * later - feet;
            const double most = jumps_.carry(off.y + 0.35).value_or(-1) + carried;
            return off.x * side <= 0.7 * most && off.y > std::min(map_[target].feet.y - takeOff_.y, 0.0) - 1.5 &&
                   map_.clearance(feet, {landing.feet.x + side * 0.2, feet.y + off.y}, jumps_.height());
        });
    }

    bool atStation(int index) const { return distance(whereIs(map_[index]).first, map_[index].feet) < 0.12; }

    /// Gets to the end of the walk, climb or ride, and waits there for any mover. False if the move ends before that.
    bool approach(const Leg& leg) {
        const Spot& from = map_[leg.from];
        takeOff_ = from.feet;
        if (from.kind == SpotKind::Ladder)
            return climbTo(from.feet.y);
        const bool waits = from.kind == SpotKind::Ride || (leg.to >= 0 && map_[leg.to].kind == SpotKind::Ride);
        const double beyond = leg.to >= 0 ? map_[leg.to].feet.x : leg.ends ? target_.centre().x : from.feet.x;
        const double leaning = std::clamp(beyond - from.feet.x, -1.0, 1.0);
        const double side = std::abs(leaning) < 0.2 ? 0 : std::copysign(1.0, leaning);
        double best = Bounds::infinity;
        int stuck = 0;
        for (int tick = 1; tick < 1500; ++tick) {
            const auto [feet, velocity] = whereIs(from);
            const double room = std::max(from.halfWidth - 0.25, 0.0);
            const double x =
                feet.x + std::clamp(beyond - from.feet.x, -room, room) - (waits && room == 0 ? 0.15 * side : 0);
            const double left = x - pilot_.feet().x;
            const double speed = pilot_.now().velocity.x - velocity.x;
            const bool there = std::abs(left) <= std::max(std::abs(speed) * secondsPerTick, waits ? 0.3 : 0.06);
            if (leg.to >= 0 && speed != 0 && std::floor(left / (speed * secondsPerTick)) == JumpTightness::most + 1)
                pilot_.expectJump();
            if (waits && leg.to >= 0 && std::abs(left) < 0.6 && withinReach(leg.to))
                return true;
            // One that has passed the take-off, and faces the jump, need not go back.
            const bool past = !waits && leg.to >= 0 && left * side < 0 && std::abs(left) < 0.6;
            if ((there || past) && atStation(leg.from) && (leg.to < 0 || atStation(leg.to)))
                return true;

            const bool halts = waits || (leg.to >= 0 && left * side <= 0);
            if (!waits && halts && std::abs(left) < 0.21 && std::abs(speed) < 0.5)
                return true;
            if (!pilot_.step(halts ? pilot_.steer(x, velocity.x) : towards(left)))
                return false;
            if (!pilot_.supported()) {
                pilot_.stopAtEdge();
                if (!pilot_.saw(EventType::Spring))
                    pilot_.fly([&](int) { return pilot_.steer(x); });
                return false;
            }
            if (tick % (there ? 20 : 10) == 0)
                pilot_.stop();
            const bool gains = std::abs(left) < best - 0.004;
            best = gains ? std::abs(left) : best;
            const bool stands = velocity == Vec2{} && (leg.to < 0 || whereIs(map_[leg.to]).second == Vec2{});
            stuck = gains || (there && !stands) ? 0 : stuck + 1;
            if (stuck > (there ? 200 : 15))
                return false;
        }
        return false;
    }

    bool climbTo(double y) {
        const double side = y < pilot_.feet().y ? -1 : 1;
        for (int tick = 1; (y - pilot_.feet().y) * side > 0.03 && tick < 900; ++tick) {
            const double before = pilot_.feet().y;
            if (!pilot_.step(side < 0 ? Button::Down : Button::Up))
                return false;
            if (!pilot_.now().climbing || pilot_.feet().y == before)
                return pilot_.supported();
            if (tick % 20 == 0)
                pilot_.stop();
        }
        return true;
    }

    /// An updraught is flown through, not landed on: the next spot of the way that the player has yet to rise to.
    int pastWind(int spot) const {
        const auto isPassed = [&] {
            const Vec2 off = map_[spot].feet - pilot_.feet();
            return map_[spot].kind == SpotKind::Wind && std::abs(off.x) < 1 && off.y < 0;
        };
        while (isPassed() && field_[spot].next)
            spot = field_[spot].next->to;
        return spot;
    }

    void leap(const Leg& leg) {
        int to = leg.to;
        takeOff_ = pilot_.feet();
        pilot_.stop();
        const auto steering = [&] {
            to = pastWind(to);
            const Landing landing = landingAt(to);
            const double near = std::abs(landing.feet.x - pilot_.feet().x) - player_.size.x / 2 - 0.15;
            if (style_ == JumpStyle::Wary && pilot_.feet().y < landing.feet.y && near < std::abs(pilot_.coast()) + 0.1)
                return Buttons{};
            const bool grabs = map_[to].kind == SpotKind::Ladder && near < 0;
            return pilot_.steer(landing.aim, landing.velocity.x, landing.slack) |
                   (grabs ? Buttons(Button::Up) : Buttons{});
        };
        const Vec2 off = landingAt(leg.to).feet - takeOff_;
        if (pilot_.supported() && style_ != JumpStyle::Wary && stepsOver(leg, off, steering)) {
            pilot_.fly([&](int) { return steering(); });
            return;
        }

        const bool kicks = player_.wallJump && pilot_.hero().wallTicks > 0;
        if ((pilot_.supported() || kicks) && !pilot_.press(Button::Jump, steering()))
            return;
        pilot_.fly([&](int tick) {
            const Vec2 left = landingAt(to).feet - pilot_.feet();
            const bool held = pilot_.simulation().state().held.has(Button::Jump);
            const bool rises = pilot_.now().velocity.y > 0;
            const bool needsMore = !rises && left.y > -0.4 && (left.y > 0 || std::abs(left.x) > 0.8) &&
                                   pilot_.hero().airJumps < player_.airJumps;
            const bool holds = needsMore ? !held : held && rises && (style_ != JumpStyle::Tapped || tick < 1);
            return (holds ? steering() | Button::Jump : steering()) | (needsMore ? Buttons{} : dashFor(left));
        });
    }

    /// Once in a flight that would fall short of that offset: as soon as it will then get there, or else at the last.
    Buttons dashFor(Vec2 left) const {
        const double fall = -pilot_.now().velocity.y;
        if (!player_.dashes || pilot_.hero().dashed || fall < 0 || pilot_.hero().airJumps < player_.airJumps)
            return {};
        const double gravity = pilot_.facts().gravity * player_.fallGravity;
        const auto glide = [&](double speed) {
            return (std::sqrt(speed * speed + 2 * gravity * std::max(-left.y, 0.0)) - speed) / gravity *
                   player_.runSpeed;
        };
        const double across = std::abs(left.x);
        const bool now = across > glide(fall) + player_.size.x / 2 &&
                         (across < player_.dashSpeed * player_.dashTime + glide(0) - 0.5 || left.y > -0.3);
        return now && !pilot_.simulation().state().held.has(Button::Dash) ? Buttons(Button::Dash) : Buttons{};
    }

    /// Where no jump is needed, walks off the edge, drops through the floor or takes hold of the ladder.
    bool stepsOver(const Leg& leg, Vec2 off, const std::function<Buttons()>& steering) {
        const Spot& target = map_[leg.to];
        if (target.kind == SpotKind::Ladder && off.y < 0.3 && std::abs(off.x) < 1.5) {
            const Link* onward = field_[leg.to].next;
            const Button way = onward && map_[onward->to].feet.y < target.feet.y ? Button::Down : Button::Up;
            for (int tick = 0; tick < 30 && !pilot_.now().climbing; ++tick)
                pilot_.step(pilot_.steer(target.feet.x) | way);
            return true;
        }
        const double fall = std::sqrt(2 * std::max(-off.y, 0.0) / pilot_.facts().gravity);
        if (off.y > -0.15 || std::abs(off.x) > 0.6 * fall * player_.runSpeed + player_.size.x / 2)
            return false;
        const bool through = leg.from >= 0 && map_[leg.from].oneWay;
        for (int tick = 0; tick < 25 && pilot_.supported(); ++tick)
            if (!pilot_.step(through ? steering() | Button::Down : towards(off.x)))
                break;
        return true;
    }

    void touchTarget(bool pulls) {
        const Bounds& target = target_;
        const auto isThere = [&] { return bodyAt(pilot_.facts(), pilot_.feet()).meets(target); };
        const double x = target.centre().x;
        pilot_.stop();
        takeOff_ = pilot_.feet();
        if (target.min.y < takeOff_.y + player_.size.y && std::abs(x - takeOff_.x) < 1) {
            for (int tick = 0;
                 tick < 10 && !(pulls && isThere()) && pilot_.supported() && pilot_.step(pilot_.steer(x));)
                ++tick;
            if (pulls && pilot_.press(Button::Up))
                pilot_.step({});
            return;
        }
        if (!pilot_.press(Button::Jump, pilot_.steer(x)))
            return;
        bool touched = false;
        pilot_.fly([&](int) {
            if (!touched && isThere()) {
                touched = true;
                if (pulls)
                    return Button::Up | Button::Jump;
            }
            const bool held = pilot_.simulation().state().held.has(Button::Jump);
            const bool rises = pilot_.now().velocity.y > 0;
            const bool needsMore = !touched && !rises && pilot_.hero().airJumps < player_.airJumps;
            // What follows is left to the style: on, back or straight down.
            const Buttons way = !touched                      ? pilot_.steer(x)
                                : style_ == JumpStyle::Held   ? towards(std::trunc(x - takeOff_.x))
                                : style_ == JumpStyle::Tapped ? Buttons{}
                                                              : pilot_.steer(takeOff_.x);
            const Buttons dash = touched ? Buttons{} : dashFor({x - pilot_.feet().x, target.min.y - pilot_.feet().y});
            return ((needsMore ? !held : held && rises) ? way | Button::Jump : way) | dash;
        });
    }

    Pilot& pilot_;
    const SpotMap& map_;
    const DistanceField& field_;
    JumpStyle style_;
    const Player& player_;
    const Jumps& jumps_;
    Bounds target_;
    Vec2 takeOff_;
};

} // namespace

Leg nextLeg(const SpotMap& map, const Estimate& estimate, double longestWalk) {
    if (!estimate.onSpot)
        return {.to = estimate.spot};
    Leg leg{estimate.spot};
    double walked = 0;
    for (const Link* link = (*estimate.field)[leg.from].next; link; link = (*estimate.field)[leg.from].next) {
        if (link->kind == LinkKind::Jump)
            return {leg.from, link->to};
        if (link->kind == LinkKind::Teleport)
            return {.from = leg.from, .ends = true, .touch = link->gate};
        walked += link->kind == LinkKind::Walk ? distance(map[link->from].feet, map[link->to].feet) : 0;
        if (walked > longestWalk)
            return leg;
        leg.from = link->to;
    }
    leg.ends = true;
    leg.touch = estimate.field->destination.object;
    return leg;
}

void followHeuristic(Pilot& pilot, const SpotMap& map, const Estimate& estimate, JumpStyle style) {
    Follower(pilot, map, *estimate.field, style).play(nextLeg(map, estimate, 10));
}

int heuristicDirection(const SpotMap& map, const Estimate& estimate, Vec2 feet) {
    if (!estimate.field)
        return 1;
    for (int spot = estimate.spot, steps = 0; spot >= 0 && steps < 12; ++steps) {
        if (const double off = map[spot].feet.x - feet.x; std::abs(off) > 0.7)
            return off < 0 ? -1 : 1;
        const Link* link = (*estimate.field)[spot].next;
        spot = link && link->kind != LinkKind::Teleport ? link->to : -1;
    }
    return estimate.field->target.centre().x < feet.x ? -1 : 1;
}

} // namespace jw::inline solver
