#include "editor/formats/tmx/import/roles.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/objects/path.h"
#include "game/level/tiles/ground.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

namespace jw {

/// What the things of a map are taken for, and what is added so that it plays.
class TiledRolesTest : public QObject {
    Q_OBJECT

    static inline const QByteArray floor = test::csvLayer("Ground", "0,0,0,0,1,1,1,1");

    static QByteArray things(const QByteArrayList& objects, const QByteArray& layer = "name='Things'") {
        QByteArray text = "<objectgroup " + layer + '>';
        for (qsizetype i = 0; i < objects.size(); ++i)
            text += "<object id='" + QByteArray::number(i + 1) + "' " + objects[i] +
                    (objects[i].endsWith('>') ? "</object>" : "/>");
        return text + "</objectgroup>";
    }

    static QString elementsOf(const Level& level) {
        QStringList elements;
        for (int number = 1; level.find("object-" + std::to_string(number)); ++number)
            elements << std::string(elementName(*level.find("object-" + std::to_string(number)))).c_str();
        return elements.join(' ');
    }

    /// Rows of "#" ground, "^" spikes and "." air, parted by "/".
    static QString putDrawnMap(const test::TiledFolder& folder, const QByteArray& drawing,
                               const QByteArray& more = {}) {
        const QByteArrayList rows = drawing.split('/');
        QByteArrayList cells;
        for (const char cell : rows.join())
            cells << QByteArray::number(QByteArray(".#^").indexOf(cell));
        const auto width = static_cast<int>(rows[0].size());
        const QString path =
            folder.putMap(test::csvLayer("Ground", cells.join(','), width, static_cast<int>(rows.size())) + more,
                          "<tile id='1' type='spikes'/>");
        return folder.put("map.tmx",
                          test::contentsOf(path).replace("width='4' height='2' tilewidth",
                                                         "width='" + QByteArray::number(width) + "' height='" +
                                                             QByteArray::number(rows.size()) + "' tilewidth"));
    }

    test::TiledFolder folder_;

private slots:
    void realMapsWordsAreKnown() {
        QByteArrayList objects;
        for (const QByteArray word : {"flag", "treasure", "Stars", "fruit", "gold", "saw", "killing_floor", "climbable",
                                      "pipes", "bricks", "OneWayPlatform", "Trampoline"})
            objects << "width='16' height='16' type='" + word + "'";
        const Level level = test::importedLevel(folder_.putMap(floor + things(objects)));
        QCOMPARE(elementsOf(level), "goal pickup pickup pickup pickup hazard hazard ladder box box box box");
        QVERIFY(level.find("object-11")->as<Body>()->shapes[0].oneWay);
        QVERIFY(level.find("object-12")->as<Body>()->shapes[0].springboard > 0);
    }

    void aDoorEndsALevelThatHasNoBetterEnd() {
        const auto imported = [&](const QByteArrayList& objects) {
            return elementsOf(test::importedLevel(folder_.putMap(floor + things(objects))));
        };
        const QByteArray door = "width='16' height='16' type='door' x=";
        QCOMPARE(imported({door + "'48'"}), "goal");
        QCOMPARE(imported({door + "'48'", "type='flag'"}), "region goal");
        QCOMPARE(imported({door + "'0'", door + "'48'", "type='player' x='8' y='16'"}), "region goal player");
    }

    void anOnlyCheckpointEndsALevelThatHasNoOtherEnd() {
        const auto imported = [&](const QByteArrayList& objects) {
            return elementsOf(test::importedLevel(folder_.putMap(floor + things(objects))));
        };
        const QByteArray player = "type='player' x='8' y='16'";
        const QByteArray checkpoint = "type='Checkpoint' x='48' y='8'";
        QCOMPARE(imported({player, checkpoint}), "player goal");
        QCOMPARE(imported({player, checkpoint, checkpoint}), "player checkpoint checkpoint");
        QCOMPARE(imported({player, checkpoint, "type='door' x='60'"}), "player checkpoint goal");
    }

