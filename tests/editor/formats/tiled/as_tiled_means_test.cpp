#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/level/tiles/ground.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

namespace jw {

/// What Tiled works out for itself, and what its newer versions add.
class AsTiledMeansTest : public QObject {
    Q_OBJECT

    static Sprite onlySprite(const Level& level) { return *test::objectsWith<Sprite>(level).at(0).as<Sprite>(); }

    static QString customOf(const Extras& extras) {
        QStringList all;
        for (const CustomProperty& property : extras.properties)
            all << QString::fromStdString(property.name + '=' + property.value +
                                          (property.choices.empty() ? "" : '/' + property.choices));
        return all.join(' ');
    }

    static Bounds groundOf(const Level& level) {
        Bounds bounds;
        for (const Handle layer : groundLayers(level))
            Ground(level, level[layer]).forEachPiece([&](const GroundPiece& piece) { bounds.add(piece.bounds); });
        return bounds;
    }

    static void putProject(const test::TiledFolder& folder) {
        folder.put(
            "game.tiled-project",
            test::jsonFrom(
                "{'folders': ['.'], 'propertyTypes': ["
                "{'name': 'Mood', 'type': 'enum', 'storageType': 'int', 'values': ['calm', 'wild']},"
                "{'name': 'Sides', 'type': 'enum', 'valuesAsFlags': true, 'values': ['top', 'left', 'right']},"
                "{'name': 'Ledge', 'type': 'class', 'members': [{'name': 'solid', 'type': 'bool', 'value': true},"
                " {'name': 'one-way', 'type': 'bool', 'value': true}, {'name': 'grip', 'type': 'float', 'value': "
                "0.5}]},"
                "{'name': 'Coat', 'type': 'class', 'members': [{'name': 'ink', 'type': 'color', 'value': '#ff102030'},"
                " {'name': 'mood', 'type': 'int', 'propertyType': 'Mood', 'value': 0}]},"
                "{'name': 'Npc', 'type': 'class', 'members': [{'name': 'coat', 'type': 'class', 'propertyType': "
                "'Coat', 'value': {'mood': 1}},"
                " {'name': 'sides', 'type': 'int', 'propertyType': 'Sides', 'value': 5}]},"
                "{'name': 'Loop', 'type': 'class', 'members': [{'name': 'self', 'type': 'class', 'propertyType': "
                "'Loop', 'value': {}}]}]}"));
    }

private slots:
    void theImagesRealSizeCounts() {
        const test::TiledFolder folder;
        const Level level = test::importedLevel(
            folder.putMap("<tileset firstgid='5' tilewidth='16' tileheight='16' tilecount='2' columns='2'><image "
                          "source='sheet.png' width='32' height='16'/></tileset>"
                          "<imagelayer><image source='sheet.png' width='8' height='8'/></imagelayer>" +
                          test::csvLayer("Ground", "0,0,0,0,5,6,7,8")));
        QCOMPARE(test::actsOfCells(level, 4, 2), "..../####");
        QCOMPARE(test::objectsWith<Tileset>(level).at(0).as<Tileset>()->columns, 4);
        QCOMPARE(onlySprite(level).size, (Vec2{4, 1}));
    }

    void aCollisionShapeTakesItsTemplate() {
        const test::TiledFolder folder;
        folder.put("half.tx", "<template><object width='16' height='8'><properties><property name='grip' type='float' "
                              "value='0.25'/></properties></object></template>");
        const Level level = test::importedLevel(folder.putMap(
            test::csvLayer("L", "1,0,0,0,0,0,0,0"),
            "<tile id='0'><objectgroup><object id='1' template='half.tx' x='0' y='8'/></objectgroup></tile>"));
        QVERIFY(groundOf(level) == (Bounds{{0, -1}, {1, -0.5}}));
        QCOMPARE(test::objectsWith<Tileset>(level).at(0).as<Tileset>()->tiles.at(0).surface.grip, 0.25);
    }

    void classesAndEnumsComeFromTheTiledProject() {
        const test::TiledFolder folder;
        putProject(folder);
        const Level level = test::importedLevel(
            folder.putMap("<objectgroup><object id='1' type='Ledge' width='16' height='8'><properties><property "
                          "name='grip' type='float' value='0.75'/></properties></object>"
                          "<object id='2' type='Npc'/><object id='3' type='Loop'/></objectgroup>"));
        const Shape& ledge = level.find("object-1")->as<Body>()->shapes.at(0);
        QVERIFY(ledge.oneWay);
        QCOMPARE(ledge.grip, 0.75);
        QCOMPARE(customOf(*level.find("object-2")->extras),
                 "coat=Coat coat.ink=#102030 coat.mood=wild/calm|wild sides=top,right");
        QCOMPARE(customOf(*level.find("object-3")->extras), "self=Loop");
    }

