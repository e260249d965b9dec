#include "editor/tools/create/joint_tool.h"

#include "editor/document/document.h"
#include "editor/tools/create/placing.h"
#include "editor/tools/figures.h"
#include "editor/tools/snapper.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"

namespace jw::inline tools {
namespace {

constexpr double pulleyRise = 2;

bool canDriveGear(const Object& object) {
    const Joint* joint = object.as<Joint>();
    return joint && (joint->type == JointType::Revolute || joint->type == JointType::Prismatic);
}

const Shape* soleCircle(const Object* object) {
    const Body* body = object ? object->as<Body>() : nullptr;
    return body && body->shapes.size() == 1 && body->shapes[0].type == ShapeType::Circle ? body->shapes.data()
                                                                                         : nullptr;
}

/// Body b is the one that moves on the other.
int mobility(const Object* object, JointType type) {
    if (!object)
        return 0;
    const bool dynamic = object->as<Body>()->type == BodyType::Dynamic;
    return (dynamic ? 2 : 1) + (dynamic && type == JointType::Wheel && soleCircle(object) ? 1 : 0);
}

} // namespace

QString JointTool::advice() const {
    if (type_ == JointType::Gear)
        return translated(first() ? JW_TEXT("Click the other revolute or prismatic joint. Esc cancels.")
                                  : JW_TEXT("Click a revolute or prismatic joint, then another."));
    if (type_ == JointType::Pulley)
        return translated(first() ? JW_TEXT("Click the body at the rope's other end. Esc cancels.")
                                  : JW_TEXT("Click the body at one end of the rope, then the body at the other."));
    if (first())
        return translated(first()->id.empty()
                              ? JW_TEXT("Click the body to tie to that point. Esc cancels.")
                              : JW_TEXT("Click the other body, or empty space for the world. Esc cancels."));
    if (type_ == JointType::Prismatic)
        return translated(JW_TEXT("Click the body that slides, then a place in the direction that it slides in."));
    return translated(jointSpans(type_)
                          ? JW_TEXT("Click where each end goes: on a body, or in empty space for the world.")
                          : JW_TEXT("Click a body where the pin goes, then the other body or empty space."));
}

std::optional<PairTool::End> JointTool::endAt(const ToolContext& context, const Pointer& pointer) const {
    const Level& level = context.document.level();
    if (type_ == JointType::Gear) {
        const std::string id = idAt(context, pointer.at, canDriveGear);
        return id.empty() ? std::nullopt : std::optional(End{jointAnchors(level, *level.find(id)->as<Joint>())[1], id});
    }
    End end{Snapper(context).point(pointer),
            idAt(context, pointer.at, [](const Object& object) { return object.kind() == Kind::Body; })};
    if (first())
        end.at = lockedDirection(first()->at, end.at, pointer);
    if (end.id.empty() && (type_ == JointType::Pulley || (first() && first()->id.empty())))
        return std::nullopt;
    if (first() && jointSpans(type_) && distance(first()->at, end.at) < 0.05)
        return std::nullopt;
    return end;
}

void JointTool::join(const ToolContext& context, const End& first, const End& second) const {
    const Level& level = context.document.level();
    Joint joint;
    joint.type = type_;
    if (type_ == JointType::Gear) {
        joint.joint1 = first.id;
        joint.joint2 = second.id;
        placeObject(context.document, Object::make({}, {}, joint));
        return;
    }
    const auto objectOf = [&](const End& end) { return end.id.empty() ? nullptr : level.find(end.id); };
    const int lead = mobility(objectOf(first), type_) - mobility(objectOf(second), type_);
    const bool firstMoves = jointSpans(type_) ? second.id.empty() : lead >= 0;
    End a = firstMoves ? second : first;
    End b = firstMoves ? first : second;
    joint.a = a.id;
    joint.b = b.id;
    const Pose frameA = frameOf(level, a.id);
    const Pose frameB = frameOf(level, b.id);
    if (const Shape* wheel = soleCircle(objectOf(b)); wheel && type_ == JointType::Wheel)
        a.at = b.at = frameB.toWorld(wheel->position);
    else if (type_ == JointType::Motor)
        a.at = b.at = frameB.position;
    else if (!jointSpans(type_))
        a.at = b.at = first.at;
    joint.anchorA = tidy(frameA.toLocal(a.at));
    joint.anchorB = tidy(frameB.toLocal(b.at));

    if (type_ == JointType::Prismatic && distance(first.at, second.at) > context.reach()) {
        if (const double axis = tidyAngle(toAngleStep(angleOf(second.at - first.at)) - frameA.angle); axis != 0)
            joint.axis = axis;
    } else if (type_ == JointType::Pulley) {
        const double top = tidy(std::max(a.at.y, b.at.y) + pulleyRise);
        joint.pulleyA = {a.at.x, top};
        joint.pulleyB = {b.at.x, top};
    } else if (type_ == JointType::Friction) {
        // The defaults would hold a crate fast, like a weld.
        joint.maxForce = joint.maxTorque = 10;
    }
    placeObject(context.document, Object::make({}, {}, joint));
}

} // namespace jw::inline tools
