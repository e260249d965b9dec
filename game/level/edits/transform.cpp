#include "game/level/edits/transform.h"

#include "game/base/elementary.h"
#include "game/level/edits/tile_turns.h"
#include "game/level/handle_set.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline level {
namespace {

/// Leaves a number alone if it would change only by noise, so that what a transform does not touch keeps its digits.
void settleNumber(double& field, double value) {
    if (std::abs(field - value) > 1e-7)
        field = tidy(value);
}

void settleNumber(Vec2& field, Vec2 value) {
    settleNumber(field.x, value.x);
    settleNumber(field.y, value.y);
}

void settleAngle(double& field, double degrees) {
    if (std::abs(std::remainder(field - degrees, 360)) > 1e-7)
        field = tidyAngle(degrees);
}

double opposite(double value) { return 0 - value; }

/// A linear map, as the images of the two axes. `flip` has the signs that the axes are meant to keep.
struct Stretch {
    Vec2 x;
    Vec2 y;
    Vec2 flip;

    static Stretch of(const Transform& t) {
        return {t.direction({1, 0}), t.direction({0, 1}), {t.scale.x < 0 ? -1.0 : 1.0, t.scale.y < 0 ? -1.0 : 1.0}};
    }
    Vec2 operator()(Vec2 v) const { return x * v.x + y * v.y; }
    bool mirrors() const { return flip.x != flip.y; }
    Vec2 size(Vec2 v) const { return {v.x * std::abs(x.x), v.y * std::abs(y.y)}; }
    /// A circle cannot be stretched, so it follows the axis that changes more.
    double radius(double r) const {
        const Vec2 k = size({1, 1});
        return r * (std::max(k.x, 1 / k.x) >= std::max(k.y, 1 / k.y) ? k.x : k.y);
    }
    /// The angle that a frame at `angle` comes to have.
    double turn(double angle) const {
        const Vec2 axis = (*this)(rotated({1, 0}, angle)) * flip.x;
        return toDegrees(arcTangent(axis.y, axis.x));
    }
    /// The same map as seen from inside a frame at `angle`.
    Stretch inside(double angle) const {
        const double after = turn(angle);
        return {rotated((*this)(rotated({1, 0}, angle)), -after), rotated((*this)(rotated({0, 1}, angle)), -after),
                flip};
    }
};

Pose poseAfter(const Pose& pose, const Transform& t) {
    return {t.point(pose.position), t.onlyMoves() ? pose.angle : Stretch::of(t).turn(pose.angle)};
}

void stretchShape(Shape& shape, const Stretch& body) {
    const Stretch own = body.inside(shape.angle);
    settleNumber(shape.position, body(shape.position));
    settleAngle(shape.angle, body.turn(shape.angle));
    if (shape.type == ShapeType::Rect)
        settleNumber(shape.size, own.size(shape.size));
    if (shape.type == ShapeType::Circle)
        settleNumber(shape.radius, own.radius(shape.radius));
    for (Vec2& point : shape.points)
        settleNumber(point, own(point));
    if (body.mirrors())
        shape.conveyor = opposite(shape.conveyor);
}

void stretchBody(Body& body, const Stretch& own, const Transform& t) {
    for (Shape& shape : body.shapes)
        stretchShape(shape, own);
    settleNumber(body.centre, own(body.centre));
    if (!t.keepsPaths) {
        Transform turn = t;
        turn.scale = own.flip;
        settleNumber(body.velocity, turn.direction(body.velocity));
        settleNumber(body.force, turn.direction(body.force));
    }
    if (own.mirrors()) {
        body.spin = opposite(body.spin);
        body.torque = opposite(body.torque);
    }
}

void stretchZone(Zone& zone, const Stretch& own) {
    settleNumber(zone.hitboxOffset, own(zone.hitboxOffset));
    const Vec2 hitbox = own.size({zone.hitboxWidth.value_or(0), zone.hitboxHeight.value_or(0)});
    if (zone.hitboxWidth)
        settleNumber(*zone.hitboxWidth, hitbox.x);
    if (zone.hitboxHeight)
        settleNumber(*zone.hitboxHeight, hitbox.y);
    if (zone.type == ZoneType::Wind)
        settleNumber(zone.wind, {zone.wind.x * own.flip.x, zone.wind.y * own.flip.y});
}

void stretchSprite(Sprite& sprite, const Stretch& own) {
    sprite.flipX = sprite.flipX != (own.flip.x < 0);
    sprite.flipY = sprite.flipY != (own.flip.y < 0);
    settleNumber(sprite.origin, {sprite.origin.x * own.flip.x, sprite.origin.y * own.flip.y});
}

/// Spikes, plates and levers have no flip of their own, but work the same from both sides, so half a turn hangs them
/// up.
bool hangsWhenFlipped(const Object& object) {
    const Zone* zone = object.as<Zone>();
    return zone && (zone->type == ZoneType::Hazard || zone->type == ZoneType::Plate || zone->type == ZoneType::Lever);
}

/// What a transform of an upright carrier comes to for its riders. The facing of a player or a walker mirrors them
/// already.
Transform carriedUpright(const Object& carrier, const Transform& t) {
    const Stretch own = Stretch::of(t).inside(carrier.angle);
    const Vec2 size = own.size({1, 1});
    return {.pivot = carrier.position,
            .scale = {carrier.as<Player>() || carrier.as<Walker>() ? size.x : size.x * own.flip.x, size.y},
            .offset = t.point(carrier.position) - carrier.position};
}

void transformObject(Object& object, const Transform& t, Stretch world) {
    const Kind kind = object.kind();
    if (object.is(Trait::Cells) && (t.angle != 0 || world.flip != Vec2{1, 1}))
        return turnTiles(object, t);
    settleNumber(object.position, t.point(object.position));
    if (t.onlyMoves() || object.is(Trait::Cells))
        return;
    // A turret has no flip either, and must fire along the mirrored line.
    if ((world.flip.y < 0 && hangsWhenFlipped(object)) || (world.flip.x < 0 && kind == Kind::Turret))
        world.flip = -world.flip;
    const Stretch own = world.inside(object.angle);
    if (!staysUpright(kind))
        settleAngle(object.angle, world.turn(object.angle));
    if (Path* path = object.path(); path && !t.keepsPaths) {
        settleNumber(path->travel, world(path->travel));
        for (Vec2& point : path->via)
            settleNumber(point, world(point));
    }
    if (Body* body = object.as<Body>())
        stretchBody(*body, own, t);
    else if (Vec2* size = object.size())
        settleNumber(*size, own.size(*size));
    else if (double* radius = object.radius())
        settleNumber(*radius, own.radius(*radius));

    if (Zone* zone = object.as<Zone>()) {
        stretchZone(*zone, own);
    } else if (Sprite* sprite = object.as<Sprite>()) {
        stretchSprite(*sprite, own);
    } else if (Player* player = object.as<Player>()) {
        player->facesLeft = player->facesLeft != (own.flip.x < 0);
    } else if (Walker* walker = object.as<Walker>()) {
        walker->facesLeft = walker->facesLeft != (own.flip.x < 0);
    } else if (Snake* snake = object.as<Snake>()) {
        settleNumber(snake->spacing, own.radius(snake->spacing));
    } else if (Instance* instance = object.as<Instance>()) {
        settleNumber(instance->scale, {instance->scale.x * own.x.x, instance->scale.y * own.y.y});
    }
}

void mirrorJoint(Joint& joint) {
    if (joint.type == JointType::Revolute) {
        std::swap(joint.lower, joint.upper);
        joint.lower = opposite(joint.lower);
        joint.upper = opposite(joint.upper);
    }
    // A flipped car still drives to the right with the right button.
    if (joint.type != JointType::Prismatic && joint.button != MotorButton::LeftRight)
        joint.motorSpeed = opposite(joint.motorSpeed);
}

/// A gear between a joint that turns and one that slides runs the other way in a mirror.
void mirrorGear(const Level& level, Joint& gear) {
    const auto turns = [&](const std::string& id) {
        const Object* object = level.find(id);
        return object && object->as<Joint>() && object->as<Joint>()->type == JointType::Revolute;
    };
    if (turns(gear.joint1) != turns(gear.joint2))
        gear.ratio = opposite(gear.ratio);
}

double spanOf(const Joint& joint, Vec2 a, Vec2 b) {
    return joint.type == JointType::Pulley ? distance(a, joint.pulleyA) + joint.ratio * distance(b, joint.pulleyB)
                                           : distance(a, b);
}

void transformJoint(const Level& level, Joint& joint, bool aGoes, bool bGoes, const Transform& t) {
    const bool selectedAlone = !aGoes && !bGoes;
    const bool whole = selectedAlone || ((aGoes || joint.a.empty()) && (bGoes || joint.b.empty()));
    if (!whole && jointSpans(joint.type)) {
        Vec2& anchor = aGoes ? joint.anchorA : joint.anchorB;
        settleNumber(anchor, Stretch::of(t).inside(frameOf(level, aGoes ? joint.a : joint.b).angle)(anchor));
        return;
    }
    const Pose a = frameOf(level, joint.a);
    const Pose b = frameOf(level, joint.b);
    const Pose newA = aGoes ? poseAfter(a, t) : a;
    const Pose newB = bGoes ? poseAfter(b, t) : b;
    const Transform own = whole || bGoes ? t : Transform{};
    const Vec2 atA = a.toWorld(joint.anchorA);
    const Vec2 atB = b.toWorld(joint.anchorB);
    const double span = spanOf(joint, atA, atB);
    settleNumber(joint.anchorA, newA.toLocal(own.point(atA)));
    if (joint.type != JointType::Motor)
        settleNumber(joint.anchorB, newB.toLocal(own.point(atB)));
    if (joint.type == JointType::Pulley) {
        settleNumber(joint.pulleyA, own.point(joint.pulleyA));
        settleNumber(joint.pulleyB, own.point(joint.pulleyB));
    }
    if (joint.length && span > 0)
        settleNumber(*joint.length, *joint.length * spanOf(joint, own.point(atA), own.point(atB)) / span);

    if (joint.type == JointType::Prismatic || joint.type == JointType::Wheel) {
        const Vec2 axis = own.direction(rotated({1, 0}, a.angle + joint.axisAngle()));
        double angle = joint.axisAngle();
        if (whole || aGoes)
            settleAngle(angle, toDegrees(arcTangent(axis.y, axis.x)) - newA.angle);
        if (angle != joint.axisAngle())
            joint.axis = angle;
        if (whole && !t.keepsPaths) {
            settleNumber(joint.lower, joint.lower * length(axis));
            settleNumber(joint.upper, joint.upper * length(axis));
        }
    }
    if (joint.referenceAngle && !t.onlyMoves()) {
        const double opened = (b.angle - a.angle - *joint.referenceAngle) * (whole && t.mirrors() ? -1 : 1);
        const double between = (bGoes ? tidyAngle(newB.angle) : b.angle) - (aGoes ? tidyAngle(newA.angle) : a.angle);
        settleNumber(*joint.referenceAngle, between - opened);
    }
    if (whole && t.mirrors())
        mirrorJoint(joint);
}

} // namespace

