#include "editor/canvas/canvas.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/minimap.h"
#include "editor/document/problem_tracker.h"
#include "editor/tools/picker.h"
#include "game/xml/level_xml.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QWheelEvent>

namespace jw::test {

class CanvasTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> driver_;

    WindowDriver& open(std::string_view objects) {
        driver_->workbench().adopt(std::make_unique<Document>(levelFrom(objects), QString(), driver_->folder()));
        driver_->canvas().useTool("tool.select");
        driver_->settle();
        driver_->canvas().setView({2, 0}, 40);
        return *driver_;
    }
    QColor shownAt(Vec2 point) {
        return driver_->canvas().grab().toImage().pixelColor(driver_->toCanvas(point).toPoint());
    }
    Vec2 positionOf(std::string_view id) { return driver_->level().find(id)->position; }

private slots:
    void initTestCase() { driver_ = std::make_unique<WindowDriver>(); }
    void cleanupTestCase() { driver_.reset(); }

    void theWheelZoomsAtTheCursor() {
        WindowDriver& w = open("<box/>");
        const QPointF at = w.toCanvas({4, 2});
        QWheelEvent wheel(at, at, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&w.canvas(), &wheel);
        JW_NEAR(w.canvas().view().zoom, 40 * 1.44, 1e-9);
        JW_NEAR(distance(w.canvas().view().toWorld(at), {4, 2}), 0, 1e-9);
    }

    void theMiddleButtonAndSpacePan() {
        WindowDriver& w = open("<box id='a'/>");
        w.press({0, 0}, {}, Qt::MiddleButton);
        w.moveTo({1, 2});
        w.release({0, 0});
        JW_NEAR(distance(w.canvas().view().centre, {1, -2}), 0, 1e-9);
        QTest::keyPress(&w.canvas(), Qt::Key_Space);
        w.press({0, 0});
        w.moveTo({-3, 0});
        w.release({0, 0});
        QTest::keyRelease(&w.canvas(), Qt::Key_Space);
        JW_NEAR(distance(w.canvas().view().centre, {4, -2}), 0, 1e-9);
        QVERIFY(w.document().selection().empty() && !w.document().canUndo());
    }

    void aDragPastTheEdgeScrolls() {
        WindowDriver& w = open("<box id='a'/>");
        const double edge = w.canvas().view().visible().max.x;
        w.press({0, 0});
        w.moveTo({edge + 2, 0});
        QTRY_VERIFY_WITH_TIMEOUT(positionOf("a").x > edge + 4, patience);
        w.release(positionOf("a"));
        QCOMPARE(w.document().stepsDone(), 1U);
    }

    void fitShowsPathsTooAndEachLevelKeepsItsView() {
        WindowDriver& w = open("<box x='-40'/><platform x='40' travel-x='30'/>");
        w.key(Qt::Key_0, Qt::ControlModifier);
        const CanvasView fitted = w.canvas().view();
        QVERIFY(fitted.visible().contains({-40.5, 0}) && fitted.visible().contains({70.5, 0}));
        QVERIFY(fitted.visible().size().x < 150);
        Document& first = w.document();
        open("<box/>").workbench().showDocument(first);
        QVERIFY(w.canvas().view() == fitted);
    }

    void keysChooseToolsAndEscapeBacksOut() {
        WindowDriver& w = open("");
        w.key(Qt::Key_C);
        QVERIFY(w.action("tool.crate").isChecked() && !w.action("tool.select").isChecked());
        w.click({0, 0});
        w.press({3, 0});
        w.moveTo({5, 2});
        QCOMPARE(w.level().size(), 2U);
        w.key(Qt::Key_Escape);
        w.release({5, 2});
        QCOMPARE(w.level().size(), 1U);
        w.key(Qt::Key_Escape);
        QCOMPARE(w.canvas().toolId(), "tool.select");
        QCOMPARE(w.document().selection().size(), 1U);
        w.key(Qt::Key_Escape);
        QVERIFY(w.document().selection().empty());
    }

