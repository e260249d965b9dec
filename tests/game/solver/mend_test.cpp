#include "game/level/validators/validate.h"
#include "game/solver/mend/least_feel.h"
#include "game/solver/mend/mend.h"
#include "tests/game/solver/blockers.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/crate_puzzles.h"
#include "tests/game/solver/solving.h"

namespace jw {

class MendTest : public QObject {
    Q_OBJECT

    static Level with(Level level, const Edit& edit) {
        level.apply(edit);
        return level;
    }

    static Mends mendsOf(const Level& level, std::size_t most = 3) {
        return *findMends(level, {.limits = test::patientLimits, .most = most, .searched = true});
    }

    static QString wordsOf(const Mend& mend) {
        QStringList words;
        for (const MendChange& change : mend.changes)
            words << QString::fromStdString(change.words.english());
        return words.join(' ');
    }

    /// Which of its promises a mend breaks; empty for none.
    static QString faultOf(const Level& level, const Mend& mend) {
        const Level mended = with(level, mend.edit);
        if (!findErrors(mended).empty())
            return "an error: " + wordsOf(mend);
        if (!test::winsAlive(mended, mend.route.input))
            return "no win: " + wordsOf(mend);
        if (mended[mended.player()] != level[level.player()] ||
            std::ranges::any_of(mend.edit.changes,
                                [](const Change& it) { return isZoneOf(it.before.get(), ZoneType::Goal); }))
            return "the player or the goal: " + wordsOf(mend);
        if (std::ranges::any_of(mend.route.jumps, [](const JumpTightness& jump) { return jump.window() < 3; }))
            return "a tight jump: " + wordsOf(mend);
        return {};
    }

    /// Two ledges, 6.5 m apart, and a third with the goal.
    static Level gapWith(const std::string& nearMore, const std::string& farMore, const std::string& rest = {}) {
        return test::newestLevelFrom("<player id='hero' x='-1' y='0.4'/><box id='near' y='-0.5' width='4' " + nearMore +
                                     "/><box id='far' x='10' y='-0.5' width='3' " + farMore +
                                     "/><box id='last' x='14' y='-0.5' width='4'/><goal id='exit' x='15' y='0.5'/>" +
                                     rest);
    }

private slots:
    void eachKindOfBlockerIsMended_data() {
        QTest::addColumn<int>("blocker");
        for (std::size_t i = 0; i < test::blockerNames.size(); ++i)
            QTest::newRow(test::blockerNames[i]) << static_cast<int>(i);
    }
    void eachKindOfBlockerIsMended() {
        QFETCH(int, blocker);
        for (int seed = 0; seed < test::caseCount(2); ++seed) {
            test::BlockedLevel planted(static_cast<std::uint64_t>(100 * seed + blocker));
            const Level level = planted.addEasyJumps().add(static_cast<test::Blocker>(blocker)).addEasyJumps().level();
            const Mends mends = mendsOf(level);
            QVERIFY2(!mends.offers.empty(), qPrintable(QString("seed %1: %2").arg(seed).arg(test::nameOf(mends.end))));
            QVERIFY(mends.offers.size() <= 3 && std::ranges::is_sorted(mends.offers, {}, &Mend::size));
            for (const Mend& mend : mends.offers) {
                QCOMPARE(faultOf(level, mend), "");
            }
            using enum test::Blocker;
            const std::map<test::Blocker, MendKind> expected{{Wall, MendKind::Resize},
                                                             {LowOpening, MendKind::Resize},
                                                             {Spikes, MendKind::Platform},
                                                             {PaintedGap, MendKind::Paint},
                                                             {PaintedWall, MendKind::Erase},
                                                             {ShortLift, MendKind::Travel},
                                                             {FerriesOutOfStep, MendKind::Timing},
                                                             {IdleFerry, MendKind::Timing},
                                                             {HighKey, MendKind::Move},
                                                             {KeyBehindItsGate, MendKind::Move},
                                                             {HighPickup, MendKind::Move}};
            if (const auto kind = expected.find(static_cast<test::Blocker>(blocker)); kind != expected.end())
                QVERIFY(std::ranges::any_of(mends.offers, [&](const Mend& mend) {
                    return mend.changes.size() == 1 && mend.changes.front().kind == kind->second;
                }));
        }
    }

