#include "tests/game/sim/trial.h"

namespace jw::test {

class AbilitiesTest : public QObject {
    Q_OBJECT

    static std::string giving(const std::string& ability) { return "<pickup y='.4' gives='" + ability + "'/>"; }
    static inline const std::string dasher = wideFloor + "<player y='.4' dashes='true'/>";

private slots:
    void anAirJumpComesOnTopOfTheFeel() {
        Trial trial(wideFloor + "<player y='.4' air-jumps='1'/>" + giving("air-jump"));
        QCOMPARE(trial.play("jump*15 idle jump*15 idle jump*15 idle jump*15").count(EventType::Jump), 3);
    }

    void eachAbilityWorksOnlyOnceItIsGiven() {
        const std::string room = wideFloor + "<player y='.4' shoots='false'/><box x='1' y='5' height='10'/>";
        for (const bool given : {false, true}) {
            const auto trial = [&](const char* ability) { return Trial(room + giving(given ? ability : "none")); };
            QCOMPARE(trial("shot").play("idle fire").count(EventType::Shot), int{given});
            QCOMPARE(trial("dash").play("idle dash").count(EventType::Dash), int{given});
            QCOMPARE(trial("wall-jump").play("right+jump*20 right right+jump*5").count(EventType::Jump), 1 + given);
        }
    }

    void aDashFliesLevelForItsTimeAndEndsAtRunningSpeed() {
        Trial trial(dasher);
        const Vec2 from = trial.play("jump*10").at();
        trial.play("left+dash right*11", [&] { QVERIFY(trial.hero().dashing); });
        JW_NEAR(trial.at().x - from.x, -2.8, 1e-3);
        JW_NEAR(trial.at().y, from.y, 1e-4);
        QCOMPARE(trial.play("left").hero().velocity.x, -5.0);
        QVERIFY(!trial.hero().dashing);
    }

    void thereIsOneDashToAFlightAndARestBetweenTwo() {
        Trial high("<player y='90' dashes='true'/><box/>");
        QCOMPARE(high.play("dash idle*60 dash idle*10").count(EventType::Dash), 1);
        QCOMPARE(Trial(dasher).play("dash idle*30 dash").count(EventType::Dash), 1);
        QCOMPARE(Trial(dasher).play("dash idle*36 dash").count(EventType::Dash), 2);
        QCOMPARE(Trial(dasher).play("dash*90").count(EventType::Dash), 1);
    }

    void aDashCrossesAGapButNoWallAndShovesNoHeavyCrate() {
        Trial gap("<player y='.4' dashes='true'/><box y='-.5'/><box x='3.3' y='-.5'/>");
        QVERIFY(gap.play("dash idle*40").hero().grounded && gap.at().x > 2.8);
        JW_NEAR(Trial(dasher + "<box x='2' y='1' width='.05' height='2'/>").play("dash idle*30").at().x, 1.675, 0.02);
        JW_NEAR(Trial(dasher + "<crate id='c' x='1.5' y='.5' mass='40'/>").play("dash idle*60").at("c").x, 1.5, 0.1);
    }

    void aTouchCostsAHitPointAndKnocksBackAndMercyFollows() {
        Trial trial(wideFloor +
                    "<player y='.4' hit-points='3' mercy-time='1'/><hazard id='h' x='21' y='.5' width='40'/>");
        trial.play("right*14");
        QCOMPARE(trial.hero().hitPoints, 2);
        QVERIFY(trial.hero().velocity.x < 0 && trial.hero().mercyTicks > 0);
        trial.play("right*125");
        QCOMPARE(trial.ids(EventType::Hurt), "h h");
        QCOMPARE(trial.firstTick(EventType::Death), trial.firstTick(EventType::Hurt) + 120);
        QCOMPARE(trial.wait(30).hero().hitPoints, 3);
    }

    void fallsAndCrushersKillOutright() {
        const std::string hero = "<player y='.4' hit-points='5'/>";
        QVERIFY(Trial(hero).wait(70).sim.deaths() > 0);
        Trial crushed(wideFloor + hero + "<platform y='2' travel-y='-1.5' width='3'/>");
        QCOMPARE(crushed.wait(45).sim.deaths(), 1);
        QCOMPARE(crushed.count(EventType::Hurt), 0);
    }
};
JW_TEST(AbilitiesTest)

} // namespace jw::test

#include "abilities_test.moc"
