#include "editor/formats/tmx/import/map_import.h"
#include "editor/formats/tmx/import/roles.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/level/validators/validate.h"
#include "game/sim/simulation.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

#include <QPainter>

namespace jw {

class TiledSamplesTest : public QObject {
    Q_OBJECT

    /// The tolerance that docs/importing.md states.
    static constexpr int channelTolerance = 32;
    static constexpr double shareTolerance = 0.005;

    static QImage overGrey(const QImage& image) {
        QImage flat(image.size(), QImage::Format_RGB32);
        flat.fill(Qt::gray);
        QPainter(&flat).drawImage(0, 0, image);
        return flat;
    }

    /// Without the bodies, zones and player, which Tiled does not draw as we do.
    static Level picturesOf(const Level& level) {
        Level pictures;
        for (const Handle handle : level.handles())
            if (const Object& o = level[handle]; !isPlaced(o.kind()) || o.as<Sprite>() || o.as<Tiles>())
                pictures.add(o);
        return pictures;
    }

    /// Of the pixels that either picture covers. `corner` is the map's pixel at the top left of Tiled's picture.
    static double shareThatDiffers(const QString& path, Vec2 corner) {
        Result<tmx::Map> map = tmx::readMap(path, viewOf(test::contentsOf(path)));
        tmx::chooseRoles(*map, {}, {});
        const QTemporaryDir folder;
        // tmxrasterizer does not read templates, so Tiled fills them in first.
        const bool hasTemplates = test::contentsOf(path).contains("template=");
        const QString detached = hasTemplates ? folder.filePath("detached.tmx") : path;
        QStringList arguments{detached, folder.filePath("tiled.png")};
        for (const tmx::MapLayer& layer : map->layers)
            if (!layer.objects.empty() && !layer.objects.front().tile)
                arguments << "--hide-layer" << toQt(layer.name);
        if ((hasTemplates &&
             !test::runTiledTool("tiled", {"--detach-templates", "--export-map", "tmx", path, detached})) ||
            !test::runTiledTool("tmxrasterizer", arguments))
            return 1;
        const QImage theirs = overGrey(QImage(folder.filePath("tiled.png")));
        const Vec2 size{1.0 * theirs.width(), 1.0 * theirs.height()};
        const double scale = tmx::defaultPixelsPerMetre(*map);
        const Vec2 centre = (corner + size / 2 - map->parallaxOrigin) / scale;
        ImageStore images;
        const QImage ours =
            overGrey(renderLevel(picturesOf(test::importedLevel(path)), QFileInfo(path).absolutePath(), images,
                                 {{centre.x, -centre.y}, scale, size}, {.asPlayed = true, .sky = false}));
        double covered = 0;
        double different = 0;
        const QRgb grey = QColor(Qt::gray).rgb();
        for (int y = 0; y < ours.height(); ++y) {
            const auto* a = reinterpret_cast<const QRgb*>(ours.constScanLine(y));
            const auto* b = reinterpret_cast<const QRgb*>(theirs.constScanLine(y));
            for (int x = 0, width = ours.width(); x < width; ++x) {
                covered += a[x] != grey || b[x] != grey ? 1 : 0;
                if (a[x] != b[x] && std::max({std::abs(qRed(a[x]) - qRed(b[x])), std::abs(qGreen(a[x]) - qGreen(b[x])),
                                              std::abs(qBlue(a[x]) - qBlue(b[x]))}) > channelTolerance)
                    ++different;
            }
        }
        qInfo("%.3f%% of %.0f pixels differ", 100 * different / covered, covered);
        return covered > 0 ? different / covered : 1;
    }

private slots:
    void initTestCase() { JW_NEED_PROGRAM("tiled"); }

    void everySampleImportsAndLooksAsInTiled_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QPointF>("corner");
        QTest::newRow("sticker knight") << "sticker-knight/map/sandbox.tmx" << QPointF();
        QTest::newRow("infinite") << "bevy_ecs_tiled/demo.tmx" << QPointF(-2048, 0);
        QTest::newRow("flips") << "phaser-3-tilemap-blog-posts/post-2/assets/tilemaps/platformer.tmx" << QPointF();
        QTest::newRow("shapes") << "phaser-3-tilemap-blog-posts/post-5/assets/tilemaps/level.tmx" << QPointF();
        QTest::newRow("collection") << "arcade/tmx_maps/level_1.tmx" << QPointF();
        QTest::newRow("objects") << "arcade/tmx_maps/test_objects.tmx" << QPointF();
        QTest::newRow("gzip") << "rs-tiled/tiled_base64_gzip.tmx" << QPointF();
    }
    void everySampleImportsAndLooksAsInTiled() {
        QFETCH(QString, file);
        QFETCH(QPointF, corner);
        JW_NEED_SHARED("samples/tmx/" + file);
        const QString path = test::sharedPath("samples/tmx/" + file);
        const Level level = test::importedLevel(path, {});
        QCOMPARE(test::codesOf(findErrors(level)), "");
        QVERIFY(test::playerStands(level));
        QVERIFY(shareThatDiffers(path, {corner.x(), corner.y()}) < shareTolerance);
    }

    void everyFlipAndOffsetLooksAsInTiled() {
        const test::TiledFolder folder;
        QByteArrayList cells;
        for (unsigned flips = 0; flips < 8; ++flips)
            cells.append(QByteArray::number(flips << 29 | (1 + flips % 4)));
        QCOMPARE(shareThatDiffers(folder.putMap(test::csvLayer("L", cells.join(','))), {}), 0);
        QCOMPARE(
            shareThatDiffers(folder.putMap(test::csvLayer("Coins", cells.join(',')), "<tileoffset x='3' y='-2'/>"), {}),
            0);
        QCOMPARE(
            shareThatDiffers(
                folder.putMap(
                    "<tileset firstgid='5' tilewidth='32' tileheight='16' columns='2' objectalignment='center'>"
                    "<tileoffset x='2' y='1'/><image source='sheet.png' width='64' height='16'/></tileset>" +
                    test::csvLayer("L", "0,0,0,0,536870917,0,6,0") +
                    "<objectgroup><object id='1' gid='2147483653' x='40' y='8' width='32' height='16'/></objectgroup>"),
                {}),
            0);
    }

    void aTransparentColourLooksAsInTiled() {
        const test::TiledFolder folder;
        QCOMPARE(
            shareThatDiffers(
                folder.putMap(
                    "<tileset firstgid='5' tilewidth='16' tileheight='16'><image source='sheet.png' "
                    "trans='fafa00'/></tileset>"
                    "<imagelayer offsetx='0' offsety='16'><image source='sheet.png' trans='#141450'/></imagelayer>" +
                    test::csvLayer("L", "5,1,0,0,0,0,0,0") +
                    "<objectgroup><object id='1' gid='5' x='32' y='16' width='16' height='16'/></objectgroup>"),
                {}),
            0);
    }

    void stickerKnightCanBeWon() {
        JW_NEED_SHARED("samples/tmx/sticker-knight");
        const Level level = test::importedLevel(test::sharedPath("samples/tmx/sticker-knight/map/sandbox.tmx"));
        Result<Simulation> game = Simulation::create(level);
        const Result<InputScript> script = parseInputScript("idle*10 right*45 right+jump*30 right*140");
        for (const Buttons buttons : *script)
            game->tick(buttons);
        QCOMPARE(level.settings().viewHeight, 9);
        QVERIFY(game->won());
        QVERIFY(game->pickups() > 0);
        QCOMPARE(game->deaths(), 0);
    }
};

JW_TEST(TiledSamplesTest)

} // namespace jw

#include "samples_test.moc"
