#include "game/level/limits.h"
#include "game/level/properties/property.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/tiled/tiled_testing.h"
#include "tests/support/special_files.h"

#include <QStringEncoder>

namespace jw {

class TiledReadingTest : public QObject {
    Q_OBJECT

    static QString rowsOf(const Level& level) {
        QStringList rows;
        for (const Object& object : test::objectsWith<Tiles>(level))
            for (const TileRow& row : object.as<Tiles>()->rows)
                rows.append(
                    QString("%1,%2: %3").arg(row.column).arg(row.row).arg(formatValue(row.cells.runs()).c_str()));
        return rows.join("; ");
    }

    static QByteArray dataLayer(const QByteArray& attributes, const QByteArray& text) {
        return "<layer name='L' width='4' height='2'><data " + attributes + ">" + text + "</data></layer>";
    }

private slots:
    void everyEncodingGivesTheSameCells_data() {
        QTest::addColumn<QByteArray>("layer");
        QTest::newRow("csv") << dataLayer("encoding='csv'", "\r\n0,1,1,2147483650,\r\n 3,0,0,1610612740\r\n");
        QTest::newRow("elements") << dataLayer("", "<tile/><tile gid='1'/><tile gid='1'/><tile gid='2147483650'/>\n"
                                                   "<tile gid='3'/><tile gid='0'/><tile/><tile gid='1610612740'/>");
        QTest::newRow("base64") << dataLayer("encoding='base64'",
                                             "\n  AAAAAAEAAAABAAAAAgAAgAMAAAAAAAAAAAAAAAQAAGA=\n ");
        QTest::newRow("zlib") << dataLayer("encoding='base64' compression='zlib'",
                                           "eJxjYGBgYIRiJgaGBmYGBGBhYEgAAAmcAOw=");
        QTest::newRow("gzip") << dataLayer("encoding='base64' compression='gzip'",
                                           "H4sIAAAAAAACA2NgYGBghGImBoYGZgYEYGFgSAAADjLAAiAAAAA=");
        QTest::newRow("zstd") << dataLayer("encoding='base64' compression='zstd'",
                                           "KLUv/QRYvQAAeAAAAAABAgAAgAMABAAAYAIAuF3OnBYb/0qu");
        QTest::newRow("chunks") << dataLayer("encoding='csv'",
                                             "<chunk x='2' y='0' width='2' height='2'>1,2147483650,0,1610612740</chunk>"
                                             "<chunk x='0' y='0' width='2' height='2'>0,1,3,0</chunk>");
        QTest::newRow("hexagonal bit") << dataLayer("encoding='csv'",
                                                    "268435456,1,1,2147483650,268435459,0,0,1610612740");
    }
    void everyEncodingGivesTheSameCells() {
        QFETCH(QByteArray, layer);
        const test::TiledFolder folder;
        QCOMPARE(rowsOf(test::importedLevel(folder.putMap(layer))), "1,0: 1*2 2h; 0,1: 3 0*2 4dv");
    }

    void aLongStreamIsReadWhole() {
        const test::TiledFolder folder;
        QByteArray cells;
        QByteArrayList numbers;
        for (int i = 0; i < 256 * 128; ++i) {
            const auto tile = static_cast<char>(i / 300 % 3);
            cells.append(tile).append(3, 0);
            numbers << QByteArray::number(int{tile});
        }
        const QByteArray layer =
            "<layer name='L' width='256' height='128'><data encoding='base64' compression='zlib'>" +
            qCompress(cells).mid(4).toBase64() + "</data></layer>";
        const Level level = test::importedLevel(folder.putMap(layer));
        QVERIFY(rowsOf(level).startsWith("44,1: 1*212; 0,2: 1*88 2*168; 0,3: 2*132; "));
        QVERIFY(level == test::importedLevel(folder.putMap(test::csvLayer("L", numbers.join(','), 256, 128))));
    }