    void keysNudgeFlipAndDelete() {
        WindowDriver& w = open("<crate id='a'/><crate id='b' x='4'/><joint type='distance' a='a' b='b'/>");
        w.click({0, 0.4});
        w.key(Qt::Key_Right);
        w.key(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(positionOf("a") == (Vec2{0.05, 0.25}));
        w.key(Qt::Key_A, Qt::ControlModifier);
        w.key(Qt::Key_X);
        QVERIFY(positionOf("a") == (Vec2{4, 0.25}) && positionOf("b") == (Vec2{0.05, 0}));
        w.select({"a"});
        w.key(Qt::Key_Delete);
        QCOMPARE(w.level().size(), 1U);
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(w.level().size(), 3U);
    }

    void theClipboardCarriesLevelXmlBetweenLevels() {
        WindowDriver& w = open("<crate id='a' name='Bob'/><joint type='revolute' b='a'/>");
        w.select({"a"});
        w.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(w.level().size(), 4U);
        w.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(w.level().size(), 2U);
        QCOMPARE(readLevel(QApplication::clipboard()->text().toStdString())->size(), 2U);
        open("").hover({5, 3});
        w.key(Qt::Key_V, Qt::ControlModifier);
        const Object& pasted = w.level()[w.document().selection().at(0)];
        QVERIFY(pasted.name == "Bob" && pasted.position == (Vec2{5, 3}));
        QApplication::clipboard()->setText("<level version='1'><box");
        w.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY2(w.banner().startsWith("Cannot paste"), qPrintable(w.banner()));
        QCOMPARE(w.level().size(), 2U);
    }

    void theContextMenuWorksOnWhatIsUnderIt() {
        WindowDriver& w = open("<box id='a'/>");
        const QPoint at = w.toCanvas({0, 0}).toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, w.canvas().mapToGlobal(at));
        QApplication::sendEvent(&w.canvas(), &event);
        auto* menu = w.find<QMenu>("canvas-menu");
        QVERIFY(menu && menu->actions().contains(&w.action("edit.duplicate")));
        QVERIFY(!menu->actions().contains(&w.action("object.ungroup")));
        menu->close();
        QCOMPARE(w.document().selection().size(), 1U);
    }

    void anArrayIsPreviewedThenMadeOrDropped() {
        WindowDriver& w = open("<box id='a'/>");
        w.select({"a"});
        for (const bool accept : {false, true}) {
            std::size_t previewed = 0;
            w.onDialog([&](QWidget& dialog) {
                dialog.findChild<QSpinBox*>("rows")->setValue(2);
                previewed = w.level().size();
                static_cast<QDialog&>(dialog).done(accept ? QDialog::Accepted : QDialog::Rejected);
            });
            w.trigger("object.array");
            QCOMPARE(previewed, 6U);
            QCOMPARE(w.level().size(), accept ? 6U : 1U);
        }
        QCOMPARE(w.document().stepsDone(), 1U);
    }

    void aDoubleClickOpensNotesAndOutlines() {
        WindowDriver& w =
            open("<body id='same'><polygon points='-2,-2 2,-2 0,1'/></body><note id='same' y='3' text='Old'/>");
        w.onDialog([](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("<b>New</b>");
            static_cast<QDialog&>(dialog).accept();
        });
        w.doubleClick({0, 3});
        QTRY_COMPARE_WITH_TIMEOUT(w.level()[handleAt(1)].as<Note>()->text, "<b>New</b>", patience);
        w.doubleClick({0, -1});
        QCOMPARE(w.canvas().toolId(), "tool.shapes");
    }

    void hoverSelectionAndGhostsShow() {
        WindowDriver& w = open("<box id='a' width='2' height='2'/><platform id='p' y='-3' height='1.5' travel-x='4'/>");
        w.hover({6, 3});
        const QColor plain = shownAt({0.4, -0.4});
        w.hover({0, 0});
        const QColor hovered = shownAt({0.4, -0.4});
        w.click({0, 0});
        QVERIFY(hovered != plain && shownAt({0.4, -0.4}) != plain && shownAt({0.4, -0.4}) != hovered);
        const QColor ghost = shownAt({4.1, -3.4});
        w.select({"p"});
        w.trigger("edit.delete");
        QVERIFY(ghost != shownAt({4.1, -3.4}));
    }

    void aProblemIsMarkedAndExplained() {
        WindowDriver& w = open("<hazard id='h' on='nothing'/>");
        QTRY_VERIFY_WITH_TIMEOUT(!ProblemTracker::of(w.document()).problems().empty(), patience);
        const Vec2 badge{-0.75, 0.75};
        QVERIFY(problemsAt(w.canvas().context(), w.toCanvas(badge)).contains("nothing"));
        QCOMPARE(shownAt(badge + Vec2{0.08, 0}), ink::error);
    }

