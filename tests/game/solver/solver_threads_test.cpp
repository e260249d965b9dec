#include "game/solver/survey/survey.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/crate_puzzles.h"
#include "tests/game/solver/solving.h"

namespace jw {

class SolverThreadsTest : public QObject {
    Q_OBJECT

    static Level cratePuzzle() {
        return test::levelFrom(R"(<player y="0.4"/><box x="3" y="-0.5" width="12"/><crate x="-1.5" y="0.5"/>
            <box x="7" y="1.4" width="4" height="2.8"/><goal x="8" y="3.3"/><pickup x="0" y="9"/>)",
                               R"(left="-3" right="9")");
    }

private slots:
    void theRouteIsTheSameForAnyNumberOfThreads() {
        for (const Level& level : {cratePuzzle(), test::makeStackPuzzle(3), test::makeCourse(5, {.crates = 6})}) {
            const Solution alone = *findRoute(level, {test::patientLimits});
            QVERIFY(alone.found());
            // With little memory the workers drop their snapshots, which must change nothing either.
            for (const SearchLimits& limits : {SearchLimits{400, 512 << 20, 2}, SearchLimits{400, 20 << 20, 5}}) {
                const Solution together = *findRoute(level, {limits});
                QCOMPARE(formatInputScript(together.input), formatInputScript(alone.input));
                QCOMPARE(together.progress.ticks, alone.progress.ticks);
                QVERIFY(together.jumps == alone.jumps);
            }
        }
    }

    void soIsTheSurvey() {
        const Level level = test::levelFrom(R"(<player y="0.4"/><box y="-3" width="2" height="6"/>
            <box x="4" y="-3" width="2" height="6"/><box x="2" y="-4" width="2"/><goal x="4.5" y="0.5"/>)",
                                            R"(left="-1" right="5")");
        const Survey alone = *surveyLevel(level, {test::patientLimits});
        const Survey together = *surveyLevel(level, {{.seconds = 400, .threads = 3}});
        QVERIFY(together.surfaces == alone.surfaces);
        QCOMPARE(together.traps.size(), 1U);
        QVERIFY(together.traps.at(0).input == alone.traps.at(0).input);
    }

    void aSearchShowsProgressAndIsCancelled() {
        std::atomic<bool> enough = false;
        SearchProgress seen;
        const RouteOptions options{.limits = {.seconds = 400, .threads = 3},
                                   .onProgress = [&](const SearchProgress& progress) {
                                       seen = progress;
                                       if (progress.share > 0)
                                           enough = true;
                                   }};
        const Level level = test::makeCourse(1, {.crates = 30, .broken = true});
        QCOMPARE(test::nameOf(findRoute(level, options, [&] { return enough.load(); })->end), "cancelled");
        QVERIFY(seen.ticks > 0);
    }

    void aSurveyFillsInAndIsCancelled() {
        std::atomic<bool> enough = false;
        const SurveyOptions options{.limits = {.seconds = 400, .threads = 3}, .onPartial = [&](const Survey& partial) {
                                        if (!partial.surfaces.empty())
                                            enough = true;
                                    }};
        const Survey survey =
            *surveyLevel(test::makeCourse(2, {.laps = 2, .crates = 10}), options, [&] { return enough.load(); });
        QCOMPARE(test::nameOf(survey.end), "cancelled");
        QVERIFY(!survey.surfaces.empty());
    }
};
JW_TEST(SolverThreadsTest)

} // namespace jw

#include "solver_threads_test.moc"
