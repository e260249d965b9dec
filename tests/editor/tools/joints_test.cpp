#include "editor/tools/create/bridge_tool.h"
#include "editor/tools/create/joint_tool.h"
#include "game/level/edits/references.h"
#include "game/level/objects/extent.h"
#include "game/level/validators/validate.h"
#include "game/sim/simulation.h"
#include "tests/editor/tools/designer.h"

#include <set>

namespace jw::test {

class JointsTest : public QObject {
    Q_OBJECT

    static constexpr const char* pair =
        "<crate id='p' width='2' height='2'/><crate id='q' x='5' width='2' height='2'/>";
    static const Joint& made(const Designer& d) { return *d.last().as<Joint>(); }

private slots:
    void eachIsMadeByTwoClicks_data() {
        QTest::addColumn<int>("type");
        for (int type = 0; type <= static_cast<int>(JointType::Friction); ++type)
            if (type != static_cast<int>(JointType::Gear))
                QTest::addRow("%d", type) << type;
    }
    void eachIsMadeByTwoClicks() {
        QFETCH(int, type);
        const auto wanted = static_cast<JointType>(type);
        Designer d(pair);
        d.use<JointTool>(wanted);
        d.click({0.5, 0.25});
        QCOMPARE(d.level().size(), 2U);
        d.click({5, 0.25});
        QCOMPARE(made(d).type, wanted);
        QCOMPARE((std::set{made(d).a, made(d).b}), (std::set<std::string>{"p", "q"}));
        const bool spans = wanted == JointType::Distance || wanted == JointType::Rope || wanted == JointType::Pulley;
        const Vec2 pin = wanted == JointType::Motor ? Vec2{} : Vec2{0.5, 0.25};
        QCOMPARE(jointAnchors(d.level(), made(d))[0], pin);
        QCOMPARE(jointAnchors(d.level(), made(d))[1], (spans ? Vec2{5, 0.25} : pin));
        QCOMPARE(codesOf(validate(d.level())), "");
        QVERIFY(d.undoesIn(1));
    }

    void emptySpaceIsTheWorld() {
        Designer d(pair);
        d.use<JointTool>(JointType::Revolute);
        d.click({0.5, 0});
        d.click({0, 6});
        QVERIFY(d.xml().endsWith("<joint id='#1' type='revolute' b='p' ax='0.5' bx='0.5'/>"));
        d.use<JointTool>(JointType::Distance);
        d.drag({5, 4}, {5, 0});
        QVERIFY(d.xml().endsWith("<joint id='#2' type='distance' b='q' ax='5' ay='4'/>"));
        d.click({9, 9});
        d.click({9, 7});
        QVERIFY(d.driver.cancel());
        d.click({5, 0});
        QVERIFY(d.undoesIn(2));
    }

    void twoClicksOnOneSpotPinWhatOverlapsThere() {
        Designer d("<box id='post' height='3'/><crate id='plank' y='1' width='6' height='0.5'/>");
        d.use<JointTool>(JointType::Revolute);
        d.doubleClick({0, 1});
        QVERIFY(d.xml().endsWith("<joint id='#1' type='revolute' a='post' b='plank' ay='1'/>"));
    }

    void aWheelIsMountedAtItsCentre() {
        Designer d(
            "<crate id='car' width='4'/><body id='w' type='dynamic' x='1.5' y='-1'><circle radius='0.6'/></body>");
        d.use<JointTool>(JointType::Wheel);
        d.click({-1, 0});
        d.click({1.75, -1.25});
        QVERIFY(d.xml().endsWith("<joint id='#1' type='wheel' a='car' b='w' ax='1.5' ay='-1'/>"));
    }

    void aGearJoinsTwoJointsAndGoesWithThem() {
        Designer d(std::string(pair) +
                   "<joint id='j' type='revolute' b='p'/><joint id='k' type='prismatic' b='q' ax='5'/>");
        d.use<JointTool>(JointType::Gear);
        d.click({0, 0});
        d.click({3, 3});
        d.click({5, 0});
        QVERIFY(made(d).type == JointType::Gear && made(d).joint1 == "j" && made(d).joint2 == "k");
        QCOMPARE(codesOf(validate(d.level())), "");
        d.select({"p"});
        d.edit(removeWithDependants);
        QCOMPARE(d.level().size(), 2U);
        QVERIFY(d.undoesIn(2));
    }

    void aFirstBodyThatIsDeletedIsForgotten() {
        Designer d(pair);
        d.use<JointTool>(JointType::Weld);
        d.click({0, 0});
        d.select({"p"});
        d.edit(removeWithDependants);
        d.click({5, 0});
        QCOMPARE(d.level().size(), 1U);
    }

    void aPinAndItsLimitArcAreDragged() {
        Designer d("<crate id='p' x='2' width='6'/><joint id='j' type='revolute' b='p' bx='-2'/>");
        d.click({0, 0});
        QCOMPARE(d.selection(), "j");
        d.drag(rotated({1.12, 0}, 45), rotated({2, 0}, 88), shiftKey);
        QVERIFY(made(d).limit && made(d).lower == -45 && made(d).upper == 90);
        d.doubleClick(rotated({1.12, 0}, -45));
        QVERIFY(!made(d).limit);
        d.drag({0, 0}, {-0.5, 0});
        QVERIFY(made(d).anchorA == (Vec2{-0.5, 0}) && made(d).anchorB == (Vec2{-2.5, 0}));
        QVERIFY(d.undoesIn(3));
    }