    void aMapWithoutAGoalOffersOneAtItsFarEnd_data() {
        QTest::addColumn<QByteArray>("drawing");
        QTest::addColumn<QPointF>("foot");
        QTest::newRow("wide") << QByteArray("........../........../........../#######.^.") << QPointF(6, -3);
        QTest::newRow("high") << QByteArray("..../..../..../..##/..../##../..../..../####") << QPointF(3, -3);
    }
    void aMapWithoutAGoalOffersOneAtItsFarEnd() {
        QFETCH(QByteArray, drawing);
        QFETCH(QPointF, foot);
        Imported imported = *test::importTiled(putDrawnMap(folder_, drawing), {});
        QCOMPARE(imported.notes.back().code, "no-goal");
        EditBuilder edit(imported.level);
        imported.notes.back().fix->apply(edit);
        imported.level.apply(edit.finish());
        const Object& goal = *imported.level.find("goal");
        JW_NEAR(goal.position.x, foot.x(), 0.51);
        JW_NEAR(goal.position.y - goal.size()->y / 2, foot.y(), 1e-9);
    }

    void aPropertyStandsForAClassThatIsNotThere() {
        const auto typed = [](const QByteArray& word) {
            return "width='8' height='8'><properties><property name='type' value='" + word + "'/></properties>";
        };
        const Imported imported = *test::importTiled(
            folder_.putMap(floor + things({typed("coin"), typed("playerStart"), "type='saw' " + typed("coin"),
                                           "name='gem' " + typed("blue")})));
        QCOMPARE(elementsOf(imported.level), "pickup player hazard pickup");
        QCOMPARE(test::codesOf(imported.notes), "");
    }

    void aTilesPropertiesMakeItALedge() {
        for (const QByteArray property : {"name='x:isOneWayPlatform' value='true'", "name='class' value='one_way'",
                                          "name='oneWay' value='true'/><property name='collides' value='false'"}) {
            const Level level = test::importedLevel(
                folder_.putMap(floor, "<tile id='0'><properties><property " + property + "/></properties></tile>"));
            const Ground ground(level, *level.find("layer-1-tiles"));
            const Surface* surface = ground.solidAt({0.5, -1.05});
            QVERIFY2(surface && surface->oneWay, property);
        }
    }

    void thePathOfAnEnemyIsNoEnemy() {
        QCOMPARE(elementsOf(test::importedLevel(
                     folder_.putMap(floor + things({"type='enemy_path'><point/>", "name='Platform waypoints'><point/>",
                                                    "type='PathEnemy'"})))),
                 "marker marker enemy");
    }

    void aWallThatFillsTheMapIsItsBack() {
        for (const QByteArray word : {"block", "blockedLayer", "collide"}) {
            const Level level = test::importedLevel(folder_.putMap(test::csvLayer("wall", "2,2,2,2,2,2,2,2") +
                                                                   test::csvLayer("main", "3,3,3,3,3,0,0,0") +
                                                                   test::csvLayer(word, "0,0,0,0,1,1,1,0")));
            QCOMPARE(test::actsOfCells(level, 4, 2), "..../###.");
        }
    }

    void aPlatformThatStandsStillIsShownByTheTiles() {
        const QByteArray platform = "type='platform' width='16' height='4'";
        const Level level = test::importedLevel(folder_.putMap(
            floor + things({platform, platform + "><properties><property name='travel-x' value='2'/></properties>"})));
        QVERIFY(level.find("object-1")->as<Body>()->hidden);
        QVERIFY(!level.find("object-2")->as<Body>()->hidden);
    }

    void classBeatsNameAndNameBeatsLayer() {
        const QByteArray nameless = "x='0' y='0'><point/>";
        const QByteArray named = "name='start' x='16' y='8'><point/>";
        const auto imported = [&](const QByteArrayList& objects) {
            return elementsOf(test::importedLevel(folder_.putMap(floor + things(objects, "name='SpawnPoints'"))));
        };
        QCOMPARE(imported({nameless, named, "type='Player' x='32' y='9'"}), "marker marker player");
        QCOMPARE(imported({nameless, named}), "marker player");
        QCOMPARE(imported({nameless}), "player");
        QCOMPARE(elementsOf(test::importedLevel(
                     folder_.putMap(floor + things({"width='8' height='8'"}, "name='Coins' class='Collision'")))),
                 "box");
    }

