#include "game/level/input_script.h"
#include "game/level/validators/validate.h"
#include "game/sim/simulation.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

namespace jw {

class ImportFootingTest : public QObject {
    Q_OBJECT

    /// Rows of "#" ground, "H" ladder and "." air, parted by "/".
    Imported imported(const QByteArray& drawing, const QByteArray& objects,
                      const QByteArray& ladder = "<tile id='1' type='ladder'/>") const {
        const QByteArrayList rows = drawing.split('/');
        QByteArrayList cells;
        for (const char cell : rows.join())
            cells << QByteArray::number(QByteArray(".#H").indexOf(cell));
        const auto width = static_cast<int>(rows[0].size());
        const auto height = static_cast<int>(rows.size());
        return *test::importTiled(
            folder_.put("map.tmx",
                        "<map tilewidth='16' tileheight='16' width='" + QByteArray::number(width) + "' height='" +
                            QByteArray::number(height) +
                            "'><tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>" +
                            ladder + "</tileset>" + test::csvLayer("Ground", cells.join(','), width, height) +
                            "<objectgroup>" + objects + "</objectgroup></map>"),
            {});
    }

    static QByteArray playerAt(int x, int y) {
        return QString("<object id='1' type='player' x='%1' y='%2'><point/></object>").arg(x).arg(y).toUtf8();
    }

    static Vec2 feetAfter(const Level& level, const char* script) {
        Result<Simulation> game = Simulation::create(level);
        const Result<InputScript> inputs = parseInputScript(script);
        for (const Buttons buttons : *inputs)
            game->tick(buttons);
        return game->player()->position - Vec2{0, level[level.player()].size()->y / 2};
    }

    test::TiledFolder folder_;

private slots:
    void aPlayerInsideTheGroundIsMovedOut_data() {
        QTest::addColumn<QByteArray>("box");
        QTest::addColumn<QPointF>("centre");
        QTest::newRow("sunk") << QByteArray("x='32' y='56'") << QPointF(2.5, -2.5);
        QTest::newRow("buried") << QByteArray("x='32' y='64'") << QPointF(2.5, -2.5);
        QTest::newRow("in a wall") << QByteArray("x='12' y='48'") << QPointF(1.4, -2.5);
        QTest::newRow("in the ceiling") << QByteArray("x='32' y='30'") << QPointF(2.5, -1.5);
        QTest::newRow("free") << QByteArray("x='32' y='40'") << QPointF(2.5, -2);
    }
    void aPlayerInsideTheGroundIsMovedOut() {
        QFETCH(QByteArray, box);
        QFETCH(QPointF, centre);
        const Level level = imported("#####/#..../#..../#####",
                                     "<object id='1' type='player' gid='3' width='16' height='16' " + box + "/>")
                                .level;
        QCOMPARE(level[level.player()].position, (Vec2{centre.x(), centre.y()}));
        QCOMPARE(level.find("object-1-picture")->position, level[level.player()].position);
        QVERIFY(!QString(test::codesOf(validate(level))).contains("player-in-wall"));
    }

    void oneWalksOverAShaftAndClimbsThroughIt_data() {
        QTest::addColumn<QByteArray>("drawing");
        QTest::addColumn<QByteArray>("objects");
        QTest::newRow("of tiles") << QByteArray("......./......./##HH###/..HH.../..HH.../#######") << QByteArray();
        QTest::newRow("that goes on") << QByteArray("..HH.../..HH.../##HH###/..HH.../..HH.../#######") << QByteArray();
        QTest::newRow("an object") << QByteArray("......./......./##..###/......./......./#######")
                                   << QByteArray("<object id='2' type='ladder' x='32' y='32' width='32' height='48'/>");
    }
    void oneWalksOverAShaftAndClimbsThroughIt() {
        QFETCH(QByteArray, drawing);
        QFETCH(QByteArray, objects);
        const Level across = imported(drawing, objects + playerAt(48, 32)).level;
        JW_NEAR(feetAfter(across, "idle*60").y, -2, 0.03);
        JW_NEAR(feetAfter(across, "idle*5 down*90").y, -5, 0.03);
        JW_NEAR(feetAfter(across, "idle*5 down*90 up*120 right+jump*20 idle*60").y, -2, 0.03);
    }

    void aTilesPropertyTypeCountsAsItsClass() {
        const Level level =
            imported("H./#.", {}, "<tile id='1'><properties><property name='type' value='ladder'/></properties></tile>")
                .level;
        QCOMPARE(test::actsOfCells(level, 1, 2), "H/#");
    }

    void aMapWithoutGroundGetsAFloor() {
        const Imported bare = imported("..../....", {});
        QCOMPARE(test::codesOf(bare.notes), "added-floor added-player no-goal");
        QVERIFY(test::playerStands(bare.level));
        QVERIFY(test::playerStands(imported("..H./..H.", playerAt(8, 8)).level));
        QVERIFY(!imported("#.../....", {}).level.find("floor"));
    }

    void aRectangleWithoutHeightIsALineOfGround() {
        const Imported line =
            imported("..../..../....", playerAt(24, 16) + "<object id='2' type='platform' y='32' width='64'/>");
        QCOMPARE(test::codesOf(line.notes), "no-goal");
        JW_NEAR(feetAfter(line.level, "idle*60").y, -2, 0.03);
    }

    void anEnemyThatNamesAPointPatrolsToIt() {
        const Level level =
            imported("..../####", "<object id='2' type='enemy' width='16' height='16'><properties>"
                                  "<property name='Target' type='object' value='3'/></properties></object>"
                                  "<object id='3' x='56' y='0'><point/></object>")
                .level;
        QCOMPARE(level.find("object-2")->path()->travel, (Vec2{3, 0}));
    }

    void aLayerOfAFewLiftsIsNotAllTheGround() {
        const QString map = folder_.putMap(
            test::csvLayer("Scene", "0,0,0,0,1,1,1,1") +
            "<objectgroup name='Lifts'><object id='1' type='lift' width='16' height='4'/></objectgroup>");
        QCOMPARE(test::actsOfCells(test::importedLevel(map), 4, 2), "..../####");
    }

    void aLayerThatIsChosenAsGroundIsSolidWhateverItSays() {
        const QString map =
            folder_.putMap(test::csvLayer("Hills", "0,0,0,0,1,1,1,1").replace("<layer ", "<layer parallaxx='0.5' "));
        QCOMPARE(test::actsOfCells(test::importedLevel(map), 4, 2), "..../....");
        QCOMPARE(test::actsOfCells(test::importedLevel(map, {.roles = {{"layer:hills", "ground"}}}), 4, 2),
                 "..../####");
    }
};

JW_TEST(ImportFootingTest)

} // namespace jw

#include "footing_test.moc"
