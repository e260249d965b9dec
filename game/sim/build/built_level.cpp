#include "game/sim/build/built_level.h"

#include "game/level/objects/extent.h"
#include "game/level/objects/path.h"
#include "game/sim/box2d_values.h"
#include "game/sim/build/blueprint.h"
#include "game/sim/build/fixture_shapes.h"

#include <algorithm>
#include <map>
#include <utility>

namespace jw::inline sim {
namespace {

constexpr double chunkSide = 256;

/// For Interrupt::due(): about as many as it has pieces.
std::size_t stepsToBuild(const Body& body) {
    std::size_t steps = body.shapes.size();
    for (const Shape& shape : body.shapes)
        steps += shape.points.size();
    return std::max<std::size_t>(steps, 1);
}

/// What a static body needs, because of the joints and wires that name it.
enum class Need : std::uint8_t {
    Nothing,
    OwnBody,
    OwnOrigin, ///< A motor joint pulls at the origin of its second body.
};

/// By handle.
std::vector<Need> needsOfNamed(const SpawnCopies& copies, const CreationOrder& order) {
    const Level& level = copies.level();
    std::vector<Need> needs(level.handleLimit());
    for (const Handle member : copies.members())
        needs[indexOf(member)] = Need::OwnBody;
    const auto mark = [&](const std::string& id, Need need) {
        if (const Handle handle = id.empty() ? Handle::None : level.handleOf(id); handle != Handle::None)
            needs[indexOf(handle)] = std::max(needs[indexOf(handle)], need);
    };
    for (const Handle handle : order.joints) {
        const Joint& joint = *level[handle].as<Joint>();
        mark(joint.a, Need::OwnBody);
        mark(joint.b, joint.type == JointType::Motor ? Need::OwnOrigin : Need::OwnBody);
    }
    for (const Handles* senders : {&order.zones, &order.gates})
        for (const Handle handle : *senders)
            for (const Wire& wire : *level[handle].wires())
                mark(wire.target, Need::OwnBody);
    return needs;
}

b2BodyDef bodyDefinition(const Body& body) {
    b2BodyDef definition;
    definition.type = body.type == BodyType::Dynamic     ? b2_dynamicBody
                      : body.type == BodyType::Kinematic ? b2_kinematicBody
                                                         : b2_staticBody;
    definition.linearDamping = toFloat(body.linearDamping);
    definition.angularDamping = toFloat(body.angularDamping);
    definition.gravityScale = toFloat(body.gravityScale);
    definition.fixedRotation = body.fixedRotation;
    definition.bullet = body.bullet;
    definition.allowSleep = body.canSleep;
    definition.enabled = body.enabled;
    return definition;
}

/// Within what 32 bits can divide by.
Mass usableMass(const Body& body) {
    Mass mass = massOf(body);
    if (!(mass.mass > 0))
        return {1, {}, 0};
    const double gyration = mass.inertia / mass.mass;
    mass.mass = std::clamp(mass.mass, 1e-6, 1e12);
    mass.inertia = gyration > 0 ? mass.mass * std::max(gyration, 1e-6) : 0;
    return mass;
}

} // namespace

Vec2 chunkOrigin(Vec2 point) {
    // Adding 0 makes -0 into 0.
    return Vec2{std::round(point.x / chunkSide), std::round(point.y / chunkSide)} * chunkSide + Vec2{};
}

Result<BuiltLevel> BuiltLevel::build(const Level& level, b2World& world, KeepApart keep) {
    const Result<Blueprint> blueprint = Blueprint::of(level);
    if (!blueprint)
        return blueprint.problem();
    Interrupt never;
    return BuiltLevel(blueprint->asPlaced(), world, keep, never);
}

BuiltLevel::BuiltLevel(const Blueprint& blueprint, b2World& world, KeepApart keep, Interrupt& interrupt)
    : level_(blueprint.copies().level()), bodies_(level_.handleLimit()) {
    const CreationOrder& order = blueprint.order();
    const SpawnCopies& copies = blueprint.copies();
    world.SetGravity(toB2(level_.settings().gravity));
    const auto makeStatic = [&](Vec2 origin) {
        b2BodyDef definition;
        definition.position = toB2(origin);
        return world.CreateBody(&definition);
    };
    anchor_ = makeStatic({});

    std::map<std::pair<double, double>, b2Body*> chunks;
    // One that is kept apart has its chunk's frame too. Its corners then round alike, whatever far thing names it.
    const auto addInChunkFrame = [&](Handle handle, const Object& object, bool apart) {
        const Vec2 origin = chunkOrigin(object.position);
        const Pose frame{object.position - origin, object.angle};
        b2Body* own = nullptr;
        b2Body*& holder = apart ? own : chunks[{origin.x, origin.y}];
        if (!holder)
            holder = makeStatic(origin);
        if (apart) {
            holder->GetUserData().pointer = indexOf(handle) + 1;
            frames_[handle] = frame;
        }
        addShapes(handle, copies.originalOf(handle), *holder, frame);
    };
    const std::vector<Need> needs = needsOfNamed(copies, order);
    const bool worldWasEmpty = world.GetProxyCount() == 0;
    sources_.reserve(order.bodies.size());
    for (const Handle handle : order.grounds) {
        addGround(handle, world, interrupt);
        if (worldWasEmpty)
            world.GetBroadPhase().ForgetMoves();
    }
    for (const Handle handle : order.bodies) {
        const Object& object = level_[handle];
        const Body& body = *object.as<Body>();
        if (interrupt.due(stepsToBuild(body)))
            return;
        if (body.type != BodyType::Static || !body.enabled || body.crumble > 0 ||
            needs[indexOf(handle)] == Need::OwnOrigin ||
            (keep == KeepApart::Named && (!object.name.empty() || level_.isReferredTo(object.id))))
            addBody(handle, copies.originalOf(handle), world);
        else
            addInChunkFrame(handle, object, needs[indexOf(handle)] == Need::OwnBody || body.key != KeyColour::None);
        // Looking for a static shape's neighbours takes as long as making it, and is quadratic where shapes overlap.
        // Whatever moves is made later, and finds them itself.
        if (body.type == BodyType::Static && worldWasEmpty)
            world.GetBroadPhase().ForgetMoves();
    }
    addJoints(order.joints, world, interrupt);
}

void BuiltLevel::addBody(Handle handle, Handle original, b2World& world) {
    const Object& object = level_[handle];
    const Body& body = *object.as<Body>();
    const bool dynamic = body.type == BodyType::Dynamic;
    Mass mass = dynamic ? usableMass(body) : Mass{};

    // Box2D keeps inertia about the origin, where that of a small, far shape is lost to rounding.
    Vec2 shift;
    if (mass.inertia > 0 && mass.inertia < 1e-3 * mass.mass * dot(mass.centre, mass.centre)) {
        shift = std::exchange(mass.centre, {});
        frames_[handle] = {-shift, 0};
    }

    const Pose start = moverPose(object, 0);
    b2BodyDef definition = bodyDefinition(body);
    definition.position = toB2(start.toWorld(shift));
    definition.angle = toB2Angle(start.angle);
    definition.userData.pointer = indexOf(handle) + 1;
    b2Body& made = *world.CreateBody(&definition);
    addShapes(handle, original, made, {-shift, 0});
    if (dynamic) {
        const double inertia = mass.inertia > 0 ? mass.inertia + mass.mass * dot(mass.centre, mass.centre) : 0;
        const b2MassData data{toFloat(mass.mass), toB2(mass.centre), toFloat(inertia)};
        made.SetMassData(&data);
    }
    made.SetLinearVelocity(toB2(body.velocity));
    made.SetAngularVelocity(toB2Angle(body.spin));
    if (dynamic && body.asleep && body.canSleep)
        made.SetAwake(false);
}

void BuiltLevel::addShapes(Handle handle, Handle original, b2Body& body, const Pose& frame) {
    bodies_[indexOf(handle)] = &body;
    for (const Shape& shape : level_[handle].as<Body>()->shapes)
        addFixtures(shape, addSource({original, &shape, &body}), body, frame);
}

std::size_t BuiltLevel::addSource(const FixtureSource& source) {
    hasSurfaces_ = hasSurfaces_ || source.shape->oneWay || source.shape->conveyor != 0;
    hasSpringboards_ = hasSpringboards_ || source.shape->springboard > 0;
    sources_.push_back(source);
    return sources_.size();
}

void BuiltLevel::addFixtures(const Shape& shape, std::size_t source, b2Body& body, const Pose& frame) {
    b2FixtureDef definition;
    definition.friction = toFloat(shape.friction);
    definition.restitution = toFloat(shape.restitution);
    definition.isSensor = shape.sensor;
    definition.filter.categoryBits = shape.category;
    definition.filter.maskBits = shape.mask;
    definition.filter.groupIndex = static_cast<int16>(shape.group);
    definition.userData.pointer = source;
    forEachFixtureShape(shape, frame, [&body, &definition, &shape](const b2Shape& piece) {
        definition.shape = &piece;
        // Given afterwards, or Box2D would weigh the whole body again for each piece.
        body.CreateFixture(&definition)->SetDensity(toFloat(shape.density));
    });
}

b2Joint* BuiltLevel::joint(Handle handle) const {
    const auto found = joints_.find(handle);
    return found == joints_.end() ? nullptr : found->second;
}

std::size_t BuiltLevel::bytes() const {
    constexpr std::size_t entryBytes = 64;
    return bodies_.size() * sizeof(void*) + sources_.capacity() * sizeof(FixtureSource) +
           groundZones_.size() * (sizeof(Object) + entryBytes) + (joints_.size() + frames_.size()) * entryBytes;
}

Pose BuiltLevel::frameOf(Handle handle) const {
    const auto found = frames_.find(handle);
    return found == frames_.end() ? Pose{} : found->second;
}

Pose BuiltLevel::pose(Handle handle) const {
    const b2Body* own = body(handle);
    if (!own || isStatic(*own))
        return level_[handle].pose();
    return {fromB2(own->GetWorldPoint(toB2(frameOf(handle).position))), toDegrees(own->GetAngle())};
}

Handle BuiltLevel::ownerOf(const b2Body* body) {
    const std::uintptr_t number = body->GetUserData().pointer;
    return number == 0 ? Handle::None : handleAt(number - 1);
}

const FixtureSource* BuiltLevel::sourceOf(const b2Fixture* fixture) const {
    const std::uintptr_t number = fixture->GetUserData().pointer;
    if (number == 0 || number > sources_.size())
        return nullptr;
    const FixtureSource& source = sources_[number - 1];
    return source.body == fixture->GetBody() ? &source : nullptr;
}

} // namespace jw::inline sim
