#include "game/xml/level_xml.h"
#include "tests/support/window/random_walker.h"

namespace jw::test {

class RandomWalkTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandStepsUndoToTheSameBytes() {
        WindowDriver w(
            levelFrom("<layer id='shut' locked='true'/><layer id='open'/><group id='g' parent='open'/><player y='1'/>"
                      "<box id='floor' y='-1' width='12' parent='shut'/><crate id='a' x='2' parent='g'/><crate id='b' "
                      "x='4' parent='g'/>"
                      "<joint type='distance' a='a' b='b'/><platform id='p' y='3' travel-x='4'/><hazard y='4' on='p'/>"
                      "<plate x='-3'><wire target='p' action='reverse'/></plate><sprite x='2' on='a' image='a.png'/>"));
        Document& document = w.document();
        const std::string first = writeLevel(document.level());
        RandomWalker walker(w, 1);
        const int steps = caseCount(10'000);
        for (int step = 0; step < steps; ++step) {
            walker.step();
            walker.comeBackTo(document);
            if (step % 25 == 0) {
                walker.shrinkWindow();
                w.settle();
            }
            // Chance seldom has several bodies selected just as it picks Merge.
            if (step % 500 == 0) {
                Handles bodies = document.level().ofKind(Kind::Body);
                bodies.resize(std::min<std::size_t>(bodies.size(), 3));
                document.select(bodies);
                walker.trigger(w.action("object.merge"));
            }
            QVERIFY(!document.inGesture());
        }
        for (const Actions::Entry& entry : w.workbench().actions().entries())
            if (entry.spec.id.startsWith("tool.") || entry.spec.id == "object.merge" || entry.spec.id == "edit.paste")
                QVERIFY2(walker.triggered().contains(entry.spec.id), qPrintable(entry.spec.id));
        qInfo("%zu of %zu actions made %zu undo steps", walker.triggered().size(),
              w.workbench().actions().entries().size(), document.stepsDone());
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
