#include "editor/formats/level_files.h"
#include "editor/formats/writing/exporting.h"
#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QImage>

namespace jw {

class TiledRoundTripTest : public QObject {
    Q_OBJECT

    /// The level's text, with each image named by its bytes and each other file by where it is.
    static QString comparable(const Level& level, const QString& folder) {
        Level named;
        named.editSettings() = level.settings();
        for (const Handle handle : level.handles()) {
            Object object = level[handle];
            rewriteFiles(object, [&](std::string& path) {
                // An atlas goes by its last page.
                const QString file = withAtlasPages({resolvePath(folder, path)}).last();
                path = file.endsWith(".png") && QFile::exists(file)
                           ? QCryptographicHash::hash(test::contentsOf(file), QCryptographicHash::Md5)
                                 .toHex()
                                 .toStdString()
                           : file.toStdString();
            });
            named.add(std::move(object));
        }
        return QString::fromStdString(writeLevel(named));
    }

    static QString exportTo(const test::TiledFolder& out, const Level& level, const QString& folder) {
        const Format& format = *formatByKey("tmx");
        const Result<Exported> exported = format.write({level, folder, out.path("out.tmx"), {}});
        if (!exported || writeExport(format, out.path("out.tmx"), *exported))
            qFatal("The export failed.");
        return out.path("out.tmx");
    }

    static void compareAfterTiled(const Level& level, const QString& folder, const QString& as = "tmx") {
        const test::TiledFolder out;
        const QString again = out.path("again." + as);
        QVERIFY(test::runTiledTool("tiled", {"--export-map", as, exportTo(out, level, folder), again}));
        const QStringList expected = comparable(level, folder).split('\n');
        QCOMPARE(comparable(test::importedLevel(again), out.path()).split('\n'), expected);
    }

    /// The level after its export has been changed, as text, from each `from` to its `to`.
    static Level edited(const Level& level, const QList<std::pair<QByteArray, QByteArray>>& changes) {
        const test::TiledFolder out;
        QByteArray text = test::contentsOf(exportTo(out, level, out.path()));
        for (const auto& [from, to] : changes) {
            if (text.count(from) != 1)
                qFatal("The export does not have %s once:\n%s", from.constData(), text.constData());
            text.replace(from, to);
        }
        return test::importedLevel(out.put("out.tmx", text));
    }

    static inline const std::string sheet =
        "<tileset id='set' image='sheet.png' tile-width='16' tile-height='16' columns='4'>";

    static Level paintedLevel(const std::string& objects) {
        return *readLevel("<level version='2'>" + objects + "</level>");
    }

private slots:
    void initTestCase() { JW_NEED_PROGRAM("tiled"); }

