#include "tests/game/sim/trial.h"

namespace jw::test {

class JointsTest : public QObject {
    Q_OBJECT

    static inline const std::string weightless = "gravity-y='0'";
    static std::string ball(const std::string& attributes, const std::string& radius = "0.5") {
        return "<body type='dynamic' " + attributes + "><circle radius='" + radius + "'/></body>";
    }
    /// The mean time between the upward crossings of zero.
    static double periodOf(Trial& trial, const std::function<double()>& value) {
        std::vector<int> crossings;
        double last = value();
        trial.wait(600, [&] {
            if (const double now = value(); std::exchange(last, now) < 0 && now >= 0)
                crossings.push_back(trial.sim.ticks());
        });
        return crossings.size() < 2 ? 0
                                    : (crossings.back() - crossings.front()) * secondsPerTick /
                                          static_cast<double>(crossings.size() - 1);
    }

private slots:
    void revolutePendulumHasItsPeriod() {
        Trial trial(ball("id='b' y='-2' velocity-x='0.3'") + "<joint type='revolute' b='b' by='2'/>");
        JW_NEAR(periodOf(trial, [&] { return trial.at("b").x; }), 2 * pi * std::sqrt((4 + 0.125) / (20 * 2)), 0.01);
    }

    void revoluteMotorAndLimit() {
        Trial trial("<crate id='b' angle='10'/><joint type='revolute' b='b' motor='true' motor-speed='45' "
                    "limit='true' lower='-20' upper='60'/>");
        JW_NEAR(trial.wait(60).motion("b").pose.angle, 55, 0.1);
        JW_NEAR(trial.wait(120).motion("b").pose.angle, 70, 2.1);
    }

    void prismaticSlidesToItsLimit() {
        Trial trial("<crate id='b'/><joint type='prismatic' b='b' axis='-30' limit='true' upper='8'/>");
        JW_NEAR(length(trial.wait(60).motion("b").velocity), 10, 0.01);
        JW_NEAR(distance(trial.wait(60).at("b"), rotated({8, 0}, -30)), 0, 0.01);
    }

    void prismaticMotorLiftsWhatItsForceCan() {
        const std::string jack = "<crate id='b'/><joint type='prismatic' b='b' axis='90' motor='true' motor-speed='2' ";
        JW_NEAR(Trial(jack + "/>").wait(60).at("b").y, 2, 1e-3);
        JW_NEAR(Trial(jack + "max-force='15'/>").wait(60).motion("b").velocity.y, -5, 1e-3);
    }

    void distanceIsARodOrASpring() {
        Trial rod(ball("id='b' y='-3' velocity-x='0.3'") + "<joint type='distance' b='b'/>");
        JW_NEAR(periodOf(rod, [&] { return rod.at("b").x; }), 2 * pi * std::sqrt(3.0 / 20), 0.01);
        JW_NEAR(length(rod.at("b")), 3, 0.005);
        Trial spring(ball("id='b' x='4'") + "<joint type='distance' b='b' length='3' frequency='1' damping-ratio='0'/>",
                     weightless);
        JW_NEAR(periodOf(spring, [&] { return spring.at("b").x - 3; }), 1, 0.01);
        Trial limited(ball("id='b' y='-3'") + "<joint type='distance' b='b' frequency='0.1' limit='true' upper='4'/>");
        JW_NEAR(limited.wait(120).at("b").y, -4, 0.01);
    }

    void ropeIsSlackUntilItsLength() {
        Trial trial("<crate id='b' y='-1'/><joint id='j' type='rope' b='b' length='5'/>");
        JW_NEAR(trial.wait(30).motion("b").velocity.y, -10, 1e-3);
        JW_NEAR(trial.wait(60).at("b").y, -5, 0.01);
        JW_NEAR(trial.sim.reaction(trial.handle("j")).value_or(JointReaction{}).force.y, 20, 0.01);
    }

    void pulleyKeepsItsLength() {
        Trial trial("<crate id='a' x='-2' mass='3'/><crate id='b' x='2' mass='2'/><joint type='pulley' a='a' b='b' "
                    "pulley-ax='-2' pulley-ay='10' pulley-bx='2' pulley-by='10' ratio='2'/>");
        trial.wait(30);
        JW_NEAR(trial.at("a").y + 2 * trial.at("b").y, 0, 0.005);
        JW_NEAR(trial.motion("a").velocity.y, -0.5 * 20 * (3 - 2 / 2.0) / (3 + 2 / 4.0), 0.01);
    }

