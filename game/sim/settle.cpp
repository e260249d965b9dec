#include "game/sim/settle.h"

#include "game/level/edits/edit_builder.h"
#include "game/level/edits/transform.h"
#include "game/level/objects/extent.h"
#include "game/sim/aspects.h"

#include <algorithm>
#include <set>

namespace jw::inline sim {
namespace {

constexpr int mostSettleTicks = 20 * ticksPerSecond;

/// To a tenth of a millimetre and a hundredth of a degree, which keeps the file tidy.
Pose tidyPose(const Pose& pose) {
    const auto rounded = [](double value, double steps) { return std::round(value * steps) / steps + 0.0; };
    return {{rounded(pose.position.x, 1e4), rounded(pose.position.y, 1e4)}, rounded(pose.angle, 100)};
}

/// Leaves only the chosen dynamic bodies free, and returns their parts.
std::vector<int> holdAllBut(World& world, std::span<const Handle> handles) {
    const std::set<Handle> chosen(handles.begin(), handles.end());
    std::vector<int> free;
    for (const int index : world.table.moving) {
        const Part& part = world.part(index);
        if (isDynamic(*part.body) && chosen.contains(part.handle)) {
            // Damped, or a hanging thing would never stop swinging.
            part.body->SetLinearDamping(std::max(part.body->GetLinearDamping(), 1.0F));
            part.body->SetAngularDamping(std::max(part.body->GetAngularDamping(), 1.0F));
            part.body->SetSleepingAllowed(true);
            part.body->SetAwake(false);
            part.body->SetAwake(true);
            free.push_back(index);
            continue;
        }
        if (!isDynamic(*part.body))
            part.body->SetTransform(toB2(part.object->position), toB2Angle(part.object->angle));
        part.body->SetType(b2_staticBody);
    }
    for (const int joint : world.table.joints)
        setMotor(world, joint, false);
    return free;
}

void moveWithRiders(EditBuilder& edit, Handle handle, const Pose& pose, std::set<Handle>& joints) {
    const Level& level = edit.level();
    const auto place = [&](Handle moved, const Pose& to) {
        Object& object = edit.change(moved);
        object.position = to.position;
        object.angle = to.angle;
    };
    place(handle, pose);
    for (const Handle other : level.referrers(level[handle].id))
        if (level[other].kind() == Kind::Joint)
            joints.insert(other);
        else if (level[other].carrier() == level[handle].id)
            place(other, tidyPose(pose.toWorld(level[handle].pose().toLocal(level[other].pose()))));
}

/// A length or an angle that was "as placed" is written out if the new placing would change it.
void keepJointAsItWas(EditBuilder& edit, const Level& settled, Handle handle) {
    const Level& level = edit.level();
    const Joint& joint = *level[handle].as<Joint>();
    const bool hasLength = jointSpans(joint.type);
    const bool hasAngle = joint.type == JointType::Weld || joint.type == JointType::Motor ||
                          (joint.type == JointType::Revolute && joint.limit);
    if (const double was = jointLength(level, joint); hasLength && std::abs(jointLength(settled, joint) - was) > 0.01)
        edit.change(handle).as<Joint>()->length = was;
    if (const double was = jointReferenceAngle(level, joint);
        hasAngle && std::abs(jointReferenceAngle(settled, joint) - was) > 0.5)
        edit.change(handle).as<Joint>()->referenceAngle = was;
}

} // namespace

Result<Edit> settle(const Level& level, std::span<const Handle> handles, const Cancelled& cancelled) {
    const Result<Blueprint> blueprint = Blueprint::of(level, cancelled);
    if (!blueprint && blueprint.problem().code == cancelledCode)
        return Edit{};
    if (!blueprint)
        return blueprint.problem();
    Interrupt interrupt(cancelled);
    World world(blueprint->bodiesAndJoints(), {}, interrupt, false);
    if (interrupt.happened())
        return Edit{};
    const std::vector<int> free = holdAllBut(world, handles);
    const auto inLevel = [&](int index) {
        return world.present(index) && world.part(index).body->GetWorldCenter().y > world.table.deathHeight;
    };
    const auto restless = [&](int index) { return inLevel(index) && world.part(index).body->IsAwake(); };
    while (world.state.tick < mostSettleTicks && std::any_of(free.begin(), free.end(), restless)) {
        if (cancelled())
            return Edit{};
        world.tick({});
    }

    EditBuilder moves(level);
    std::set<Handle> joints;
    for (const int index : free)
        if (inLevel(index))
            moveWithRiders(moves, world.part(index).handle, tidyPose(world.poseOf(index)), joints);
    const Edit moved = moves.finish();
    Level settled = level;
    settled.apply(moved);
    EditBuilder pins(level);
    for (const Handle joint : joints)
        keepJointAsItWas(pins, settled, joint);
    return moved.then(pins.finish());
}

} // namespace jw::inline sim
