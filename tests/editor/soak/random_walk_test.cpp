#include "game/xml/level_xml.h"
#include "tests/editor/soak/random_walker.h"
#include "tests/editor/soak/repeatable.h"

namespace jw::test {

class RandomWalkTest : public QObject {
    Q_OBJECT

    static Level walkedLevel() {
        return levelFrom(
            "<layer id='shut' locked='true'/><layer id='open'/><group id='g' parent='open'/><player y='1'/>"
            "<box id='floor' y='-1' width='12' parent='shut'/><crate id='a' x='2' parent='g'/><crate id='b' "
            "x='4' parent='g'/>"
            "<joint type='distance' a='a' b='b'/><platform id='p' y='3' travel-x='4'/><hazard y='4' on='p'/>"
            "<plate x='-3'><wire target='p' action='reverse'/></plate><sprite x='2' on='a' image='a.png'/>");
    }

    static void takeStep(WindowDriver& w, RandomWalker& walker, Document& document, int step) {
        walker.step();
        walker.comeBackTo(document);
        if (step % 25 == 0) {
            walker.shrinkWindow();
            passTime(std::chrono::milliseconds(100));
            w.settle();
        }
        // Chance seldom has several bodies selected just as it picks Merge.
        if (step % 500 == 0) {
            Handles bodies = document.level().ofKind(Kind::Body);
            bodies.resize(std::min<std::size_t>(bodies.size(), 3));
            document.select(bodies);
            walker.trigger(w.action("object.merge"));
        }
        walker.note();
    }

    static std::uint64_t digestOfWalk(std::uint64_t seed) {
        const Repeatable repeatable(seed);
        WindowDriver w(walkedLevel());
        Document& document = w.document();
        RandomWalker walker(w, seed);
        for (int step = 0; step < 400; ++step)
            takeStep(w, walker, document, step);
        return walker.digest();
    }

private slots:
    void repeatsFromItsSeedEvenUnderLoad() {
        const std::uint64_t first = digestOfWalk(2);
        QVERIFY(digestOfWalk(3) != first);
        const MachineLoad load;
        QCOMPARE(digestOfWalk(2), first);
    }

    void tenThousandStepsUndoToTheSameBytes() {
        const Repeatable repeatable(1);
        WindowDriver w(walkedLevel());
        Document& document = w.document();
        const std::string first = writeLevel(document.level());
        RandomWalker walker(w, 1);
        const int steps = caseCount(10'000);
        for (int step = 0; step < steps; ++step) {
            takeStep(w, walker, document, step);
            QVERIFY(!document.inGesture());
        }
        for (const Actions::Entry& entry : w.workbench().actions().entries())
            if (entry.spec.id.startsWith("tool.") || entry.spec.id == "object.merge" || entry.spec.id == "edit.paste")
                QVERIFY2(walker.triggered().contains(entry.spec.id), qPrintable(entry.spec.id));
        qInfo("%zu of %zu actions made %zu undo steps; digest %s", walker.triggered().size(),
              w.workbench().actions().entries().size(), document.stepsDone(),
              qPrintable(QString::number(walker.digest(), 16)));
        const std::string last = writeLevel(document.level());
        const std::size_t done = document.stepsDone();
        QVERIFY(done > static_cast<std::size_t>(steps) / 10);
        QCOMPARE(writeLevel(*readLevel(last)), last);
        document.goToStep(0);
        QCOMPARE(writeLevel(document.level()), first);
        document.goToStep(done);
        QCOMPARE(writeLevel(document.level()), last);
    }
};

JW_TEST(RandomWalkTest)

} // namespace jw::test

#include "random_walk_test.moc"
