#include "tests/editor/soak/random_walker.h"

#include "editor/canvas/canvas.h"
#include "editor/document/open_project.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/prove/prover.h"
#include "editor/tools/picker.h"
#include "game/level/objects/extent.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"

#include <QApplication>
#include <QFileInfo>
#include <QMouseEvent>

#include <array>

namespace jw::test {

RandomWalker::RandomWalker(WindowDriver& window, std::uint64_t seed) : w_(window), random_(seed) {
    for (const Actions::Entry& entry : window.workbench().actions().entries())
        if (!entry.spec.opensDialog)
            actions_.push_back(entry.action);
}

void RandomWalker::step() {
    constexpr std::size_t mostObjects = 60;
    const double dice = random_.real(0, 1);
    if (w_.level().size() > mostObjects) {
        selectSome();
        trigger(w_.action("edit.delete"));
    } else if (dice < 0.42) {
        trigger(*random_.pick(actions_));
    } else if (dice < 0.5) {
        selectSome();
    } else if (dice < 0.56) {
        w_.canvas().useTool(random_.chance(0.7) ? "tool.select" : "tool.shapes");
    } else if (dice < 0.6) {
        QTest::keyClick(&w_.canvas(), random_.pick(std::array{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace}));
    } else if (dice < 0.61) {
        const QPoint at = somewhere().toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, w_.canvas().mapToGlobal(at));
        QApplication::sendEvent(&w_.canvas(), &event);
    } else if (dice < 0.62) {
        const QPointF at = somewhere();
        QWheelEvent event(at, at, {}, {0, 120 * random_.integer(-8, 8)}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&w_.canvas(), &event);
    } else {
        useMouse();
    }
}

bool RandomWalker::trigger(QAction& action) {
    if (!action.isEnabled())
        return false;
    triggered_.insert(action.objectName());
    noteText(action.objectName());
    action.trigger();
    return true;
}

void RandomWalker::noteText(QString text) {
    for (const QChar letter : text.remove(QFileInfo(w_.folder()).fileName()))
        digest_.add(letter.unicode());
}

void RandomWalker::note() {
    const Document& document = w_.document();
    const Bounds view = w_.canvas().view().visible();
    digest_.add(w_.workbench().documents().size(), document.revision(), document.stepsDone(), document.isModified(),
                document.selection(), view.min, view.max, w_.canvas().isVisible());
    for (const QAction* action : actions_)
        digest_.add(action->isEnabled(), action->isChecked());
    noteText(document.title() + w_.banner() + QString::fromStdString(writeLevel(document.level())));
    if (const ProjectFile* file = w_.workbench().project().file())
        noteText(QString::fromStdString(writeProject(file->project)));
    const CurrentRun& run = *w_.workbench().findChild<CurrentRun*>();
    digest_.add(run.tick(), run.length(), run.isReady(), w_.workbench().findChild<Prover*>()->task());
    if (run.isReady() && run.timeline())
        digest_.add(run.timeline()->simulation().hash());
}

void RandomWalker::comeBackTo(Document& document) {
    for (QWidget* above : QApplication::topLevelWidgets())
        if (above != &w_.window() && above->isVisible())
            above->close();
    trigger(w_.action("play.stop"));
    if (w_.action("project.map").isChecked())
        trigger(w_.action("project.map"));
    if (&w_.document() != &document || !w_.canvas().isVisible())
        w_.workbench().showDocument(document);
}

void RandomWalker::shrinkWindow() {
    if (w_.window().windowState() != Qt::WindowNoState)
        w_.window().showNormal();
    w_.window().resize(860, 560);
}

void RandomWalker::selectSome() {
    Handles some;
    for (int i = random_.integer(1, 4); i > 0 && w_.level().size() > 0; --i)
        some.push_back(random_.pick(w_.level().handles()));
    w_.document().select(some);
}

QPointF RandomWalker::somewhere() {
    const CanvasView& view = w_.canvas().view();
    Bounds bounds = w_.canvas().context().picker.selected().bounds;
    if (random_.chance(0.5) && w_.level().size() > 0)
        bounds = objectBounds(w_.level(), w_.level()[random_.pick(w_.level().handles())]);
    const Vec2 size = bounds.size();
    const Vec2 spot = bounds.min + Vec2{size.x * random_.integer(0, 2) / 2, size.y * random_.integer(0, 2) / 2};
    if (view.visible().contains(spot) && random_.chance(0.7))
        return view.toScreen(spot);
    const double x = random_.real(0, view.size.width());
    return {x, random_.real(0, view.size.height())};
}

void RandomWalker::send(QEvent::Type type, QPointF at, Qt::KeyboardModifiers keys) {
    const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, at, at, button, type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, keys);
    QApplication::sendEvent(&w_.canvas(), &event);
}

void RandomWalker::useMouse() {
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
        trigger(*random_.pick(actions_));
    if (random_.chance(0.1))
        w_.settle();
    if (random_.chance(0.2))
        send(QEvent::MouseMove, at = somewhere(), keys);
    send(QEvent::MouseButtonRelease, at, keys);
}

} // namespace jw::test
