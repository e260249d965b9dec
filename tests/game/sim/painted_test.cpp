#include "game/base/geometry.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/cell_grid.h"
#include "game/xml/level_xml.h"
#include "tests/game/sim/trial.h"

namespace jw {
namespace {

using test::Trial;

/// 1 rock, 2 plank, 3 spikes, 4 ladder, 5 ice, 6 belt, 7 springboard, 8 decoration, 9 ice under another name.
Level paintedLevel(const std::string& rows, const std::string& objects) {
    return *readLevel(
        "<level version='2'><material id='a'/><material id='b' one-way='true'/><material id='c' acts='hazard'/>"
        "<material id='d' acts='ladder'/><material id='e' grip='0.1' friction='0'/><material id='f' conveyor='2'/>"
        "<material id='g' springboard='5'/><material id='h' acts='none'/><material id='i' grip='0.1' friction='0'/>"
        "<terrain id='ground' materials='a b c d e f g h i'>" +
        rows + "</terrain>" + objects + "</level>");
}

std::string rowOf(int row, const std::string& cells, int column = 0) {
    return "<row row='" + std::to_string(row) + "' column='" + std::to_string(column) + "' cells='" + cells + "'/>";
}

const std::string heroAtOne = "<player id='hero' x='1' y='0.4'/>";

/// The greatest change of a body's velocity in one tick beyond what the first ticks showed.
double worstJolt(Trial& trial, int ticks) {
    trial.wait(20);
    Vec2 last = trial.motion("it").velocity;
    trial.wait(1);
    const Vec2 usual = trial.motion("it").velocity - last;
    last += usual;
    double worst = 0;
    trial.wait(ticks, [&] {
        const Vec2 now = trial.motion("it").velocity;
        worst = std::max(worst, distance(now - std::exchange(last, now), usual));
    });
    return worst;
}

} // namespace

class PaintedTest : public QObject {
    Q_OBJECT

private slots:
    void spikesKillAndNameTheirTerrain() {
        Trial trial(paintedLevel(rowOf(0, "1*10 0*2 2*3") + rowOf(1, "1*10 3*2 1*3"), heroAtOne));
        JW_NEAR(trial.wait(30).feet(), 0, 0.02);
        QCOMPARE(trial.play("right*118 idle*30").ids(EventType::Death), "ground");
    }

    void aHazardFlushWithTheFloorIsSafeToStandBeside() {
        Trial trial(paintedLevel(rowOf(0, "1*2 3"), "<player id='hero' x='1.95' y='0.4'/>"));
        QCOMPARE(trial.wait(60).count(EventType::Death), 0);
    }

    void eachSurfaceActs() {
        JW_NEAR(Trial(paintedLevel(rowOf(0, "6*20"), heroAtOne)).wait(120).at().x, 5, 0.2);
        JW_NEAR(Trial(paintedLevel(rowOf(0, "7*3"), heroAtOne)).apex("idle*90"), 5, 0.3);
        JW_NEAR(
            Trial(paintedLevel(rowOf(0, "1*3") + rowOf(-2, "2*3"), heroAtOne)).play("idle*5 jump*40 idle*40").feet(), 2,
            0.02);
        QVERIFY(Trial(paintedLevel(rowOf(0, "1*30") + rowOf(-1, "0*3 8*3"), heroAtOne)).play("right*120").at().x > 10);
        QVERIFY(Trial(paintedLevel(rowOf(0, "5*30"), heroAtOne)).play("right*20").hero().velocity.x < 2.5);
    }

    void aLadderGoesOnAcrossChunks() {
        std::string rows = rowOf(0, "1*3");
        for (int row = -1; row >= -40; --row)
            rows += rowOf(row, "4", 1);
        JW_NEAR(Trial(paintedLevel(rows, "<player id='hero' x='1.5' y='0.4'/>")).play("up*900").feet(), 40, 0.1);
    }

