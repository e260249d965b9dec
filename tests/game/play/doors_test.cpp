#include "tests/game/play/headless.h"
#include "tests/game/session/rooms.h"
#include "tests/support/testing.h"

namespace jw {

class DoorsTest : public QObject {
    Q_OBJECT

    struct Rig : GameLoop::Owner {
        Rig() {
            run.adopt(std::make_shared<Timeline>(std::move(*Timeline::create(files.open()))));
            loop.begin();
            loop.setMode(true, false);
        }
        Hud hud() const override { return {}; }
        bool dragsFrom(Vec2) override { return false; }
        void playOn() override {}
        void takeKey(const KeyCode&) override {}
        void played(const PlayedTick& tick) override {
            ++ticksHeard;
            for (const Event& event : tick.events) {
                if (event.type == EventType::Door || event.type == EventType::Pickup)
                    heard += tick.visit.level()[event.object].id + " ";
            }
        }
        void visitChanged() override { folders += loop.folder() + " "; }
        void failed(const Problem& problem) override { failures += problem.code; }

        const SerialMode serial;
        test::RoomFiles files;
        test::PlainWords words;
        Playhead run{[] { return 0.0; }};
        GameLoop loop{GameLoop::Purpose::Playtest, *this, run, words};
        int ticksHeard = 0;
        std::string heard;
        std::string folders;
        std::string failures;
    };

private slots:
    void aDoorSwitchesTheViewAtOnceAndReadsNoFile() {
        Rig rig;
        rig.loop.pressKey("ArrowRight");
        test::playTicks(rig.loop, 2);
        rig.files.texts.clear();
        while (rig.run.frame().visit == 0 && rig.failures.empty()) {
            test::textsDrawnBy(rig.loop);
            test::playTicks(rig.loop, 1);
        }
        QCOMPARE(rig.folders, "/game /game/rooms ");
        QVERIFY(rig.run.level().find("gem"));
        QCOMPARE(rig.run.previousFrame().visit, 1);
        test::textsDrawnBy(rig.loop);
        JW_NEAR(rig.loop.viewport().centre.x, 0, 0.2);
    }

    void theImagesBehindADoorAreNamedOnceBeforeIt() {
        Rig rig;
        std::string& cellar = rig.files.texts.at("/game/rooms/the cellar.jwl");
        cellar.insert(cellar.rfind("</level>"), "<sprite image='../art/bat.png'/><look for='door' image='arch.png'/>");
        test::playTicks(rig.loop, 2);
        QCOMPARE(rig.loop.takeImagesAhead(), (std::vector<std::string>{"/game/art/bat.png", "/game/rooms/arch.png"}));
        QVERIFY(rig.loop.takeImagesAhead().empty());
    }

    void onlyTicksPlayedForwardAtNormalSpeedAreHeard() {
        Rig rig;
        rig.loop.pressKey("ArrowRight");
        test::playTicks(rig.loop, 70);
        rig.loop.input().release("ArrowRight");
        QCOMPARE(rig.heard, "coin east gem ");
        rig.loop.scrub(0);
        QCOMPARE(rig.loop.folder(), "/game");
        rig.loop.step(1);
        rig.loop.scrub(69);
        rig.loop.pressKey("KeyR");
        test::playTicks(rig.loop, 40);
        rig.loop.input().release("KeyR");
        QCOMPARE(rig.run.tick(), 0);
        rig.loop.setSpeed(2);
        rig.loop.resume();
        test::playTicks(rig.loop, 2);
        QCOMPARE(rig.ticksHeard, 70);
        rig.loop.setSpeed(1);
        test::playTicks(rig.loop, 80);
        QCOMPARE(rig.ticksHeard, 136);
        QCOMPARE(rig.heard, "coin east gem coin east gem ");
    }

    void aDoorToNowherePausesAndIsToldOnce() {
        Rig rig;
        rig.files.texts.erase("/game/rooms/the cellar.jwl");
        rig.loop.pressKey("ArrowRight");
        test::playTicks(rig.loop, 100);
        QCOMPARE(rig.failures, "missing-level");
        QVERIFY(rig.loop.isPaused() && rig.run.tick() < 40);
    }
};
JW_TEST(DoorsTest)

} // namespace jw

#include "doors_test.moc"
