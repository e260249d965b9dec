#include "editor/formats/godot/nodes.h"
#include "game/level/objects/extent.h"

#include <algorithm>

namespace jw::inline formats::godot {
namespace {

constexpr const char* holdsNothing = JW_TEXT("%1: neither of its bodies is dynamic, so it is left out.");
constexpr const char* rodAsSpring =
    JW_TEXT("%1: it becomes a spring of %2 Hz, the stiffest that stays steady in Godot.");

/// Godot integrates springs explicitly, so stiffer ones shake themselves apart.
constexpr int maxSpringHertz = 6;
/// How far a slide without limits reaches to each side.
constexpr double openGroove = 50;
/// Between the two pins of a weld or the two grooves of a slide, which keep the bodies from turning.
constexpr double braceLength = 0.5;

class JointNodes {
public:
    JointNodes(Target& target, Handle handle, const std::string& world)
        : target_(target), file_(target.file), handle_(handle), joint_(*target.level[handle].as<Joint>()),
          world_(world), anchors_(jointAnchors(target.level, joint_)) {}

    void add() {
        const JointType type = joint_.type;
        if (inverseMass() == 0)
            return lose(holdsNothing);

        const Vec2 axis = rotated({1, 0}, frameOf(target_.level, joint_.a).angle + joint_.axisAngle());
        if (type == JointType::Revolute || type == JointType::Weld)
            start("PinJoint2D", {anchors_[1]});
        if (type == JointType::Weld)
            start("PinJoint2D", {anchors_[1] + Vec2{braceLength, 0}});
        if (type == JointType::Distance)
            addSpring(anchors_[0], jointLength(target_.level, joint_));
        if (type == JointType::Prismatic || type == JointType::Wheel)
            addGroove(axis, {});
        if (type == JointType::Prismatic)
            addGroove(axis, rotated(axis, 90) * braceLength);
        if (type == JointType::Wheel && joint_.springFrequency() > 0)
            addSpring(anchors_[0] + axis * 2, 2);
    }

private:
    void lose(const char* text, std::vector<std::string> arguments = {}) {
        target_.bundle.lose(handle_, text, std::move(arguments));
    }

    double inverseMass() const {
        double sum = 0;
        for (const std::string* id : {&joint_.a, &joint_.b}) {
            const Object* object = target_.level.find(*id);
            if (const Body* body = object ? object->as<Body>() : nullptr;
                body && body->type == BodyType::Dynamic && body->enabled)
                sum += 1 / std::max(massOf(*body).mass, 0.001);
        }
        return sum;
    }

    /// Grooves and springs lie along their own y, which points down.
    static Pose along(Vec2 from, Vec2 direction) {
        return {from, toDegrees(std::atan2(direction.y, direction.x)) + 90};
    }

    void start(const char* type, const Pose& frame) {
        const auto pathTo = [&](const std::string& id) {
            const std::string& path = id.empty() ? world_ : target_.places[indexOf(target_.level.handleOf(id))].path;
            return "NodePath(" + quotedText("../" + path) + ')';
        };
        target_.startNode(handle_, {}, frame, type);
        file_.set("node_a", pathTo(joint_.a));
        file_.set("node_b", pathTo(joint_.b));
        file_.set("disable_collision", boolean(!joint_.collide));
    }

    void addSpring(Vec2 from, double restLength) {
        const double wanted = joint_.springFrequency();
        const bool tooStiff = wanted == 0 || wanted > maxSpringHertz;
        if (tooStiff)
            lose(rodAsSpring, {std::to_string(maxSpringHertz)});
        const double omega = 2 * pi * (tooStiff ? maxSpringHertz : wanted);
        const double mass = 1 / inverseMass();
        start("DampedSpringJoint2D", along(from, anchors_[1] - from));
        file_.set("length", file_.pixels(distance(from, anchors_[1])));
        file_.set("rest_length", file_.pixels(restLength));
        const double rate = 2 * omega * (wanted == 0 ? 1 : joint_.dampingRatio);
        // Godot damps each step's share of the load as well, which would leave the spring less stretched.
        file_.set("stiffness", real(mass * omega * omega * (tooStiff ? 1 : std::exp(-rate * secondsPerTick))));
        file_.set("damping", real(mass * rate));
    }

    void addGroove(Vec2 axis, Vec2 shift) {
        const double now = dot(anchors_[1] - anchors_[0], axis);
        const double lower = joint_.limit ? joint_.lower : now - openGroove;
        const double upper = joint_.limit ? joint_.upper : now + openGroove;
        start("GrooveJoint2D", along(anchors_[1] + shift + axis * (lower - now), axis));
        file_.set("length", file_.pixels(std::max(upper - lower, 0.01)));
        file_.set("initial_offset", file_.pixels(now - lower));
    }

    Target& target_;
    SceneFile& file_;
    Handle handle_;
    const Joint& joint_;
    const std::string& world_;
    std::array<Vec2, 2> anchors_;
};

} // namespace

void addJoints(Target& target, const Claims& claims) {
    const Handles joints = target.level.ofKind(Kind::Joint);
    if (joints.empty())
        return;
    const std::string world = target.file.node(".", "World", "StaticBody2D");
    for (const Handle handle : joints)
        if (claims.cover(target.level[handle]))
            JointNodes(target, handle, world).add();
}

} // namespace jw::inline formats::godot
