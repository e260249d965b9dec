#include "game/sim/player/ground.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

b2Transform transformAfterTick(const b2Body& body) {
    b2Transform next = body.GetTransform();
    if (body.GetAngularVelocity() == 0) {
        next.p += tickSeconds * body.GetLinearVelocity();
        return next;
    }
    next.q.Set(body.GetAngle() + tickSeconds * body.GetAngularVelocity());
    next.p = body.GetWorldCenter() + tickSeconds * body.GetLinearVelocity() - b2Mul(next.q, body.GetLocalCenter());
    return next;
}

/// The stretch of one face that lies under the foot.
struct Tread {
    double left;
    double right;
    double top;   ///< Its greatest height.
    double slope; ///< Of the face.
    bool climbs;  ///< The foot's own end rests on it, so that moving changes the height.
    Vec2 nearest; ///< To the middle of the foot.
    Vec2 leftEnd; ///< Of the whole face.
    Vec2 rightEnd;
};

/// The highest lip of that body that the player steps onto. The end of a hinged plank rises as the plank tips, so it
/// gets more. The half millimetre keeps the limit off the round numbers that levels are built on.
double highestLip(const Hero& hero, const b2Body& body) {
    bool hinged = false;
    for (const b2JointEdge* edge = isDynamic(body) ? body.GetJointList() : nullptr; edge; edge = edge->next)
        hinged = hinged || edge->joint->GetType() == e_revoluteJoint;
    return (hinged ? 2 * hero.step : hero.step) + 0.0005;
}

class GroundFinder {
public:
    GroundFinder(const World& world, const GroundSearch& search)
        : world_(world), search_(search), middle_(search.feet.x + search.shift), left_(middle_ - world.hero.halfFoot),
          right_(middle_ + world.hero.halfFoot) {}

    GroundScan scan() {
        for (const Scratch::Nearby& nearby : world_.scratch.nearby)
            tryShape(nearby);
        return {footing(), lip_, shiftToObstacle_};
    }

private:
    void tryShape(const Scratch::Nearby& nearby) {
        fixture_ = nearby.proxy->fixture;
        const auto inWorld = [&](b2Vec2 point) { return fromB2(b2Mul(nearby.transform, point)); };
        const b2Shape* shape = fixture_->GetShape();
        if (shape->GetType() == b2Shape::e_circle) {
            tryCircle(inWorld(static_cast<const b2CircleShape*>(shape)->m_p), shape->m_radius);
        } else if (shape->GetType() == b2Shape::e_polygon) {
            const auto& polygon = *static_cast<const b2PolygonShape*>(shape);
            Vec2 before = inWorld(polygon.m_vertices[polygon.m_count - 2]);
            Vec2 corner = inWorld(polygon.m_vertices[polygon.m_count - 1]);
            for (int i = 0; i < polygon.m_count; ++i) {
                const Vec2 after = inWorld(polygon.m_vertices[i]);
                tryFace(after, corner);
                tryPeak(before, corner, after);
                before = corner;
                corner = after;
            }
        } else {
            const b2EdgeShape edge = edgeOf(*shape, nearby.proxy->childIndex);
            const Vec2 a = inWorld(edge.m_vertex1);
            const Vec2 b = inWorld(edge.m_vertex2);
            tryFace(b, a);
            tryPeak(edge.m_oneSided ? inWorld(edge.m_vertex0) : b, a, b);
            if (!edge.m_oneSided) {
                tryFace(a, b);
                tryPeak(a, b, a);
            }
        }
    }

    /// The weight goes to the face nearest the middle, so that it does not rock between two planks of a bridge.
    Footing footing() const {
        if (!highest_.fixture || !isDynamic(*highest_.fixture->GetBody()) || !loose_.fixture ||
            loose_.height < highest_.height - world_.hero.step)
            return highest_;
        return {loose_.fixture, loose_.point, highest_.height, highest_.slope};
    }

    /// A face looks up if `to` is right of `from`.
    void tryFace(Vec2 from, Vec2 to) {
        const double run = to.x - from.x;
        if (run <= 0 || std::abs(to.y - from.y) > run * steepestGround || from.x > right_ || to.x < left_)
            return;
        const double slope = (to.y - from.y) / run;
        const auto heightAt = [&](double x) { return from.y + (x - from.x) * slope; };
        const double left = std::max(from.x, left_);
        const double right = std::min(to.x, right_);
        const double nearest = std::clamp(middle_, left, right);
        offer({left,
               right,
               heightAt(slope > 0 ? right : left),
               slope,
               slope > 0 ? to.x > right_ : from.x < left_,
               {nearest, heightAt(nearest)},
               from,
               to});
    }

