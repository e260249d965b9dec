#include "editor/tools/create/place_tool.h"
#include "tests/editor/tools/designer.h"

namespace jw {

class GhostsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view ferry = "<platform id='ferry' width='2' height='0.5' travel-x='4'/>";

private slots:
    void theToolThatPlacedAMoverDragsAnyPartOfItsGhost() {
        test::Designer d;
        d.use<PlaceTool>(Piece::Platform);
        d.click({0, 0});
        d.driver.move({{4.8, 0.2}});
        QVERIFY(d.driver.hint().startsWith("Drag the ghost"));
        d.drag({4.8, 0.2}, {6.8, 0.2});
        QCOMPARE(d.level().size(), 1U);
        QCOMPARE(d.last().path()->travel, (Vec2{6, 0}));
        QVERIFY(d.undoesIn(2));
    }

    void theMoverNeedNotBeSelected() {
        test::Designer d(std::string(ferry) + "<box id='wall' x='5' width='3' height='5'/>");
        d.drag({4.8, 0.2}, {4.8, 2.2});
        QCOMPARE(d["ferry"].path()->travel, (Vec2{4, 2}));
        QCOMPARE(d.selection(), "ferry");
    }

    void aSwingHasAGhostOnEachSide() {
        test::Designer d("<platform id='ferry' width='2' height='0.5' travel-x='4' mode='swing'/>");
        d.drag({-4.5, 0}, {-5.5, 1});
        QCOMPARE(d["ferry"].path()->travel, (Vec2{5, -1}));
    }

    void aSmallThingOnTheGhostAndOtherToolsComeFirst() {
        test::Designer d(std::string(ferry) + "<pickup id='coin' x='4.5' width='0.5' height='0.5'/>");
        d.click({4.5, 0});
        QCOMPARE(d.selection(), "coin");
        d.use<PlaceTool>(Piece::Box);
        d.drag({3.25, 0}, {5, 2});
        QCOMPARE(d.level().size(), 3U);
        QCOMPARE(d["ferry"].path()->travel, (Vec2{4, 0}));
    }
};
JW_TEST(GhostsTest)

} // namespace jw

#include "ghosts_test.moc"
