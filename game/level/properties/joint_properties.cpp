#include "game/level/properties/property_rows.h"

namespace jw::inline level {
namespace rows {
namespace {

template <JointType... Types> bool isJoint(const Object& object) {
    return ((object.as<Joint>()->type == Types) || ...);
}
bool hasAnchors(const Object& object) { return !isJoint<JointType::Gear>(object); }
bool canBeLimited(const Object& object) {
    return isJoint<JointType::Revolute, JointType::Prismatic, JointType::Wheel, JointType::Distance>(object);
}
bool canBeDriven(const Object& object) {
    return isJoint<JointType::Revolute, JointType::Prismatic, JointType::Wheel>(object);
}
bool isLimited(const Object& object) { return canBeLimited(object) && object.as<Joint>()->limit; }
bool hasMaxForce(const Object& object) {
    return isJoint<JointType::Prismatic, JointType::Motor, JointType::Friction>(object);
}
bool hasMaxTorque(const Object& object) {
    return isJoint<JointType::Revolute, JointType::Wheel, JointType::Motor, JointType::Friction>(object);
}

} // namespace

template <> std::span<const Choice> choicesOf<JointType>() {
    static constexpr std::array choices{
        Choice{"revolute", JW_TEXT("Revolute")}, Choice{"prismatic", JW_TEXT("Prismatic")},
        Choice{"distance", JW_TEXT("Distance")}, Choice{"rope", JW_TEXT("Rope")},
        Choice{"pulley", JW_TEXT("Pulley")},     Choice{"gear", JW_TEXT("Gear")},
        Choice{"weld", JW_TEXT("Weld")},         Choice{"wheel", JW_TEXT("Wheel")},
        Choice{"motor", JW_TEXT("Motor")},       Choice{"friction", JW_TEXT("Friction")}};
    return choices;
}

template <> std::span<const Choice> choicesOf<MotorButton>() {
    static constexpr std::array choices{Choice{"none", JW_TEXT("No button")}, Choice{"left", JW_TEXT("Left")},
                                        Choice{"right", JW_TEXT("Right")}, Choice{"fire", JW_TEXT("Fire")},
                                        Choice{"left-right", JW_TEXT("Left and right")}};
    return choices;
}

} // namespace rows

using namespace rows;

void Joint::describe(ObjectRows& table) {
    table.section(JW_TEXT("Joint"));
    table.row<&Joint::type>("type", JW_TEXT("Type"), JW_TEXT("How it holds its bodies.")).always();
    table.row<&Joint::a>("a", JW_TEXT("Body A"), JW_TEXT("The first body; none is the world."))
        .naming(kindSet(Kind::Body))
        .when(hasAnchors);
    table.row<&Joint::b>("b", JW_TEXT("Body B"), JW_TEXT("The second body; none is the world."))
        .naming(kindSet(Kind::Body))
        .when(hasAnchors);
    table
        .row<&Joint::joint1>("joint1", JW_TEXT("First joint"),
                             JW_TEXT("A revolute or prismatic joint that the gear couples."))
        .naming(kindSet(Kind::Joint))
        .when(isJoint<JointType::Gear>);
    table
        .row<&Joint::joint2>("joint2", JW_TEXT("Second joint"),
                             JW_TEXT("A revolute or prismatic joint that the gear couples."))
        .naming(kindSet(Kind::Joint))
        .when(isJoint<JointType::Gear>);
    table.section(JW_TEXT("Anchors"), hasAnchors);
    table.row<&Joint::anchorA, &Vec2::x>("ax", JW_TEXT("Anchor A X"), JW_TEXT("In the frame of body A."))
        .in(Unit::Metres, place);
    table.row<&Joint::anchorA, &Vec2::y>("ay", JW_TEXT("Anchor A Y"), JW_TEXT("In the frame of body A."))
        .in(Unit::Metres, place);
    table.row<&Joint::anchorB, &Vec2::x>("bx", JW_TEXT("Anchor B X"), JW_TEXT("In the frame of body B."))
        .in(Unit::Metres, place);
    table.row<&Joint::anchorB, &Vec2::y>("by", JW_TEXT("Anchor B Y"), JW_TEXT("In the frame of body B."))
        .in(Unit::Metres, place);
    table.section(JW_TEXT("Anchors"), isJoint<JointType::Pulley>);
    table
        .row<&Joint::pulleyA, &Vec2::x>("pulley-ax", JW_TEXT("Pulley A X"),
                                        JW_TEXT("The wheel that body A hangs from, in the world."))
        .in(Unit::Metres, place);
    table
        .row<&Joint::pulleyA, &Vec2::y>("pulley-ay", JW_TEXT("Pulley A Y"),
                                        JW_TEXT("The wheel that body A hangs from, in the world."))
        .in(Unit::Metres, place);
    table
        .row<&Joint::pulleyB, &Vec2::x>("pulley-bx", JW_TEXT("Pulley B X"),
                                        JW_TEXT("The wheel that body B hangs from, in the world."))
        .in(Unit::Metres, place);
    table
        .row<&Joint::pulleyB, &Vec2::y>("pulley-by", JW_TEXT("Pulley B Y"),
                                        JW_TEXT("The wheel that body B hangs from, in the world."))
        .in(Unit::Metres, place);
    table.section(JW_TEXT("Joint"));
    table
        .row<&Joint::length>("length", JW_TEXT("Length"),
                             JW_TEXT("Unset, it is as placed. For a pulley: side A plus the ratio times side B."))
        .in(Unit::Metres, {0, 200'000})
        .when(isJoint<JointType::Distance, JointType::Rope, JointType::Pulley>);
    table
        .row<&Joint::axis>(
            "axis", JW_TEXT("Axis"),
            JW_TEXT("The direction of sliding, in the frame of body A. Unset, it is 0, or 90 for a wheel."))
        .in(Unit::Degrees, turn)
        .when(isJoint<JointType::Prismatic, JointType::Wheel>);
    table
        .row<&Joint::referenceAngle>("reference-angle", JW_TEXT("Reference angle"),
                                     JW_TEXT("B's angle minus A's at the joint's zero. Unset, it is as placed."))
        .in(Unit::Degrees, turn)
        .when(isJoint<JointType::Revolute, JointType::Prismatic, JointType::Weld, JointType::Motor>);
    table
        .row<&Joint::ratio>("ratio", JW_TEXT("Ratio"),
                            JW_TEXT("The first side's travel plus this times the second's stays constant."))
        .in(Unit::None, {-1000, 1000})
        .when(isJoint<JointType::Pulley, JointType::Gear>);
    table.row<&Joint::collide>("collide", JW_TEXT("Collide connected"),
                               JW_TEXT("The two bodies still collide with each other."));
    table.section(JW_TEXT("Limits"), isLimited);
    table.row<&Joint::limit>("limit", JW_TEXT("Limited"), JW_TEXT("Keeps the joint between two limits."))
        .when(canBeLimited);
    table
        .row<&Joint::lower>("lower", JW_TEXT("Lower limit"),
                            JW_TEXT("In degrees for a revolute joint, otherwise in metres."))
        .in(Unit::JointTravel, place);
    table
        .row<&Joint::upper>("upper", JW_TEXT("Upper limit"),
                            JW_TEXT("In degrees for a revolute joint, otherwise in metres."))
        .in(Unit::JointTravel, place);
    table.section(JW_TEXT("Motor"), canBeDriven);
    table.row<&Joint::motor>("motor", JW_TEXT("Motor on"), JW_TEXT("Drives the joint."));
    table
        .row<&Joint::motorSpeed>(
            "motor-speed", JW_TEXT("Motor speed"),
            JW_TEXT("Metres a second for a prismatic joint, otherwise degrees a second counter-clockwise."))
        .in(Unit::JointSpeed, place);
    table.row<&Joint::button>("button", JW_TEXT("Button"),
                              JW_TEXT("The motor runs only while this is held. With both, left runs it backwards."));
    table.row<&Joint::maxForce>("max-force", JW_TEXT("Most force"), JW_TEXT("The strongest push that it gives."))
        .in(Unit::Newtons, strength)
        .when(hasMaxForce);
    table.row<&Joint::maxTorque>("max-torque", JW_TEXT("Most torque"), JW_TEXT("The strongest twist that it gives."))
        .in(Unit::NewtonMetres, strength)
        .when(hasMaxTorque);
    table
        .row<&Joint::correction>("correction", JW_TEXT("Correction"),
                                 JW_TEXT("The share of its error that a motor joint mends each tick."))
        .in(Unit::None, share)
        .when(isJoint<JointType::Motor>);
    table.section(JW_TEXT("Spring"), isJoint<JointType::Distance, JointType::Weld, JointType::Wheel>);
    table
        .row<&Joint::frequency>("frequency", JW_TEXT("Frequency"),
                                JW_TEXT("Of the spring; 0 is none. Unset, it is 0, or 4 for a wheel."))
        .in(Unit::Hertz, {0, 1000});
    table
        .row<&Joint::dampingRatio>("damping-ratio", JW_TEXT("Damping ratio"),
                                   JW_TEXT("0 swings for ever; 1 settles without overshooting."))
        .in(Unit::None, {0, 1000});
    table.section(JW_TEXT("Breaking"));
    table
        .row<&Joint::breakForce>("break-force", JW_TEXT("Breaking force"),
                                 JW_TEXT("It breaks under a greater force. 0 is never."))
        .in(Unit::Newtons, strength);
    table
        .row<&Joint::breakTorque>("break-torque", JW_TEXT("Breaking torque"),
                                  JW_TEXT("It breaks under a greater torque. 0 is never."))
        .in(Unit::NewtonMetres, strength);
}

} // namespace jw::inline level
