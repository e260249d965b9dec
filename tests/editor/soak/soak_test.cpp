#include "editor/canvas/canvas.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/prove/prover.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_view.h"
#include "game/xml/level_xml.h"
#include "tests/editor/soak/live_heap.h"
#include "tests/editor/soak/soak.h"

#include <QDateTime>
#include <QImage>
#include <QPixmapCache>

#include <thread>

namespace jw::test {

class SoakTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t kibibyte = 1024;
    static constexpr std::int64_t mebibyte = 1024 * kibibyte;

    /// Every habit as often as its weight says, in a random order.
    static std::vector<Habit> shuffledHabits(Random& random) {
        std::vector<Habit> deck;
        for (const std::vector<Habit>& habits :
             {editingHabits(), playingHabits(), paintingHabits(), wiringHabits(), projectHabits(), mendingHabits()})
            for (const Habit& habit : habits)
                deck.insert(deck.end(), static_cast<std::size_t>(habit.weight), habit);
        for (std::size_t i = deck.size() - 1; i > 0; --i)
            std::swap(deck[i], deck[static_cast<std::size_t>(random.integer(0, static_cast<int>(i)))]);
        return deck;
    }

    static void prepare(Soak& s, std::uint64_t seed) {
        QImage sprite(16, 16, QImage::Format_RGB32);
        sprite.fill(Qt::red);
        QVERIFY(sprite.save(s.w.filePath("a.png")));
        answerSoakDialogs(s, seed + 2);
        countSoakSearches(s);
    }

    static void act(Soak& s, std::vector<Habit>& deck) {
        if (deck.empty()) {
            deck = shuffledHabits(s.random);
            s.walker.shrinkWindow();
        }
        deck.back().act(s);
        deck.pop_back();
        if (s.random.chance(0.5)) {
            passTime(std::chrono::milliseconds(s.random.integer(1, 60)));
            s.w.settle();
        }
        s.walker.note();
    }

    static std::uint64_t digestOfSoak(std::uint64_t seed) {
        Soak s(soakLevel(), seed);
        prepare(s, seed);
        s.part<Prover>().setLive(true);
        std::vector<Habit> deck;
        do
            act(s, deck);
        while (!deck.empty());
        Digest digest(s.walker.digest());
        for (const char* deed : soakDeeds)
            digest.add(s.done[deed]);
        return digest.value();
    }

    /// Whatever the random searches come to, one is cut short and one of each sort gets to its end.
    static void proveAPlainLevel(Soak& s) {
        s.showCanvas();
        s.part<Prover>().setLive(true);
        s.w.workbench().adopt(std::make_unique<Document>(plainSoakLevel()));
        for (const char* id : {"prove.route", "edit.selectAll", "edit.nudgeRight"})
            s.trigger(id);
        awaitSoakProver(s);
        for (const char* id : {"prove.route", "prove.survey"}) {
            s.trigger(id);
            awaitSoakProver(s);
        }
    }

    /// To where the memory in use can be compared: one tab, no project, the level as it began, the panels as they
    /// began, and a run of no ticks. Undo has no limit, so the history goes too, by an edit at its start.
    static void comeToRest(Soak& s) {
        s.part<Prover>().setLive(false);
        removeSoakProject(s);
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
        s.part<Playback>().view()->grab();
        s.w.settle();
        s.showCanvas();
        s.trigger("play.clear");
        s.w.canvas().fitAll();
        s.w.find<QWidget>("minimap")->grab();
        s.w.settle();
    }

    /// The caches of pictures fill and empty by turns, which would hide a small leak.
    static std::int64_t heapWithoutPictures(Soak& s) {
        s.w.workbench().images().forgetPictures();
        comeToRest(s); // The play view drops its textures as it next draws, which also draws art again.
        s.w.workbench().images().forgetPictures();
        QPixmapCache::clear();
        const std::int64_t bytes = liveHeapBytes();
        if (qEnvironmentVariableIsSet("JW_HEAP"))
            printLiveHeap();
        return bytes;
    }

public:
    /// Qt Test would end a full soak after five minutes.
    SoakTest() { qputenv("QTEST_FUNCTION_TIMEOUT", "86400000"); }

private slots:
    void cleanupTestCase() { checkForLeaksNow(); }

