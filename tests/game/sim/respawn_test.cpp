#include "game/level/edits/edit_builder.h"
#include "game/level/properties/values.h"
#include "game/level/validators/live_problems.h"
#include "game/level/validators/validate.h"
#include "tests/game/sim/trial.h"

namespace jw::test {

class RespawnTest : public QObject {
    Q_OBJECT

    /// Holds Right until the first death, and lets go until the respawn.
    static Trial& dieOnce(Trial& trial) {
        while (trial.sim.ticks() < 900 && trial.sim.deaths() == 0)
            trial.play("right");
        return trial.wait(20);
    }

    static std::string attribute(const char* name, double value) {
        return std::string(" ") + name + "='" + formatNumber(value) + "'";
    }

    /// One of the things that make a place unsafe, near the origin.
    static std::string menace(Random& random) {
        const std::string x = attribute("x", random.real(-1.5, 1.5));
        const std::string width = attribute("width", random.real(0.5, 3));
        switch (random.integer(0, 7)) {
        case 0: return "<hazard y='0.25' height='0.5'" + x + width + attribute("angle", random.real(-30, 30)) + "/>";
        case 1: return "<platform y='5' height='3' travel-y='-3.5' speed='10' mode='once'" + x + width + "/>";
        case 2: return "<platform y='3' travel-y='-2.5' wait='1' speed='6'" + x + width + "/>";
        case 3: return "<enemy y='0.3' stompable='false'" + x + attribute("travel-x", random.real(-3, 3)) + "/>";
        case 4: return "<box one-way='true' height='0.2'" + x + width + attribute("y", random.real(0, 2)) + "/>";
        case 5:
            return "<box" + x + width + attribute("y", random.real(0, 1)) + attribute("angle", random.real(0, 90)) +
                   "/>";
        case 6: return "<snake y='0.4' segments='3'" + x + attribute("travel-x", random.real(1, 3)) + "/>";
        default: return "<hazard" + x + width + attribute("y", random.real(1, 3)) + "/>";
        }
    }

private slots:
    void feetThatWouldBeInAOneWayLedgeStandOnIt() {
        for (const std::string below : {"", "<box y='-4' width='30'/>"}) {
            Trial trial(below + "<box y='-0.1' width='30' height='0.2' one-way='true'/><player y='0.4'/>"
                                "<checkpoint x='3' y='0.25' height='0.5'/><hazard x='6' y='0.25' height='0.5'/>");
            QCOMPARE(trial.play("right*70 idle*600").sim.deaths(), 1);
            JW_NEAR(distance(trial.at(), {3, 0.4}), 0, 1e-4);
        }
    }

    void aCheckpointOnAHazardLeadsBesideIt() {
        Trial trial(heroOnFloor + "<checkpoint x='3' y='0.5' width='3'/><hazard x='3.2' y='0.25' height='0.5'/>");
        QCOMPARE(dieOnce(trial).wait(600).sim.deaths(), 1);
        JW_NEAR(trial.at().x, 2.3, 0.06);
    }

    void aCheckpointOnAHazardIsWarnedOf() {
        const auto codes = [](const std::string& hazard) {
            return codesOf(
                validate(levelFrom(heroOnFloor + "<checkpoint x='3' y='1' width='3' height='2'/>" + hazard)));
        };
        QCOMPARE(codes("<hazard x='3.2' y='0.1' height='0.2'/>"), "checkpoint-on-hazard");
        QCOMPARE(codes("<hazard x='9' y='1' hitbox-x='-6'/>"), "checkpoint-on-hazard");
        QCOMPARE(codes("<hazard x='3.8' y='0.5'/><hazard x='3' y='-0.5'/>"), "");
        QCOMPARE(codes("<hazard x='4' y='2' width='4' height='0.2' angle='-45'/>"), "");

        Level level = levelFrom(heroOnFloor + "<checkpoint x='3' y='0.5'/><hazard id='h' x='5' y='0.5'/>");
        LiveProblems live(level, {});
        const auto after = [&](const char* id, const std::function<void(Object&)>& change) {
            EditBuilder builder(level);
            change(builder.change(level.handleOf(id)));
            const Edit edit = builder.finish();
            level.apply(edit);
            live.update(level, edit);
            return codesOf(live.all(level));
        };
        QCOMPARE(after("h", [](Object& it) { it.position.x = 3.7; }), "checkpoint-on-hazard");
        QCOMPARE(after("hero", [](Object& it) { it.as<Player>()->size.x = 0.3; }), "");
    }