    void chunksMayLieAtNegativePlaces() {
        const test::TiledFolder folder;
        const QByteArray layer = dataLayer("encoding='csv'", "<chunk x='-16' y='-32' width='2' height='1'>0,2</chunk>");
        QCOMPARE(rowsOf(test::importedLevel(folder.putMap(layer, {}, "infinite='1'"))), "-15,-32: 2");
    }

    void groupsPassOnWhatTheyAre() {
        const test::TiledFolder folder;
        const Level level = test::importedLevel(
            folder.putMap("<group offsetx='16' opacity='0.5' parallaxx='0.5' visible='0' tintcolor='#ff8000'>"
                          "<group offsetx='16' offsety='8' opacity='0.5' parallaxx='0.5' tintcolor='#80ffff'>" +
                          test::csvLayer("L", "1,0,0,0,0,0,0,0") + "</group></group>"));
        const Object tiles = test::objectsWith<Tiles>(level).at(0);
        QCOMPARE(tiles.position, (Vec2{2, -0.5}));
        QCOMPARE(tiles.as<Tiles>()->opacity, 0.25);
        QCOMPARE(tiles.as<Tiles>()->tint, (Colour{128, 128, 0, 255}));
        QCOMPARE(*level.find(tiles.parent)->as<Layer>(), (Layer{.hidden = true, .parallax = {0.25, 1}}));
    }

    void aTemplateHasItsOwnNumbersAndPaths() {
        const test::TiledFolder folder;
        folder.put("sets/other.tsx", "<tileset name='other' tilewidth='16' tileheight='16' columns='4'>"
                                     "<image source='..\\sheet.png'/><tile id='2' class='crate'/></tileset>");
        folder.put("parts/heavy.tx",
                   "<template><tileset firstgid='10' source='../sets/other.tsx'/>"
                   "<object name='heavy' gid='12' width='32' height='32'><properties>"
                   "<property name='density' type='float' value='5'/>"
                   "<property name='friction' type='float' value='0.1'/></properties></object></template>");
        const Level level = test::importedLevel(
            folder.putMap("<objectgroup><object id='7' template='parts/heavy.tx' x='16' y='32' width='16'><properties>"
                          "<property name='friction' type='float' value='0.9'/></properties></object></objectgroup>"));
        const Object& crate = *level.find("object-7");
        QCOMPARE(elementName(crate), "crate");
        QCOMPARE(crate.name, "heavy");
        QCOMPARE(crate.position, (Vec2{1.5, -1}));
        QCOMPARE(*crate.size(), (Vec2{1, 2}));
        QCOMPARE(crate.as<Body>()->shapes[0].density, 5);
        QCOMPARE(crate.as<Body>()->shapes[0].friction, 0.9);
        const Sprite sprite = *test::objectsWith<Sprite>(level).at(0).as<Sprite>();
        QCOMPARE(sprite.image, "sheet.png");
        QCOMPARE(sprite.crop, (PixelRect{32, 0, 16, 16}));
        QCOMPARE(sprite.on, "object-7");
    }

