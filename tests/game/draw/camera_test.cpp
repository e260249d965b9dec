#include "game/draw/camera.h"
#include "game/draw/tick_clock.h"
#include "tests/support/testing.h"

namespace jw {

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void hasAFixedHeightADeadZoneAndLookAhead() {
        const Settings settings;
        Camera camera;
        camera.snap({10, 0});
        JW_NEAR(camera.viewport(settings, {900, 300}).visible().size().y, 12, 1e-9);
        JW_NEAR(camera.viewport(settings, {900, 300}).visible().size().x, 36, 1e-9);
        camera.follow(settings, {10.7, 0.9}, 1, 10);
        JW_NEAR(camera.viewport(settings, {900, 300}).centre.x, 10, 1e-9);
        camera.follow(settings, {20, 0}, 1, 10);
        JW_NEAR(camera.viewport(settings, {900, 300}).centre.x, 20 - 0.75 + 1.5, 1e-6);
    }

    void staysWithinTheBounds() {
        Settings settings;
        settings.left = 0;
        settings.bottom = -1;
        Camera camera;
        camera.snap({1, 0});
        QVERIFY(camera.viewport(settings, {1200, 600}).visible().min == (Vec2{0, -1}));
        settings.right = 10;
        JW_NEAR(camera.viewport(settings, {1200, 600}).centre.x, 5, 1e-9);
    }

    void ticksSixtyTimesASecondAtAnyRefreshRate() {
        for (const int rate : {30, 60, 75, 144}) {
            for (const double speed : {0.125, 1.0, 8.0}) {
                TickClock clock([] { return 0.0; });
                clock.setSpeed(speed);
                int ticks = 0;
                for (int i = 0; i < rate * 10; ++i)
                    clock.advance(1.0 / rate, [&] { return ++ticks > 0; });
                JW_NEAR(ticks + clock.blend(), 600 * speed, 1e-5);
                QVERIFY(!clock.lagging());
            }
        }
    }

    void slowsDownAndSaysSoWhenTicksAreTooSlow() {
        double now = 0;
        TickClock clock([&] { return now; });
        for (int i = 0; i < 50; ++i)
            QCOMPARE(clock.advance(0.05, [&] { return (now += 0.05) > 0; }), 1);
        QVERIFY(clock.lagging());
        for (int i = 0; i < 300; ++i)
            clock.advance(1.0 / 60, [] { return true; });
        QVERIFY(!clock.lagging());
    }

    void ticksThatCannotRunAreDroppedAtAnySpeed() {
        for (const double speed : {0.125, 1.0}) {
            TickClock clock([] { return 0.0; });
            clock.setSpeed(speed);
            int asked = 0;
            int ran = 0;
            for (int i = 0; i < 600; ++i)
                ran += clock.advance(1.0 / 60, [&] { return ++asked % 2 == 0; });
            JW_NEAR(ran, 300 * speed, 1);
            QVERIFY(clock.lagging());
        }
    }
};
JW_TEST(CameraTest)

} // namespace jw

#include "camera_test.moc"