    void thePlayerWalksOverSlopesAndBordersWithoutAHitch() {
        const std::string rows = rowOf(0, "1*80") + rowOf(-1, "1s 1*8 1uh 1lh", 30) + rowOf(-2, "1l 1u 1*2 1sh", 31);
        Trial trial(paintedLevel(rows, "<player id='hero' x='25' y='0.4'/>"));
        double highest = 0;
        trial.play("right*20").play("right*260", [&] {
            QVERIFY(trial.hero().grounded && trial.hero().velocity.x > 3);
            highest = std::max(highest, trial.feet());
        });
        JW_NEAR(highest, 2, 0.03);
        QVERIFY(trial.at().x > 43);
    }

    void nothingFeelsASeam_data() {
        QTest::addColumn<bool>("wheel");
        QTest::addColumn<int>("run");
        for (const bool wheel : {false, true})
            for (const int run : {0, 1, 2})
                QTest::addRow("%s, %d cells for each one down", wheel ? "wheel" : "crate", run) << wheel << run;
    }
    void nothingFeelsASeam() {
        QFETCH(bool, wheel);
        QFETCH(int, run);
        std::string rows = run == 0 ? rowOf(0, "5*20 9 5 9*3 5*100", -10) : "";
        for (int row = 0; run > 0 && row < 150; ++row)
            rows += rowOf(row, run == 1 ? "5*3 5sh" : "5*3 5uh 5lh", row * run - 3);
        // Sunk in as deep as Box2D lets it rest, where a corner is felt most.
        const double angle = run == 0 ? 0 : run == 1 ? -45 : -26.56505117707799;
        const Vec2 at = rotated({2, wheel ? 0.505 : 0.515}, angle);
        const Vec2 speed = rotated({14, 0}, angle);
        Trial trial(paintedLevel(rows, "<body id='it' type='dynamic' x='" + formatNumber(at.x) + "' y='" +
                                           formatNumber(at.y) + "' angle='" + formatNumber(angle) + "' velocity-x='" +
                                           formatNumber(speed.x) + "' velocity-y='" + formatNumber(speed.y) +
                                           (wheel ? "'><circle/></body>" : "'><rect/></body>")));
        JW_NEAR(worstJolt(trial, 150), 0, 0.05);
        QVERIFY(trial.at("it").x > 36);
    }

    void trueCornersStillHold() {
        Trial trial(paintedLevel(rowOf(0, "1*10") + rowOf(-1, "1 0*3 1s 1sh 0*3 1"),
                                 "<crate id='plank' x='5' y='1.2' width='2' height='0.2'/>"
                                 "<body id='ball' type='dynamic' x='2.5' y='0.5' velocity-x='-3'><circle/></body>"));
        trial.wait(40);
        JW_NEAR(trial.at("plank").y, 1.115, 0.02);
        JW_NEAR(trial.at("ball").x, 1.5, 0.03);
    }

    void aStrokeInAFarChunkChangesNothing() {
        const std::string things = heroAtOne + "<crate id='it' x='3' y='2' angle='30'/><crate x='3.2' y='4'/>";
        Trial plain(paintedLevel(rowOf(0, "1*100"), things));
        Trial painted(paintedLevel(rowOf(0, "1*70 5*3 3 1*26") + rowOf(-4, "4 1s 2*9", -70), things));
        QVERIFY(plain.play("right*200").motion("it").pose == painted.play("right*200").motion("it").pose);
        QVERIFY(plain.at() == painted.at());
    }

    void solidTilesAreGround() {
        const auto feetOn = [](const std::string& solid) {
            return Trial(*readLevel("<level version='2' bottom='-100'><tileset id='s' image='s.png'/><tiles "
                                    "tilesets='s' solid='" +
                                    solid + "'><row cells='1 7 3'/></tiles>" + heroAtOne + "</level>"))
                .wait(40)
                .feet();
        };
        JW_NEAR(feetOn("true"), 0, 0.02);
        QVERIFY(feetOn("false") < -3);
    }
};
JW_TEST(PaintedTest)

} // namespace jw

#include "painted_test.moc"
