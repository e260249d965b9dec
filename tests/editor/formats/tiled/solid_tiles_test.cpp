#include "game/level/properties/versions.h"
#include "game/level/tiles/ground.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

namespace jw {

class SolidTilesTest : public QObject {
    Q_OBJECT

    static QByteArray shaped(int tile, const QByteArray& objects) {
        return "<tile id='" + QByteArray::number(tile) + "'><objectgroup>" + objects + "</objectgroup></tile>";
    }
    static inline const QByteArray slope = "<object><polygon points='0,16 16,0 16,16'/></object>";

    test::TiledFolder folder_;

private slots:
    void aSolidLayerIsTilesAndNoBody() {
        const Level level = test::importedLevel(folder_.putMap(test::csvLayer("Layer 1", "0,0,0,1,1,2,3,4")));
        QCOMPARE(level.ofKind(Kind::Body).size(), 0);
        QVERIFY(test::objectsWith<Tileset>(level).at(0).as<Tileset>()->tiles.empty());
        QCOMPARE(test::actsOfCells(level, 4, 2), "...#/####");
    }

    void passableTilesAreMarkedEvenIfNoCellHasThem() {
        const Level level = test::importedLevel(folder_.putMap(test::csvLayer("L", "1,2,0,0", 4, 1), shaped(0, slope)));
        const Tileset tileset = *test::objectsWith<Tileset>(level).at(0).as<Tileset>();
        QCOMPARE(tileset.tiles.size(), 4);
        QCOMPARE(tileset.tiles[0].outline, (Points{{0, 16}, {16, 0}, {16, 16}}));
        QCOMPARE(std::ranges::count(tileset.tiles, Surface{Acts::None}, &TileImage::surface), 3);
    }

    void aTileActsByTheRulesOfEachOfItsLayers() {
        const Level level = test::importedLevel(
            folder_.putMap(test::csvLayer("Background", "1,1,1,1", 4, 1) + test::csvLayer("Ground", "1,0,0,0", 4, 1) +
                           test::csvLayer("Ladders", "0,1,0,0", 4, 1) + test::csvLayer("Spikes", "0,0,1,0", 4, 1) +
                           test::csvLayer("Walls", "0,0,0,0,0,0,0,2")));
        QCOMPARE(test::actsOfCells(level, 4, 2), "#H^./...#");
        QCOMPARE(level.ofKind(Kind::Tileset).size(), 3);
        QCOMPARE(test::codesOf(findErrors(level)), "");
    }

    void aPictureOfItsOwnSizeCollidesWhereItIs() {
        const Level level = test::importedLevel(folder_.putMap(
            "<tileset firstgid='5' tilewidth='64' tileheight='64'><tile id='0'><image source='sheet.png' width='64' "
            "height='16'/></tile></tileset>" +
            test::csvLayer("Ground", "0,0,0,0,5,0,0,0")));
        QCOMPARE(test::actsOfCells(level, 5, 2), "...../####.");
    }

    void onlyWhatATilesetCannotSayBecomesBodies() {
        const QByteArray tiles = shaped(0, "<object><polyline points='0,0 16,8'/></object>") +
                                 shaped(1, "<object><polygon points='0,0 16,16 16,0 0,16'/></object>") +
                                 "<tile id='2'><properties><property name='category' value='2'/><property "
                                 "name='solid' value='true'/></properties></tile>";
        const Result<Imported> imported = test::importTiled(folder_.putMap(test::csvLayer("L", "1,2,3", 3, 1), tiles));
        const std::vector<Object> bodies = test::objectsWith<Body>(imported->level);
        QCOMPARE(bodies.size(), 2);
        QCOMPARE(bodies[0].as<Body>()->shapes.at(0).points, (Points{{-0.5, 0.5}, {0.5, 0}}));
        QCOMPARE(bodies[1].as<Body>()->shapes.at(0).category, 2);
        QCOMPARE(test::codesOf(imported->notes), "not-imported");
        QCOMPARE(test::codesOf(findErrors(imported->level)), "");
    }

    void cellsTooSmallToCollideBecomeBodies() {
        const Level level =
            test::importedLevel(folder_.putMap(test::csvLayer("Ground", "1,1,1,1,1,1,1,1")), {.pixelsPerMetre = 400});
        QCOMPARE(test::codesOf(findErrors(level)), "");
        JW_NEAR(test::objectsWith<Body>(level).at(0).as<Body>()->shapes.at(0).size.x, 0.16, 1e-9);
    }

    void aRareRoundTileDoesNotCountForEveryCell() {
        const QByteArray cells = "2," + QByteArray("1,").repeated(1100 * 1000 - 2) + '1';
        const Level level =
            test::importedLevel(folder_.putMap(test::csvLayer("Ground", cells, 1100, 1000),
                                               shaped(1, "<object width='16' height='16'><ellipse/></object>")));
        QCOMPARE(test::codesOf(findErrors(level)), "");
    }

    void animationsComeIn() {
        const Result<Imported> imported = test::importTiled(
            folder_.putMap(test::csvLayer("Sky", "2", 1, 1),
                           "<tile id='1'><animation><frame tileid='0' duration='100'/><frame tileid='9' duration='5'/>"
                           "<frame tileid='3' duration='250'/></animation></tile>"));
        const Tileset tileset = *test::objectsWith<Tileset>(imported->level).at(0).as<Tileset>();
        QVERIFY(tileset.tiles.at(0).frames == (CellRuns{{0, 100}, {3, 250}}));
        QCOMPARE(shownTile(tileset, 1, 0.2), 3);
        QCOMPARE(test::codesOf(imported->notes), "");
    }

    void aMapThatTheFirstReleaseExportedKeepsItsOwnNames() {
        const Level level = test::importedLevel(folder_.putMap(
            "<properties><property name='jumpwright' value='&lt;level version=\"1\"/&gt;'/>"
            "<property name='jumpwright-objects' value='2'/></properties>"
            "<objectgroup><properties><property name='jumpwright-layer' value=''/></properties>"
            "<object id='1' type='tiles'><properties><property name='id' value='t'/>"
            "<property name='solid' type='bool' value='true'/></properties><point/></object>"
            "<object id='2' type='comment'><properties><property name='jumpwright' value='&lt;terrain/&gt;'/>"
            "</properties><point/></object></objectgroup>"));
        QCOMPARE(versionOf(level), 1);
        QCOMPARE(level.find("t")->extras->properties.at(0).name, "solid");
        QVERIFY(writeLevel(level).find("<terrain/>") != std::string::npos);
    }
};

JW_TEST(SolidTilesTest)

} // namespace jw

#include "solid_tiles_test.moc"
