#include "editor/formats/game_files.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/level/validators/validate.h"
#include "game/session/session.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace jw {

class LdtkTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return test::sharedPath("samples/ldtk/ldtk/" + name + ".ldtk"); }

    /// A level of 4 by 2 cells with those layers, the top one first.
    static QByteArray level(const QByteArray& name, const QByteArray& layers, const QByteArray& more = {}) {
        return "{'identifier': '" + name + "', 'iid': 'iid-" + name + "', 'pxWid': 64, 'pxHei': 32, " + more +
               "'layerInstances': [" + layers + "]}";
    }
    static QByteArray values(const QByteArray& cells) {
        return "{'__type': 'IntGrid', '__identifier': 'Grid', 'layerDefUid': 1, '__cWid': 4, 'intGridCsv': [" + cells +
               "]}";
    }
    static QByteArray entities(const QByteArray& list) {
        return "{'__type': 'Entities', '__identifier': 'Things', 'layerDefUid': 2, 'entityInstances': [" + list + "]}";
    }
    static QByteArray entity(const QByteArray& type, const QByteArray& more = {}) {
        return "{'__identifier': '" + type + "', 'iid': 'the-" + type +
               "', 'px': [24, 16], '__grid': [1, 0], '__pivot': [0.5, 1], 'width': 16, 'height': 16" + more + "}";
    }
    QString putProject(const QByteArray& levels, const QByteArray& more = {}) const {
        return folder_.put(
            "a.ldtk", test::jsonFrom("{'jsonVersion': '1.5.3', " + more +
                                     "'defs': {'layers': [{'uid': 1, '__type': 'IntGrid', 'intGridValues': [{'value': "
                                     "1, 'identifier': 'dirt', 'color': '#102030'},"
                                     "{'value': 3, 'identifier': 'spikes'}, {'value': 2, 'identifier': 'ladder'}, "
                                     "{'value': 4, 'identifier': 'water'}, {'value': 5, 'identifier': 'coin'}]}],"
                                     "'enums': [{'identifier': 'Item', 'values': [{'id': 'Meat'}, {'id': 'Gem'}]}],"
                                     "'tilesets': [{'uid': 7, 'identifier': 'Sheet', 'relPath': 'sheet.png', "
                                     "'tileGridSize': 16}]},\n'levels': [" +
                                     levels + "]}"));
    }

    /// As the file lists the tiles, drawn without the importer.
    static QImage listedTiles(const QJsonObject& project, const QJsonObject& level, const QString& folder) {
        QImage picture(level["pxWid"].toInt(), level["pxHei"].toInt(), QImage::Format_RGB32);
        picture.fill(Qt::gray);
        QPainter painter(&picture);
        const QJsonArray layers = level["layerInstances"].toArray();
        for (qsizetype i = layers.size() - 1; i >= 0; --i) {
            const QJsonValue layer = layers[i];
            for (const QJsonValue tileset : project["defs"]["tilesets"].toArray()) {
                if (tileset["uid"] != layer["__tilesetDefUid"])
                    continue;
                const QImage sheet(folder + '/' + tileset["relPath"].toString());
                const int side = tileset["tileGridSize"].toInt();
                for (const char* key : {"autoLayerTiles", "gridTiles"}) {
                    for (const QJsonValue tile : layer[key].toArray()) {
                        painter.setOpacity(tile["a"].toDouble(1) * layer["__opacity"].toDouble(1));
                        painter.drawImage(tile["px"][0].toInt() + layer["__pxTotalOffsetX"].toInt(),
                                          tile["px"][1].toInt() + layer["__pxTotalOffsetY"].toInt(),
                                          sheet.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side)
                                              .mirrored((tile["f"].toInt() & 1) != 0, (tile["f"].toInt() & 2) != 0));
                    }
                }
            }
        }
        return picture;
    }

    /// How many pixels of the project's levels differ from those by more than rounding.
    static int pixelsThatDiffer(const QString& path) {
        const QJsonObject project = QJsonDocument::fromJson(test::contentsOf(path)).object();
        const QString folder = QFileInfo(path).path();
        const ImportedGame game = *test::importTiled(path, {.pixelsPerMetre = 16})->game;
        int different = 0;
        for (std::size_t i = 0; i < game.levels.size(); ++i) {
            Level tiles;
            for (const Handle handle : game.levels[i].handles())
                if (const Object& object = game.levels[i][handle];
                    !isPlaced(object.kind()) || object.as<Tiles>() || object.id.find("-tile-") != std::string::npos)
                    tiles.add(object);
            const QImage theirs = listedTiles(project, project["levels"][static_cast<int>(i)].toObject(), folder);
            const Vec2 size{1.0 * theirs.width(), 1.0 * theirs.height()};
            ImageStore images;
            QImage ours(theirs.size(), QImage::Format_RGB32);
            ours.fill(Qt::gray);
            QPainter(&ours).drawImage(0, 0,
                                      renderLevel(tiles, folder, images, {{size.x / 32, -size.y / 32}, 16, size},
                                                  {.asPlayed = true, .sky = false}));
            for (int y = 0; y < ours.height(); ++y) {
                for (int x = 0; x < ours.width(); ++x) {
                    const QRgb a = ours.pixel(x, y);
                    const QRgb b = theirs.pixel(x, y);
                    different += std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                           std::abs(qBlue(a) - qBlue(b))}) > 4
                                     ? 1
                                     : 0;
                }
            }
        }
        return different;
    }

    test::TiledFolder folder_;

