#include "game/solver/search/push.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

class Pusher {
public:
    Pusher(Pilot& pilot, std::span<const Crate> crates) : pilot_(pilot), crates_(crates) {}

    /// The nearest crate that a walk to `x` would run into, with those on it. `rise` is room over the head.
    std::optional<Bounds> inTheWay(double x, double rise = 0) const {
        const Bounds body = bodyAt(pilot_.facts(), pilot_.feet());
        const double side = x < pilot_.feet().x ? -1 : 1;
        std::optional<Bounds> nearest;
        for (const Crate& crate : crates_) {
            const double ahead = (crate.box.centre().x - pilot_.feet().x) * side;
            if (crate.box.max.y > body.min.y + (rise > 0 ? 0 : 0.15) && crate.box.min.y < body.max.y + rise &&
                ahead > 0 && ahead < std::abs(x - pilot_.feet().x) + 0.01 &&
                (!nearest || ahead < (nearest->centre().x - pilot_.feet().x) * side))
                nearest = crate.box;
        }
        for (const Crate& crate : crates_)
            if (nearest && crate.box.meets(Bounds{nearest->min + Vec2{0.1, 0}, nearest->max + Vec2{-0.1, 0.2}}))
                nearest->add(crate.box);
        return nearest;
    }

    /// Comes to rest at `x` without moving any crate. False if it does not get there.
    bool goTo(double x) {
        for (int tick = 0, stuck = 0; tick < 900 && stuck < 15; ++tick) {
            if (std::abs(x - pilot_.feet().x) < 0.12 && std::abs(pilot_.now().velocity.x) < 1)
                return true;
            const std::optional<Bounds> crate = inTheWay(x);
            const bool hops = crate && gapTo(*crate) < std::abs(pilot_.coast()) + 0.9;
            // Not so far that it would come down anywhere but behind that crate.
            const double next = crate ? std::clamp(x, crate->min.x - 1.5, crate->max.x + 1.5) : x;
            if (!(hops ? pilot_.press(Button::Jump) : pilot_.step(pilot_.steer(x, 0, 0.1))))
                return false;
            flyTo(next);
            stuck = hops ? stuck + 4 : std::abs(pilot_.now().velocity.x) < 0.05 ? stuck + 1 : stuck;
        }
        return false;
    }

    /// Steers only where that scrapes no crate.
    void flyTo(double x) {
        pilot_.fly([&](int) {
            const bool holds = pilot_.simulation().state().held.has(Button::Jump) && pilot_.now().velocity.y > 0;
            const std::optional<Bounds> crate = inTheWay(x + std::copysign(0.8, x - pilot_.feet().x), 0.3);
            const bool scrapes = crate && gapTo(*crate) < std::abs(pilot_.coast()) + 0.12;
            return (holds ? Buttons(Button::Jump) : Buttons{}) | (scrapes ? Buttons{} : pilot_.steer(x, 0, 0.1));
        });
    }

    bool isNearCrate(Vec2 feet) const {
        return std::ranges::any_of(crates_, [&](const Crate& crate) { return distanceToBox(crate.box, feet) < 2; });
    }

    /// Lets go where the crate will slide the rest of the way.
    void push(const Shove& shove, double toX, bool gently) {
        const double side = toX < shove.pile.box.centre().x ? -1 : 1;
        const double braking = 0.6 * pilot_.facts().gravity;
        double limit = shove.loaded ? 1 : Bounds::infinity;
        for (int tick = 1, stuck = 0; tick < 1200 && stuck < 30; ++tick) {
            const BodyMotion crate = motionOf(shove.pile.handle);
            const double speed = std::max(crate.velocity.x * side, 0.0);
            if ((toX - crate.pose.position.x) * side <= speed * speed / (2 * braking) + 0.03 ||
                crate.pose.position.y < pilot_.feet().y)
                break;
            limit += speed > 0.05 ? 0.5 * braking * secondsPerTick : 0;
            const bool presses = pilot_.now().velocity.x * side < std::min(limit, gently ? 1.5 : Bounds::infinity);
            if (!pilot_.step(presses ? towards(side) : Buttons{}) || !pilot_.supported())
                break;
            stuck = speed > 0.05 ? 0 : stuck + 1;
            if (tick % 30 == 0)
                pilot_.stop();
        }
        const auto moves = [this](const Crate& crate) { return length(motionOf(crate.handle).velocity) > 0.1; };
        for (int tick = 0;
             tick < 90 && (!pilot_.supported() || std::ranges::any_of(crates_, moves)) && pilot_.step({});)
            ++tick;
    }

private:
    BodyMotion motionOf(Handle crate) const { return pilot_.simulation().motion(crate).value_or(BodyMotion{}); }

    double gapTo(const Bounds& box) const {
        return std::abs(box.centre().x - pilot_.feet().x) - (box.size().x + pilot_.feel().size.x) / 2;
    }

    Pilot& pilot_;
    std::span<const Crate> crates_;
};

} // namespace

void playShove(Pilot& pilot, const SpotMap& map, const Estimate& estimate, std::span<const Crate> crates, bool gently) {
    const Shove& shove = *estimate.shove;
    Pusher pusher(pilot, crates);
    const Leg leg = nextLeg(map, estimate, Bounds::infinity);
    const bool stepsDown = !estimate.onSpot && map[estimate.spot].surface == map[shove.spot].surface &&
                           map[estimate.spot].feet.y < pilot.feet().y;
    if (stepsDown || (leg.ends && leg.from == shove.spot)) {
        if (pusher.goTo(shove.standX) && shove.toX)
            pusher.push(shove, *shove.toX, gently);
    } else if (leg.from >= 0 && pusher.inTheWay(map[leg.from].feet.x)) {
        pusher.goTo(map[leg.from].feet.x);
    } else if (!gently && leg.to >= 0 && map[leg.to].stands() && pusher.isNearCrate(map[leg.to].feet)) {
        const bool onItsSurface = map[leg.to].surface == map[shove.spot].surface;
        const double x = map[leg.to].feet.x;
        if ((leg.from < 0 || pusher.goTo(map[leg.from].feet.x)) && pilot.press(Button::Jump))
            pusher.flyTo(onItsSurface && std::abs(shove.standX - x) < 3 ? shove.standX : x);
    } else {
        followHeuristic(pilot, map, estimate, gently ? JumpStyle::Wary : JumpStyle::Held);
    }
}

} // namespace jw::inline solver
