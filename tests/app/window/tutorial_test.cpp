#include "game/hosts/qt/data_folder.h"
#include "game/solver/solver.h"
#include "tests/support/window/window_driver.h"

namespace jw {

class TutorialTest : public QObject {
    Q_OBJECT

    static bool isWinnable(const Level& level) {
        const Result<Solution> solution = findRoute(level, {.limits = {.seconds = 300}, .polish = false});
        return solution && solution->found();
    }

private slots:
    void theStarterCanBeWon() { QVERIFY(isWinnable(test::levelFromFile(dataPath("starter.jwl")))); }

    void itsNotesLeadToAProvenLevel() {
        test::WindowDriver ui;
        ui.trigger("help.tutorial");
        ui.key(Qt::Key_B);
        ui.drag({3, 0}, {9.5, -1});
        ui.key(Qt::Key_M);
        ui.click({12.5, -0.25});
        const Object platform = ui.level()[ui.document().selection().at(0)];
        ui.drag(platform.position + platform.path()->travel, {18, platform.position.y});
        JW_NEAR(ui.level().find(platform.id)->path()->travel.x, 18 - platform.position.x, 0.3);
        ui.key(Qt::Key_V);
        ui.click(platform.position);
        ui.setField("wait", "1");
        // Return leaves the keys to the tools again.
        ui.key(Qt::Key_C);
        ui.click({23.25, 0.5});
        ui.key(Qt::Key_F);
        ui.click({26, 3.5});
        QCOMPARE(ui.level().find(platform.id)->path()->wait, 1.0);
        QCOMPARE(ui.document().stepCount(), 6U);
        QVERIFY(isWinnable(ui.level()));
    }
};
JW_TEST(TutorialTest)

} // namespace jw

#include "tutorial_test.moc"
