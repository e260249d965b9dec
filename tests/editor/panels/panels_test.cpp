#include "editor/canvas/canvas.h"
#include "editor/panels/containers.h"
#include "editor/panels/search_popup.h"
#include "tests/support/window/window_driver.h"

#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace jw {

class PanelsTest : public QObject {
    Q_OBJECT

    static void clickCell(test::WindowDriver& ui, QAbstractItemView& view, int row, int column = 0) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
        ui.settle();
    }

private slots:
    void layersTakeNewObjectsAndHideLockAndReorder() {
        test::WindowDriver ui;
        ui.trigger("layer.add");
        const std::string back = ui.document().activeLayer();
        ui.trigger("layer.add");
        auto& list = *ui.find<QTreeView>("layers");
        QCOMPARE(list.model()->index(1, 0).data().toString(), "Layer 2");
        clickCell(ui, list, 2);
        QCOMPARE(ui.document().activeLayer(), back);
        ui.trigger("tool.box");
        ui.click(ui.canvas().view().centre);
        QCOMPARE(ui.level().children(back).size(), 1U);

        ui.trigger("layer.raise");
        QCOMPARE(ui.level()[ui.level().ofKind(Kind::Layer).back()].id, back);
        QVERIFY(!ui.action("layer.raise").isEnabled());
        clickCell(ui, list, 1, HiddenColumn);
        clickCell(ui, list, 1, LockedColumn);
        QVERIFY(*ui.level().find(back)->as<Layer>() == (Layer{.hidden = true, .locked = true}));
        list.model()->setData(list.model()->index(1, 0), "Sky");
        QCOMPARE(ui.level().find(back)->name, "Sky");
        ui.trigger("layer.delete");
        QCOMPARE(ui.level().size(), 1U);
        QCOMPARE(list.currentIndex().row(), 0);
    }

    void aProblemLeadsToItsObjectAndItsFix() {
        test::WindowDriver ui(test::levelFrom("<crate id='c' x='900'/><box id='home'/>"
                                              "<joint id='j' type='revolute' a='gone' b='c' ax='900'/>"));
        auto& badge = *ui.find<QToolButton>("problems.badge");
        QTRY_VERIFY_WITH_TIMEOUT(badge.text().startsWith("1 error"), test::patience);
        ui.look(Bounds::around({}, {10, 10}));
        badge.click();
        auto& list = *ui.find<QTreeWidget>("problems");
        QTRY_VERIFY_WITH_TIMEOUT(list.isVisible() && list.topLevelItemCount() > 0, test::patience);
        ui.settle();
        clickCell(ui, list, 0);
        QCOMPARE(ui.document().selection(), Handles{ui.level().handleOf("j")});
        QTRY_VERIFY_WITH_TIMEOUT(ui.canvas().view().visible().contains({900, 0}), test::patience);
        ui.find<QPushButton>("problems.fix")->click();
        QTRY_COMPARE_WITH_TIMEOUT(badge.text(), "No problems", test::patience);
        QCOMPARE(ui.document().stepCount(), 1U);
    }

    void aProblemCallsItsObjectAsTheOutlinerDoes() {
        test::WindowDriver ui(test::levelFrom("<sprite id='sprite-k3x9q2fdz' x='3' image='art/tree.png'/>"));
        ui.workbench().showDock("problems");
        auto& list = *ui.find<QTreeWidget>("problems");
        QTRY_COMPARE_WITH_TIMEOUT(list.topLevelItemCount(), 1, test::patience);
        QVERIFY2(list.topLevelItem(0)->text(0).startsWith("\"tree.png\""), qPrintable(list.topLevelItem(0)->text(0)));
        QVERIFY(list.topLevelItem(0)->data(0, Qt::AccessibleDescriptionRole).toString().contains("x 3.0"));
    }

    void aLongProblemIsShownWholeAndTakesNoRoomFromTheCanvas() {
        test::WindowDriver ui(test::levelFrom("<sprite id='s' image='art/" + std::string(90, 'x') + ".png'/>"));
        const QSize before = ui.canvas().size();
        ui.workbench().showDock("problems");
        auto& list = *ui.find<QTreeWidget>("problems");
        QTRY_COMPARE_WITH_TIMEOUT(list.topLevelItemCount(), 1, test::patience);
        ui.settle();
        const QFontMetrics metrics = list.fontMetrics();
        const int lines = metrics.horizontalAdvance(list.topLevelItem(0)->text(0)) / list.viewport()->width() + 1;
        QVERIFY(lines > 2 && list.visualItemRect(list.topLevelItem(0)).height() > lines * metrics.height());
        QCOMPARE(ui.canvas().size(), before);
    }

    void theHistoryGoesToAStep() {
        test::WindowDriver ui(test::levelFrom("<box id='a'/>"));
        ui.select({"a"});
        for (const char* x : {"1", "2", "3"})
            ui.setField("x", x);
        ui.workbench().showDock("history");
        ui.settle();
        auto& list = *ui.find<QListView>("history");
        clickCell(ui, list, 1);
        QCOMPARE(ui.level().find("a")->position.x, 1.0);
        clickCell(ui, list, 3);
        QCOMPARE(ui.level().find("a")->position.x, 3.0);
    }

    void thePaletteFindsActionsAndObjects() {
        test::WindowDriver ui(test::levelFrom("<box id='a' name='Drawbridge'/><box id='b' x='3'/>"));
        const auto run = [&](const QString& words) {
            ui.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            auto* field = ui.find<SearchPopup>("search")->findChild<QLineEdit*>();
            QTest::keyClicks(field, words);
            QTest::keyPress(field, Qt::Key_Return);
            ui.settle();
        };
        run("crate");
        QCOMPARE(ui.canvas().toolId(), "tool.crate");
        run("DRAWBR");
        QCOMPARE(ui.document().selection(), Handles{ui.level().handleOf("a")});
    }

    void thePaletteSaysWhenItsListIsCut() {
        std::string boxes = "<box id='last' name='Zebra'/>";
        for (std::size_t i = 0; i < SearchPopup::mostItems; ++i)
            boxes += "<box id='b" + std::to_string(i) + "' name='Zebu'/>";
        test::WindowDriver ui(test::levelFrom(boxes));
        ui.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* field = ui.find<SearchPopup>("search")->findChild<QLineEdit*>();
        QTest::keyClicks(field, "zeb");
        QVERIFY(ui.find<QWidget>("search.cut")->isVisible());
        QTest::keyClicks(field, "u");
        QVERIFY(!ui.find<QWidget>("search.cut")->isVisible());
        QTest::keyPress(field, Qt::Key_Escape);
    }
};
JW_TEST(PanelsTest)

} // namespace jw

#include "panels_test.moc"