    void aLevelBrokenInSeveralPlacesGetsSeveralChanges() {
        for (int seed = 0; seed < test::caseCount(4); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            test::BlockedLevel planted(static_cast<std::uint64_t>(seed));
            QString kinds = QString("seed %1:").arg(seed);
            for (int i = 0; i < 3; ++i) {
                const int blocker = random.integer(0, static_cast<int>(test::Blocker::HighKey) - (i > 0 ? 1 : 0));
                planted.addEasyJumps().add(static_cast<test::Blocker>(blocker));
                kinds += QString(" ") + test::blockerNames[static_cast<std::size_t>(blocker)] + ';';
            }
            const Level level = planted.addEasyJumps().level();
            const Mends mends = mendsOf(level, 1);
            QVERIFY2(mends.offers.size() == 1 && mends.offers[0].changes.size() >= 3, qPrintable(kinds));
            QCOMPARE(faultOf(level, mends.offers[0]), "");
        }
    }

    void brokenCoursesAreMendedAlikeOnAnyNumberOfThreads() {
        for (int seed = 0; seed < test::caseCount(4); ++seed) {
            const Level level = test::makeCourse(static_cast<std::uint64_t>(seed), {.broken = true});
            const Mends mends = *findMends(level, {.limits = test::patientLimits, .most = 1});
            QCOMPARE(mends.offers.size(), 1U);
            QCOMPARE(test::nameOf(mends.unmended), "out-of-moves");
            const Level mended = with(level, mends.offers[0].edit);
            QVERIFY(test::winsAlive(mended, mends.offers[0].route.input));
            QVERIFY(with(level, findMends(level, {.limits = {400, 512 << 20, 3}, .most = 1})->offers.at(0).edit) ==
                    mended);
        }
    }

    void aMendedJumpHasRoomToSpareAndNoMore() {
        const Mends mends = mendsOf(gapWith("", ""));
        QCOMPARE(mends.offers.size(), 3U);
        QVERIFY(mends.offers[0].size < 3);
        for (const Mend& mend : mends.offers)
            for (const JumpTightness& jump : mend.route.jumps)
                QVERIFY(jump.window() >= Mend::leastWindow);
    }

    void aLevelWithARouteNeedsNone() {
        for (const Level& level : {test::makeCourse(3), test::makeStackPuzzle(1)}) {
            const Mends mends = *findMends(level, {test::patientLimits});
            QVERIFY(mends.offers.empty() && mends.route && test::winsAlive(level, mends.route->input));
        }
    }

    void whatIsLockedStaysAsItIs() {
        const Level level = gapWith("parent='fixed'", "parent='inner'",
                                    "<layer id='fixed' locked='true'/><group id='inner' parent='fixed'/>");
        const Mends mends = mendsOf(level);
        QVERIFY(!mends.offers.empty());
        for (const Mend& mend : mends.offers)
            for (const char* id : {"near", "far"})
                QVERIFY(*with(level, mend.edit).find(id) == *level.find(id));
    }

    void whatRidesOrRestsOnALedgeGoesWithIt() {
        const Level level = test::newestLevelFrom(
            "<player x='-1' y='0.4'/><box y='-0.5' width='4'/><box id='high' x='4.5' y='2.2' width='3'/>"
            "<pickup id='rides' x='4' y='5' on='high'/><checkpoint id='rests' x='5' y='3.2'/><pickup id='stays' x='4' "
            "y='9'/>"
            "<box x='10' y='2.5' width='4'/><goal x='11' y='3.5'/>");
        const Mend mend = mendsOf(level, 1).offers.at(0);
        QCOMPARE(wordsOf(mend), "Lower \"high\" by 0.8 m.");
        const Level mended = with(level, mend.edit);
        JW_NEAR(mended.find("rides")->position.y, 4.2, 1e-9);
        JW_NEAR(mended.find("rests")->position.y, 2.4, 1e-9);
        QCOMPARE(mended.find("stays")->position.y, 9);
    }

