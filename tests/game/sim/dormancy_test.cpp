#include "game/level/objects/path.h"
#include "game/sim/build/built_level.h"
#include "game/sim/sim_state.h"
#include "tests/game/sim/trial.h"

#include <box2d/box2d.h>

#include <algorithm>

namespace jw::test {

class DormancyTest : public QObject {
    Q_OBJECT

    static bool allDormant(const Trial& trial) { return trial.sim.state().activeMovers.empty(); }
    /// A sleeping speck that touches nothing, and keeps the platforms around it awake.
    static std::string speckAt(double x, double y) {
        return "<crate x='" + std::to_string(x) + "' y='" + std::to_string(y) + "' gravity-scale='0'/>";
    }

private slots:
    void farMoverReportsWhatANearOneDoes() {
        for (const char* way : {"wait='0.21' phase='0.3' easing='smooth'", "mode='once'", "mode='loop'",
                                "mode='swing' angle='20'", "paused='true'"}) {
            const std::string level = heroOnFloor + "<platform id='p' x='40' y='9' travel-x='3.3' travel-y='1' " +
                                      "via='1,2' speed='2.7' " + way + "/><hazard id='z' on='p' x='40' y='10'/>";
            Trial far(level);
            Trial near(level + speckAt(40, 15));
            far.wait(700, [&] {
                near.wait(1);
                QVERIFY(allDormant(far) && !allDormant(near));
                JW_NEAR(distance(far.at("p"), near.at("p")), 0, 1e-5);
                JW_NEAR(distance(far.motion("p").velocity, near.motion("p").velocity), 0, 1e-3);
                const Frame frame = far.sim.frame();
                const Frame expected = near.sim.frame();
                for (const char* id : {"p", "z"}) {
                    const Pose& pose = *frame.poseOf(far.handle(id));
                    JW_NEAR(distance(pose.position, expected.poseOf(near.handle(id))->position), 0, 1e-5);
                    JW_NEAR(pose.angle, expected.poseOf(near.handle(id))->angle, 1e-4);
                }
            });
            const Bounds view = Bounds::around(near.at("p"), {1, 1});
            JW_NEAR(distance(far.sim.debugView(view).shapes.at(0).points.at(0),
                             near.sim.debugView(view).shapes.at(0).points.at(0)),
                    0, 1e-5);
        }
    }

    void isMetAtTheRightPlaceAtSpeed() {
        const std::string lift = "<platform id='p' width='2' height='0.2' travel-y='6' speed='5' phase='0.1'/>";
        for (const std::string faller : {"<player id='f' y='150'/>", "<crate id='f' y='300' bullet='true'/>"}) {
            Trial far(lift + faller);
            Trial near(lift + faller + speckAt(4, 3));
            near.wait(60);
            QVERIFY(allDormant(far.wait(60)) && !allDormant(near));
            double closest = Bounds::infinity;
            far.wait(900, [&] {
                closest = std::min(closest, far.at("f").y - far.at("p").y);
                JW_NEAR(distance(far.at("f"), near.wait(1).at("f")), 0, 1e-3);
            });
            QVERIFY(!allDormant(far));
            JW_NEAR(closest, 0.55, 0.2); // It landed, and never sank in.
        }
    }

    void shotsTriggersAndWiresFindIt() {
        const std::string level = heroOnFloor +
                                  "<platform id='p' x='12' y='0.4' width='1' height='1' travel-y='5' speed='3'/>"
                                  "<platform id='q' x='60' y='5' travel-x='9'/>"
                                  "<trigger x='12' y='5' by='platform'><wire target='q' action='reverse'/></trigger>";
        Trial far(level);
        Trial near(level + speckAt(15, 3) + speckAt(60, 8));
        const std::string script = "idle*10 fire*900";
        far.play(script);
        near.play(script);
        QVERIFY(far.count(EventType::Hit) > 0 && far.count(EventType::Trigger) > 0);
        QCOMPARE(far.events.size(), near.events.size());
        for (std::size_t i = 0; i < far.events.size(); ++i) {
            QCOMPARE(far.events[i].tick, near.events[i].tick);
            JW_NEAR(distance(far.events[i].position, near.events[i].position), 0, 1e-4);
        }
        JW_NEAR(distance(far.at("q"), near.at("q")), 0, 1e-5);
    }

    void playerRespawnsOnIt() {
        Trial trial("<platform id='p' width='2' height='0.2' travel-x='0.5' speed='0.1'/><player y='0.5'/>",
                    "bottom='-80'");
        bool lay = false;
        trial.play("right*40");
        while (trial.count(EventType::Respawn) == 0 && trial.sim.ticks() < 2000)
            lay = allDormant(trial.wait(1)) || lay;
        QVERIFY(lay && !allDormant(trial));
        QVERIFY(trial.hero().grounded);
    }

    void worldShowsItAndLookingChangesNothing() {
        const std::string level = heroOnFloor + "<platform id='p' x='30' y='0.2' travel-x='5'/><crate x='33' y='90'/>";
        Trial watched(level);
        Trial alone(level);
        const b2Body& body = *watched.sim.built().body(watched.handle("p"));
        QVERIFY(allDormant(watched.wait(5)) && allDormant(alone.wait(5)));
        watched.play("right*600", [&] {
            QCOMPARE(&watched.sim.world(), body.GetWorld());
            const Pose expected = moverPose(watched.sim.level()[watched.handle("p")], watched.sim.ticks() / 60.0);
            JW_NEAR(body.GetPosition().x, expected.position.x, 1e-5);
            QCOMPARE(watched.sim.hash(), alone.play("right").sim.hash());
        });
    }
};
JW_TEST(DormancyTest)

} // namespace jw::test

#include "dormancy_test.moc"
