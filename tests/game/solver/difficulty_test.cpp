#include "game/solver/difficulty/difficulty.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/levels.h"
#include "tests/game/solver/solving.h"
#include "tests/game/solver/worlds.h"
#include "tests/support/newest_level.h"

namespace jw {

class DifficultyTest : public QObject {
    Q_OBJECT

    static Difficulty rated(const Level& level) {
        const Solution route = *findRoute(level, {test::patientLimits});
        return route.found() ? *rateRoute(level, route, test::patientLimits) : Difficulty{};
    }

    /// The gap begins at x = 2.
    static QString gapXml(double gap) {
        return QString("<player x='-1' y='0.4'/><box y='-0.5' width='4'/><box x='%1' y='-0.5' width='6'/>")
            .arg(5 + gap);
    }
    static Level gap(double width, const QString& more = {}) {
        return test::newestLevelFrom(
            (gapXml(width) + QString("<goal x='%1' y='0.5'/>").arg(7 + width) + more).toStdString());
    }

    /// The widest that a run and a jump on some tick get across, and that input, found without the search.
    static std::pair<double, Solution> framePerfect(const QString& more = {}) {
        for (double width = 6.2;; width -= 0.04)
            for (std::size_t tick = 35; tick < 55; ++tick) {
                Solution route{.end = SearchEnd::Finished};
                route.input.assign(200, Button::Right);
                std::fill_n(route.input.begin() + static_cast<std::ptrdiff_t>(tick), 40, Button::Right | Button::Jump);
                const Trail trail = *computeTrail(gap(width), recordingOf(route.input));
                if (!trail.first(EventType::Won) || trail.first(EventType::Death))
                    continue;
                route.input.resize(static_cast<std::size_t>(trail.first(EventType::Won)->tick));
                route.trail = *computeTrail(gap(width, more), recordingOf(route.input));
                return {width, route};
            }
    }

private slots:
    void aFlatWalkIsClearedByAll() {
        const Difficulty difficulty = rated(gap(0));
        QCOMPARE(difficulty.rates, (ClearRates{1, 1, 1}));
        QVERIFY(difficulty.downfalls.empty());
    }

    void theRateFallsAsAGapWidens() {
        QVERIFY(rated(gap(3)).rates[0] > 0.97);
        ClearRates before{1, 1, 1};
        for (const double width : {4.0, 4.6, 5.0, 5.2, 5.4}) {
            const ClearRates rates = rated(gap(width)).rates;
            QVERIFY(rates[0] > 0 && rates[0] <= rates[1] && rates[1] <= rates[2]);
            QVERIFY(rates[averageSkill] <= before[averageSkill]);
            before = rates;
        }
        QVERIFY(before[averageSkill] < 0.9);
    }

    void aFramePerfectJumpKillsMostInItsGap() {
        const auto [width, route] = framePerfect();
        const Difficulty difficulty = *rateRoute(gap(width), route, test::patientLimits);
        // One tick of a normal error of 40 ms.
        JW_NEAR(difficulty.rates[averageSkill], 0.165, 0.06);
        int dead = 0;
        for (const Downfall& downfall : difficulty.downfalls) {
            QVERIFY(downfall.died && downfall.place.x > 1.5 && downfall.place.x < 2.5 + width && downfall.place.y > -2);
            dead += downfall.skill == averageSkill ? downfall.players : 0;
        }
        QCOMPARE(dead, qRound(playersOfEachSkill * (1 - difficulty.rates[averageSkill])));
    }

    void aFallThatDoesNotKillIsTriedAgainUnlessThereIsNoWayBack() {
        const auto ratedWith = [](const QString& floor) {
            const auto [width, route] = framePerfect(floor);
            return *rateRoute(gap(width, floor), route, test::patientLimits);
        };
        const Difficulty shallow = ratedWith("<box x='5' y='-2' width='8'/>");
        const Difficulty deep = ratedWith("<box x='5' y='-6' width='60'/>");
        QVERIFY(shallow.rates[averageSkill] > 0.8);
        QVERIFY(deep.rates[averageSkill] < 0.3);
        QVERIFY(std::ranges::none_of(deep.downfalls, &Downfall::died));
    }

    void playersWaitForMoversAndRunsRepeat() {
        for (int seed = 0; seed < test::caseCount(2); ++seed) {
            const Level level = test::makeCourse(static_cast<std::uint64_t>(seed));
            const Difficulty difficulty = rated(level);
            QVERIFY(difficulty.rates[averageSkill] > 0.8);
            const Difficulty again = *rateRoute(level, *findRoute(level, {{400, 512 << 20, 3}}), {400});
            QVERIFY(again.rates == difficulty.rates && again.downfalls == difficulty.downfalls);
        }
    }

    void theReleasedLevelsAreWithinAPlayersMeans() {
        for (const QString& path : test::releasedLevelPaths())
            QVERIFY2(rated(test::levelFromFile(path)).rates[averageSkill] > 0.8, qPrintable(path));
    }

    void aGameIsRatedLevelByLevel() {
        test::World world;
        world.addRoom("easy", gapXml(2) + "<goal x='9' y='0.5' next='hard.jwl'/>");
        world.addRoom("hard", gap(5.3));
        const GameSource game = world.game();
        const GameDifficulty whole =
            *rateGame(game, proveGame(game, {test::patientLimits})->route, test::patientLimits);
        QCOMPARE(whole.levels.size(), 2U);
        QCOMPARE(whole.levels[1].path, test::World::pathOf("hard"));
        QCOMPARE(whole.levels[0].difficulty.rates[averageSkill], 1.0);
        QCOMPARE(whole.rates[averageSkill], whole.levels[1].difficulty.rates[averageSkill]);
        QVERIFY(whole.rates[averageSkill] < 0.95);
    }

    void aLimitIsReported() {
        const Level level = gap(3);
        QCOMPARE(test::nameOf(rateRoute(level, *findRoute(level), {.seconds = 0})->end), "out-of-time");
    }
};

JW_TEST(DifficultyTest)

} // namespace jw

#include "difficulty_test.moc"
