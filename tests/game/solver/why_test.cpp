#include "game/solver/survey/game_survey.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/planted.h"
#include "tests/game/solver/solving.h"
#include "tests/game/solver/worlds.h"

namespace jw {

class WhyTest : public QObject {
    Q_OBJECT

    static constexpr SearchLimits brief{.seconds = 400, .threads = 1, .ticks = 60'000};

    static Why whyOf(const Level& level) {
        return *explainNoRoute(level, {brief, {}, findRoute(level, {brief})->input});
    }

    static QString wordsOf(const Why& why) {
        QStringList words;
        for (const Reason& reason : why.chain)
            words << QString::fromStdString(reason.words.english());
        return words.join(' ');
    }

    static Level yard(const std::string& more) {
        return test::newestLevelFrom("<player y='0.4'/><box id='floor' x='8' y='-0.5' width='20'/>"
                                     "<goal id='exit' x='16' y='0.5'/>" +
                                         more,
                                     "left='-2' right='18'");
    }

private slots:
    void eachPlantedBlockerIsNamedAndItsTwinIsWon() {
        int planted = 0;
        QStringList missed;
        QStringList alarms;
        for (int seed = 0; seed < test::caseCount(2); ++seed)
            for (const test::Plant& plant : test::blockers) {
                const QString name = QString("%1 with seed %2: ").arg(plant.key).arg(seed);
                const Level level = test::plantedLevel(plant, static_cast<std::uint64_t>(seed), false);
                const Why why = whyOf(level);
                const auto reason = std::ranges::find(why.chain, plant.key, &Reason::key);
                ++planted;
                if (reason == why.chain.end() || level[reason->object].id != plant.id)
                    missed << name + wordsOf(why);
                if (!findRoute(test::plantedLevel(plant, static_cast<std::uint64_t>(seed), true), {brief})->found())
                    alarms << name;
            }
        qInfo("%d of %d blockers named; %d twins without a route", planted - static_cast<int>(missed.size()), planted,
              static_cast<int>(alarms.size()));
        QVERIFY2(missed.empty() && alarms.empty(),
                 qPrintable("missed: " + missed.join(", ") + "; alarms: " + alarms.join(", ")));
    }

    void theChainReadsAsSentences_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("words");
        const QString gate = "<gate id='gate' x='10' y='5' height='10'/>";
        const QString wall = "<box id='wall' x='10' y='5' height='10'/>";
        QTest::newRow("a high key") << gate + "<key id='key' x='4' y='4.1' width='1' height='1'/>"
                                    << "exit is behind gate. gate needs key. key is 0.6 m higher than a jump reaches.";
        QTest::newRow("a key behind its gate") << gate + "<key id='key' x='13' y='0.5'/>"
                                               << "exit is behind gate. gate needs key. key is behind gate.";
        QTest::newRow("a plate that must be held")
            << wall + "<plate id='plate' x='2' y='0.1' height='0.2' hold='true'><wire target='wall' "
                      "action='switch-off'/></plate>"
            << "exit is behind wall. wall is worked by plate. plate works only while something stays on it, and "
               "nothing "
               "was brought there.";
        QTest::newRow("a counter")
            << wall + "<pickup x='3' y='0.5'><wire target='sum' action='signal'/></pickup>"
                      "<logic id='sum' type='counter' count='2'><wire target='wall' action='remove'/></logic>"
            << "exit is behind wall. wall is worked by sum. sum needs 2 signals, and never got so many.";
        QTest::newRow("a foe in a tunnel") << "<box x='9' y='5.9' width='6' height='10'/><enemy id='foe' x='8' y='0.4' "
                                              "travel-x='2' shootable='false'/>"
                                           << "exit is beyond foe. No way past foe was found alive.";
        QTest::newRow("a low roof")
            << "<box id='roof' x='10' y='10.5' height='20'/>"
            << "exit is beyond a low opening. The opening under roof is 0.3 m lower than the player.";
    }

    void theChainReadsAsSentences() {
        QFETCH(QString, objects);
        QFETCH(QString, words);
        QCOMPARE(wordsOf(whyOf(yard(objects.toStdString()))), words);
    }

    void theBrokenGapOfACourseIsTheBlockedJump() {
        for (int seed = 0; seed < test::caseCount(3); ++seed) {
            const Why why = whyOf(test::makeCourse(static_cast<std::uint64_t>(seed), {.broken = true}));
            QVERIFY2(why.jump && why.jump->kind == BlockKind::TooFar, qPrintable(wordsOf(why)));
            JW_NEAR(why.jump->to.x - why.jump->from.x, 12, 0.3);
        }
    }

    void closingAGapByWhatIsMissingOpensIt() {
        const auto withGap = [](double gap) {
            return test::newestLevelFrom(
                QString(
                    "<player y='0.4'/><box y='-0.5' width='6'/><box x='%1' y='-0.5' width='6'/><goal x='%2' y='0.5'/>")
                    .arg(6 + gap)
                    .arg(8 + gap)
                    .toStdString());
        };
        const double missing = whyOf(withGap(9)).jump.value().shortBy;
        QVERIFY(findRoute(withGap(9 - missing - 0.3), {brief})->found());
        QVERIFY(!findRoute(withGap(9 - missing + 0.5), {brief})->found());
    }

    void aSurveySaysWhyAPickupIsOutOfReach() {
        const Survey survey = *surveyLevel(
            yard("<box id='shelf' x='6' y='2.9' width='3' height='0.2'/><pickup id='coin' x='6' y='4.5'/>"),
            {test::patientLimits});
        QVERIFY(survey.why.chain.empty());
        QCOMPARE(wordsOf(survey.unreached.at(0).why),
                 "The way to coin leads over shelf. shelf is 0.8 m higher than a jump reaches.");
    }

    void inAGameItNamesAnAbilityFromElsewhere() {
        const QString room = "<player x='1' y='0.4'/><box x='5' y='-5' width='10' height='10'/>"
                             "<box x='-0.5' height='30'/><box x='10.5' height='30'/>";
        test::World world;
        world.addRoom("hall", room + test::doorXml("east", 8, 0, "shaft", "west"));
        world.addRoom("shaft", room + "<box id='step' x='8' y='1.6' width='4' height='3.2'/>" +
                                   test::doorXml("west", 1, 0, "hall", "east") +
                                   test::doorXml("up", 9, 3.2, "loft", ""));
        world.addRoom("loft", room + "<pickup x='4' y='0.5' gives='air-jump'/><goal x='8' y='0.5'/>");
        const GameSource game = world.game();
        const GameWhy found = explainNoRoute(game, *proveGame(game, {test::patientLimits}), brief).value();
        QCOMPARE(found.path, test::World::pathOf("shaft"));
        QCOMPARE(wordsOf(found.why),
                 "The way to up leads over step. step is 1 m higher than a jump reaches. An air jump "
                 "would do it, but the player comes here without one.");
    }
};
JW_TEST(WhyTest)

} // namespace jw

#include "why_test.moc"
