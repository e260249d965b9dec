#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/prove/prover.h"
#include "game/hosts/qt/play_view.h"
#include "tests/editor/soak/soak.h"

#include <QAbstractSlider>
#include <QDialog>
#include <QWindow>
#include <QtTest/qtest_widgets.h>

namespace jw::test {
namespace {

/// False if the level's errors have ended the play.
bool awaitSoakRun(Soak& s) {
    const auto& playback = s.part<Playback>();
    s.await("the run", [&] { return !playback.isPlaying() || s.part<CurrentRun>().isReady(); });
    return playback.isPlaying();
}

/// Without drawing them, which is most of their cost.
void passFrames(Soak& s, int frames) {
    for (; frames > 0; --frames)
        s.part<Playback>().loop().advance(1.0 / 30);
}

QWindow* soakGame(Soak& s) { return s.part<Playback>().view()->window(); }

void countSoakEvents(Soak& s, const Trail& trail, int after) {
    for (const Event& event : trail.events) {
        if (event.tick <= after)
            continue;
        s.count("doors taken", event.type == EventType::Door ? 1 : 0);
        s.count("copies spawned", event.type == EventType::Spawn ? 1 : 0);
        if (event.type == EventType::Trigger)
            s.count("gates lit", trail.visitOf(event).level()[event.object].as<Logic>() ? 1 : 0);
    }
}

/// From the playhead, if there is a run.
void playLive(Soak& s) {
    if (!s.trigger("play.takeOver") || !awaitSoakRun(s))
        startSoakPlay(s);
    const Qt::Key way = s.random.chance(0.7) ? Qt::Key_Right : Qt::Key_Left;
    holdSoakKeys(s, way, s.random.integer(2, 30));
}

void playAfresh(Soak& s) {
    startSoakPlay(s);
    playLive(s);
}

void dragInPlay(Soak& s) {
    playLive(s);
    QWindow* game = soakGame(s);
    const auto somewhere = [&] {
        const int x = s.random.integer(0, game->width() - 1);
        return QPoint(x, s.random.integer(0, game->height() - 1));
    };
    const Viewport& view = s.part<Playback>().loop().viewport();
    const Handles bodies = s.w.level().ofKind(Kind::Body);
    const Vec2 body = bodies.empty() ? Vec2{} : view.toScreen(s.w.level()[s.random.pick(bodies)].position);
    const bool inView = QRectF({}, game->size()).contains(body.x, body.y);
    QTest::mousePress(game, Qt::LeftButton, {}, inView ? QPointF(body.x, body.y).toPoint() : somewhere());
    passFrames(s, 3);
    const QPoint to = somewhere();
    QTest::mouseMove(game, to);
    passFrames(s, 10);
    QTest::mouseRelease(game, Qt::LeftButton, {}, to);
}

void rewindPlay(Soak& s) {
    playLive(s);
    const int from = s.part<CurrentRun>().tick();
    QTest::keyPress(soakGame(s), Qt::Key_R);
    passFrames(s, s.random.integer(2, 20));
    s.count("ticks rewound", std::max(0, from - s.part<CurrentRun>().tick()));
    QTest::keyRelease(soakGame(s), Qt::Key_R);
}

/// In play or on the canvas.
void scrubRun(Soak& s) {
    const auto& run = s.part<CurrentRun>();
    if (run.length() == 0)
        playLive(s);
    const int from = run.tick();
    auto* track = s.w.find<QAbstractSlider>("timelineTrack");
    const auto somewhere = [&] { return QPoint(s.random.integer(0, track->width() / 4), track->height() / 2); };
    QTest::mousePress(track, Qt::LeftButton, {}, somewhere());
    track->setValue(s.random.integer(0, run.length()));
    QTest::mouseRelease(track, Qt::LeftButton, {}, somewhere());
    s.count("scrubs", run.tick() != from ? 1 : 0);
    if (s.random.chance(0.6))
        playLive(s);
}

/// Whatever the gates, copies and doors have done, the way back and forth again ends in the same state.
void replayExactly(Soak& s) {
    auto& run = s.part<CurrentRun>();
    playLive(s);
    s.trigger("play.edit");
    if (!run.isReady() || run.tick() == 0)
        return;
    const int tick = run.tick();
    const std::uint64_t hash = run.timeline()->hash();
    const Result<Timeline> fresh =
        Timeline::resume(*run.levels()->game(), run.trail()->visits.front()->entry, run.recording(), tick);
    QVERIFY(fresh);
    QCOMPARE(fresh->hash(), hash);
    for (const int to : {s.random.integer(0, tick - 1), tick}) {
        run.seek(to);
        while (run.isMoving())
            run.poll();
    }
    QCOMPARE(run.timeline()->hash(), hash);
    s.count("exact replays");
}

/// A level in which gates never rest. It is left open for the other habits.
void playAMachine(Soak& s) {
    s.showCanvas();
    s.w.workbench().adopt(std::make_unique<Document>(machineSoakLevel()));
    startSoakPlay(s);
    holdSoakKeys(s, Qt::Key_Right, 40);
    replayExactly(s);
}

void editThePast(Soak& s) {
    const auto& run = s.part<CurrentRun>();
    playLive(s);
    s.trigger("play.edit");
    s.walker.selectSome();
    s.trigger(s.random.chance(0.5) ? "edit.nudgeUp" : "edit.nudgeLeft");
    const bool replays = run.timeline() && !run.isCurrent();
    s.trigger("play.pause");
    s.count("pasts edited", awaitSoakRun(s) && replays ? 1 : 0);
}

void keepRun(Soak& s) {
    playLive(s);
    if (!s.w.action("play.keep").isEnabled())
        return;
    s.w.onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
    s.countEdit("runs kept", [&] { s.trigger("play.keep"); });
}

void usePlayAction(Soak& s) {
    s.trigger(s.random.pick(std::array{"play.pause", "play.step", "play.stepBack", "play.faster", "play.slower",
                                       "play.physics", "edit.undo", "edit.redo", "prove.watch", "prove.cancel"}));
}

/// It goes on behind whatever is done next.
void startSearch(Soak& s) {
    s.showCanvas();
    if (!s.part<Prover>().isLive())
        s.trigger("prove.live");
    s.trigger(s.random.chance(0.6) ? "prove.route" : "prove.survey");
    if (s.random.chance(0.3))
        s.trigger("edit.undo");
}

} // namespace

std::vector<Habit> playingHabits() {
    return {{2, playAfresh},  {4, playLive},      {1, dragInPlay},  {3, rewindPlay},
            {3, scrubRun},    {3, editThePast},   {1, keepRun},     {6, usePlayAction},
            {4, startSearch}, {2, replayExactly}, {1, playAMachine}};
}

void holdSoakKeys(Soak& s, Qt::Key way, int frames) {
    const auto& run = s.part<CurrentRun>();
    if (!awaitSoakRun(s))
        return;
    const int from = run.tick();
    const bool hadFuture = from < run.length();
    const std::array keys{
        way, s.random.pick(std::array{Qt::Key_Space, Qt::Key_Space, Qt::Key_Down, Qt::Key_Up, Qt::Key_X, Qt::Key_C})};
    for (const Qt::Key key : keys)
        QTest::keyPress(soakGame(s), key);
    passFrames(s, frames);
    for (const Qt::Key key : keys)
        QTest::keyRelease(soakGame(s), key);
    if (!awaitSoakRun(s) || run.tick() <= from)
        return;
    if (const Trail& trail = run.timeline()->trail();
        !trail.player.empty() &&
        trail.player[static_cast<std::size_t>(from)].position.x != trail.player.back().position.x)
        s.count("ticks with keys", run.tick() - from);
    s.count("take-overs", hadFuture && run.tick() == run.length() ? 1 : 0);
    countSoakEvents(s, run.timeline()->trail(), from);
}

void awaitSoakProver(Soak& soak) {
    soak.await("the solver", [&] { return soak.part<Prover>().task() == Prover::Task::None; });
}

void startSoakPlay(Soak& soak) {
    soak.showCanvas();
    for (Document& document = soak.w.document();; document.goToStep(document.stepsDone() / 2)) {
        soak.trigger("play.start");
        if (awaitSoakRun(soak))
            return soak.count("plays");
        if (!document.canUndo() && soak.reopened.contains(&document)) {
            soak.walker.comeBackTo(soak.home);
            return startSoakPlay(soak);
        }
        if (!document.canUndo())
            qFatal("The level cannot be played as it was opened: %s", qPrintable(soak.w.banner()));
    }
}

void countSoakSearches(Soak& soak) {
    auto& prover = soak.part<Prover>();
    struct Seen {
        Prover::Task task = Prover::Task::None;
        const Document* document = nullptr;
        quint64 revision = 0;
        std::shared_ptr<const Solution> answer;
    };
    QObject::connect(&prover, &Prover::changed, &prover, [&soak, &prover, seen = Seen{}]() mutable {
        const Document& document = soak.w.document();
        const Seen before = std::exchange(seen, {prover.task(), &document, document.revision(), prover.proof().route});
        if (before.task == Prover::Task::None || before.document != seen.document)
            return;
        if (seen.answer != before.answer)
            soak.count(before.task == Prover::Task::Live    ? "live checks"
                       : before.task == Prover::Task::Route ? "route searches"
                                                            : "surveys");
        else if (seen.revision != before.revision && seen.task != before.task)
            soak.count("edits mid-search");
    });
}

} // namespace jw::test
