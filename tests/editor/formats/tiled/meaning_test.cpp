#include "game/base/geometry.h"
#include "game/level/objects/extent.h"
#include "game/level/tiles/baked_ground.h"
#include "game/level/validators/validate.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

namespace jw {

class TiledMeaningTest : public QObject {
    Q_OBJECT

    /// The solid pieces of its tile layers.
    static std::vector<Shape> groundOf(const Level& level) {
        std::vector<Shape> shapes;
        for (const Handle layer : groundLayers(level)) {
            const Ground ground(level, level[layer]);
            ground.forEachPiece([&](const GroundPiece& piece) {
                if (ground.surfaceOf(piece).acts == Acts::Solid)
                    shapes.push_back(shapeOfPiece(ground, piece, {}));
            });
        }
        return shapes;
    }

    static double groundArea(const Level& level) {
        double area = 0;
        for (const Shape& shape : groundOf(level))
            area += std::abs(signedArea(shapeOutline(shape)));
        return area;
    }

    static QByteArray flagged(int tile, const QByteArray& name, const QByteArray& value = "true") {
        return "<tile id='" + QByteArray::number(tile) + "'><properties><property name='" + name +
               "' type='bool' value='" + value + "'/></properties></tile>";
    }

    test::TiledFolder folder_;

private slots:
    void aCollisionShapeFollowsEveryFlip() {
        const QByteArray tile =
            "<tile id='0'><objectgroup><object x='0' y='0' width='8' height='4'/></objectgroup></tile>";
        for (unsigned flips = 0; flips < 8; ++flips) {
            const Level level = test::importedLevel(
                folder_.putMap(test::csvLayer("L", QByteArray::number(flips << 29 | 1), 1, 1), tile));
            Vec2 centre = (flips & 1) != 0 ? Vec2{0.125, 0.25} : Vec2{0.25, 0.125};
            centre = {(flips & 4) != 0 ? 1 - centre.x : centre.x, (flips & 2) != 0 ? centre.y - 1 : -centre.y};
            QCOMPARE(boundsOf(groundOf(level).at(0).points).centre(), centre);
        }
    }

    void shapesDrawnByHandLeaveNoSeam() {
        const QByteArray tiles = "<tile id='0'><objectgroup><object x='0.1' y='15.9'><polygon points='0,0 15.8,-15.8 "
                                 "15.8,0'/></object></objectgroup></tile>" +
                                 flagged(1, "collides");
        const Level level = test::importedLevel(folder_.putMap(test::csvLayer("L", "1,2,3,0,2,2,0,0"), tiles));
        QCOMPARE(groundArea(level), 3.5);
    }

    void theDesignerPicksTheLayersAndTheScale() {
        const QString map =
            folder_.putMap(test::csvLayer("Background", "1,1,1,1,1,1,1,1") +
                           test::csvLayer("Ground", "0,0,0,0,1,1,0,0") + test::csvLayer("Extra", "0,0,0,1,0,0,0,0"));
        QCOMPARE(groundArea(test::importedLevel(map)), 2);
        QCOMPARE(groundArea(test::importedLevel(map, {.solidLayers = QStringList{"Extra"}})), 1);
        QCOMPARE(groundArea(test::importedLevel(map, {.solidLayers = QStringList{}})), 0);
        QCOMPARE(groundArea(test::importedLevel(map, {.pixelsPerMetre = 8})), 8);
        const Result<Imported> wrong = test::importTiled(map, {.solidLayers = QStringList{"Gruond"}});
        QVERIFY(!wrong);
        QCOMPARE(wrong.problem().message.arguments.at(1), "Background, Ground, Extra");
        QVERIFY(!test::importTiled(map, {.pixelsPerMetre = 0}));
    }

    void tilesSayWhatTheyAre() {
        const Level level = test::importedLevel(
            folder_.putMap(test::csvLayer("Ground", "2,2,4,3,1,1,0,3"),
                           flagged(1, "oneWay") + "<tile id='2' type='ladder'/><tile id='3' class='Coin'/>"));
        const std::vector<Shape> ground = groundOf(level);
        QCOMPARE(ground.size(), 2);
        QVERIFY(ground[0].oneWay);
        QVERIFY(!ground[1].oneWay);
        const std::vector<Object> zones = test::objectsWith<Zone>(level);
        QCOMPARE(zones.size(), 1);
        QCOMPARE(elementName(zones[0]), "pickup");
        QCOMPARE(test::objectsWith<Sprite>(level).at(0).carrier(), zones[0].id);
        QCOMPARE(test::actsOfCells(level, 4, 2), "...H/##.H");
    }

    void aTilesSoleShapeGivesItsProperties() {
        const QByteArray shape = "<object width='16' height='4'><properties><property name='one_way' type='bool' "
                                 "value='true'/></properties></object>";
        for (const int shapes : {1, 2}) {
            const Result<Imported> imported = test::importTiled(
                folder_.putMap(test::csvLayer("L", "1", 1, 1),
                               "<tile id='0'><objectgroup>" + shape.repeated(shapes) + "</objectgroup></tile>"));
            QCOMPARE(groundOf(imported->level).at(0).oneWay, shapes == 1);
            QCOMPARE(imported->notes.empty(), shapes == 1);
        }
    }

