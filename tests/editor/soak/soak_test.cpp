#include "editor/canvas/canvas.h"
#include "editor/playtest/prover.h"
#include "game/xml/level_xml.h"
#include "tests/editor/soak/live_heap.h"
#include "tests/editor/soak/soak.h"

#include <QElapsedTimer>
#include <QImage>

#include <thread>

namespace jw::test {

class SoakTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t kibibyte = 1024;

    /// Every habit as often as its weight says, in a random order.
    static std::vector<Habit> shuffledHabits(Random& random) {
        std::vector<Habit> deck;
        for (const std::vector<Habit>& habits : {editingHabits(), playingHabits()})
            for (const Habit& habit : habits)
                deck.insert(deck.end(), static_cast<std::size_t>(habit.weight), habit);
        for (std::size_t i = deck.size() - 1; i > 0; --i)
            std::swap(deck[i], deck[static_cast<std::size_t>(random.integer(0, static_cast<int>(i)))]);
        return deck;
    }

    static void awaitProver(Soak& s) {
        s.await("the solver", [&] { return s.part<Prover>().task() == Prover::Task::None; });
    }

    /// Whatever the random searches come to, one of each sort gets to its end.
    static void proveAPlainLevel(Soak& s) {
        s.showCanvas();
        s.part<Prover>().setLive(true);
        s.w.workbench().adopt(std::make_unique<Document>(plainSoakLevel()));
        awaitProver(s);
        for (const char* id : {"prove.route", "prove.survey"}) {
            s.trigger(id);
            awaitProver(s);
        }
    }

    /// To where the memory in use can be compared: one tab, the level as it began, the panels as they began, and a
    /// run of no ticks. Undo has no limit, so the history goes too, by an edit at its start.
    static void comeToRest(Soak& s) {
        s.part<Prover>().setLive(false);
        for (Document* document : s.w.workbench().documents()) {
            s.walker.comeBackTo(*document);
            if (document != &s.home)
                closeSoakTab(s);
        }
        s.walker.comeBackTo(s.home);
        s.w.canvas().setFocus();
        s.home.goToStep(0);
        s.home.edit("Rest", [](EditBuilder& edit) { edit.change(edit.level().handleOf("hero")).name = "Hero"; });
        s.home.undo();
        s.home.select({});
        s.trigger("prove.cancel");
        s.trigger("prove.hide");
        s.walker.shrinkWindow();
        s.trigger("window.resetLayout");
        startSoakPlay(s);
        s.w.settle();
        s.showCanvas();
        s.trigger("play.clear");
        s.w.canvas().fitAll();
        s.w.settle();
    }

public:
    /// Qt Test would end a full soak after five minutes.
    SoakTest() { qputenv("QTEST_FUNCTION_TIMEOUT", "86400000"); }

private slots:
    void theMeasureSeesASlowLeakOnAnotherThreadAndNotAPassingPeak() {
        std::vector<std::vector<char>> leaked(8);
        std::vector<std::int64_t> samples;
        for (std::vector<char>& block : leaked) {
            std::thread([&block] { block.assign(50 * kibibyte, 'x'); }).join();
            samples.push_back(liveHeapBytes());
        }
        JW_NEAR(static_cast<double>(riseOfFloor(samples)), 200.0 * kibibyte, 10.0 * kibibyte);
        QCOMPARE(riseOfFloor(std::array<std::int64_t, 8>{1, 5, 7, 7, 7, 9, 30, 7}), 0);
    }

    /// JW_CASES=20000 is the full soak, and JW_SEED makes it another.
    void randomUseLeavesNothingBehind() {
        const auto seed = static_cast<std::uint64_t>(qEnvironmentVariableIntValue("JW_SEED"));
        const int actions = caseCount(600);
        const int rounds = std::max(4, actions / 500);
        Soak s(soakLevel(), seed);
        QImage sprite(16, 16, QImage::Format_RGB32);
        sprite.fill(Qt::red);
        QVERIFY(sprite.save(s.w.filePath("a.png")));
        const std::string first = writeLevel(s.home.level());
        answerSoakDialogs(s, seed + 2);
        countSoakSearches(s);

        std::vector<Habit> deck;
        std::vector<std::int64_t> atRest;
        QElapsedTimer clock;
        clock.start();
        for (int round = 1, action = 0; round <= rounds; ++round) {
            s.part<Prover>().setLive(true);
            for (; action < std::int64_t{actions} * round / rounds; ++action) {
                if (deck.empty()) {
                    deck = shuffledHabits(s.random);
                    s.walker.shrinkWindow();
                }
                deck.back().act(s);
                deck.pop_back();
                if (s.random.chance(0.5))
                    s.w.settle();
                QVERIFY(!s.w.document().inGesture());
            }
            const std::int64_t atWork = liveHeapBytes();
            proveAPlainLevel(s);
            comeToRest(s);
            QCOMPARE(writeLevel(s.home.level()), first);
            atRest.push_back(liveHeapBytes());
            qInfo().nospace() << action << " actions, " << clock.elapsed() / 1000 << " s: heap " << atWork / kibibyte
                              << " KiB at work, " << atRest.back() / kibibyte << " KiB at rest, "
                              << s.w.window().findChildren<QObject*>().size() << " objects in the window";
        }

        qInfo("%zu of %zu actions", s.walker.triggered().size(), s.w.workbench().actions().entries().size());
        for (const char* deed : soakDeeds)
            qInfo("%7d %s", s.done[deed], deed);
        QCOMPARE(s.done.size(), soakDeeds.size());
        for (const char* deed : soakDeeds)
            QVERIFY2(s.done[deed] > 0, deed);
        // In a short run, fonts, icons, shaders and dialogs are still being met for the first time.
        const std::int64_t allowed = actions >= 10'000 ? 1024 * kibibyte : 8192 * kibibyte;
        qInfo() << "The heap at rest rose by" << riseOfFloor(atRest) / kibibyte << "KiB, of" << allowed / kibibyte;
        QVERIFY(riseOfFloor(atRest) < allowed);
    }
};

JW_TEST(SoakTest)

} // namespace jw::test

#include "soak_test.moc"
