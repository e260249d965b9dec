#include "editor/tools/picker.h"
#include "game/level/objects/extent.h"
#include "tests/editor/tools/designer.h"

namespace jw::test {

class SelectTest : public QObject {
    Q_OBJECT

    static constexpr const char* three = "<box id='a' x='0'/><box id='b' x='3'/><box id='c' x='6'/>";

private slots:
    void clicksSelectAddAndClear() {
        Designer d(three);
        d.click({0, 0});
        QCOMPARE(d.selection(), "a");
        d.click({3, 0}, shiftKey);
        QCOMPARE(d.selection(), "a b");
        d.click({0, 0}, controlKey);
        QCOMPARE(d.selection(), "b");
        d.click({0, 5});
        QCOMPARE(d.selection(), "");
        QVERIFY(d.undoesIn(0));
    }

    void altClickGoesDownThePile() {
        Designer d("<box id='low' width='4' height='4'/><box id='mid' width='3' height='3'/><box id='top' width='2' "
                   "height='2'/>");
        d.click({0, 0});
        for (const char* next : {"mid", "low", "top"}) {
            d.click({0, 0}, altKey);
            QCOMPARE(d.selection(), next);
        }
    }

    void aBandHoldsRightwardsAndTouchesLeftwards() {
        Designer d(three);
        d.drag({-2, 2}, {6, -2});
        QCOMPARE(d.selection(), "a b");
        d.drag({6, 3}, {2, -2});
        QCOMPARE(d.selection(), "b c");
        d.drag({-2, 3}, {1, -2}, shiftKey);
        QCOMPARE(d.selection(), "a b c");
        d.drag({2, 3}, {4, -2}, controlKey);
        QCOMPARE(d.selection(), "a c");
    }

    void hiddenAndLockedLayersAreLeftAlone() {
        Designer d("<box id='free' x='6'/><layer id='h' hidden='true'/><layer id='l' locked='true'/>"
                   "<box id='a' parent='h'/><box id='b' x='3' parent='l'/>");
        d.click({0, 0});
        d.click({3, 0}, shiftKey);
        QCOMPARE(d.selection(), "");
        d.drag({-2, 2}, {8, -2});
        QCOMPARE(d.selection(), "free");
        QCOMPARE(d.driver.context().picker.all(), Handles{d.level().handleOf("free")});
        d.select({"b", "free"});
        d.drag({6, 0}, {6, 2});
        QCOMPARE(d["b"].position, (Vec2{3, 0}));
        QCOMPARE(d["free"].position, (Vec2{6, 2}));
    }

    void aGroupIsPickedWholeAndEnteredByADoubleClick() {
        Designer d("<group id='g'/><box id='a' parent='g'/><box id='b' x='3' parent='g'/><box id='c' x='6'/>");
        d.drag({0, 0}, {0, 2});
        QCOMPARE(d.selection(), "g");
        QCOMPARE(d["b"].position, (Vec2{3, 2}));
        d.doubleClick({0, 2});
        QCOMPARE(d.selection(), "a");
        d.click({3, 2});
        QCOMPARE(d.selection(), "b");
        d.click({6, 0});
        d.click({3, 2});
        QCOMPARE(d.selection(), "g");
    }

    void aMoveSnapsAndIsOneStep() {
        Designer d("<box id='a'/>");
        d.drag({0.1, 0.1}, {2.17, 1.31});
        QCOMPARE(d["a"].position, (Vec2{2, 1.25}));
        d.drag({2, 1.25}, {5.1, 2}, shiftKey);
        QCOMPARE(d["a"].position, (Vec2{5, 1.25}));
        d.drag({5, 1.25}, {6.131, 1.25}, controlKey);
        QCOMPARE(d["a"].position, (Vec2{6.13, 1.25}));
        QVERIFY(d.undoesIn(3));
    }

    void aMoveCatchesOnEdgesAndCentres() {
        Designer d("<box id='wall' x='4.13' y='3.37' height='3'/><box id='a'/>");
        d.drag({0, 0}, {3.1, 3.35});
        QCOMPARE(d["a"].position, (Vec2{3.13, 3.37}));
    }

    void aCrowdMovesOnTheDrop() {
        std::string boxes;
        for (int i = 0; i < 6000; ++i)
            boxes += "<box id='b" + std::to_string(i) + "' x='" + std::to_string(i % 100 * 2) + "' y='" +
                     std::to_string(i / 100 * 2) + "'/>";
        Designer d(boxes);
        d.document.select(d.driver.context().picker.all());
        QCOMPARE(d.driver.context().picker.selected().bounds.max, (Vec2{198.5, 118.5}));
        d.startDrag({2, 2}, {5.05, 2});
        QCOMPARE(d["b0"].position, Vec2{});
        d.driver.release({{5.05, 2}});
        QCOMPARE(d["b5999"].position, (Vec2{201, 118}));
        QVERIFY(d.undoesIn(1));
    }

