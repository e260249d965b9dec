#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/objects/extent.h"
#include "game/sim/aspects.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

/// How far below everything else the player dies, in a level without a lower bound.
constexpr double deathDepth = 10;

class PartTableBuilder {
public:
    PartTableBuilder(const BuiltLevel& built, const SpawnCopies& copies)
        : built_(built), copies_(copies), level_(built.level()) {
        table_.partOf.assign(level_.handleLimit(), noPart);
        table_.hasSpringboards = built.hasSpringboards();
        lowest_ = built.lowestGround();
    }

    void addBody(Handle handle) {
        const Object& object = level_[handle];
        const Body& body = *object.as<Body>();
        for (const Shape& shape : body.shapes)
            reachDownTo(object, shapeBounds(shape, object.pose()).min.y);
        if (BuiltLevel::ownerOf(built_.body(handle)) != handle)
            return;
        const int part = addPart(handle);
        table_.parts.back().body = built_.body(handle);
        if (body.type != BodyType::Static)
            table_.moving.push_back(part);
        if (body.type == BodyType::Kinematic && (body.path.moves() || body.velocity != Vec2{} || body.spin != 0)) {
            addMover(part, body.path);
            table_.movers.back().range = dormantRange(object, *built_.body(handle));
        } else if (body.type != BodyType::Static) {
            table_.unsteered.push_back(part);
        }
        if (body.type != BodyType::Dynamic)
            return;
        table_.hasDynamicBodies = true;
        if (body.force != Vec2{} || body.torque != 0)
            table_.pushed.push_back(part);
    }

    void addJoint(Handle handle) {
        if (!built_.joint(handle))
            return;
        const int part = addTo(table_.joints, handle);
        if (level_[handle].as<Joint>()->button != MotorButton::None)
            table_.buttonMotors.push_back(part);
    }

    void addActor(Handle handle) {
        const Object& object = level_[handle];
        reachDownTo(object, object.position.y);
        if (const Turret* turret = object.as<Turret>()) {
            if (const int part = addTo(table_.turrets, handle); turret->aims)
                table_.moving.push_back(part);
            return;
        }
        if (object.kind() == Kind::Walker) {
            table_.enemies.push_back(addTo(table_.walkers, handle));
            table_.moving.push_back(table_.enemies.back());
            return;
        }
        const int part = addPart(handle);
        addMover(part, *object.path());
        table_.moving.push_back(part);
        if (const Snake* snake = object.as<Snake>()) {
            table_.snakes.push_back(part);
            table_.movers.back().trail = trails_;
            trails_ += trailLength(*snake);
        } else {
            table_.enemies.push_back(part);
        }
    }

    void addGate(Handle handle) { addTo(table_.gates, handle); }

    void addZone(Handle handle) {
        const Object& object = level_[handle];
        const Zone& zone = *object.as<Zone>();
        const int part = addPart(handle);
        Part& made = table_.parts.back();
        made.hitbox = {object.pose().toWorld(zone.hitboxOffset), object.angle};
        const Bounds bounds = rectangleBounds(made.hitbox, zone.hitboxSize());
        reachDownTo(object, bounds.min.y);

        const bool trips = isSwitch(zone);
        const bool field = zone.type == ZoneType::Ladder || zone.type == ZoneType::Wind;
        if (trips)
            table_.triggers.push_back(part);
        if (zone.type == ZoneType::Lever)
            table_.levers.push_back(part);
        if (zone.type == ZoneType::Wind)
            table_.winds.push_back(part);
        table_.hearsImpacts = table_.hearsImpacts || (trips && zone.by == Tripper::Impact);
        table_.pickups += zone.type == ZoneType::Pickup ? 1 : 0;

        const Handle carrier = zone.on.empty() ? Handle::None : level_.handleOf(zone.on);
        if (carrier != Handle::None && (level_[carrier].as<Body>() || level_[carrier].path()))
            made.carrier = table_.partOf[indexOf(carrier)];
        if (made.carrier != noPart) {
            made.hitbox = level_[carrier].pose().toLocal(made.hitbox);
            table_.riders.push_back(part);
            // A ladder may reach far from its platform, and gives the climber that body's velocity.
            if (const int mover = table_.parts[static_cast<std::size_t>(made.carrier)].mover;
                mover >= 0 && zone.type == ZoneType::Ladder)
                table_.movers[static_cast<std::size_t>(mover)].range = {};
            table_.moving.push_back(part);
        } else {
            addFixedZone({bounds, part}, field);
        }
    }

