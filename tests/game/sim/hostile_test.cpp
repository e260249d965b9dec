#include "game/xml/level_xml.h"
#include "tests/game/sim/hostile_level.h"
#include "tests/game/sim/trial.h"

namespace jw::test {

class HostileTest : public QObject {
    Q_OBJECT

    static bool isFinite(const Frame& frame) {
        double sum = frame.player ? length(frame.player->position) + length(frame.player->velocity) : 0;
        for (const ObjectPose& moved : frame.poses)
            sum += length(moved.pose.position) + moved.pose.angle;
        for (const CopyFrame& copy : frame.copies)
            sum += length(copy.pose.position) + copy.pose.angle;
        for (const ShotFrame& shot : frame.shots)
            sum += length(shot.position);
        for (const SnakeFrame& snake : frame.snakes)
            sum += length(snake.points.back());
        return std::isfinite(sum);
    }

private slots:
    void eachGetsAnErrorOrStaysFinite() {
        const int first = qEnvironmentVariableIntValue("JW_FIRST_SEED");
        const int cases = caseCount(1500);
        int simulated = 0;
        for (int seed = first; seed < first + cases; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const Level level = hostileLevel(random);
            // An abort inside Box2D leaves no word of its seed, so a run can be asked to keep each level as it goes.
            if (qEnvironmentVariableIsSet("JW_LAST_LEVEL"))
                putFile(qEnvironmentVariable("JW_LAST_LEVEL"),
                        QByteArray::fromStdString(writeLevel(level) + "<!-- seed " + std::to_string(seed) + " -->\n"));
            Result<Simulation> simulation = Simulation::create(level);
            if (!simulation)
                continue;
            ++simulated;
            Input input;
            for (int tick = 0; tick < 120; ++tick) {
                if (tick % 10 == 0) {
                    input.buttons.bits = static_cast<std::uint8_t>(random.integer(0, 127));
                    const Vec2 mouse{random.real(-3, 3), random.real(-3, 3)};
                    input.drag = random.chance(0.5) ? std::optional(mouse) : std::nullopt;
                }
                simulation->tick(input);
                QVERIFY2(isFinite(simulation->frame()), qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
            }
        }
        qInfo("%d of %d levels were simulated; the others had errors.", simulated, cases);
        QVERIFY(simulated >= cases / 4);
    }
};
JW_TEST(HostileTest)

} // namespace jw::test

#include "hostile_test.moc"
