#include "game/play/tick_clock.h"
#include "tests/support/testing.h"

namespace jw {

class TickClockTest : public QObject {
    Q_OBJECT

private slots:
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
JW_TEST(TickClockTest)

} // namespace jw

#include "tick_clock_test.moc"