    void inJsonAClassGivesItsMembersTheirTypes() {
        const test::TiledFolder folder;
        putProject(folder);
        const Level level = test::importedLevel(folder.put(
            "maps/a.tmj",
            test::jsonFrom(
                "{'type': 'map', 'tilewidth': 8, 'tileheight': 8, 'layers': [], 'properties': [{'name': 'who', "
                "'type': 'class', 'propertytype': 'Npc', 'value': {'coat': {'ink': '#80ffffff', 'mood': 0}}}]}")));
        QCOMPARE(customOf(*level.settings().extras),
                 "who=Npc who.coat=Coat who.coat.ink=#ffffff80 who.coat.mood=calm/calm|wild who.sides=top,right");
    }

    void aDamagedTiledProjectIsNamed() {
        const test::TiledFolder folder;
        const QString project = folder.put("game.tiled-project", "{\n\"folders\": [,");
        const Problems notes = test::importTiled(folder.putMap({}))->notes;
        QCOMPARE(test::codesOf(notes), "malformed-json");
        QCOMPARE(notes[0].file, project.toStdString());
        QCOMPARE(notes[0].line, 2);
    }

    void classesThatMultiplyAreRefused() {
        const test::TiledFolder folder;
        QByteArrayList classes;
        for (int i = 0; i < 40; ++i) {
            const QByteArray member =
                "'type': 'class', 'propertyType': 'C" + QByteArray::number(i + 1) + "', 'value': {}}";
            classes << "{'name': 'C" + QByteArray::number(i) + "', 'members': [{'name': 'a', " + member +
                           ", {'name': 'b', " + member + "]}";
        }
        folder.put("game.tiled-project", test::jsonFrom("{'propertyTypes': [" + classes.join(',') + "]}"));
        QCOMPARE(test::importTiled(folder.putMap({}, {}, "class='C0'")).problem().code, "too-large");
    }

    void theClassesOfMapsAndLayersAreKept() {
        const test::TiledFolder folder;
        putProject(folder);
        const Level level = test::importedLevel(
            folder.putMap("<objectgroup name='L' class='Ledge'><object id='1' width='16' height='8'/></objectgroup>",
                          {}, "class='Dungeon'"));
        QCOMPARE(customOf(*level.settings().extras), "class=Dungeon");
        QCOMPARE(customOf(*level.find("layer-1")->extras), "class=Ledge grip=0.5 one-way=true solid=true");
    }

    void aListKeepsItsItems() {
        const test::TiledFolder folder;
        const Level xml = test::importedLevel(folder.putMap(
            "<properties><property name='loot' type='list'><item type='int' value='10'/><item value='gem'/>"
            "<item type='list'><item type='bool' value='true'/></item></property></properties>"));
        QCOMPARE(customOf(*xml.settings().extras), "loot=10, gem, true loot.1=10 loot.2=gem loot.3=true loot.3.1=true");
        const Level fromJson = test::importedLevel(folder.put(
            "a.tmj", test::jsonFrom("{'tilewidth': 8, 'tileheight': 8, 'layers': [], 'properties': [{'name': 'loot', "
                                    "'type': 'list', 'value': [{'type': 'int', 'value': 10},"
                                    "{'type': 'string', 'value': 'gem'}, {'type': 'list', 'value': [{'type': 'bool', "
                                    "'value': true}]}]}]}")));
        QVERIFY(fromJson.settings().extras == xml.settings().extras);
    }

    void anObjectHasItsOwnOpacityAndFillMode() {
        const test::TiledFolder folder;
        const Level level = test::importedLevel(
            folder.putMap("<tileset firstgid='5' tilewidth='64' tileheight='16' fillmode='preserve-aspect-fit'><tile "
                          "id='0'><image source='sheet.png'/></tile></tileset>"
                          "<objectgroup opacity='0.5'><object id='1' gid='5' y='32' width='32' height='32' "
                          "opacity='0.5'/></objectgroup>"));
        QCOMPARE(level.find("object-1")->position, (Vec2{1, -1}));
        QCOMPARE(onlySprite(level).size, (Vec2{2, 0.5}));
        QCOMPARE(onlySprite(level).opacity, 0.25);
    }

    void tilesMayBeDrawnAtTheGridsSize_data() {
        QTest::addColumn<QByteArray>("fill");
        QTest::addColumn<QByteArray>("tile");
        QTest::addColumn<QRect>("covered");
        QTest::newRow("stretched") << QByteArray("stretch") << QByteArray("5") << QRect(0, 0, 16, 16);
        QTest::newRow("fitted") << QByteArray("preserve-aspect-fit") << QByteArray("5") << QRect(0, 4, 16, 8);
        QTest::newRow("turned") << QByteArray("preserve-aspect-fit") << QByteArray("536870917") << QRect(4, 0, 8, 16);
    }
    void tilesMayBeDrawnAtTheGridsSize() {
        QFETCH(QByteArray, fill);
        QFETCH(QByteArray, tile);
        QFETCH(QRect, covered);
        const test::TiledFolder folder;
        const Level level = test::importedLevel(folder.putMap(
            "<tileset firstgid='5' tilewidth='32' tileheight='16' tilerendersize='grid' fillmode='" + fill +
            "'><image source='sheet.png'/></tileset>" + test::csvLayer("Ground", tile + ",0,0,0,0,0,0,0")));
        const QRectF metres(covered);
        QVERIFY(groundOf(level) ==
                (Bounds{Vec2{metres.left(), -metres.bottom()} / 16, Vec2{metres.right(), -metres.top()} / 16}));
        Level pictures;
        for (const Handle handle : level.handles())
            if (!level[handle].as<Player>())
                pictures.add(level[handle]);
        ImageStore images;
        const QImage drawn =
            renderLevel(pictures, folder.path(), images, {{1, -1}, 16, {32, 32}}, {.asPlayed = true, .sky = false});
        for (int y = 0; y < 32; ++y)
            for (int x = 0; x < 32; ++x)
                QCOMPARE(qAlpha(drawn.pixel(x, y)) > 127, covered.contains(x, y));
    }