    void tiledsJsonGivesTheSameLevel() {
        JW_NEED_PROGRAM("tiled");
        const test::TiledFolder folder;
        const QString map = folder.putMap(
            "<group name='G' offsetx='3'>" + test::csvLayer("Ground", "0,1,1,2147483650,3,0,0,4") +
                "</group><imagelayer name='Sky' repeatx='1'><image source='sheet.png' width='64' "
                "height='16'/></imagelayer>"
                "<objectgroup name='Things'><object id='1' type='goal' x='1' y='2' width='8' height='9' rotation='30'>"
                "<properties><property name='pickups' type='int' value='2'/><property name='next door' type='object' "
                "value='2'/>"
                "<property name='ink' type='color' value='#80102030'/><property "
                "name='story'>a\nb</property></properties></object>"
                "<object id='2' x='5' y='6'><polygon points='0,0 9,0 9,9'/></object><object id='3' x='1' "
                "y='7'><point/></object>"
                "<object id='4' x='1' y='8' width='9' height='9'><ellipse/></object>"
                "<object id='5' x='1' y='9' width='40' height='9'><text>Hello</text></object>"
                "<object id='6' gid='3221225474' x='1' y='30' width='16' height='16'/></objectgroup>",
            "<tile id='0'><objectgroup><object id='1' x='0' y='8' width='16' height='8'/></objectgroup></tile>");
        QVERIFY(test::runTiledTool("tiled", {"--export-map", "json", map, folder.path("map.json")}));
        const Level level = test::importedLevel(map);
        QCOMPARE(test::objectsWith<Note>(level).at(0).as<Note>()->text, "Hello");
        QCOMPARE(writeLevel(test::importedLevel(folder.path("map.json"))).c_str(), writeLevel(level).c_str());
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& layers, const char* code, const char* words) {
            QTest::newRow(name) << layers << code << words;
        };
        const auto object = [](const QByteArray& rest) { return "<objectgroup><object " + rest + "</objectgroup>"; };
        row("too few cells", test::csvLayer("L", "1,2,3"), "bad-tile-data", "3 cells");
        row("too many cells", test::csvLayer("L", "1,1,1,1,1,1,1,1,1"), "bad-tile-data", "9 cells");
        row("a word for a cell", test::csvLayer("L", "1,1,1,1x,1,1,1,1"), "bad-tile-data", "1x");
        row("bad base64", dataLayer("encoding='base64'", "!!!!"), "bad-tile-data", "base64");
        row("unknown compression", dataLayer("encoding='base64' compression='lzma'", "AAAA"), "bad-tile-data", "lzma");
        row("a bomb",
            dataLayer("encoding='base64' compression='zlib'", qCompress(QByteArray(1 << 22, 0)).mid(4).toBase64()),
            "bad-tile-data", "more cells");
        row("cut zlib", dataLayer("encoding='base64' compression='zlib'", "eJxjYGBgYIRiJgaGBmYGBGBhYEgAAAmc"),
            "bad-tile-data", "damaged");
        row("cut zstd",
            dataLayer("encoding='base64' compression='zstd'", "KLUv/QRYvQAAeAAAAAABAgAAgAMABAAAYAIAuF3OnBYb"),
            "bad-tile-data", "damaged");
        row("too large", test::csvLayer("L", "1", 100'000, 100'000), "too-large", "64000000");
        row("overlapping chunks",
            dataLayer("encoding='csv'", QByteArray("<chunk width='1' height='1'>1</chunk>").repeated(2)),
            "bad-tile-data", "same cell");
        row("far away", dataLayer("encoding='csv'", "<chunk x='99999999' width='1' height='1'>1</chunk>"), "too-large",
            "farther");
        row("a comma for a point", object("x='1,5'/>"), "bad-value", "1,5");
        row("not a number", object("x='nan'/>"), "bad-value", "nan");
        row("bad points", object("><polygon points='0,0 1'/></object>"), "bad-value", "points");
        row("a template that is the map", object("template='map.tmx'/>"), "wrong-file", "template");
        row("unclosed", "<layer></group>", "malformed-xml", "XML");
        row("deep groups", QByteArray("<group>").repeated(100), "too-deep", "64");
        row("many attributes", "<layer " + QByteArray("a='1' ").repeated(50'000) + "/>", "too-large", "200");
    }
    void refusals() {
        QFETCH(QByteArray, layers);
        QFETCH(QString, code);
        QFETCH(QString, words);
        const test::TiledFolder folder;
        const Result<Imported> imported = test::importTiled(folder.putMap(layers));
        QVERIFY(!imported);
        QCOMPARE(test::codesOf({imported.problem()}), code);
        QCOMPARE(imported.problem().line, 3);
        const QString message = QString::fromStdString(imported.problem().message.english());
        QVERIFY2(message.contains(words), qPrintable(message));
    }

    void aMissingFileIsNamedAndTheRestComesIn() {
        const test::TiledFolder folder;
        QVERIFY(test::makePipe(folder.path("pipe")));
        const Result<Imported> imported = test::importTiled(
            folder.putMap("<tileset firstgid='9' source='gone.tsx'/>\n" + test::csvLayer("Ground", "0,0,0,0,1,9,12,0") +
                          "<objectgroup>\n<object id='1' template='gone.tx' type='goal'/>\n<object id='2' "
                          "template='pipe'/></objectgroup>"));
        QVERIFY(imported);
        QCOMPARE(test::codesOf(imported->notes), "missing-file missing-file missing-file");
        QStringList named;
        for (const Problem& note : imported->notes)
            named << QString("%1:%2").arg(note.line).arg(note.message.arguments.at(0).c_str());
        QCOMPARE(named.join(' '), "3:gone.tsx 5:gone.tx 6:pipe");
        QCOMPARE(test::actsOfCells(imported->level, 4, 2), "..../###.");
        QCOMPARE(elementName(*imported->level.find("object-1")), "goal");
    }

    void aNewerFormatIsRefusedByItsVersion() {
        const test::TiledFolder folder;
        const Problem refusal =
            test::importTiled(folder.put("a.tmx", "<map version='2.0' tilewidth='8' tileheight='8'/>")).problem();
        QCOMPARE(refusal.code, "newer-version");
        QCOMPARE(refusal.message.arguments.at(0), "2.0");
    }

    void otherOrientationsAreRefusedByName() {
        const test::TiledFolder folder;
        for (const QByteArray name : {"isometric", "staggered", "hexagonal"}) {
            const Result<Imported> imported = test::importTiled(
                folder.put("a.tmx", "<map orientation='" + name + "' tilewidth='8' tileheight='8'/>"));
            QVERIFY(!imported);
            QCOMPARE(imported.problem().code, "not-orthogonal");
            QCOMPARE(imported.problem().message.arguments.at(0), name.toStdString());
        }
    }

    void anErrorInATilesetNamesThatFileAndLine() {
        const test::TiledFolder folder;
        const QString tileset = folder.put("bad.tsj", "{\"type\": \"tileset\",\n\"tiles\": [\n{\"id\": -4}]}");
        const Result<Imported> imported = test::importTiled(folder.putMap("<tileset firstgid='9' source='bad.tsj'/>"));
        QVERIFY(!imported);
        QCOMPARE(imported.problem().file, tileset.toStdString());
        QCOMPARE(imported.problem().line, 3);
    }

    void objectsAreCountedOverAllLayers() {
        const QByteArray half =
            "{`objects`: [" + QByteArray("{},").repeated(limits::objects / 2 - 1) + "{`a`: [1]}]},\n";
        const QByteArray map = "{`layers`: [" + half + half + "{`data`: [1, 2],\n`objects`: [{}]}]}";
        const test::TiledFolder folder;
        const Problem refusal = test::importTiled(folder.put("a.tmj", QByteArray(map).replace('`', '"'))).problem();
        QCOMPARE(refusal.code, "too-large");
        QCOMPARE(refusal.line, 4);
    }

    void aBrokenFileIsBlamedInItsOwnSyntax() {
        const test::TiledFolder folder;
        QCOMPARE(test::importTiled(folder.put("a.TMJ", "oops")).problem().code, "malformed-json");
        const Problem xml = test::importTiled(folder.put("a.tmx", "<?xml version='1.0'\n?>\n<map></mop>")).problem();
        QCOMPARE(xml.code, "malformed-xml");
        QCOMPARE(xml.line, 3);
    }

    void aMapIsReadAsPeopleSaveIt() {
        const test::TiledFolder folder;
        const QString plain = folder.putMap(test::csvLayer("Земля", "0,1,1,2,3,0,0,4"));
        const QString text = "<?xml version='1.0' encoding='UTF-16'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n" +
                             QString(test::contentsOf(plain));
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QVERIFY(test::importedLevel(folder.put("map.TMX", utf16(QString(text).replace("\n", "\r\n")))) ==
                test::importedLevel(plain));
    }
};

JW_TEST(TiledReadingTest)

} // namespace jw

#include "reading_test.moc"