private slots:
    void aLayerOfAnUnknownTypeIsNamed() {
        const Imported imported =
            *test::importTiled(putProject(level("One", values("0,0,0,0,1,1,1,1") + ", {'__type': 'Curves'}")));
        QCOMPARE(test::codesOf(imported.notes), "not-imported added-player");
        QVERIFY(imported.notes[0].message.english().find("Curves") != std::string::npos);
    }

    void valuesBecomeMaterials() {
        const Level room = test::importedLevel(putProject(level("A", values("2,3,4,5,1,1,1,9"))));
        QCOMPARE(test::actsOfCells(room, 4, 2), "H^../####");
        const Object& dirt = *room.find(test::objectsWith<Terrain>(room).at(0).as<Terrain>()->materials.at(0));
        QCOMPARE(dirt.name, "dirt");
        QCOMPARE(dirt.as<Material>()->colour, (Colour{0x10, 0x20, 0x30, 0xff}));
        QCOMPARE(test::objectsWith<Zone>(room).at(0).position, (Vec2{3.5, -0.5}));
        QCOMPARE(test::actsOfCells(test::importedLevel(putProject(level("A", values("0,0,4,0,1,1,1,1"))),
                                                       {.roles = {{"water", "hazard"}}}),
                                   4, 2),
                 "..^./####");
    }

    void piledAndShiftedTilesKeepTheirOrder() {
        QCOMPARE(pixelsThatDiffer(putProject(
                     level("A", "{'__type': 'Tiles', '__tilesetDefUid': 7, '__pxTotalOffsetX': 3, 'gridTiles': [{'px': "
                                "[0, 0], 'src': [0, 0]}, {'px': [8, 5], 'src': [16, 0], 'f': 1},"
                                "{'px': [16, 16], 'src': [32, 0], 'f': 2}, {'px': [16, 16], 'src': [48, 0], 'a': 0.5}, "
                                "{'px': [32, 0], 'src': [0, 0]}, {'px': [32, 0], 'src': [48, 0], 'f': 3},"
                                "{'px': [40, 16], 'src': [8, 0]}]}"))),
                 0);
    }

    void entitiesKeepTheirFieldsAndReferences() {
        const auto field = [](const QByteArray& name, const QByteArray& type, const QByteArray& value) {
            return "{'__identifier': '" + name + "', '__type': '" + type + "', '__value': " + value + "}";
        };
        const QByteArray fields =
            QByteArrayList{field("loot", "Array<LocalEnum.Item>", "['Gem']"),
                           field("patrol", "Array<Point>", "[{'cx': 3, 'cy': 0}]"),
                           field("speed", "Float", "4"),
                           field("unset", "Int", "null"),
                           field("friend", "EntityRef", "{'entityIid': 'the-Npc', 'levelIid': 'iid-A'}"),
                           field("rival", "EntityRef", "{'entityIid': 'x', 'levelIid': 'iid-B'}")}
                .join(',');
        const Level room = test::importedLevel(
            putProject(level("A", entities(entity("Mob", ", 'fieldInstances': [" + fields + "]") + ',' + entity("Npc") +
                                           ',' + entity("Orb", ", '__tags': ['pickups']"))) +
                       ',' + level("B", "")));
        const Object& mob = *room.find("the-Mob");
        QCOMPARE(mob.position, (Vec2{1.5, -0.5}));
        QCOMPARE(*mob.path(), (Path{.travel = {2, 0}, .speed = 4}));
        QVERIFY(mob.extras->properties ==
                (std::vector<CustomProperty>{{"friend", CustomType::Object, "the-Npc"},
                                             {"loot", CustomType::String, "Gem"},
                                             {"loot.1", CustomType::Choice, "Gem", "Meat|Gem"},
                                             {"patrol", CustomType::String, "3,0"},
                                             {"patrol.1", CustomType::String, "3,0"},
                                             {"rival", CustomType::String, "B.jwl#x"},
                                             {"class", CustomType::String, "Mob"}}));
        QCOMPARE(elementName(*room.find("the-Npc")), "region");
        QCOMPARE(elementName(*room.find("the-Orb")), "pickup");
    }

    void levelsInARowLeadOn() {
        const ImportedGame game = *test::importTiled(putProject(level("CON", entities(entity("Exit"))) + ',' +
                                                                    level("../B", "") + ',' + level("___b", ""),
                                                                "'worldLayout': 'LinearHorizontal', "))
                                       ->game;
        QStringList files;
        for (const ListedLevel& listed : game.project.levels)
            files << QString("%1 %2").arg(listed.path.c_str()).arg(*listed.x);
        QCOMPARE(files.join(", "), "CONlevel.jwl 0, ___B.jwl 4, ___b-2.jwl 8");
        QCOMPARE(game.levels[0].find("the-Exit")->as<Zone>()->next, "___B.jwl");
    }

    void aMissingLevelIsNamedAndTheRestComesIn() {
        folder_.put("a/B.ldtkl", test::jsonFrom(level("B", values("0,0,0,0,1,1,1,1"))));
        const Imported imported = *test::importTiled(
            putProject("{'identifier': 'A', 'externalRelPath': 'a/A.ldtkl'}, {'identifier': 'B', 'pxWid': 64, 'pxHei': "
                       "32, 'layerInstances': null, 'externalRelPath': 'a/B.ldtkl'}"));
        QCOMPARE(test::codesOf(imported.notes), "missing-file added-player");
        QCOMPARE(imported.notes[0].message.arguments.at(0), "a/A.ldtkl");
        QCOMPARE(test::actsOfCells(imported.level, 4, 2), "..../####");
    }

    void refusals() {
        for (const auto& [text, code] : {std::pair{"[1]", "wrong-file"},
                                         {"{'jsonVersion': '2.0.0', 'defs': {}}", "newer-version"},
                                         {"{'defs': {}}", "wrong-file"},
                                         {"{'defs': {}, 'levels': 1}", "bad-value"},
                                         {"{'defs'", "malformed-json"}})
            QCOMPARE(test::importTiled(folder_.put("a.ldtk", test::jsonFrom(text))).problem().code, code);
        const Problem refusal = test::importTiled(putProject(level("A", values("0,-1")))).problem();
        QCOMPARE(refusal.code, "bad-value");
        QCOMPARE(refusal.line, 2);
        QCOMPARE(test::importTiled(putProject(QByteArrayList(2001, level("A", "")).join(','))).problem().code,
                 "too-large");
    }

    void everySampleLooksAsItsFileSaysAndHasAPlayerWhoStands_data() {
        QTest::addColumn<int>("levels");
        QTest::newRow("AutoLayers_1_basic") << 1;
        QTest::newRow("AutoLayers_2_stamps") << 1;
        QTest::newRow("AutoLayers_4_Assistant") << 1;
        QTest::newRow("SeparateLevelFiles") << 3;
        QTest::newRow("Test_file_for_API_showing_all_features") << 4;
        QTest::newRow("Typical_2D_platformer_example") << 4;
    }
    void everySampleLooksAsItsFileSaysAndHasAPlayerWhoStands() {
        JW_NEED_SHARED("samples/ldtk");
        const QString path = sample(QTest::currentDataTag());
        const Result<Imported> imported = test::importTiled(path, {});
        QVERIFY2(imported, imported ? "" : imported.problem().message.english().c_str());
        QTEST(static_cast<int>(imported->game->levels.size()), "levels");
        for (const Level& room : imported->game->levels) {
            QCOMPARE(test::codesOf(findErrors(room)), "");
            QVERIFY2(test::playerStands(room), room.settings().name.c_str());
        }
        QCOMPARE(pixelsThatDiffer(path), 0);
    }

    void inThePlatformerSampleOneClimbsFromRoomToRoom() {
        JW_NEED_SHARED("samples/ldtk");
        const Result<LoadedGame> game = loadGame(sample("Typical_2D_platformer_example"));
        Entry entry = firstEntry(game->source);
        entry.arrival.door = "to-Bottom";
        Result<Session> session = Session::create(game->source, entry);
        for (const auto& [button, room] :
             {std::pair{Button::Down, "Bottom.jwl"}, {Button::Up, "Your_typical_2D_platformer.jwl"}}) {
            for (int tick = 0; tick < 70; ++tick)
                session->tick({button});
            QCOMPARE(game->source.nameOf(session->entry().path), room);
        }
        QCOMPARE(session->simulation().deaths(), 0);
    }
};

JW_TEST(LdtkTest)

} // namespace jw

#include "ldtk_test.moc"