    void aDoorThatHasShutOnTheCheckpointStaysBehindThePlayer() {
        Trial trial(heroOnFloor + "<checkpoint x='3' y='0.5'/><hazard x='8' y='0.25' height='0.5'/>"
                                  "<platform x='3' y='5' width='2' height='3' travel-y='-3.5' wait='1' speed='10' "
                                  "mode='once'/>");
        QCOMPARE(dieOnce(trial).wait(600).sim.deaths(), 1);
        JW_NEAR(trial.at().x, 4.3, 0.06);
    }

    void theNearestPlaceIsNotBehindAWall() {
        Trial trial(wideFloor + "<player x='-3' y='0.4'/><checkpoint x='2' y='0.5' width='8'/>"
                                "<hazard x='1' y='0.1' width='3' height='0.2'/><box x='2.6' y='15' width='0.2' "
                                "height='30'/>");
        JW_NEAR(dieOnce(trial).at().x, -0.9, 0.06);
    }

    void groundThatHasGoneOrBetraysIsLeftForABank() {
        for (const std::string ground : {"crumble='0.5'", "crumble='0.5' regrow='0.2'", "conveyor='3'"}) {
            Trial trial("<box x='-4' y='-0.5' width='10'/><player y='0.4'/><checkpoint x='2' y='0.5'/>"
                        "<box x='2' y='-0.5' width='2' " +
                        ground + "/>");
            QCOMPARE(dieOnce(trial).wait(600).sim.deaths(), 1);
            JW_NEAR(trial.at().x, 1, 0.35);
        }
    }

    void theStartIsMadeSafeToo() {
        Trial trial(wideFloor + "<player y='0.4'/><hazard y='0.2' width='2' height='0.4'/>");
        QCOMPARE(trial.wait(600).sim.deaths(), 1);
        JW_NEAR(std::abs(trial.at().x), 1.4, 0.06);
    }

    void aCheckpointWithNoSafePlaceNearLeadsBackToTheStart() {
        Trial trial("<box y='-0.5'/><player y='0.4'/><checkpoint id='c' x='20' y='-30' width='38' hitbox-height='9'/>",
                    "bottom='-50'");
        QCOMPARE(dieOnce(trial).ids(EventType::Checkpoint), "c");
        QCOMPARE(trial.wait(600).sim.deaths(), 1);
        JW_NEAR(distance(trial.at(), {0, 0.4}), 0, 1e-4);
    }

    void aSafeCheckpointIsUsedAsItIs() {
        for (const char* gravity : {"", "gravity-y='0'"}) {
            Trial trial(heroOnFloor + "<checkpoint x='3' y='2' height='4'/><hazard x='6' y='0.5'/>", gravity);
            QCOMPARE(dieOnce(trial).at(), (Vec2{3, 2}));
        }
        Trial rider(heroOnFloor + "<platform id='p' x='3' y='3' width='2' travel-y='3'/><hazard x='6' y='0.5'/>"
                                  "<checkpoint on='p' x='3' y='4' hitbox-height='20'/>");
        dieOnce(rider);
        JW_NEAR(distance(rider.at(), rider.at("p") + Vec2{0, 1}), 0, 1e-4);
    }

    void nobodyDiesTwiceWhoOnlyWaits() {
        for (int seed = 0; seed < caseCount(200); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            // The player falls through the checkpoint's wide hitbox onto spikes, far from the menaces.
            const Vec2 checkpoint{random.real(-1, 1), random.real(0, 3)};
            const double pit = random.chance(0.3) ? random.real(0.5, 3) : 0;
            std::string objects = "<player x='30' y='3'" + attribute("width", random.real(0.3, 1.2)) +
                                  attribute("height", random.real(0.4, 1.8)) + "/><hazard x='30' y='0.2' width='3'/>" +
                                  "<checkpoint id='c' hitbox-width='80' hitbox-height='20'" +
                                  attribute("x", checkpoint.x) + attribute("y", checkpoint.y) + "/>";
            for (const double side : {-1, 1})
                objects += "<box y='-0.5' width='40'" + attribute("x", side * (20 + pit)) + "/>";
            for (int count = random.integer(1, 3); count > 0; --count)
                objects += menace(random);
            Trial trial(objects);
            trial.wait(900);
            QVERIFY2(trial.sim.deaths() == 1 && trial.hero().grounded, objects.c_str());
            QVERIFY2(trial.ids(EventType::Respawn) == "c" && distance(trial.at(), checkpoint) < 7.5, objects.c_str());
        }
    }
};
JW_TEST(RespawnTest)

} // namespace jw::test

#include "respawn_test.moc"