    void tryCircle(Vec2 centre, double radius) {
        const double x = std::clamp(centre.x, left_, right_);
        const double aside = centre.x - x;
        const double rise = std::sqrt(std::max(radius * radius - aside * aside, 0.0));
        const Vec2 rim = Vec2{steepestGround, 1} * (radius / length({steepestGround, 1}));
        if (rise > 0 && std::abs(aside) <= rise * steepestGround)
            offer({x,
                   x,
                   centre.y + rise,
                   aside / rise,
                   true,
                   {x, centre.y + rise},
                   centre + Vec2{-rim.x, rim.y},
                   centre + rim});
    }

    /// The tip of a spike can be stood on, though both its sides are too steep.
    void tryPeak(Vec2 before, Vec2 corner, Vec2 after) {
        const auto falls = [&](Vec2 next) { return corner.y - next.y > std::abs(next.x - corner.x) * steepestGround; };
        if (std::abs(corner.x - middle_) < world_.hero.halfFoot - world_.hero.step && falls(before) && falls(after))
            offer({corner.x, corner.x, corner.y, 0, false, corner, corner, corner});
    }

    void offer(const Tread& tread) {
        if (tread.top < search_.lowest)
            return;
        const b2Body& body = *fixture_->GetBody();
        const Vec2 stride = isStatic(body) ? Vec2{} : pointVelocity(body, tread.nearest) * secondsPerTick;
        const Vec2 moved = search_.ahead ? stride : Vec2{};
        const double climb = tread.slope * (search_.shift - moved.x);
        const double heightNow = tread.top - moved.y - (tread.climbs ? climb : std::max(climb, 0.0));
        const bool oneWay = world_.built.sourceOf(fixture_)->shape->oneWay;
        const bool low = heightNow <= search_.feet.y + (oneWay ? search_.oneWayReach : search_.reach);
        if (const std::optional<Edge> edge = oneWay ? std::nullopt : edgeCrossed(tread, stride)) {
            if (!stepsOnto(tread, *edge, low))
                return;
        } else if (!low || covered(tread)) {
            return;
        }

        const Footing footing{fixture_, tread.nearest, tread.top, tread.climbs ? tread.slope : 0};
        const auto nearer = [&](const Footing& other) {
            return std::abs(footing.point.x - middle_) < std::abs(other.point.x - middle_);
        };
        constexpr double level = 1e-4;
        if (!highest_.fixture || footing.height > highest_.height + level ||
            (footing.height > highest_.height - level && nearer(highest_)))
            highest_ = footing;
        if (isDynamic(body) && (!loose_.fixture || nearer(loose_)))
            loose_ = footing;
    }

    /// The near end of a face that the foot comes onto in this tick.
    struct Edge {
        Vec2 point;
        double side;     ///< -1 if it lies to the left.
        double distance; ///< From the foot, as the tick began.
        double rise;     ///< Over the ground that the player stood on, if that went straight on.
    };

    /// `moved` is the face's own way in this tick.
    std::optional<Edge> edgeCrossed(const Tread& tread, Vec2 moved) const {
        if (!search_.walkedFrom)
            return std::nullopt;
        const Foothold& from = *search_.walkedFrom;
        const double side = tread.leftEnd.x - moved.x > from.feet.x ? 1 : -1;
        const Vec2 point = side > 0 ? tread.leftEnd : tread.rightEnd;
        const Vec2 off = point - moved - from.feet;
        const double distance = off.x * side - world_.hero.halfFoot;
        if (distance <= 0)
            return std::nullopt;
        return Edge{point, side, distance, off.y - from.slope * side * distance};
    }

    /// A lip is measured from the ground right before it. `low` is whether the face seems within reach from afar.
    bool stepsOnto(const Tread& tread, const Edge& edge, bool low) {
        if (edge.rise < 0.001)
            return low && !covered(tread);
        const Hero& hero = world_.hero;
        const b2Body& body = *fixture_->GetBody();
        const double most = highestLip(hero, body);
        if ((low || edge.rise <= most) && !covered(tread)) {
            const GroundSearch before{.feet = edge.point - Vec2{edge.side * (hero.halfFoot + 0.001), 0},
                                      .lowest = edge.point.y - most,
                                      .reach = hero.step,
                                      .oneWayReach = hero.step};
            if (const Footing ground = GroundFinder(world_, before).scan().footing; ground.fixture) {
                if (edge.point.y - ground.height > hero.step / 3)
                    lip_ = std::max(edge.point.y, lip_.value_or(edge.point.y));
                return true;
            }
        }
        constexpr double touching = 0.015; // Box2D has a contact with what is this near to the foot.
        const double shift = edge.point.x - edge.side * (hero.halfFoot + touching * 2 / 3) - search_.feet.x;
        if (isDynamic(body) && edge.distance > touching && edge.rise < 2 * hero.step + std::abs(search_.shift) &&
            std::abs(shift) < std::abs(shiftToObstacle_.value_or(search_.shift)))
            shiftToObstacle_ = shift;
        return false;
    }

