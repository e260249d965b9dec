#include "editor/canvas/canvas.h"
#include "editor/tools/picker.h"
#include "editor/tools/tool_driver.h"
#include "game/level/extent.h"
#include "game/xml/level_xml.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QMouseEvent>

#include <set>

namespace jw::test {

/// Does one thing at random at each step: any action, or any use of the mouse with any tool.
class RandomWalker {
public:
    RandomWalker(WindowDriver& window, std::uint64_t seed) : w_(window), document_(window.document()), random_(seed) {
        for (const Actions::Entry& entry : window.workbench().actions().entries())
            if (!entry.spec.opensDialog && entry.spec.id != "file.quit")
                actions_.push_back(entry.action);
    }

    void step() {
        const double dice = random_.real(0, 1);
        if (document_.level().size() > 60)
            thinOut();
        else if (dice < 0.42)
            trigger(random_.pick(actions_));
        else if (dice < 0.5)
            selectSome();
        else if (dice < 0.56)
            w_.canvas().useTool(random_.chance(0.7) ? "tool.select" : "tool.shapes");
        else if (dice < 0.6)
            QTest::keyClick(&w_.canvas(), random_.pick(std::array{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace}));
        else
            useMouse();
        comeBack();
    }

    std::set<QString> triggered;

private:
    void trigger(QAction* action) {
        if (!action->isEnabled())
            return;
        triggered.insert(action->objectName());
        action->trigger();
    }

    /// To the level and its canvas, from wherever an action has led.
    void comeBack() {
        while (QWidget* above = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                  : QApplication::activeModalWidget())
            above->close();
        trigger(&w_.action("play.stop"));
        if (&w_.document() != &document_ || !w_.canvas().isVisible())
            w_.workbench().showDocument(document_);
    }

    void selectSome() {
        Handles some;
        for (int i = random_.integer(1, 4); i > 0 && document_.level().size() > 0; --i)
            some.push_back(random_.pick(document_.level().handles()));
        document_.select(some);
    }

    void thinOut() {
        selectSome();
        trigger(&w_.action("edit.delete"));
    }

    /// Often on an object or on a corner or side of the selection, where the handles are.
    QPointF somewhere() {
        const CanvasView& view = w_.canvas().view();
        Bounds bounds = w_.canvas().context().picker.selected().bounds;
        if (random_.chance(0.5) && document_.level().size() > 0)
            bounds = objectBounds(document_.level(), document_.level()[random_.pick(document_.level().handles())]);
        const Vec2 size = bounds.size();
        const Vec2 spot = bounds.min + Vec2{size.x * random_.integer(0, 2) / 2, size.y * random_.integer(0, 2) / 2};
        if (view.visible().contains(spot) && random_.chance(0.7))
            return view.toScreen(spot);
        return {random_.real(0, view.size.width()), random_.real(0, view.size.height())};
    }

    void send(QEvent::Type type, QPointF at, Qt::KeyboardModifiers keys) {
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, at, at, button, type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton,
                          keys);
        QApplication::sendEvent(&w_.canvas(), &event);
    }

    void useMouse() {
        if (random_.chance(0.05))
            w_.look({{-6, -4}, {10, 8}});
        const Qt::KeyboardModifiers keys =
            random_.chance(0.7) ? Qt::NoModifier
                                : random_.pick(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
        QPointF at = somewhere();
        send(QEvent::MouseMove, at, keys);
        send(random_.chance(0.1) ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, at, keys);
        for (int moves = random_.integer(0, 2); moves > 0; --moves)
            send(QEvent::MouseMove, at = somewhere(), keys);
        // A shortcut can come in the middle of a drag.
        if (random_.chance(0.1))
            trigger(random_.pick(actions_));
        send(QEvent::MouseButtonRelease, at, keys);
    }

    WindowDriver& w_;
    Document& document_;
    Random random_;
    std::vector<QAction*> actions_;
};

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
            if (step % 25 == 0)
                w.settle();
            QVERIFY(!document.inGesture());
        }
        for (const Actions::Entry& entry : w.workbench().actions().entries())
            if (entry.spec.id.startsWith("tool.") || entry.spec.id == "object.merge" || entry.spec.id == "edit.paste")
                QVERIFY2(walker.triggered.contains(entry.spec.id), qPrintable(entry.spec.id));
        qInfo("%zu of %zu actions made %zu undo steps", walker.triggered.size(),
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
