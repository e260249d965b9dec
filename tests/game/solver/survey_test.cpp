#include "game/solver/survey/survey.h"

#include "game/base/geometry.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/solving.h"
#include "tests/support/testing.h"

namespace jw {

class SurveyTest : public QObject {
    Q_OBJECT

    /// Two ledges, with a pit between x = 2 and 5 that is too deep to jump out of.
    static Level pitLevel(const std::string& more) {
        return test::levelFrom(R"(<player y="0.4"/><box x="0" y="-3" width="4" height="6"/>
            <box x="8" y="-3" width="6" height="6"/><box x="3.5" y="-5.5" width="3"/><goal id="exit" x="10.5" y="0.5"/>)" +
                                   more,
                               R"(left="-2" right="11")");
    }

    static Survey surveyOf(const Level& level) { return *surveyLevel(level, {test::patientLimits}); }

    static bool covers(const Survey& survey, Vec2 point) {
        return std::ranges::any_of(survey.surfaces,
                                   [&](const Points& line) { return distanceToLine(line, false, point) < 0.1; });
    }

private slots:
    void aTrapComesWithTheWayIntoIt() {
        const Level level = pitLevel({});
        const Survey survey = surveyOf(level);
        QCOMPARE(test::nameOf(survey.end), "finished");
        QVERIFY(test::winsAlive(level, survey.route.input));
        QCOMPARE(survey.traps.size(), 1U);
        const Trap& trap = survey.traps.front();
        JW_NEAR(trap.position.y, -4.6, 0.01);
        JW_NEAR(trap.area.min.x, 2, 0.1);
        JW_NEAR(trap.area.max.x, 5, 0.1);
        JW_NEAR(distance(computeTrail(level, recordingOf(trap.input))->player.back().position, trap.position), 0, 1e-9);
        QCOMPARE(test::codesOf(surveyProblems(level, survey)), "trap");
    }

    void aPitWithAWayOutIsNoTrap_data() {
        QTest::addColumn<QString>("way");
        QTest::newRow("spikes") << R"(<hazard x="4.8" y="-4.9" width="0.3" height="0.2"/>)";
        QTest::newRow("ladder") << R"(<ladder x="4.5" y="-2.5" height="5"/>)";
        QTest::newRow("steps")
            << R"(<box x="4.6" y="-3.3" width="0.8" height="0.2"/><box x="2.4" y="-1.6" width="0.8" height="0.2"/>)";
        QTest::newRow("slow lift")
            << R"(<platform x="4.4" y="-0.5" height="0.2" travel-y="-3" wait="6" one-way="true"/>)";
    }

    void aPitWithAWayOutIsNoTrap() {
        QFETCH(QString, way);
        const Survey survey = surveyOf(pitLevel(way.toStdString()));
        QVERIFY(covers(survey, {3, -5}));
        QCOMPARE(survey.traps.size(), 0U);
    }

    void whatIsOutOfReachIsListed() {
        const Level level = pitLevel(R"(<hazard x="3.5" y="-4.9" width="3"/><box x="7" y="1.9" width="2" height="0.2"/>
            <pickup id="tall" x="7" y="5.2"/><box x="0" y="8" width="2" height="0.2"/><pickup id="sky" x="0" y="8.6"/>
            <checkpoint id="flag" x="-1" y="0.5"/><checkpoint id="lost" x="0" y="9"/><goal id="secret" x="30" y="0"/>)");
        const Survey survey = surveyOf(level);
        QStringList ids;
        for (const Unreached& missed : survey.unreached)
            ids.append(QString::fromStdString(level[missed.zone].id));
        QCOMPARE(ids.join(' '), "sky lost secret");
        QCOMPARE(test::codesOf(surveyProblems(level, survey)), "unreached unreached unreached");
        const Unreached& coin = survey.unreached.front();
        JW_NEAR(distance(computeTrail(level, recordingOf(coin.input))->player.back().position, coin.nearest), 0, 1e-9);
        QVERIFY(covers(survey, {7, 2}) && covers(survey, {-1.3, 0}) && covers(survey, {9, 0}));
        QVERIFY(!covers(survey, {0, 8.1}) && !covers(survey, {3.5, -5}));
    }

    void aRoomIsATrapOnlyWithoutItsKey() {
        const Level level = test::levelFrom(R"(<player y="0.4"/><box x="-1" y="-3" width="6" height="6"/>
            <box x="6" y="-5.5" width="8"/><box id="door" x="7" y="0" height="10"/><goal x="9" y="-4.5"/>
            <pickup x="-3" y="0.5"><wire target="door" action="remove"/></pickup>)",
                                            R"(left="-4" right="10")");
        const Survey survey = surveyOf(level);
        QVERIFY(survey.route.found());
        QCOMPARE(survey.traps.size(), 1U);
        QVERIFY(!computeTrail(level, recordingOf(survey.traps.front().input))->first(EventType::Pickup));
    }

    void aSurveyThatRunsOutOfMemorySaysSo() {
        const Survey survey = *surveyLevel(test::makeCourse(1, {.crates = 30}), {{400, 5 << 20, 1}});
        QCOMPARE(test::nameOf(survey.end), "out-of-memory");
        QVERIFY(!survey.surfaces.empty() && survey.traps.empty());
    }

    void aBudgetInTicksEndsAtTheSamePointOnAnyNumberOfThreads() {
        const Level level = test::makeCourse(1, {.broken = true});
        const auto surveyWith = [&](int threads) {
            return *surveyLevel(level, {{.seconds = 400, .threads = threads, .ticks = 20'000}});
        };
        const Survey one = surveyWith(1);
        const Survey three = surveyWith(3);
        QVERIFY(one.end == SearchEnd::OutOfTicks && one.route.end == SearchEnd::OutOfTicks);
        QVERIFY(one.route.progress.ticks >= 8'000 && one.route.progress.ticks < 10'000);
        QCOMPARE(three.route.progress.ticks, one.route.progress.ticks);
        QVERIFY(three.route.input == one.route.input && three.surfaces == one.surfaces && !one.surfaces.empty());
    }

    void aSurveyCutShortClaimsNoTrap() {
        const Survey survey = *surveyLevel(pitLevel({}), {{.seconds = 1e-6}});
        QCOMPARE(test::nameOf(survey.end), "out-of-time");
        QVERIFY(survey.traps.empty());
    }
};
JW_TEST(SurveyTest)

} // namespace jw

#include "survey_test.moc"