    /// Whether it is an inner face beside the player's middle, such as the top of one tile of a wall.
    bool covered(const Tread& tread) const {
        if (tread.left <= middle_ && tread.right >= middle_)
            return false;
        const b2Vec2 above = toB2(Vec2{(tread.left + tread.right) / 2, tread.top + 0.03});
        return std::any_of(world_.scratch.nearby.begin(), world_.scratch.nearby.end(), [&](const Scratch::Nearby& it) {
            const b2Fixture* other = it.proxy->fixture;
            return other != fixture_ && other->GetShape()->TestPoint(it.transform, above) &&
                   !world_.built.sourceOf(other)->shape->oneWay;
        });
    }

    const World& world_;
    const GroundSearch& search_;
    double middle_;
    double left_;
    double right_;
    b2Fixture* fixture_ = nullptr;
    Footing highest_;
    Footing loose_; ///< The face of a dynamic body that is nearest the middle.
    std::optional<double> lip_;
    std::optional<double> shiftToObstacle_;
};

} // namespace

Vec2 pointVelocity(const b2Body& body, Vec2 point) {
    const Vec2 velocity = fromB2(body.GetLinearVelocity());
    if (body.GetAngularVelocity() == 0)
        return velocity;
    const Vec2 arm = point - fromB2(body.GetWorldCenter());
    return velocity + (rotated(arm, toDegrees(body.GetAngularVelocity() * secondsPerTick)) - arm) * ticksPerSecond;
}

bool stopsHero(const b2Fixture& fixture) {
    const b2Filter hero;
    const b2Filter& other = fixture.GetFilterData();
    return !fixture.IsSensor() && (other.maskBits & hero.categoryBits) != 0 &&
           (other.categoryBits & hero.maskBits) != 0;
}

GroundScan scanGround(World& world, const GroundSearch& search) {
    // A platform that is about to arrive is not yet where the broad phase has it.
    const double margin = search.ahead ? 0.25 : 0;
    const double x = search.feet.x + search.shift;
    const double top = search.feet.y + search.reach + std::abs(search.shift) * steepestGround;
    const double from = search.walkedFrom ? search.walkedFrom->feet.x : x;
    const Bounds area{{std::min(x, from) - world.hero.halfFoot, std::min(search.lowest, search.feet.y) - margin},
                      {std::max(x, from) + world.hero.halfFoot, top + 0.05}};
    world.scratch.nearby.clear();
    forEachProxy(*world.physics, area, [&](const b2FixtureProxy& proxy) {
        const FixtureSource* source = world.built.sourceOf(proxy.fixture);
        if (!source || !stopsHero(*proxy.fixture) || (source->shape->oneWay && search.oneWayReach < 0))
            return;
        const b2Body& body = *proxy.fixture->GetBody();
        world.scratch.nearby.push_back(
            {&proxy, search.ahead && !isStatic(body) ? transformAfterTick(body) : body.GetTransform()});
    });
    return GroundFinder(world, search).scan();
}

bool isSteppedOver(World& world, const b2Contact& contact) {
    const HeroState& hero = world.state.hero;
    if (!hero.footing.fixture)
        return false;
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const double top = std::max(manifold.points[0].y, manifold.points[contact.GetManifold()->pointCount - 1].y);
    // In the middle of a step, the body may be some way on from where the tick began.
    const Vec2 gone = fromB2(world.hero.body->GetPosition()) - hero.position;
    const Vec2 feet = hero.position - Vec2{0, world.hero.feel.size.y / 2};
    const double step = world.hero.step;
    if (top > feet.y + gone.y + 3 * step)
        return false;
    constexpr double probe = 0.05;
    const double shift = gone.x + std::copysign(probe, manifold.points[0].x - feet.x - gone.x);
    const double lowest = feet.y - step - std::abs(shift) * steepestGround;
    const std::optional<double> lip =
        scanGround(world, {feet, false, shift, lowest, step, step, Foothold{feet, hero.footing.slope}}).lip;
    return lip && *lip > top - step / 3;
}

} // namespace jw::inline sim