    void theSliderShowsMoversAtATimeWithoutEditing() {
        WindowDriver& w = open("<platform id='p' travel-x='6' speed='2'/>");
        const QImage before = w.canvas().levelPicture();
        const QPoint start = w.toCanvas({0, 0}).toPoint();
        const QPoint later = w.toCanvas({4, 0}).toPoint();
        w.trigger("view.movers");
        w.find<QSlider>("mover-time")->setValue(2 * ticksPerSecond);
        const QImage after = w.canvas().levelPicture();
        QCOMPARE(after.pixel(later), before.pixel(start));
        QVERIFY(after.pixel(start) != before.pixel(start));
        QVERIFY(!w.document().canUndo());
        w.trigger("view.movers");
        QCOMPARE(w.canvas().aids().time, 0.0);
    }

    void theMinimapMovesTheView() {
        WindowDriver& w = open("<box/><box x='200' y='40'/>");
        w.workbench().showDock("minimap");
        auto* minimap = w.window().findChild<Minimap*>();
        minimap->grab();
        QTest::mouseClick(minimap, Qt::LeftButton, {}, minimap->view().toScreen({150, 30}).toPoint());
        JW_NEAR(distance(w.canvas().view().centre, {150, 30}), 0, minimap->view().metres(1));
    }

    void aDropGoesToItsHandlerOnTheGrid() {
        WindowDriver& w = open("");
        const auto dropped = std::make_shared<Vec2>();
        w.canvas().addDropHandler({[](const QMimeData& data) { return data.hasFormat("test/thing"); },
                                   [dropped](const QMimeData&, Vec2 at) { *dropped = at; }});
        QMimeData data;
        data.setData("test/thing", "x");
        const QPoint at = w.toCanvas({3.05, 1.95}).toPoint();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&w.canvas(), &enter);
        QApplication::sendEvent(&w.canvas(), &drop);
        QVERIFY(*dropped == (Vec2{3, 2}));
    }

    void aDragWhoseReleaseWentElsewhereIsTakenBack() {
        WindowDriver& w = open("<box id='a'/>");
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton}) {
            w.press({0, 0}, {}, button);
            w.moveTo({2, 0});
            const CanvasView before = w.canvas().view();
            w.loseRelease();
            w.hover({4, 0});
            QVERIFY(positionOf("a") == Vec2{} && w.canvas().view() == before && !w.document().inGesture());
        }
    }

    void aCommandLeavesAHalfDrawnOutline() {
        WindowDriver& w = open("");
        w.trigger("tool.polygon");
        for (const Vec2 corner : {Vec2{0, 0}, {4, 0}, {4, 3}})
            w.click(corner);
        w.trigger("edit.selectNone");
        w.key(Qt::Key_Return);
        QCOMPARE(w.level().size(), 1U);
    }

    void theBadgeOfSomethingLongStaysInView() {
        WindowDriver& w = open("<hazard id='h' width='400' on='nothing'/>");
        QTRY_VERIFY_WITH_TIMEOUT(!ProblemTracker::of(w.document()).problems().empty(), patience);
        QCOMPARE(shownAt({w.canvas().view().visible().min.x + 0.825, 0.75}), ink::error);
    }

    void parallaxCanBePreviewed() {
        WindowDriver& w = open("<layer id='far' parallax-x='0'/><sprite parent='far' image='red.png'/>");
        QImage red(4, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(w.filePath("red.png")));
        QTRY_COMPARE_WITH_TIMEOUT(w.canvas().levelPicture().pixelColor(w.toCanvas({0, 0}).toPoint()), Qt::red,
                                  patience);
        w.trigger("view.parallax");
        QCOMPARE(w.canvas().levelPicture().pixelColor(w.toCanvas({2, 0}).toPoint()), Qt::red);
        w.trigger("view.parallax");
    }

    void aFeatureThatHearsOfAnEditFindsTheCanvasUpToDate() {
        const QObject feature;
        std::optional<Handles> found;
        connect(&driver_->workbench(), &Workbench::documentAdded, &feature, [&](Document& document) {
            connect(&document, &Document::changed, &feature, [&] {
                found = driver_->canvas().context().picker.scene().query({{-1, -1}, {1, 1}});
            });
        });
        WindowDriver& w = open("<box id='a'/>");
        w.select({"a"});
        w.trigger("edit.delete");
        QVERIFY(found == Handles{});
    }
};

JW_TEST(CanvasTest)

} // namespace jw::test

#include "canvas_test.moc"
