#include "game/solver/game/game_proof.h"
#include "tests/game/solver/solving.h"
#include "tests/support/newest_level.h"

namespace jw {

class ShortCutsTest : public QObject {
    Q_OBJECT

    static ShortCut shortCutOf(const Level& level) {
        return *findShortCut(gameWithoutFiles(level),
                             {.limits = {.seconds = 400, .threads = 1, .ticks = 90'000}, .without = {{"", "it"}}});
    }

    static bool winsWithoutIt(const Level& level, const GameProof& proof, int deaths) {
        Simulation simulation = std::move(*Simulation::create(level));
        for (const Buttons buttons : inputOf(proof.route)) {
            simulation.tick(buttons);
            if (simulation.touches(level.handleOf("it")))
                return false;
        }
        return simulation.won() && simulation.deaths() == deaths;
    }

    /// A seeded level that "it" opens, and that has another way if `planted`.
    static Level plantedLevel(int seed, bool planted) {
        test::Random random(static_cast<std::uint64_t>(seed));
        const double x = random.real(3, 6);
        const auto at = [&](const char* text, double offset) { return QString(text).arg(x + offset); };
        QString objects =
            "<player y='0.4'/>" + at("<box x='%1' y='-0.5' width='14'/>", -6) + "<box x='-8' y='10' height='20'/>";
        const QString beyond = at("<box x='%1' y='-0.5' width='6'/>", 4) + at("<goal x='%1' y='0.5'/>", 5);
        const QString stairs =
            at("<box x='%1' y='1.8' height='0.2'/>", -4) + at("<box x='%1' y='3.6' height='0.2'/>", -2);
        switch (seed % 5) {
        case 0:
            objects += beyond + "<key id='it' x='-3' y='0.5'/>" + at("<gate x='%1' y='2.5' height='5'/>", 0) +
                       (planted ? stairs : "");
            break;
        case 1:
            objects += beyond + "<lever id='it' x='-3' y='0.5'><wire target='wall' action='remove'/></lever>" +
                       at("<box id='wall' x='%1' y='2.5' height='5'/>", 0) + (planted ? stairs : "");
            break;
        case 2:
            objects += at("<box id='it' x='%1' y='-0.5' width='2'/>", 5) + at("<box x='%1' y='-0.5' width='4'/>", 11) +
                       at("<goal x='%1' y='0.5'/>", 12) +
                       (planted ? at("<box x='%1' y='-2' width='0.6' height='0.4'/>", 7) : "");
            break;
        case 3:
            objects += "<pickup id='it' x='1.5' y='0.5' gives='dash'/>" +
                       at("<box x='%1' y='-0.5' width='4'/>", planted ? 7.5 : 10) +
                       at("<goal x='%1' y='0.5'/>", planted ? 8 : 11);
            break;
        default:
            objects += "<crate id='it' x='-3' y='0.5'/>" + at("<box x='%1' y='1.4' width='4' height='2.8'/>", 3) +
                       at("<goal x='%1' y='3.3'/>", 4) + (planted ? at("<box x='%1' y='1.4' height='0.2'/>", -2) : "");
        }
        return test::newestLevelFrom(objects.toStdString());
    }

private slots:
    void plantedShortCutsAreFoundAndNoOthers() {
        for (int seed = 0; seed < test::caseCount(10); ++seed) {
            const Level open = plantedLevel(seed, true);
            QVERIFY2(winsWithoutIt(open, shortCutOf(open).alive, 0), qPrintable(QString::number(seed)));
            const Level tight = plantedLevel(seed, false);
            QVERIFY2(findRoute(tight, {test::patientLimits})->found(), qPrintable(QString::number(seed)));
            const ShortCut none = shortCutOf(tight);
            QVERIFY2(!none.alive.found() && !none.dying->found(), qPrintable(QString::number(seed)));
        }
    }

    void aShortCutThatNeedsADeathIsReportedApart() {
        // The key lies in a pit. The way out of that is the ladder, or the spikes.
        const Level level = test::newestLevelFrom(
            "<player y='0.4'/><box x='3' y='-4' width='10' height='8'/><box x='-5' y='-6.5' width='6'/>"
            "<box x='-8.5' y='0' height='14'/><key x='-5' y='-5.5'/><hazard x='-7.5' y='-5.8' height='0.4'/>"
            "<ladder id='it' x='-2.5' y='-3' height='6'/><gate x='4' y='10' height='20'/><goal x='7' y='0.5'/>");
        const ShortCut cut = shortCutOf(level);
        QVERIFY(!cut.alive.found());
        QVERIFY(winsWithoutIt(level, *cut.dying, 1));
    }

    void aGroupIsTouchedWhereItsMembersAre() {
        const Level level = test::newestLevelFrom("<player y='0.4'/><box x='3' y='-0.5' width='14'/><group id='it'/>"
                                                  "<pickup parent='it' x='3' y='0.5'/><goal x='7' y='0.5'/>");
        const GameProof proof = shortCutOf(level).alive;
        QVERIFY(proof.found() && !proof.route.front().route->trail.first(EventType::Pickup));
    }
};
JW_TEST(ShortCutsTest)

} // namespace jw

#include "short_cuts_test.moc"