    void shippedLevelsComeBackWhole_data() {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"resources", "tests"})
            for (QDirIterator files(test::sourcePath(folder), {"*.jwl"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                QTest::newRow(qPrintable(files.fileName())) << path;
            }
    }
    void shippedLevelsComeBackWhole() {
        QFETCH(QString, path);
        // Links to other levels hold only in a map that lies in or beside the project folder.
        const test::TiledFolder project;
        const Result<LoadedLevel> listed = loadLevel(path);
        const bool inProject = listed && listed->project;
        const QDir top(inProject ? QString::fromStdString(listed->project->folder()) : folderOfFile(path));
        for (const QString folder : {"", "art/"})
            for (const QFileInfo& picture : QDir(top.filePath(folder)).entryInfoList({"*.png", "*.atlas"}))
                project.put(folder + picture.fileName(), test::contentsOf(picture.filePath()));
        const QString folder = absolutePath(project.path(top.relativeFilePath(folderOfFile(path))));
        QVERIFY(QDir().mkpath(folder));
        project.put(".git", ""); // So that all of it is the project folder.
        compareAfterTiled(inProject ? listed->level : test::levelFromFile(path), folder);
    }

    void anObjectThatLostItsIdGetsOneThatNoOtherHas() {
        const test::TiledFolder folder;
        Level level;
        level.add(Object::make({}, {1, 1}, Zone{}));
        level.add(Object::make("goal", {2, 2}, Marker{}));
        const Result<Exported> exported = formatByKey("tmx")->write({level, folder.path(), folder.path("a.tmx"), {}});
        QVERIFY(exported);
        const Level back = test::importedLevel(folder.put("a.tmx", exported->files.at(0).bytes));
        QCOMPARE(test::objectsWith<Zone>(back).at(0).id, "goal-2");
        QCOMPARE(test::objectsWith<Marker>(back).at(0).id, "goal");
    }

    void importedMapsComeBackWhole_data() {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"sticker-knight/map/sandbox.tmx", "bevy_ecs_tiled/demo.tmx", "arcade/tmx_maps/level_1.tmx",
              "phaser-3-tilemap-blog-posts/post-2/assets/tilemaps/platformer.tmx"})
            QTest::newRow(file) << "samples/tmx/" + QString(file);
    }
    void importedMapsComeBackWhole() {
        QFETCH(QString, file);
        JW_NEED_SHARED(file);
        const QString path = test::sharedPath(file);
        compareAfterTiled(test::importedLevel(path), QFileInfo(path).absolutePath());
    }

    void hostileNamesAndOddObjectsComeBackWhole() {
        const test::TiledFolder folder;
        Level level = test::levelFrom(
            "<!-- a <comment> --><layer id='l' name='a&#10;b' parallax-x='0.123456789' hidden='true'/><group id='g' "
            "parent='l'/>"
            "<box id='b' parent='g' x='0.1234567890123' y='1e5' angle='33.3333333' mystery='1' "
            "friction='lots'><odd/></box>"
            "<box id='b'/><crate id='c' width='-1' density='1e-40'/><body id='none'/><body id='empty'><polygon/></body>"
            "<body id='two' type='dynamic' angle='10'><circle x='1' name='n'/><chain points='0,0 1,1 2,0' "
            "loop='true'/></body>"
            "<trigger id='t' parent='l'><wire target='c' action='remove'/></trigger>"
            "<sprite id='s' image='sheet.png' origin-x='0.3' flip-x='true' columns='4' frame='2'/><sprite id='lost' "
            "image='gone #1.png'/>"
            "<tileset id='set' image='sheet.png' tile-width='16' tile-height='16' columns='4' first='7'/>"
            "<tiles id='tiles' tilesets='set' pixels-per-metre='16' x='0.3'><row row='2' cells='0 7 7 8dh'/><row "
            "row='-1' cells='9'/></tiles>"
            "<tiles id='coarse' tilesets='set' cell-width='3'><row cells='7*5'/></tiles>"
            "<goal id='goal' next='../next one.jwl'/><run id='r' input='right*3'><drag tick='1' points='0,0 "
            "1,1'/></run>",
            "name='&quot;q&quot;' gravity-y='-9.80665' sky='plain' background='#10203040'");
        for (const std::string name : {"\"'<&>\\", "line\nbreak\r\n\ttab", " spaced ", "名前 😀 %41", "]]>", "speed",
                                       "jumpwright", "custom:x", ""}) {
            Object note = Object::make("note" + std::to_string(level.size()), {}, Note{name});
            note.name = name;
            note.extras.edit().properties = {{name, CustomType::String, name},
                                             {"text", CustomType::Number, "0.10"},
                                             {"a", CustomType::Choice, "x", "x|y"},
                                             {"a", CustomType::Colour, "#01020304"}};
            level.add(std::move(note));
        }
        compareAfterTiled(level, folder.path());
        compareAfterTiled(level, folder.path(), "json");
    }

    void aPlainObjectIsPlainInTiled() {
        const test::TiledFolder out;
        const Level level = test::levelFrom("<crate id='c' name='Big' x='1' y='-0.5' width='2' density='3'/>");
        const QByteArray text = test::contentsOf(exportTo(out, level, out.path())).simplified();
        QVERIFY2(
            text.contains(
                "<object id=\"1\" name=\"Big\" type=\"crate\" x=\"0\" y=\"0\" width=\"64\" height=\"32\"> <properties> "
                "<property name=\"density\" type=\"float\" value=\"3\"/> <property name=\"id\" value=\"c\"/> "
                "</properties> </object>"),
            text);
    }

    void editsMadeInTiledWin() {
        const Level level = test::levelFrom("<crate id='c' x='1' y='-0.5000001' width='2' density='3' "
                                            "bullet='true'><property name='hp' type='number' value='5'/></crate>"
                                            "<body id='two' x='4' y='-2'><circle x='1'/><rect/></body>");
        const Level back = edited(
            level,
            {{"type=\"crate\" x=\"0\"", "name=\"Moved\" type=\"crate\" x=\"64\""},
             {"name=\"density\" type=\"float\" value=\"3\"", "name=\"density\" type=\"float\" value=\"4\""},
             {"<property name=\"bullet\" type=\"bool\" value=\"true\"/>", "<property name=\"ammo\" value=\"none\"/>"},
             {"name=\"hp\" type=\"float\" value=\"5\"", "name=\"hp\" type=\"int\" value=\"6\""},
             {"type=\"shape\" x=\"144\"", "type=\"shape\" x=\"176\""},
             {"</objectgroup>", "<object id='9' type='coin' x='0' y='0' width='32' height='32'/>"
                                "<object id='10' type='box' x='0' y='64' width='32' height='32'><properties><property "
                                "name='id' value='c'/></properties></object></objectgroup>"}});
        const Level expected = test::levelFrom(
            "<crate id='c' name='Moved' x='3' y='-0.5000001' width='2' density='4'><property name='ammo' value='none'/>"
            "<property name='hp' type='number' value='6'/></crate><body id='two' x='4' y='-2'><circle "
            "x='2'/><rect/></body>"
            "<box id='c-2' x='0.5' y='-2.5'/><pickup id='object-9' x='0.5' y='-0.5'><property name='class' "
            "value='coin'/></pickup>");
        QCOMPARE(writeLevel(back).c_str(), writeLevel(expected).c_str());
    }

    void anotherTileAndALayersColoursComeBack() {
        const Level level = test::levelFrom(
            sheet + "</tileset><tiles id='t' tilesets='set' pixels-per-metre='16'><row cells='1 2'/></tiles>"
                    "<sprite id='a' x='4' image='sheet.png' opacity='0.5'/><sprite id='b' x='6' image='sheet.png' "
                    "columns='4'/>");
        const Level back = edited(level, {{" gid=\"262145\"", " gid=\"3\" opacity=\"0.5\""},
                                          {"name=\"t\"", "name=\"Wall\" opacity=\"0.5\" tintcolor=\"#ff0000\""}});
        QCOMPARE(back.find("a")->as<Sprite>()->crop, (PixelRect{32, 0, 16, 16}));
        QCOMPARE(back.find("a")->as<Sprite>()->opacity, 0.25);
        QCOMPARE(back.find("b")->as<Sprite>()->columns, 4);
        QCOMPARE(back.find("t")->name, "Wall");
        QCOMPARE(back.find("t")->as<Tiles>()->opacity, 0.5);
        QCOMPARE(back.find("t")->as<Tiles>()->tint, (Colour{255, 0, 0, 255}));
    }

    void whatIsCopiedTogetherIsWiredToItself() {
        const test::TiledFolder out;
        const Level level = test::levelFrom("<plate id='plate'><wire target='door' action='start'/></plate>"
                                            "<platform id='door' x='3' travel-y='2'/>");
        QByteArray text = test::contentsOf(exportTo(out, level, out.path()));
        const qsizetype first = text.indexOf("<object ");
        const qsizetype second = text.lastIndexOf("<object ");
        const qsizetype end = text.indexOf("</objectgroup>");
        const auto copy = [&](qsizetype from, qsizetype to, int number) {
            return text.mid(from, to - from).replace(12, 1, QByteArray::number(number));
        };
        text.insert(end, copy(first, second, 3) + copy(second, end, 4) + copy(first, second, 5) + copy(second, end, 6) +
                             copy(first, second, 7));
        QStringList wires;
        for (const Object& plate : test::objectsWith<Zone>(test::importedLevel(out.put("out.tmx", text))))
            wires << QString::fromStdString(plate.id + '>' + plate.wires()->at(0).target);
        QCOMPARE(wires.join(' '), "plate>door plate-2>door-2 plate-3>door-3 plate-4>door");
    }

    void parallaxGoesOutWithTheOriginThatEveryTiledAgreesOn() {
        const test::TiledFolder out;
        const Level level = test::levelFrom(
            "<layer id='far' parallax-x='0.5'/><sprite id='s' parent='far' x='-9' y='9' image='sheet.png'/>");
        QVERIFY(
            test::contentsOf(exportTo(out, level, out.path())).contains("parallaxoriginx=\"0\" parallaxoriginy=\"0\""));
        compareAfterTiled(level, out.path());
    }

    void aBadValueTypedInTiledIsAnError() {
        const Level back = edited(test::levelFrom("<box id='b' friction='0.25'/>"),
                                  {{"type=\"float\" value=\"0.25\"", "value=\"0,5\""}});
        QCOMPARE(test::codesOf(findErrors(back)), "bad-value");
    }

    void aBadTypeOnACrateIsAnErrorAndIsKept() {
        const Level back = edited(test::levelFrom("<crate id='c' friction='0.25'/>"),
                                  {{"name=\"friction\" type=\"float\" value=\"0.25\"", "name='type' value='weld'"}});
        QCOMPARE(test::codesOf(findErrors(back)), "bad-value");
        const std::string text = writeLevel(back);
        QVERIFY(text.find(R"(<body id="c" type="weld">)") != std::string::npos);
        QCOMPARE(writeLevel(*readLevel(text)), text);
    }

    void tilesPaintedInTiledComeBack() {
        const Level level = test::levelFrom(
            "<tileset id='set' image='sheet.png' tile-width='16' tile-height='16' columns='4' first='7'/>"
            "<tiles id='t' tilesets='set' pixels-per-metre='16'><row cells='7 8'/></tiles>");
        const Level back = edited(level, {{">1,2", ">1,2147483652"}});
        QVERIFY(back.find("t")->as<Tiles>()->rows.at(0).cells ==
                (std::vector<TileRun>{{7}, {.tile = 10, .flipX = true}}));
    }

    void aTilePaintedOrErasedInTiledChangesTheGround() {
        const test::TiledFolder folder;
        const Level level = test::importedLevel(folder.putMap(test::csvLayer("Ground", "1,2,3,0", 4, 1)));
        QCOMPARE(test::actsOfCells(edited(level, {{"width=\"3\" height=\"1\">1,2,3", "width='4' height='1'>1,0,3,4"}}),
                                   4, 1),
                 "#.##");
    }

    void paintedGroundComesBackWhole() {
        const test::TiledFolder folder;
        const Level level = paintedLevel(
            sheet +
            "<tile index='1' frames='0*100 2*50' outline='0,0 16.123456789,0 8,8' one-way='true'/><tile index='1' "
            "outline='0,8 4,8 4,12' acts='hazard'/><tile index='3' acts='none' friction='0.123456789'/></tileset>"
            "<material id='rock' tileset='set' seed='3'><rule mask='0' tile='1'/><rule mask='255' tile='2' weight='2'/>"
            "</material><material id='ice' grip='0.1'/>"
            "<terrain id='plain' materials='ice rock' x='0.25'><row row='-1' cells='1s 1lh 2uv 0 2*3'/></terrain>"
            "<terrain id='pins' materials='rock' tilesets='set'><pinned row='4' cells='3h 4'/><row row='4' cells='1 0 "
            "1'/>"
            "</terrain><terrain id='fine' materials='ice' cell-width='0.3'><row cells='1*9'/></terrain>"
            "<terrain id='wrong' materials='ice'><row cells='7'/></terrain>"
            "<tiles id='t' tilesets='set' pixels-per-metre='16' solid='true'><row row='8' cells='1 2 4'/></tiles>");
        compareAfterTiled(level, folder.path());
        compareAfterTiled(level, folder.path(), "json");
    }

    void terrainShowsInTiled() {
        const test::TiledFolder out;
        const Level level = paintedLevel("<material id='m' colour='#ff0000'/><terrain id='t' materials='m'>"
                                         "<row cells='1 1sh'/></terrain>");
        QVERIFY(test::runTiledTool("tmxrasterizer", {exportTo(out, level, out.path()), out.path("shown.png")}));
        const QImage shown(out.path("shown.png"));
        QVERIFY(shown.pixelColor(16, 20).red() > 2 * shown.pixelColor(16, 20).green());
        QCOMPARE(shown.pixelColor(32 + 6, 22).alpha(), 255);
        QCOMPARE(shown.pixelColor(32 + 27, 5).alpha(), 0);
    }

    void aMaterialsArtShowsInTiled() {
        const test::TiledFolder out;
        const Level level = paintedLevel(
            sheet +
            "</tileset><material id='m' tileset='set'><rule mask='4' tile='1'/>"
            "<rule mask='64' tile='2'/></material><terrain id='t' materials='m' tilesets='set'><row cells='1*2'/>"
            "<pinned column='2' cells='4'/></terrain>");
        QVERIFY(test::runTiledTool("tmxrasterizer", {exportTo(out, level, out.path()), out.path("shown.png")}));
        QCOMPARE(QImage(out.path("shown.png")).copy(0, 0, 48, 16).convertToFormat(QImage::Format_ARGB32),
                 QImage(out.path("sheet.png")).copy(16, 0, 48, 16).convertToFormat(QImage::Format_ARGB32));
    }

    void terrainPaintedInTiledComesBack() {
        const Level level =
            paintedLevel(sheet + "</tileset><material id='rock'/><material id='spikes' acts='hazard'/>"
                                 "<terrain id='t' materials='rock spikes'><row cells='1*4'/></terrain>");
        // The terrain's sheet follows the level's, and has four shapes of each material.
        constexpr quint32 first = 1 + (1 << 18);
        const QByteArray cells = QString(">%1,0,%2,2").arg(first + 4).arg((first + 1) | 0x80000000).toUtf8();
        const Level back = edited(level, {{QString(">%1,%1,%1,%1").arg(first).toUtf8(), cells}});
        const Level expected =
            paintedLevel("<terrain id='t' materials='rock spikes' tilesets='set'><row cells='2 0 1sh'/>"
                         "<pinned column='3' cells='2'/></terrain>");
        QVERIFY2(*back.find("t") == *expected.find("t"), writeLevel(back).c_str());
    }

    void aTilesetEditedInTiledComesBack() {
        const Level back =
            edited(paintedLevel(sheet + "<tile index='0' frames='1*100 2*50'/><tile index='1' outline='0,0 16,0 8,8' "
                                        "grip='0.5'/><tile index='2' acts='none'/></tileset>"),
                   {{"duration=\"50\"", "duration='75'"},
                    {"16,0 8,8\"/>\n    </object>", "16,0 8,4\"/></object>"},
                    {"value=\"none\"", "value='ladder'"}});
        const Level expected = paintedLevel(sheet + "<tile index='0' frames='1*100 2*75'/><tile index='1' outline='0,0 "
                                                    "16,0 8,4' grip='0.5'/><tile index='2' acts='ladder'/></tileset>");
        QVERIFY2(back.find("set")->as<Tileset>()->tiles == expected.find("set")->as<Tileset>()->tiles,
                 writeLevel(back).c_str());
    }
};

JW_TEST(TiledRoundTripTest)

} // namespace jw

#include "round_trip_test.moc"