    void anObjectPlaysItsTilesAnimation() {
        const test::TiledFolder folder;
        const auto animated = [&](const QByteArray& frames) {
            return *test::importTiled(folder.putMap("<objectgroup><object id='1' gid='1'/></objectgroup>",
                                                    "<tile id='0'><animation>" + frames + "</animation></tile>"));
        };
        const Imported inRow = animated("<frame tileid='1' duration='250'/><frame tileid='2' duration='250'/>");
        const Sprite sprite = onlySprite(inRow.level);
        QCOMPARE(sprite.crop, (PixelRect{0, 0, 64, 16}));
        QCOMPARE(sprite.columns, 4);
        QCOMPARE(frameAt(sprite, 4, 0.2), 1);
        QCOMPARE(frameAt(sprite, 4, 0.3), 2);
        QCOMPARE(frameAt(sprite, 4, 0.6), 1);
        QCOMPARE(test::codesOf(inRow.notes), "");
    }

    void anAnimationMayFillABlockOrAColumn() {
        const test::TiledFolder folder;
        const auto animated = [&](std::initializer_list<int> tiles) {
            QByteArray frames;
            for (const int tile : tiles)
                frames += "<frame duration='100' tileid='" + QByteArray::number(tile) + "'/>";
            return onlySprite(test::importedLevel(folder.put(
                "fine.tmx",
                "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' "
                "tileheight='8'><image source='sheet.png'/><tile id='0'><animation>" +
                    frames +
                    "</animation></tile></tileset><objectgroup><object id='1' gid='1'/></objectgroup></map>")));
        };
        const Sprite block = animated({2, 3, 10, 11});
        QCOMPARE(block.crop, (PixelRect{16, 0, 16, 16}));
        QCOMPARE((std::array{block.columns, block.rows, block.frame, block.frames}), (std::array{2, 2, 0, 4}));
        QCOMPARE(animated({5, 13}).crop, (PixelRect{40, 0, 8, 16}));
        const Sprite wrapped = animated({6, 7, 8});
        QCOMPARE((std::array{wrapped.columns, wrapped.rows, wrapped.frame, wrapped.frames}), (std::array{8, 2, 6, 3}));
        QCOMPARE(animated({3, 1}).region, "tileset-1");
    }

    void anImageLayersOldPlaceCountsOnlyWithoutAnOffset() {
        const test::TiledFolder folder;
        const auto placed = [&](const QByteArray& attributes) {
            return test::importedLevel(
                       folder.putMap("<imagelayer " + attributes + "><image source='sheet.png'/></imagelayer>"))
                .find("layer-1-image")
                ->position;
        };
        QCOMPARE(placed("y='32'"), (Vec2{2, -2.5}));
        QCOMPARE(placed("y='32' offsetx='0' offsety='32'"), (Vec2{2, -2.5}));
    }

    void theParallaxOriginIsAsItsVersionShowedIt() {
        const test::TiledFolder folder;
        const auto corner = [&](const QByteArray& version) {
            return test::importedLevel(folder.putMap(test::csvLayer("L", "1,0,0,0,0,0,0,0"), {},
                                                     "parallaxoriginx='32' tiledversion='" + version + "'"))
                .find("layer-1-tiles")
                ->position.x;
        };
        QCOMPARE(corner("1.10.2"), -2);
        QCOMPARE(corner("1.11.0"), 2);
    }

    void oldJsonKeepsATilesPropertiesApart() {
        const test::TiledFolder folder;
        const Level level = test::importedLevel(folder.put(
            "a.json",
            test::jsonFrom(
                "{'tilewidth': 16, 'tileheight': 16, 'tilesets': [{'firstgid': 1, 'image': 'sheet.png', 'tilewidth': "
                "16, 'tileheight': 16,"
                "'tileproperties': {'0': {'solid': true}}, 'tiles': {'0': {'probability': 1}, '1': {'type': "
                "'ladder'}}}],"
                "'layers': [{'type': 'tilelayer', 'name': 'L', 'width': 3, 'height': 1, 'data': [1, 2, 3]}]}")));
        QCOMPARE(test::actsOfCells(level, 3, 1), "#H.");
    }
};

JW_TEST(AsTiledMeansTest)

} // namespace jw

#include "as_tiled_means_test.moc"