    void anAxisAndItsLimitBarsAreDragged() {
        Designer d("<crate id='p'/><joint id='j' type='prismatic' b='p'/>");
        d.select({"j"});
        d.drag({0.75, 0.28}, {3, 0.28});
        QVERIFY(made(d).limit && made(d).lower == -0.75 && made(d).upper == 3);
        d.drag({1.68, 0}, {0.05, 2}, shiftKey);
        QCOMPARE(made(d).axisAngle(), 90.0);
        QVERIFY(d.undoesIn(2));
    }

    void anchorsLengthsAndPulleysAreDragged() {
        Designer d(std::string(pair) + "<joint id='r' type='rope' a='p' b='q'/>");
        d.select({"r"});
        d.drag({5, 0}, {4.5, 0});
        d.drag({4.5, 0.36}, {6, 0.36});
        QVERIFY(made(d).anchorB == (Vec2{-0.5, 0}) && made(d).length == 6);
        d.use<JointTool>(JointType::Pulley);
        d.drag({0, 0.75}, {5, 0.75});
        d.use<SelectTool>();
        d.drag({5, 2.75}, {4, 6});
        QVERIFY(made(d).pulleyA == (Vec2{0, 2.75}) && made(d).pulleyB == (Vec2{4, 6}));
        QVERIFY(d.undoesIn(4));
    }

    void aBridgeIsOneDrag() {
        Designer d("<box id='bank' x='-1' y='-1' width='2' height='2'/>");
        d.use<BridgeTool>().setPlankCount(6);
        d.drag({0, 0}, {6, 0});
        QCOMPARE(d.level().ofKind(Kind::Body).size(), 7U);
        const Handles joints = d.level().ofKind(Kind::Joint);
        QCOMPARE(joints.size(), 7U);
        QCOMPARE(d.level()[joints.front()].as<Joint>()->a, "bank");
        QCOMPARE(made(d).a, "");
        QCOMPARE(made(d).anchorA, (Vec2{6, 0}));
        QCOMPARE(d.level()[d.document.selection().at(0)].kind(), Kind::Group);
        QCOMPARE(codesOf(validate(d.level())), "");
        QVERIFY(d.undoesIn(1));
    }

    void aBridgeIsWalkedBothWaysByAnyPlayer() {
        for (int seed = 0; seed < caseCount(40); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const int span = random.integer(2, seed % 5 == 0 ? 60 : 20);
            const int rise = random.integer(-span / 5, span / 5);
            const Vec2 size{random.real(0.3, 1.2), random.real(0.3, 1.8)};
            Designer d(QString("<box x='-20' y='-2' width='40' height='4'/><box x='%1' y='%2' width='40' height='4'/>"
                               "<player x='-9' y='2' width='%3' height='%4' run-speed='%5'/>")
                           .arg(span + 20)
                           .arg(rise - 2)
                           .arg(size.x)
                           .arg(size.y)
                           .arg(random.real(3, 8))
                           .toStdString());
            d.use<BridgeTool>().setPlankCount(
                random.chance(0.5) ? 0 : random.integer(2, seed % 3 == 0 ? BridgeTool::mostPlanks : 30));
            const std::array<Vec2, 2> ends{Vec2{0, 0}, Vec2{1.0 * span, 1.0 * rise}};
            const auto first = static_cast<std::size_t>(seed % 2);
            d.drag(ends[first], ends[1 - first]);
            QCOMPARE(codesOf(validate(d.level())), "");
            for (const double side : {1, -1}) {
                const Vec2 start = ends[side > 0 ? 0 : 1] + Vec2{-side * random.real(1, 2), size.y / 2};
                Simulation walk = std::move(*Simulation::create(d.level(), {start}));
                const auto left = [&] { return (ends[side > 0 ? 1 : 0].x - walk.player()->position.x) * side; };
                while (walk.ticks() < 60 * (span + 2) && left() > -1)
                    walk.tick(side > 0 ? Button::Right : Button::Left);
                QVERIFY2(left() <= -1 && walk.deaths() == 0,
                         qPrintable(QString("seed %1: %2 m left").arg(seed).arg(left())));
            }
        }
    }

    void whatItsIdDoesNotLeadToIsNotJoined() {
        Designer d("<goal id='p' x='-5'/><goal id='j' x='-8'/>" + std::string(pair) +
                   "<joint id='j' type='revolute' b='q' ax='5'/>");
        d.use<JointTool>(JointType::Gear);
        d.click({5, 0});
        QVERIFY(!d.driver.cancel());
        d.use<JointTool>(JointType::Distance);
        d.drag({0, 0}, {5, 0});
        QVERIFY(made(d).a.empty() && made(d).b == "q");
    }

    void aFirstBodyWhoseIdGoesToSomethingElseIsForgotten() {
        Designer d(std::string(pair) + "<goal id='p' x='-5'/>");
        d.use<JointTool>(JointType::Weld);
        d.click({0, 0});
        d.select({"p"});
        d.edit(removeWithDependants);
        d.click({5, 0});
        QVERIFY(d.undoesIn(1));
    }
};

JW_TEST(JointsTest)

} // namespace jw::test

#include "joints_test.moc"