double tidy(double value) {
    // Adding zero turns -0 into 0.
    return std::abs(value) < 1e9 ? std::round(value * 1e6) / 1e6 + 0.0 : value;
}

double tidyAngle(double degrees) {
    const double angle = tidy(std::remainder(degrees, 360));
    return angle == -180 ? 180 : angle;
}

bool jointSpans(JointType type) {
    return type == JointType::Distance || type == JointType::Rope || type == JointType::Pulley;
}

bool staysUpright(Kind kind) { return hasTrait(kind, Trait::Upright) || kind == Kind::Note; }

TransformSet::TransformSet(const Level& level, std::span<const Handle> handles) {
    HandleSet taken(level);
    Handles all;
    all.reserve(handles.size());
    const auto take = [&](Handle handle) {
        if (taken.insert(handle))
            all.push_back(handle);
    };
    for (const Handle handle : handles)
        take(handle);
    Handles joints;
    for (std::size_t next = 0; next < all.size();) {
        const Handle handle = all[next++];
        const Object& object = level[handle];
        if (object.kind() == Kind::Joint)
            joints.push_back(handle);
        else if (isPlaced(object.kind()) || object.kind() == Kind::Instance)
            objects_.push_back(handle);
        for (const Handle other : level.referrers(object.id)) {
            const Object& referrer = level[other];
            const Joint* joint = referrer.as<Joint>();
            const bool tied = joint && (joint->a == object.id || joint->b == object.id || joint->joint1 == object.id ||
                                        joint->joint2 == object.id);
            if (tied || referrer.parent == object.id || referrer.carrier() == object.id)
                take(other);
        }
    }
    const auto goes = [&](const std::string& id) {
        const Handle body = id.empty() ? Handle::None : level.handleOf(id);
        return body != Handle::None && taken.contains(body);
    };
    for (const Handle handle : objects_) {
        const std::string_view id = level[handle].carrier();
        const Handle carrier = id.empty() ? Handle::None : level.handleOf(id);
        if (carrier != Handle::None && taken.contains(carrier) && staysUpright(level[carrier].kind()))
            uprightRiders_.emplace(handle, carrier);
    }
    for (const Handle handle : joints) {
        const Joint& joint = *level[handle].as<Joint>();
        joints_.push_back({handle, goes(joint.a), goes(joint.b)});
    }
}

void TransformSet::apply(EditBuilder& edit, const Transform& transform) const {
    const Stretch world = Stretch::of(transform);
    for (const Handle handle : objects_) {
        if (const auto rider = uprightRiders_.find(handle); rider != uprightRiders_.end() && !transform.onlyMoves()) {
            const Transform carried = carriedUpright(edit.level()[rider->second], transform);
            transformObject(edit.change(handle), carried, Stretch::of(carried));
        } else {
            transformObject(edit.change(handle), transform, world);
        }
    }
    for (const JointEnds& ends : joints_) {
        Joint& joint = *edit.change(ends.joint).as<Joint>();
        if (joint.type != JointType::Gear)
            transformJoint(edit.level(), joint, ends.a, ends.b, transform);
        else if (transform.mirrors())
            mirrorGear(edit.level(), joint);
    }
}

void transformObjects(EditBuilder& edit, std::span<const Handle> handles, const Transform& transform) {
    TransformSet(edit.level(), handles).apply(edit, transform);
}

} // namespace jw::inline level
