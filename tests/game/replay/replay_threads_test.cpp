#include "game/base/tasks.h"
#include "game/replay/timeline.h"
#include "tests/game/replay/busy_level.h"

#include <future>

namespace jw {

class ReplayThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void timelinesAreMadeOnWorkersAndUsedElsewhere() {
        const Level level = test::busyLevel();
        test::Random random(1);
        const Recording recording = test::randomPlay(random, 300);
        std::vector<std::future<Result<Timeline>>> workers(4);
        for (auto& worker : workers)
            worker = std::async(std::launch::async, [level, &recording] {
                return Timeline::resume(gameWithoutFiles(level), recording, 100);
            });
        for (auto& worker : workers)
            worker.wait();
        const std::vector<std::uint64_t> hashes = test::hashesOf(level, recording);
        for (auto& worker : workers) {
            Timeline timeline = std::move(*worker.get());
            QCOMPARE(timeline.simulation().hash(), hashes[100]);
            timeline.seek(250);
            QCOMPARE(timeline.simulation().hash(), hashes[250]);
        }
    }

    void aTrailIsCancelledFromAnotherThread() {
        const Recording day{.inputs = std::vector<Input>(1000000)};
        std::string_view code;
        BackgroundTask worker(
            [&](const Cancelled& cancelled) { code = computeTrail(test::busyLevel(), day, cancelled).problem().code; });
        worker.cancel();
        worker.wait();
        QCOMPARE(code, cancelledCode);
    }
};
JW_TEST(ReplayThreadsTest)

} // namespace jw

#include "replay_threads_test.moc"