    void aClassedObjectLeavesItsNeighboursAlone() {
        const QByteArray platform = "type='Platform' width='8' height='4'";
        QCOMPARE(elementsOf(test::importedLevel(
                     folder_.putMap(things({"y='16' width='64' height='16'", platform}, "name='Collisions'")))),
                 "box box");
        QCOMPARE(test::actsOfCells(test::importedLevel(folder_.putMap(
                                       test::csvLayer("Tile Layer 1", "0,0,0,0,1,1,1,1") + things({platform}))),
                                   4, 2),
                 "..../####");
    }

    void theOnlyGroundIsTheGroundWhateverItIsCalled() {
        const Level level = test::importedLevel(folder_.putMap(test::csvLayer("sky", "2,2,2,2,2,2,2,2") +
                                                               test::csvLayer("background", "0,0,0,0,1,1,1,0") +
                                                               things({"type='treasure' width='16' height='16'"})));
        QCOMPARE(test::actsOfCells(level, 4, 2), "..../###.");
        QCOMPARE(elementsOf(level), "pickup");
    }

    void aLayerThatFillsTheMapIsNotAllGround() {
        QCOMPARE(test::actsOfCells(test::importedLevel(folder_.putMap(test::csvLayer("A", "2,2,2,2,2,2,2,2") +
                                                                      test::csvLayer("B", "0,0,0,0,1,1,0,0"))),
                                   4, 2),
                 "..../##..");
        QCOMPARE(
            test::actsOfCells(test::importedLevel(folder_.putMap(test::csvLayer("World", "2,2,2,2,1,3,1,2"))), 4, 2),
            "..../###.");
    }

    void theDesignersChoicesWinAndAreKept() {
        const test::TiledFolder folder;
        const QString map =
            folder.putMap(floor + things({"type='Blob' width='8' height='8'", "name='star' width='8' height='8'"}));
        QCOMPARE(elementsOf(test::importedLevel(map)), "region pickup");
        RoleChoices choices;
        QVERIFY(!addRoleChoice(choices, "class: BLOB = Walker"));
        QVERIFY(!addRoleChoice(choices, "star=none"));
        QVERIFY(!addRoleChoice(choices, "layer:Ground=ladder"));
        QVERIFY(addRoleChoice(choices, "star=comet"));
        const Level chosen = test::importedLevel(map, {.roles = choices});
        QCOMPARE(elementsOf(chosen), "walker region");
        QCOMPARE(test::actsOfCells(chosen, 4, 2), "..../HHHH");

        test::putFile(keptRolesPath(folder.path()),
                      keptRolesText(choices).replace("\n", "\r\n").prepend("\xef\xbb\xbf"));
        QCOMPARE(elementsOf(test::importedLevel(map)), "walker region");
        QCOMPARE(elementsOf(test::importedLevel(map, {.roles = {{"blob", "enemy"}}})), "enemy region");
        QCOMPARE(test::codesOf(test::importTiled(map, {.roles = {{"blbo", "enemy"}}, .addsPlayer = false})->notes),
                 "bad-option");
        const QString kept = folder.put("jumpwright-roles.txt", "\nblob is a walker");
        const Problem refusal = test::importTiled(map).problem();
        QCOMPARE(refusal.file, kept.toStdString());
        QCOMPARE(refusal.line, 2);
    }

    void eachWordIsListedWithItsCountAndRole() {
        const QString path = folder_.putMap(floor + things({"type='coin' gid='2'", "type='coin'", "name='Bob'"}));
        Result<tmx::Map> map = tmx::readMap(path, viewOf(test::contentsOf(path)));
        QVERIFY(!tmx::chooseRoles(*map, {}));
        QStringList rows;
        for (const tmx::Label& label : tmx::labelsOf(*map))
            rows << QString("%1 %2 %3 %4")
                        .arg(label.key().c_str())
                        .arg(label.count)
                        .arg(std::string(label.role).c_str())
                        .arg(label.picture ? label.picture->crop.x : -1);
        QCOMPARE(rows.join('/'), "class:coin 2 pickup 16/name:bob 1  -1/layer:ground 4 ground 0/layer:things 3  16");
    }