    void theMeasureSeesWhatAnotherThreadKeeps() {
        const std::int64_t before = liveHeapBytes();
        std::vector<char> kept;
        std::thread([&kept] { kept.assign(50 * kibibyte, 'x'); }).join();
        JW_NEAR(static_cast<double>(liveHeapBytes() - before), 50.0 * kibibyte, 10.0 * kibibyte);
    }

    void repeatsFromItsSeedEvenUnderLoad() {
        const std::uint64_t first = digestOfSoak(7);
        const MachineLoad load;
        QCOMPARE(digestOfSoak(7), first);
    }

    /// JW_CASES=20000 is the full soak, and JW_SEED makes it another. JW_HEAP=1 prints who holds the heap.
    void randomUseLeavesNothingBehind() {
        const auto seed = static_cast<std::uint64_t>(qEnvironmentVariableIntValue("JW_SEED"));
        const int actions = caseCount(480);
        const int rounds = 4 * std::max(1, actions / 2000);
        Soak s(soakLevel(), seed);
        prepare(s, seed);
        const std::string first = writeLevel(s.home.level());

        std::vector<Habit> deck;
        std::int64_t mostAtRest = 0;
        std::vector<std::int64_t> bare; // After each quarter.
        const QDateTime begun = QDateTime::currentDateTimeUtc();
        for (int round = 1, action = 0; round <= rounds; ++round) {
            s.part<Prover>().setLive(true);
            for (; action < std::int64_t{actions} * round / rounds; ++action) {
                act(s, deck);
                QVERIFY(!s.w.document().inGesture());
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("In action %1").arg(action)));
            }
            const std::int64_t atWork = liveHeapBytes();
            proveAPlainLevel(s);
            comeToRest(s);
            QCOMPARE(writeLevel(s.home.level()), first);
            const std::int64_t atRest = liveHeapBytes();
            mostAtRest = std::max(mostAtRest, atRest);
            qInfo().nospace() << action << " actions, " << begun.secsTo(QDateTime::currentDateTimeUtc()) << " s: heap "
                              << atWork / kibibyte << " KiB at work, " << atRest / kibibyte << " KiB at rest, "
                              << s.w.window().findChildren<QObject*>().size() << " objects in the window";
            if (round % (rounds / 4) == 0)
                qInfo() << "Without cached pictures:" << bare.emplace_back(heapWithoutPictures(s)) / kibibyte << "KiB";
        }

        // By chance, a short run may miss a rare deed.
        const auto isDone = [&s](const char* deed) { return s.done[deed] > 0; };
        for (int more = 0; more < 1000 && !std::ranges::all_of(soakDeeds, isDone); ++more)
            act(s, deck);

        qInfo("%zu of %zu actions; digest %s", s.walker.triggered().size(), s.w.workbench().actions().entries().size(),
              qPrintable(QString::number(s.walker.digest(), 16)));
        for (const char* deed : soakDeeds)
            qInfo("%7d %s", s.done[deed], deed);
        QCOMPARE(s.done.size(), soakDeeds.size());
        for (const char* deed : soakDeeds)
            QVERIFY2(s.done[deed] > 0, deed);
        // In a short run, fonts, shaders, panels and dialogs are still being met for the first time.
        const std::int64_t allowed = (actions >= 20'000 ? 2 : 16) * mebibyte;
        QVERIFY2(bare[3] - bare[1] < allowed, "The heap grew in the second half");
        // The budgets of the art, the canvas's and the minimap's scaled copies, the textures and Qt's pixmaps.
        QVERIFY2(mostAtRest - bare[3] < (32 + 2 * 48 + 80 + 10) * mebibyte,
                 "The caches of pictures outgrew their budgets");
    }
};

JW_TEST(SoakTest)

} // namespace jw::test

#include "soak_test.moc"