    void playerMovesAPulleyLiftAsItsMassSays() {
        for (const int mass : {2, 10}) {
            Trial trial(
                "<crate id='a' width='2' height='0.2' mass='4' fixed-rotation='true'/><crate id='b' x='4' mass='4'/>"
                "<joint type='pulley' a='a' b='b' pulley-ay='30' pulley-bx='4' pulley-by='30'/>"
                "<box y='-50'/><player y='0.5' mass='" +
                std::to_string(mass) + "'/>");
            const double acceleration = 20.0 * mass / (8 + mass);
            trial.wait(60, [&] { QVERIFY(trial.hero().grounded); });
            JW_NEAR(trial.motion("a").velocity.y, -acceleration, acceleration * 0.01);
            JW_NEAR(trial.at("a").y, -acceleration / 2, acceleration * 0.015);
        }
    }

    void gearKeepsItsRatioAndGoesWithItsJoint() {
        Trial trial(
            ball("id='a'") + ball("id='b' x='3'") +
            "<joint id='ja' type='revolute' b='a' motor='true' motor-speed='90'/>"
            "<joint id='jb' type='revolute' b='b' ax='3'/><joint id='g' type='gear' joint1='ja' joint2='jb' ratio='3'/>"
            "<crate x='9' y='31'/><trigger x='9' by='crate'><wire target='a' action='remove'/></trigger>");
        JW_NEAR(trial.wait(60).motion("b").pose.angle, -30, 0.1);
        QCOMPARE(trial.wait(60).ids(EventType::Break), "g ja");
        QVERIFY(!trial.sim.reaction(trial.handle("g")));
    }

    void weldHoldsOrSprings() {
        const std::string beam =
            "<crate id='b' x='1' width='2' height='0.5'/><joint id='j' type='weld' b='b' bx='-1'/>";
        Trial rigid(beam);
        JW_NEAR(rigid.wait(25).motion("b").pose.angle, 0, 0.1);
        JW_NEAR(rigid.sim.reaction(rigid.handle("j")).value_or(JointReaction{}).torque, 20, 0.1);
        Trial soft("<crate id='b' spin='200'/><joint type='weld' b='b' frequency='1' damping-ratio='0'/>");
        JW_NEAR(periodOf(soft, [&] { return soft.motion("b").pose.angle; }), 1, 0.01);
    }

    void wheelSagsAsItsSpringSays() {
        Trial trial(ball("id='b'") + "<joint type='wheel' b='b' frequency='2' motor='true' motor-speed='180'/>");
        JW_NEAR(trial.wait(180).at("b").y, -20 / std::pow(2 * pi * 2, 2), 1e-3);
        JW_NEAR(trial.motion("b").spin, 180, 0.01);
    }

    void motorJointPullsToItsTarget() {
        Trial trial("<crate id='b'/><joint type='motor' b='b' ax='2' ay='1' reference-angle='30'/>");
        JW_NEAR(distance(trial.wait(120).at("b"), {2, 1}), 0, 0.005);
        JW_NEAR(trial.motion("b").pose.angle, 30, 0.1);
    }

    void frictionJointBrakesEvenly() {
        Trial trial("<crate id='b' velocity-x='6'/><joint type='friction' b='b' max-force='3'/>", weightless);
        JW_NEAR(trial.wait(60).motion("b").velocity.x, 3, 1e-3);
        JW_NEAR(trial.wait(120).at("b").x, 6, 0.06);
    }

    void breaksPastItsForceOrTorque() {
        const std::string beam = "<crate id='b' x='1' width='2' height='0.5'/><joint id='j' type='weld' b='b' bx='-1' ";
        for (const std::string limit : {"break-force", "break-torque"}) {
            QVERIFY(!Trial(beam + limit + "='21'/>").wait(60).gone("j"));
            QVERIFY(Trial(beam + limit + "='19'/>").wait(60).at("b").y < -9);
        }
    }

    void buttonsDriveACar() {
        const std::string car = wideFloor + "<crate id='car' y='1' width='3' height='0.4'/>";
        const auto wheelAt = [](const std::string& x) {
            return ball("id='w" + x + "' y='0.5' x='" + x + "'") + "<joint type='wheel' a='car' b='w" + x + "' ax='" +
                   x + "' ay='-0.5' motor='true' motor-speed='-360' max-torque='4' button='left-right'/>";
        };
        Trial trial(car + wheelAt("-1") + wheelAt("1"));
        JW_NEAR(trial.wait(60).at("car").x, 0, 1e-3);
        JW_NEAR(trial.play("right*120").motion("car").velocity.x, pi, 0.03);
        JW_NEAR(trial.wait(30).motion("car").velocity.x, pi, 0.05);
        JW_NEAR(trial.play("left*180").motion("car").velocity.x, -pi, 0.03);
    }

    void jointToTheWorldKeepsTheFloorSolid() {
        Trial trial(wideFloor + "<crate id='b' y='2'/><joint type='rope' b='b' ay='3' length='9'/>");
        JW_NEAR(trial.wait(90).at("b").y, 0.515, 0.01);
    }
};
JW_TEST(JointsTest)

} // namespace jw::test

#include "joints_test.moc"