    void aMapWithoutAPlayerGetsOneOnSafeGround_data() {
        QTest::addColumn<QByteArray>("drawing");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QPointF>("feet");
        QTest::newRow("past a pit and spikes")
            << QByteArray("........./........./..^....../..#######") << QByteArray() << QPointF(4.5, -3);
        QTest::newRow("in a room, not on it")
            << QByteArray("######/#....#/#....#/######") << QByteArray() << QPointF(1.5, -3);
        QTest::newRow("on a map that is all ground") << QByteArray("###") << QByteArray() << QPointF(0.5, 0);
        QTest::newRow("far from the goal") << QByteArray("......../......../########")
                                           << things({"type='goal' y='16' width='16' height='16'"}) << QPointF(7, -2);
    }
    void aMapWithoutAPlayerGetsOneOnSafeGround() {
        QFETCH(QByteArray, drawing);
        QFETCH(QByteArray, more);
        QFETCH(QPointF, feet);
        const Result<Imported> imported = test::importTiled(putDrawnMap(folder_, drawing, more), {});
        QCOMPARE(test::codesOf(imported->notes), more.isEmpty() ? "added-player no-goal" : "added-player");
        const Level& level = imported->level;
        JW_NEAR(level[level.player()].position.x, feet.x(), 0.51);
        JW_NEAR(level[level.player()].position.y, feet.y() + 0.4, 1e-9);
        QVERIFY(test::playerStands(level));
    }

    void theScaleComesFromWhatCollidesOfThePlayer() {
        const QByteArray player = things({"type='player' gid='2' y='48' width='48' height='48'"});
        const auto cell = [&](const QByteArray& tiles) {
            return test::objectsWith<Tiles>(test::importedLevel(folder_.putMap(floor + player, tiles)))
                .at(0)
                .as<Tiles>()
                ->cell.x;
        };
        QCOMPARE(cell("<tile id='1'><objectgroup><object x='6' y='6' width='3' height='5'/></objectgroup></tile>"), 1);
        QCOMPARE(cell({}), 1.0 / 3);
    }

    void anEnemyStartsOnItsLineNearWhereItWasPlaced() {
        const Level level = test::importedLevel(folder_.putMap(
            floor + things({"type='enemy' gid='1' x='40' y='-32' width='16' height='16'><properties><property "
                            "name='beat' type='object' value='2'/></properties>",
                            "x='0' y='8'><polyline points='0,0 64,0'/>"})));
        const Object& enemy = *level.find("object-1");
        QCOMPARE(enemy.position, (Vec2{0, -0.5}));
        QCOMPARE(level.find("object-1-picture")->position, enemy.position);
        JW_NEAR(moverPose(enemy, 0).position.x, 3, 1e-5);
    }

    void theSkyDoesNotShowRoundABackground() {
        QCOMPARE(test::importedLevel(folder_.putMap(floor)).settings().sky, Sky::Day);
        const Settings settings =
            test::importedLevel(folder_.putMap("<imagelayer><image source='sheet.png'/></imagelayer>" + floor))
                .settings();
        QCOMPARE(settings.sky, Sky::Plain);
        QVERIFY(settings.left == 0 && settings.right == 4 && settings.top == 0 && settings.bottom == -2);
    }

    void otherFilesOfTheEditorsAreNamedForWhatTheyAre() {
        for (const auto& [name, words] : {std::pair{"a.tsx", "tileset"}, {"a.tx", "template"}, {"a.ldtkl", "LDtk"}}) {
            const Problem refusal = test::importTiled(folder_.put(name, "{}")).problem();
            QCOMPARE(refusal.code, "cannot-import");
            QVERIFY(refusal.message.english().find(words) != std::string::npos);
        }
    }
};

JW_TEST(TiledRolesTest)

} // namespace jw

#include "roles_test.moc"