    void anotherRenderOrderIsReportedWhereTilesOverlap() {
        const auto notes = [&](const QByteArray& tileset, const QByteArray& order) {
            const QString map =
                folder_.putMap(test::csvLayer("L", "1,1", 2, 1), tileset, "renderorder='" + order + "'");
            return test::codesOf(test::importTiled(map)->notes);
        };
        QCOMPARE(notes("<tileoffset x='3'/>", "left-up"), "not-imported");
        QCOMPARE(notes("<tileoffset x='3'/>", "right-down"), "");
        QCOMPARE(notes("", "left-up"), "");
    }

    void randomGroundCoversItsCellsAndNoOthers() {
        constexpr int width = 300;
        constexpr int height = 24;
        for (int seed = 0; seed < test::caseCount(2); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            QByteArrayList cells;
            for (int i = 0; i < width * height; ++i)
                cells.append(random.chance(seed % 2 == 0 ? 0.55 : 0.9) ? "1" : "0");
            const Level level =
                test::importedLevel(folder_.putMap(test::csvLayer("L", cells.join(','), width, height)));
            QCOMPARE(test::codesOf(findErrors(level)), "");
            JW_NEAR(groundArea(level), static_cast<double>(cells.count("1")), 1e-3);
            QCOMPARE(test::actsOfCells(level, width, height).remove('/'),
                     QString(cells.join()).replace('0', '.').replace('1', '#'));
        }
    }

    void objectsTurnAboutTheirCorners() {
        const Level level = test::importedLevel(folder_.putMap(
            "<objectgroup><object id='1' type='box' x='16' y='16' width='32' height='16' rotation='90'/>"
            "<object id='2' gid='1' x='16' y='16' width='32' height='16' rotation='90'/></objectgroup>"));
        QCOMPARE(level.find("object-1")->pose(), (Pose{{0.5, -2}, -90}));
        QCOMPARE(level.find("object-2")->pose(), (Pose{{1.5, -2}, -90}));
    }

    void objectsBecomeWhatTheyAreCalled_data() {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QByteArray>("element");
        for (const auto& [attributes, element] : {std::pair{"type='hero'", "player"},
                                                  {"name='Spawn Point'", "player"},
                                                  {"name='Enemy spawn'", "enemy"},
                                                  {"class='KillZone'", "hazard"},
                                                  {"type='exit'", "goal"},
                                                  {"type='coin'", "pickup"},
                                                  {"type='checkpoint'", "checkpoint"},
                                                  {"type='crate'", "crate"},
                                                  {"type='platform'", "box"},
                                                  {"type='wind'", "wind"},
                                                  {"type='shop' name='coin'", "region"},
                                                  {"name='skill'", "region"},
                                                  {"gid='1'", "sprite"}})
            QTest::newRow(attributes) << QByteArray(attributes) << QByteArray(element);
    }
    void objectsBecomeWhatTheyAreCalled() {
        QFETCH(QByteArray, attributes);
        QFETCH(QByteArray, element);
        const Level level = test::importedLevel(folder_.putMap(test::csvLayer("Ground", "1,1,1,1,1,1,1,1") +
                                                               "<objectgroup><object id='1' width='16' height='16' " +
                                                               attributes + "/></objectgroup>"));
        QCOMPARE(elementName(*level.find("object-1")), element.toStdString());
        QCOMPARE(test::codesOf(findErrors(level)), "");
    }

    void propertiesAreTakenOrKept() {
        const Result<Imported> imported = test::importTiled(folder_.putMap(
            "<objectgroup><object id='1' type='platform' width='32' height='8'><properties>"
            "<property name='route' type='object' value='2'/><property name='speed' type='int' value='3'/>"
            "<property name='friction' type='float' value='-1'/><property name='loot' type='class' propertytype='Loot'>"
            "<properties><property name='gold' type='int' value='7'/></properties></property></properties></object>"
            "<object id='2' x='5' y='5'><polyline points='0,0 32,0 32,-16'/></object></objectgroup>"));
        const Object& ferry = *imported->level.find("object-1");
        QCOMPARE(*ferry.path(), (Path{.travel = {2, 1}, .via = {{2, 0}}, .speed = 3, .phase = 0.1145833}));
        QVERIFY(ferry.extras->properties == (std::vector<CustomProperty>{{"friction", CustomType::Number, "-1"},
                                                                         {"loot", CustomType::String, "Loot"},
                                                                         {"loot.gold", CustomType::Number, "7"},
                                                                         {"route", CustomType::Object, "object-2"}}));
        QCOMPARE(test::codesOf(imported->notes), "not-imported");
        QCOMPARE(test::codesOf(findErrors(imported->level)), "");
    }
};

JW_TEST(TiledMeaningTest)

} // namespace jw

#include "meaning_test.moc"
