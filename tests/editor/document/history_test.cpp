#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/document/saved_versions.h"
#include "game/level/edits/references.h"
#include "game/xml/level_xml.h"
#include "tests/support/random_level.h"
#include "tests/support/testing.h"

namespace jw {

class HistoryTest : public QObject {
    Q_OBJECT

    static Edit randomEdit(test::Random& random, const Level& level) {
        EditBuilder edit(level);
        for (int i = random.integer(1, 4); i > 0; --i) {
            const Handle handle = level.size() == 0 ? Handle::None : random.pick(level.handles());
            switch (edit.peek(handle) ? random.integer(0, 4) : 0) {
            case 0: edit.add(test::randomObject(random)); break;
            case 1: removeWithDependants(edit, std::array{handle}); break;
            case 2: edit.change(handle).rank = random.integer(-5, 40); break;
            case 3: test::randomise(random, edit.settings(), 0.1); break;
            default: test::randomise(random, edit.change(handle), 0.1);
            }
        }
        return edit.finish();
    }

    static Edit moveTo(const Level& level, double x) {
        EditBuilder edit(level);
        edit.change(level.handleOf("a")).position.x = x;
        return edit.finish();
    }

private slots:
    void asManyUndosGiveBackTheSameBytes() {
        for (int seed = 0; seed < test::caseCount(25); ++seed) {
            test::Random random(seed);
            Document document(test::randomLevel(random, 12));
            std::vector<std::string> texts{writeLevel(document.level())};
            while (texts.size() < 30) {
                for (int i = random.integer(0, 3); i > 0; --i)
                    document.preview(randomEdit(random, document.base()));
                if (!document.inGesture())
                    document.apply("Edit", randomEdit(random, document.level()));
                else if (random.chance(0.3))
                    document.cancel();
                document.commit("Gesture");
                texts.resize(document.stepsDone() + 1, writeLevel(document.level()));
                QCOMPARE(writeLevel(document.level()), texts.back());
            }
            while (document.canUndo()) {
                document.undo();
                QCOMPARE(writeLevel(document.level()), texts[document.stepsDone()]);
            }
            QVERIFY(!document.isModified());
            document.goToStep(document.stepCount());
            QCOMPARE(writeLevel(document.level()), texts.back());
        }
    }

    void aGestureIsOneStepOrNone() {
        Document document(test::levelFrom("<box id='a'/>"));
        for (const double x : {1.0, 2.0, 3.0})
            document.preview(moveTo(document.base(), x));
        document.commit("Move");
        QCOMPARE(document.stepCount(), 1U);
        document.preview(moveTo(document.base(), 9));
        document.preview(moveTo(document.base(), 3));
        document.commit("Back where it began");
        QCOMPARE(document.stepCount(), 1U);
        QCOMPARE(document.level().find("a")->position.x, 3.0);
    }

    void theSavedStateCanBeLeftBehind() {
        Document document(test::levelFrom("<box id='a'/>"));
        document.apply("Move", moveTo(document.level(), 1));
        document.markSaved("a.jwl");
        QVERIFY(!document.isModified());
        document.undo();
        document.apply("Move", moveTo(document.level(), 2));
        QVERIFY(document.isModified());
    }

    void savingElsewhereKeepsPathsWorkingThroughUndo() {
        Document document(test::levelFrom("<sprite id='a' image='art/a.png'/>"), "/game/a.jwl");
        document.apply("Move", moveTo(document.level(), 1));
        document.markSaved("/game/levels/a.jwl");
        QCOMPARE(document.level().find("a")->as<Sprite>()->image, "../art/a.png");
        document.undo();
        QCOMPARE(document.level().find("a")->as<Sprite>()->image, "../art/a.png");
    }

    void anyLevelCanBecomeAnyOther() {
        test::Random random(3);
        Level level = test::randomLevel(random, 20);
        Level other = level;
        for (int i = 0; i < 10; ++i)
            other.apply(randomEdit(random, other));
        other = *readLevel(writeLevel(other));
        level.apply(editBetween(level, other));
        QCOMPARE(writeLevel(level), writeLevel(other));
    }

    void problemsFollowSmallAndLargeEdits() {
        Document document(test::levelFrom("<box id='a'/>"));
        const ProblemTracker& tracker = ProblemTracker::of(document);
        document.apply("Far", moveTo(document.level(), 1e9));
        QCOMPARE(test::codesOf(tracker.problems()), "out-of-range");
        document.edit("Many", [](EditBuilder& edit) {
            for (int i = 0; i < 1000; ++i)
                edit.add(makeBox("b" + std::to_string(i % 999), BodyType::Static, {}));
        });
        QVERIFY(!tracker.isCurrent());
        document.apply("Near", moveTo(document.level(), 0));
        QTRY_VERIFY_WITH_TIMEOUT(tracker.isCurrent(), 60'000);
        QCOMPARE(test::codesOf(tracker.problems()), "duplicate-id");
    }
};
JW_TEST(HistoryTest)

} // namespace jw

#include "history_test.moc"
