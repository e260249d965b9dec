#include "editor/formats/export/export_bundle.h"
#include "editor/formats/export/part_painter.h"
#include "game/hosts/qt/image_store.h"
#include "game/level/tiles/sprite_tiles.h"
#include "tests/editor/formats/tiled/tiled_testing.h"

#include <QPainter>

namespace jw {

/// Tile objects whose frames are no grid.
class ObjectAnimationTest : public QObject {
    Q_OBJECT

    static inline const std::array<QColor, 3> colours{Qt::red, Qt::green, Qt::blue};
    static inline const QByteArray frames = "<animation><frame tileid='2' duration='100'/><frame tileid='0' "
                                            "duration='300'/><frame tileid='1' duration='100'/></animation>";

    /// Its one object is a coin at 0.5, -0.5.
    QString putMapWith(const QByteArray& tileset) const {
        return folder_.put("map.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                                      "tilewidth='8' tileheight='8' " +
                                          tileset +
                                          "</tileset><objectgroup><object id='1' type='coin' gid='2' y='8' width='8' "
                                          "height='8'/></objectgroup></map>");
    }

    test::TiledFolder folder_;

private slots:
    void initTestCase() {
        QImage sheet(30, 10, QImage::Format_RGB32);
        sheet.fill(Qt::black);
        for (int i = 0; i < 3; ++i) {
            const QRect tile(1 + 10 * i, 1, 8, 8);
            QPainter(&sheet).fillRect(tile, colours.at(static_cast<std::size_t>(i)));
            QVERIFY(sheet.copy(tile).save(folder_.path(QString("%1.png").arg(i))));
        }
        QVERIFY(sheet.save(folder_.path("spaced.png")));
    }

    void itPlaysAndIsExportedAsInTiled_data() {
        QTest::addColumn<QByteArray>("tileset");
        QTest::newRow("a spaced sheet") << "margin='1' spacing='2'><image source='spaced.png'/><tile id='1'>" + frames +
                                               "</tile>";
        QTest::newRow("a collection") << "><tile id='0'><image source='0.png'/></tile><tile id='1'><image "
                                         "source='1.png'/>" +
                                             frames + "</tile><tile id='2'><image source='2.png'/></tile>";
    }
    void itPlaysAndIsExportedAsInTiled() {
        QFETCH(QByteArray, tileset);
        const Imported imported = *test::importTiled(putMapWith(tileset));
        QCOMPARE(test::codesOf(imported.notes), "");
        ImageStore images;
        PartPainter painter(imported.level, folder_.path(), images);
        for (const auto& [seconds, tile] : {std::pair{0.05, 2U}, {0.15, 0U}, {0.35, 0U}, {0.45, 1U}, {0.55, 2U}}) {
            const QImage drawn = painter.paint({{0.5, -0.5}, 8, {8, 8}}, {.sky = false, .seconds = seconds});
            QCOMPARE(drawn.pixelColor(0, 0), colours.at(tile));
            QCOMPARE(drawn.pixelColor(7, 7), colours.at(tile));
        }

        const ExportJob job{imported.level, folder_.path(), folder_.path("out.json")};
        ExportBundle bundle(job);
        const ExportedFrames exported = bundle.spriteFrames(job.level.handleOf("object-1-picture"));
        const std::vector<OutputFile> files = bundle.finish().files;
        QList<QColor> shown;
        for (const ExportedImage& image : exported.images)
            shown << QImage::fromData(std::ranges::find(files, image.path, &OutputFile::path)->bytes).pixelColor(0, 0);
        QCOMPARE(shown, (QList<QColor>{Qt::blue, Qt::red, Qt::red, Qt::red, Qt::green}));
        QCOMPARE(exported.fps, 10);
    }

    void aWorldsRoomsShareItsPlayersTiles() {
        const QString map =
            putMapWith("margin='1' spacing='2'><image source='spaced.png'/><tile id='1'>" + frames + "</tile>");
        folder_.put("map.tmx", test::contentsOf(map).replace("coin", "player"));
        const Level shared =
            test::importTiled(folder_.put("a.world", test::jsonFrom("{'maps': [{'fileName': 'map.tmx'}]}")))
                ->game->project.shared;
        QVERIFY(tilesetOf(shared, *shared.find("object-1-picture")->as<Sprite>()));
    }
};

JW_TEST(ObjectAnimationTest)

} // namespace jw

#include "object_animation_test.moc"
