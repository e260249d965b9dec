#include "game/level/objects/feel_presets.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/crate_puzzles.h"
#include "tests/game/solver/levels.h"
#include "tests/game/solver/solving.h"

namespace jw {

class PuzzlesTest : public QObject {
    Q_OBJECT

    /// Fails unless a route is found with no more than so many ticks of search, which no load on the machine changes.
    static void solve(const Level& level, Solution& solution, std::int64_t mostTicks = 300000) {
        solution = *findRoute(level, {test::patientLimits});
        qInfo("%lld ticks searched in %.2f s: %s", static_cast<long long>(solution.progress.ticks),
              solution.progress.seconds, formatInputScript(solution.input).c_str());
        QCOMPARE(test::nameOf(solution.end), "finished");
        QVERIFY(test::winsAlive(level, solution.input));
        QVERIFY(solution.progress.ticks <= mostTicks);
    }

private slots:
    /// Each level has a floor from x = -10 to 10 at y = 0, and the player at x = 0. "key" is what must be used.
    void puzzles_data() {
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("objects");
        const auto row = [](const char* name, const char* objects, const char* player = "") {
            QTest::newRow(name) << player << objects;
        };
        row("ferry", R"(<platform id="key" x="20" y="-0.1" width="2" height="0.2" travel-x="-8.5" wait="1"/>
            <box x="27" y="-0.5" width="6"/><goal x="29" y="0.5"/>)");
        row("two ferries", R"(<platform x="11.5" y="-0.1" width="2" height="0.2" travel-x="8"/>
            <platform id="key" x="23" y="-0.1" width="2" height="0.2" travel-x="9" speed="3"/>
            <box x="37" y="-0.5" width="6"/><goal x="39" y="0.5"/>)");
        row("lift", R"(<platform id="key" x="8" y="7" width="2" height="0.2" travel-y="-6.8"/>
            <box x="11.2" y="3.5" width="4" height="8"/><goal x="12" y="8"/>)");
        row("crate to the wall", R"(<crate id="key" x="2" y="0.5"/><box x="11" y="1.4" width="4" height="2.8"/>
            <goal x="12" y="3.3"/>)");
        row("crate from behind", R"(<crate id="key" x="-5" y="0.5"/><box x="11" y="1.4" width="4" height="2.8"/>
            <goal x="12" y="3.3"/>)");
        row("plate and back",
            R"(<plate id="key" x="-8" y="0.1" height="0.2"><wire target="door" action="remove"/></plate>
            <box id="door" x="4" y="3" height="6"/><goal x="8" y="0.5"/>)");
        row("plate lifts a door",
            R"(<plate id="key" x="-8" y="0.1" height="0.2"><wire target="door" action="start"/></plate>
            <platform id="door" x="4" y="3" height="6" travel-y="2" mode="once" paused="true"/><goal x="8" y="0.5"/>)");
        row("crate on a plate", R"(<crate x="-3" y="0.5"/><box x="-8.2" y="0.25" height="0.5"/>
            <plate id="key" x="-7" y="0.1" height="0.2" by="crate" hold="true"><wire target="door" action="start"/></plate>
            <platform id="door" x="4" y="3" height="6" travel-y="2" mode="once" paused="true"/><goal x="8" y="0.5"/>)");
        row("plate starts a ferry",
            R"(<plate id="key" x="-8" y="0.1" height="0.2"><wire target="ferry" action="start"/></plate>
            <platform id="ferry" x="11.5" y="-0.1" width="2" height="0.2" travel-x="9" paused="true"/>
            <box x="25" y="-0.5" width="6"/><goal x="27" y="0.5"/>)");
        row("two keys", R"(<box x="-6" y="1.8" width="2" height="0.2"/>
            <pickup x="-6" y="3"><wire target="first" action="remove"/></pickup><box id="first" x="2" y="4" height="8"/>
            <pickup id="key" x="4" y="2.5"><wire target="second" action="remove"/></pickup>
            <box id="second" x="6" y="4" height="8"/><goal x="9" y="0.5"/>)");
        row("required pickups", R"(<pickup id="key" x="-9" y="2.5"/><pickup x="9" y="0.5"/><pickup x="3" y="20"/>
            <box x="-3" y="2" width="2" height="0.2"/><pickup x="-3" y="4.5"/><goal x="2" y="0.5" pickups="3"/>)");
        row("ladder",
            R"(<ladder x="5.5" y="4" height="8"/><box x="8" y="4" width="4" height="8"/><goal x="9" y="8.5"/>)");
        row("springboard", R"(<box id="key" x="4" y="0.15" height="0.3" springboard="7"/>
            <box x="8" y="3" width="4" height="6"/><goal x="9" y="6.5"/>)");
        row("updraught", R"(<wind x="4.5" y="4" width="2" height="8" wind-y="32"/>
            <box x="8" y="3.5" width="4" height="7"/><goal x="9" y="7.5"/>)");
        row("see-saw", R"(<crate id="key" x="16" y="-0.1" width="5" height="0.2" density="8"/>
            <joint type="revolute" b="key" ax="16" ay="-0.1"/><box x="25" y="-0.5" width="6"/><goal x="27" y="0.5"/>)");
        row("enemies", R"(<enemy x="3" y="0.3" travel-x="2" stompable="false"/><snake x="8" y="0.3" travel-x="-2"/>
            <goal x="9.5" y="0.5"/>)",
            R"(shoots="false")");
        row("enemy in a tunnel", R"(<box x="6" y="5" width="8" height="8"/><enemy id="key" x="6" y="0.3" travel-x="1"/>
            <goal x="9.5" y="0.5"/>)");
        row("shot at a target", R"(<box x="-5" y="5.6" width="6" height="10"/>
            <trigger id="key" x="-6" y="0.3" height="0.6" by="shot"><wire target="door" action="remove"/></trigger>
            <box id="door" x="4" y="3" height="6"/><goal x="8" y="0.5"/>)");
        row("one-way floors", R"(<box x="0" y="2" width="3" height="0.2" one-way="true"/>
            <box id="key" x="0" y="4" width="3" height="0.2" one-way="true"/><goal x="0" y="6.5"/>)");
        row("drop through", R"(<box x="12" y="-0.1" width="4" height="0.2" one-way="true"/>
            <box x="14.5" y="0" height="12"/><box x="9.5" y="-3" height="4"/><box x="12" y="-5" width="6"/>
            <goal x="12" y="-4"/>)");
        row("crumbling ice", R"(<box id="key" x="14" y="-0.2" width="1.5" height="0.4" crumble="0.3"/>
            <box x="19" y="-0.2" width="2" height="0.4" grip="0.1"/><box x="25" y="-0.5" width="4"/><goal x="26" y="0.5"/>)");
        row("spikes under a roof",
            R"(<box x="5" y="6.2" width="8" height="8"/><hazard x="5" y="0.1" width="1.5" height="0.2"/>
            <goal x="9.5" y="0.5"/>)");
        row("the long way round", R"(<box x="3" y="3" height="6"/><box x="-1" y="6.2" width="9" height="0.4"/>
            <box x="-9" y="1" width="2" height="2"/><box x="-6.5" y="3.9" width="1" height="0.2"/>
            <box id="key" x="-9" y="5.5" width="2" height="0.2"/><goal x="5" y="0.5"/>)");
        row("coyote jump", R"(<box id="key" x="18.5" y="-0.5" width="6"/><goal x="20" y="0.5"/>)");
        row("air jumps", R"(<box id="key" x="20.5" y="-0.5" width="6"/><box x="25" y="1.8" width="3" height="3.6"/>
            <goal x="26" y="4.1"/>)",
            R"(air-jumps="1")");
        row("wall jumps",
            R"(<box x="3.5" y="6" height="9"/><box x="8" y="5" width="4" height="10"/><goal x="9" y="10.5"/>)",
            R"(wall-jump="true")");
    }

    void puzzles() {
        QFETCH(QString, player);
        QFETCH(QString, objects);
        const Level level = test::levelFrom(
            QString(R"(<player y="0.4" %1/><box y="-0.5" width="20"/>%2)").arg(player, objects).toStdString());
        Solution solution;
        solve(level, solution);
        if (const Handle key = level.handleOf("key"); key != Handle::None)
            QVERIFY(std::ranges::find(solution.trail.events, key, &Event::object) != solution.trail.events.end());
    }

    void everyPreset() {
        for (const FeelPreset& preset : feelPresets()) {
            Level level = test::levelFrom(R"(<box x="1" y="-0.5" width="6"/><box x="7.5" y="0.5" width="3"/>
                <platform x="10.5" y="0.9" width="2" height="0.2" travel-x="7" phase="0.3"/><box x="20.5" y="0.5" width="3"/>
                <box x="24.8" y="0" width="1"/><box x="29" y="0.5" width="3"/><goal x="30" y="1.5"/>)");
            level.add(Object::make("hero", {0, 0.4}, withFeel({}, preset)));
            Solution solution;
            solve(level, solution, 20000);
        }
    }

    void generatedCourses() {
        for (int seed = 0; seed < test::caseCount(3); ++seed) {
            Solution solution;
            solve(test::makeCourse(static_cast<std::uint64_t>(seed), {.crates = seed % 3 == 2 ? 30 : 0}), solution);
        }
    }

    void twoCratesAreStackedWithLittleSearch() {
        for (int seed = 0; seed < test::caseCount(8); ++seed) {
            Solution solution;
            solve(test::makeStackPuzzle(static_cast<std::uint64_t>(seed)), solution, 60000);
        }
    }

    void releasedLevels_data() {
        QTest::addColumn<QString>("path");
        QCOMPARE(test::releasedLevelPaths().size(), 6);
        for (const QString& path : test::releasedLevelPaths())
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    void releasedLevels() {
        QFETCH(QString, path);
        Solution solution;
        solve(test::withoutRuns(test::levelFromFile(path)), solution);
    }
};
JW_TEST(PuzzlesTest)

} // namespace jw

#include "puzzles_test.moc"