    /// It has the handle of its layer, which stands for no part.
    void addGroundZone(const GroundZone& painted) {
        const Object& object = *painted.zone;
        const int part = static_cast<int>(table_.parts.size());
        table_.parts.push_back({.handle = painted.layer, .object = &object, .hitbox = object.pose()});
        addFixedZone({Bounds::around(object.position, *object.size()), part}, isZoneOf(&object, ZoneType::Ladder));
    }

    PartTable finish(std::optional<Vec2> playerStart) {
        connectWires(table_, copies_);
        std::erase_if(table_.moving, [&](int part) { return table_.parts[static_cast<std::size_t>(part)].copy > 0; });
        table_.touchZones = BoxTree(std::move(touched_));
        table_.fieldZones = BoxTree(std::move(fields_));
        std::sort(table_.moving.begin(), table_.moving.end(), [&](int a, int b) {
            return table_.parts[static_cast<std::size_t>(a)].handle < table_.parts[static_cast<std::size_t>(b)].handle;
        });
        if (playerStart)
            lowest_ = std::min(lowest_, playerStart->y);
        table_.deathHeight = level_.settings().bottom.value_or((std::isfinite(lowest_) ? lowest_ : 0) - deathDepth);
        return std::move(table_);
    }

private:
    int addPart(Handle handle) { return table_.add(copies_, handle); }

    int addTo(std::vector<int>& list, Handle handle) {
        const int part = addPart(handle);
        table_.parts.back().slot = static_cast<int>(list.size());
        return list.emplace_back(part);
    }

    void addFixedZone(const BoxTree::Entry& entry, bool field) {
        touched_.push_back(entry);
        if (field)
            fields_.push_back(entry);
    }

    void addMover(int part, const Path& path) {
        table_.parts.back().mover = static_cast<int>(table_.movers.size());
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
        table_.movers.push_back(std::move(mover));
    }

    void reachDownTo(const Object& object, double height) {
        const Path* path = object.path();
        lowest_ = std::min(lowest_, height + (path ? boundsOf(routePoints(*path)).min.y : 0));
    }

    const BuiltLevel& built_;
    const SpawnCopies& copies_;
    const Level& level_;
    PartTable table_;
    std::vector<BoxTree::Entry> touched_;
    std::vector<BoxTree::Entry> fields_;
    std::size_t trails_ = 0;
    double lowest_ = Bounds::infinity;
};

} // namespace

int PartTable::add(const SpawnCopies& copies, Handle own) {
    parts.push_back(
        {.handle = copies.originalOf(own), .own = own, .object = &copies.level()[own], .copy = copies.numberOf(own)});
    return partOf[indexOf(own)] = static_cast<int>(parts.size()) - 1;
}

PartTable partTableOf(const BuiltLevel& built, const Blueprint& blueprint, std::optional<Vec2> playerStart,
                      Interrupt& interrupt) {
    const CreationOrder& order = blueprint.order();
    PartTableBuilder builder(built, blueprint.copies());
    const auto addAll = [&](const Handles& handles, void (PartTableBuilder::*add)(Handle)) {
        for (auto handle = handles.begin(); handle != handles.end() && !interrupt.due(); ++handle)
            (builder.*add)(*handle);
    };
    addAll(order.bodies, &PartTableBuilder::addBody);
    addAll(order.joints, &PartTableBuilder::addJoint);
    addAll(order.actors, &PartTableBuilder::addActor);
    addAll(order.zones, &PartTableBuilder::addZone);
    addAll(order.gates, &PartTableBuilder::addGate);
    for (const GroundZone& painted : built.groundZones())
        builder.addGroundZone(painted);
    return interrupt.happened() ? PartTable{} : builder.finish(playerStart);
}

} // namespace jw::inline sim
