#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"
#include "game/sim/aspects.h"

#include <algorithm>

namespace jw {
namespace {

/// How far below everything else the player dies, in a level without a lower bound.
constexpr double deathDepth = 10;

class Caster {
public:
    explicit Caster(const BuiltLevel& built) : built_(built), level_(built.level()) {
        cast_.partOf.assign(level_.handleLimit(), noPart);
    }

    void addBody(Handle handle) {
        const Object& object = level_[handle];
        const Body& body = *object.as<Body>();
        for (const Shape& shape : body.shapes) {
            reachDownTo(object, shapeBounds(shape, object.pose()).min.y);
            cast_.hasSpringboards = cast_.hasSpringboards || shape.springboard > 0;
        }
        if (BuiltLevel::ownerOf(built_.body(handle)) != handle)
            return;
        const int part = addPart(handle);
        cast_.parts.back().body = built_.body(handle);
        if (body.type != BodyType::Static)
            cast_.moving.push_back(part);
        if (body.type == BodyType::Kinematic && (body.path.moves() || body.velocity != Vec2{} || body.spin != 0)) {
            addMover(part, body.path);
            cast_.movers.back().range = dormantRange(object, *built_.body(handle));
        } else if (body.type != BodyType::Static) {
            cast_.unsteered.push_back(part);
        }
        if (body.type != BodyType::Dynamic)
            return;
        cast_.hasDynamicBodies = true;
        if (body.force != Vec2{} || body.torque != 0)
            cast_.pushed.push_back(part);
    }

    void addJoint(Handle handle) {
        if (!built_.joint(handle))
            return;
        const int part = addPart(handle);
        cast_.parts.back().joint = built_.joint(handle);
        cast_.joints.push_back(part);
        if (level_[handle].as<Joint>()->button != MotorButton::None)
            cast_.buttonMotors.push_back(part);
    }

    void addActor(Handle handle) {
        const Object& object = level_[handle];
        const int part = addPart(handle);
        reachDownTo(object, object.position.y);
        addMover(part, *object.path());
        cast_.moving.push_back(part);
        if (const Snake* snake = object.as<Snake>()) {
            cast_.snakes.push_back(part);
            cast_.movers.back().trail = trails_;
            trails_ += trailLength(*snake);
        } else {
            cast_.enemies.push_back(part);
        }
    }

    void addZone(Handle handle) {
        const Object& object = level_[handle];
        const Zone& zone = *object.as<Zone>();
        const int part = addPart(handle);
        Part& made = cast_.parts.back();
        made.hitbox = {object.pose().toWorld(zone.hitboxOffset), object.angle};
        const Bounds bounds = rectangleBounds(made.hitbox, zone.hitboxSize());
        reachDownTo(object, bounds.min.y);

        const bool trips = zone.type == ZoneType::Trigger || zone.type == ZoneType::Plate;
        const bool field = zone.type == ZoneType::Ladder || zone.type == ZoneType::Wind;
        if (trips)
            cast_.triggers.push_back(part);
        if (zone.type == ZoneType::Wind)
            cast_.winds.push_back(part);
        cast_.hearsImpacts = cast_.hearsImpacts || (trips && zone.by == Tripper::Impact);
        cast_.pickups += zone.type == ZoneType::Pickup ? 1 : 0;

        const Handle carrier = zone.on.empty() ? Handle::None : level_.handleOf(zone.on);
        if (carrier != Handle::None && (level_[carrier].as<Body>() || level_[carrier].path()))
            made.carrier = cast_.partOf[indexOf(carrier)];
        if (made.carrier != noPart) {
            made.hitbox = level_[carrier].pose().toLocal(made.hitbox);
            cast_.riders.push_back(part);
            // A ladder may reach far from its platform, and gives the climber that body's velocity.
            if (const int mover = cast_.parts[static_cast<std::size_t>(made.carrier)].mover;
                mover >= 0 && zone.type == ZoneType::Ladder)
                cast_.movers[static_cast<std::size_t>(mover)].range = {};
            cast_.moving.push_back(part);
        } else if (!trips) {
            (field ? fields_ : touched_).push_back({bounds, part});
        }
    }

    Cast finish(std::optional<Vec2> playerStart) {
        cast_.touchZones = BoxTree(std::move(touched_));
        cast_.fieldZones = BoxTree(std::move(fields_));
        std::sort(cast_.moving.begin(), cast_.moving.end(), [&](int a, int b) {
            return cast_.parts[static_cast<std::size_t>(a)].handle < cast_.parts[static_cast<std::size_t>(b)].handle;
        });
        if (playerStart)
            lowest_ = std::min(lowest_, playerStart->y);
        cast_.deathHeight = level_.settings().bottom.value_or((std::isfinite(lowest_) ? lowest_ : 0) - deathDepth);
        return std::move(cast_);
    }

private:
    int addPart(Handle handle) {
        cast_.parts.push_back({handle, &level_[handle]});
        return cast_.partOf[indexOf(handle)] = static_cast<int>(cast_.parts.size()) - 1;
    }

    void addMover(int part, const Path& path) {
        cast_.parts.back().mover = static_cast<int>(cast_.movers.size());
        Mover mover{part, Route(path)};
        if (path.mode == PathMode::Once) {
            const auto ticksFor = [&](double share) {
                const double most = 100.0 * limits::scriptTicks;
                return static_cast<int>(
                    std::clamp(std::ceil(share * mover.route.period() * ticksPerSecond), 0.0, most));
            };
            mover.firstClock = -ticksFor(path.phase);
            mover.lastClock = ticksFor(1 - path.phase);
        }
        cast_.movers.push_back(std::move(mover));
    }

    void reachDownTo(const Object& object, double height) {
        const Path* path = object.path();
        lowest_ = std::min(lowest_, height + (path ? boundsOf(routePoints(*path)).min.y : 0));
    }

    const BuiltLevel& built_;
    const Level& level_;
    Cast cast_;
    std::vector<BoxTree::Entry> touched_;
    std::vector<BoxTree::Entry> fields_;
    std::size_t trails_ = 0;
    double lowest_ = Bounds::infinity;
};

} // namespace

Cast castOf(const BuiltLevel& built, const CreationOrder& order, std::optional<Vec2> playerStart,
            Interrupt& interrupt) {
    Caster caster(built);
    const auto addAll = [&](const Handles& handles, void (Caster::*add)(Handle)) {
        for (auto handle = handles.begin(); handle != handles.end() && !interrupt.due(); ++handle)
            (caster.*add)(*handle);
    };
    addAll(order.bodies, &Caster::addBody);
    addAll(order.joints, &Caster::addJoint);
    addAll(order.actors, &Caster::addActor);
    addAll(order.zones, &Caster::addZone);
    return interrupt.happened() ? Cast{} : caster.finish(playerStart);
}

} // namespace jw
