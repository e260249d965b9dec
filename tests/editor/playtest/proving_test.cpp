#include "editor/canvas/canvas.h"
#include "editor/document/problem_tracker.h"
#include "editor/playtest/legend/strokes.h"
#include "editor/playtest/prove/prover.h"
#include "editor/playtest/runs/run_checker.h"
#include "tests/editor/playtest/play_driver.h"

#include <QDialog>
#include <QLabel>
#include <QToolButton>

namespace jw {

class ProvingTest : public QObject {
    Q_OBJECT

    static QString badge(test::PlayDriver& app) {
        const auto* button = app.find<QToolButton>("proofBadge");
        return button->isVisible() ? button->text() : QString();
    }
    static QString words(test::PlayDriver& app) { return app.find<QLabel>("proofWords")->text(); }
    static void moveFarLedge(test::PlayDriver& app, double by) {
        app.document().edit("Move",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("far")).position.x += by; });
    }
    static const Problem* problemWith(test::PlayDriver& app, std::string_view code) {
        const Problems& problems = ProblemTracker::of(app.document()).problems();
        const auto found = std::ranges::find(problems, code, &Problem::code);
        return found == problems.end() ? nullptr : &*found;
    }

private slots:
    void theBadgeFollowsEditsAndIsNeverStale() {
        test::PlayDriver app(test::wideGapLevel());
        QCOMPARE(badge(app), "");
        app.trigger("prove.live");
        JW_SOON(badge(app) == "No route found");
        moveFarLedge(app, -3);
        QCOMPARE(badge(app), "Searching…");
        JW_SOON(badge(app) == "Beatable");
        app.document().edit("Add", [](EditBuilder& edit) { edit.add(makeBox("cloud", BodyType::Static, {0, 9})); });
        QCOMPARE(badge(app), "Searching…");
        JW_SOON(badge(app) == "Beatable");
        QCOMPARE(app.part<Prover>().proof().route->source, RouteSource::Replayed);

        app.trigger("prove.live");
        moveFarLedge(app, 3);
        QCOMPARE(badge(app), "");
        QCOMPARE(app.part<Prover>().task(), Prover::Task::None);
    }

    void theBadgeIsQuietWithoutAGoalAndRestsDuringPlay() {
        test::PlayDriver app(test::wideGapLevel());
        app.startPaused();
        app.trigger("prove.live");
        QCOMPARE(app.part<Prover>().task(), Prover::Task::None);
        app.action("play.stop").trigger();
        QCOMPARE(app.part<Prover>().task(), Prover::Task::Live);
        app.document().edit("Delete", [&](EditBuilder& edit) { edit.remove(app.level().handleOf("exit")); });
        QCOMPARE(badge(app), "");
        QCOMPARE(app.part<Prover>().task(), Prover::Task::None);
    }

    void aRouteIsDrawnWatchedAndKept() {
        test::PlayDriver app(test::wideGapLevel());
        moveFarLedge(app, -3);
        app.look({{-1, -5}, {20, 5}});
        const int before = app.canvasPixels(strokes::forgiving.colour);
        app.key(Qt::Key_F9);
        JW_SOON(words(app).startsWith("Beatable in"));
        QVERIFY(app.canvasPixels(strokes::forgiving.colour) > before + 300);

        app.onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        app.clickButton("prove.keep");
        JW_SOON(app.part<RunChecker>().count(RunChecker::Status::Passed) == 1);
        QCOMPARE(badge(app), "Beatable");

        app.playback().setSpeed(8);
        app.clickButton("prove.watch");
        JW_SOON(app.run().frame().won);
        app.trigger("play.stop");
        moveFarLedge(app, 3);
        QVERIFY(!app.action("prove.watch").isEnabled() && !app.action("prove.keep").isEnabled());
        QVERIFY(!words(app).contains("Beatable"));
    }

    void aFailedSearchSaysHowItEndedAndHowFarItGot() {
        test::PlayDriver app(test::wideGapLevel());
        app.action("prove.route").trigger();
        app.action("prove.cancel").trigger();
        QCOMPARE(words(app), "The search was cancelled.");
        app.clickButton("prove.route");
        JW_SOON(badge(app) == "No route found");
        QVERIFY(words(app).startsWith(searchEndWords(SearchEnd::OutOfMoves)));
        QVERIFY(app.part<Prover>().proof().route->progress.furthest.x > 3.5);
        app.clickButton("prove.hide");
        QVERIFY(!app.find<QWidget>("proofBar")->isVisible());
    }

    void theSurveyReportsATrapAndACoinWithTheWayThere() {
        test::PlayDriver app(test::levelFrom(R"(<player id="hero" x="1" y="0.4"/>
            <box id="near" x="2" y="-3" width="4" height="6"/><box id="far" x="9" y="-3" width="4" height="6"/>
            <box id="pit" x="5.5" y="-5.5" width="3"/>
            <pickup id="coin" x="9" y="8"/><goal id="exit" x="10" y="1"/>)"));
        app.key(Qt::Key_F9, Qt::ShiftModifier);
        JW_SOON(problemWith(app, "trap") && problemWith(app, "unreached"));
        QCOMPARE(problemWith(app, "unreached")->id, "coin");
        QCOMPARE(badge(app), "Beatable");

        emit app.workbench().problemActivated(Problem(*problemWith(app, "trap")));
        app.awaitRun();
        JW_NEAR(app.trail().player.back().position.y, -4.6, 0.1);
        emit app.workbench().problemActivated(Problem(*problemWith(app, "unreached")));
        app.awaitRun();
        JW_NEAR(app.trail().player.back().position.y, 0.4, 0.1);

        moveFarLedge(app, 0.5);
        JW_SOON(!problemWith(app, "trap"));
        QCOMPARE(words(app), "The survey is out of date.");
    }

    void eachLevelHasItsOwnAnswerAndMayCloseMidSearch() {
        test::PlayDriver app(test::wideGapLevel());
        moveFarLedge(app, -3);
        app.trigger("prove.route");
        JW_SOON(badge(app) == "Beatable");
        app.workbench().adopt(std::make_unique<Document>(test::wideGapLevel()));
        QCOMPARE(badge(app), "");
        app.action("prove.survey").trigger();
        app.trigger("file.close");
        QCOMPARE(badge(app), "Beatable");
        QVERIFY(!app.part<Prover>().proof().survey);
        app.action("prove.survey").trigger();
        app.restart();
        QCOMPARE(badge(app), "");
    }
};

JW_TEST(ProvingTest)

} // namespace jw

#include "proving_test.moc"