    void aPickupOutOfReachIsBroughtWithinIt() {
        const Level level = test::newestLevelFrom(
            "<player y='0.4'/><box x='4' y='-0.5' width='12'/><pickup id='coin' x='4' y='5'/><goal x='9' y='0.5'/>");
        const Mends mends = *findMends(level, {.limits = test::patientLimits, .aim = {.via = {"coin"}}});
        QVERIFY(mends.offers.size() >= 2);
        for (const Mend& mend : mends.offers) {
            QCOMPARE(faultOf(level, mend), "");
            QVERIFY(mend.route.trail.first(EventType::Pickup));
        }
    }

    void aTrapGetsAWayOut() {
        const Level level = test::newestLevelFrom(
            "<player y='0.4'/><box y='-3' width='4' height='6'/><box id='pit' x='3.5' y='-5.5' width='3'/>"
            "<box x='7' y='-3' width='4' height='6'/><goal x='8' y='0.5'/>",
            "left='-2' right='9'");
        const Mends mends =
            *findMends(level, {.limits = test::patientLimits, .trap = *parseInputScript("right*40 idle*60")});
        QVERIFY(!mends.offers.empty());
        for (const Mend& mend : mends.offers) {
            QCOMPARE(faultOf(level, mend), "");
            QVERIFY(std::ranges::any_of(mend.route.trail.player, [&](const PlayerFrame& player) {
                return player.grounded && player.ground == level.handleOf("pit");
            }));
        }
    }

    void aSearchThatIsCutShortSaysSo() {
        const Level level = test::makeCourse(1, {.broken = true});
        QCOMPARE(test::nameOf(findMends(level, {{.ticks = 200}})->end), "out-of-time");
        QCOMPARE(test::nameOf(findMends(level, {}, [] { return true; })->end), "cancelled");
        QCOMPARE(test::nameOf(findMends(test::levelFrom("<player/>"))->end), "no-goal");
    }

    void theLeastFeelRaisesOnlyWhatIsNeeded() {
        const auto cliff = [](double height) {
            return test::newestLevelFrom(QString("<player y='0.4'/><box y='-0.5' width='20'/><box x='5' width='4' "
                                                 "height='%1'/><goal x='6' y='%2'/>")
                                             .arg(2 * height)
                                             .arg(height + 0.5)
                                             .toStdString());
        };
        const auto playerFor = [](const Level& level) {
            const StrongerFeel feel = findLeastFeel(level, test::patientLimits)->feel.value();
            const Level stronger = with(level, feel.edit);
            return test::winsAlive(stronger, feel.route.input) ? *stronger[level.player()].as<Player>() : Player{};
        };
        const Player higher = playerFor(cliff(2.8));
        JW_NEAR(higher.jumpHeight, 2.8, 0.15);
        QCOMPARE(higher, Player{.jumpHeight = higher.jumpHeight});
        QCOMPARE(playerFor(cliff(4)), Player{.airJumps = 1});
        const Player further = playerFor(gapWith("", ""));
        QVERIFY(further != Player{} && further.runSpeed < 6.3 && further.jumpHeight < 2.8 && further.airJumps == 0);
        QVERIFY(!findLeastFeel(cliff(1), test::patientLimits)->feel);
        QCOMPARE(test::nameOf(findLeastFeel(cliff(40), test::patientLimits)->end), "out-of-moves");
    }
};

JW_TEST(MendTest)

} // namespace jw

#include "mend_test.moc"