    void escapeLeavesNoTrace() {
        Designer d(three);
        const QString before = d.xml();
        d.startDrag({0, 0}, {0, 3});
        QCOMPARE(d["a"].position, (Vec2{0, 3}));
        QVERIFY(d.driver.cancel());
        d.driver.release({{0, 3}});
        QCOMPARE(d.xml(), before);
        QVERIFY(d.undoesIn(0));
    }

    void anUndoEndsTheGestureUnderWay() {
        Designer d(three);
        d.drag({0, 0}, {0, 3});
        d.startDrag({3, 0}, {3, 3});
        d.document.undo();
        d.driver.move({{3, 5}});
        d.driver.release({{3, 5}});
        QCOMPARE(d["b"].position, (Vec2{3, 0}));
        QVERIFY(d.undoesIn(0));
    }

    void handlesResize() {
        Designer d("<platform id='p' width='2' height='2' travel-y='-5'/>");
        d.select({"p"});
        d.drag({1, 0}, {3, 0.4});
        QCOMPARE(d.xml(), "<platform id='p' x='1' width='4' height='2' travel-y='-5'/>");
        d.drag({3, 1}, {7, 1.5}, shiftKey);
        QCOMPARE(*d["p"].size(), (Vec2{8, 4}));
        d.drag({7, 1}, {5, 1}, altKey);
        QCOMPARE(d.xml(), "<platform id='p' x='3' y='1' width='4' height='4' travel-y='-5'/>");
        d.drag({5, 1}, {-9, 1});
        QCOMPARE(d["p"].size()->x, 0.05);
        QVERIFY(d.undoesIn(4));
    }

    void aTurnedBoxResizesAlongItsOwnSides() {
        Designer d("<box id='a' angle='90' width='4' height='2'/>");
        d.select({"a"});
        d.drag({0, 2}, {0, 4});
        QCOMPARE(d.xml(), "<box id='a' y='1' angle='90' width='6' height='2'/>");
    }

    void theTurnHandleRotates() {
        Designer d("<box id='a' width='2' height='2'/>");
        d.select({"a"});
        d.drag({0, 1.56}, rotated({0, 3}, 37), shiftKey);
        QCOMPARE(d["a"].angle, 30.0);
        d.drag(rotated({0, 1.56}, 30), rotated({0, 3}, 37));
        QCOMPARE(d.xml(), "<box id='a' angle='37' width='2' height='2'/>");
        QVERIFY(d.undoesIn(2));
    }

    void severalScaleAndTurnAboutThePivot() {
        Designer d("<crate id='a'/><crate id='b' x='3'/><joint id='j' type='distance' b='b' ax='3' ay='0.25'/>");
        d.select({"a", "b"});
        d.drag({3.5, 0.5}, {7.5, 1.5});
        QCOMPARE(d["b"].position, (Vec2{6.5, 0.5}));
        QCOMPARE(d["j"].as<Joint>()->anchorA, (Vec2{6.5, 1}));
        d.drag({3.5 + 0.48, 1.5 + 0.56}, {0.5, 0.5});
        d.drag({3.5, 2.06}, Vec2{0.5, 0.5} + rotated({3, 1.56}, 90), shiftKey);
        QCOMPARE(d["a"].position, (Vec2{0.5, 0.5}));
        QCOMPARE(d["b"].position, (Vec2{0.5, 6.5}));
        QCOMPARE(d["j"].as<Joint>()->anchorA, (Vec2{0, 6.5}));
        QVERIFY(d.undoesIn(2));
    }

    void theCursorFitsWhatIsUnderIt() {
        Designer d("<box id='a' width='2' height='2'/>");
        d.select({"a"});
        for (const auto& [at, cursor] : {std::pair{Vec2{1, 0}, Qt::SizeHorCursor},
                                         {{0, -1}, Qt::SizeVerCursor},
                                         {{1, 1}, Qt::SizeBDiagCursor},
                                         {{1, -1}, Qt::SizeFDiagCursor},
                                         {{0, 0}, Qt::SizeAllCursor},
                                         {{4, 4}, Qt::ArrowCursor}}) {
            d.driver.move({at});
            QCOMPARE(d.driver.tool().cursor(), cursor);
        }
    }

    void aPivotStaysWithItsLevel() {
        Designer d(three);
        Document other(levelFrom(three));
        const SelectTool& tool = d.use<SelectTool>();
        d.select({"a", "b"});
        d.drag({1.5 + 0.48, 0.5 + 0.56}, {0, 3});
        QCOMPARE(tool.pivot(d.driver.context()), (Vec2{0, 3}));
        other.select(d.document.selection());
        d.driver.setDocument(other);
        QCOMPARE(tool.pivot(d.driver.context()), (Vec2{1.5, 0}));
    }

    void aWallCatchesAmongThousandsOfSmallThings() {
        std::string coins;
        for (int i = 0; i < 2500; ++i)
            coins += "<pickup x='-10' y='-10' width='0.25' height='0.25'/>";
        Designer d(coins + "<box id='wall' x='4.13' height='3'/><box id='a'/>");
        d.drag({0, 0}, {3.1, 0});
        QCOMPARE(d["a"].position, (Vec2{3.13, 0}));
    }
};

JW_TEST(SelectTest)

} // namespace jw::test

#include "select_test.moc"
