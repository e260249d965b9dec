#include "game/base/geometry.h"
#include "game/draw/atlas.h"
#include "game/draw/looks/hero.h"
#include "game/hosts/qt/alpha_trace.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/raster_painter.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/render.h"
#include "tests/support/special_files.h"
#include "tests/support/testing.h"

#include <QPainter>
#include <QTemporaryDir>

namespace jw {

class ImagesTest : public QObject {
    Q_OBJECT

    static constexpr QRgb red = 0xffff0000, green = 0xff00ff00, blue = 0xff0000ff, white = 0xffffffff;
    QTemporaryDir folder_;

    static QList<QRgb> pixelsOf(const QImage& image) {
        QList<QRgb> pixels;
        for (int i = 0; i < image.width() * image.height(); ++i)
            pixels << image.pixel(i % image.width(), i / image.width());
        return pixels;
    }

private slots:
    void initTestCase() {
        const std::array pixels{red, green, blue, white};
        QImage(reinterpret_cast<const uchar*>(pixels.data()), 2, 2, QImage::Format_ARGB32)
            .save(folder_.filePath("four.png"));
    }

    void everyPieceOfArtDraws() {
        ImageStore images;
        for (int i = 0; i < static_cast<int>(Art::Count); ++i) {
            const QList<QRgb> pixels = pixelsOf(images.pixels(static_cast<PictureId>(i), {16, 16}));
            QVERIFY2(pixels.count(0) < pixels.size(), artName(static_cast<Art>(i)).data());
        }
    }

    void keepsOnlyTheArtThatIsInUse() {
        ImageStore images;
        const auto key = [&](Art art, double side) { return images.pixels(pictureOf(art), {side, side}).cacheKey(); };
        const qint64 used = key(Art::Coin, 16);
        const qint64 unused = key(Art::Crate, 16);
        for (int i = 0; i < 10; ++i) {
            key(static_cast<Art>(static_cast<int>(Art::IconPin) + i), 1024);
            QCOMPARE(key(Art::Coin, 16), used);
        }
        QVERIFY(key(Art::Crate, 16) != unused);
        images.forgetPictures();
        QVERIFY(key(Art::Coin, 16) != used);
    }

    void whatIsReadAheadNeedsItsFileNoMore() {
        const QString image = folder_.filePath("ahead.png");
        const QString page = folder_.filePath("page.png");
        const QString atlas = folder_.filePath("ahead.atlas");
        QVERIFY(QFile::copy(folder_.filePath("four.png"), image) && QFile::copy(image, page));
        test::putFile(atlas, "page.png\nsize:2,2\nface\nbounds:0,0,1,1\n");
        ImageStore images;
        images.readAhead({image.toStdString(), image.toStdString() + ".absent", atlas.toStdString()});
        QVERIFY(QTest::qWaitFor([&] { return !images.readAhead({}); }, 60'000));
        QVERIFY(QFile::remove(image) && QFile::remove(page) && QFile::remove(atlas));
        Sprite sprite;
        for (const char* name : {"ahead.png", "ahead.atlas"}) {
            sprite.image = name;
            QVERIFY2(!images.pictures(folder_.path()).frame(sprite, 0).missing(), name);
        }
    }

    void textIsReadAsUtf8WithoutItsMark() {
        const QString path = folder_.filePath("text");
        for (const char* hex : {"3cc3a9", "efbbbf3cc3a9", "fffe3c00e900", "003c00e9"}) {
            test::putFile(path, QByteArray::fromHex(hex));
            QCOMPARE(*readTextFile(path), QByteArray::fromHex("3cc3a9"));
        }
        test::putFile(path, QByteArray::fromHex("3c0a3ce93e"));
        QCOMPARE(readTextFile(path).problem().line, 2);
    }

    void bothSyntaxesGiveTurnedAndTrimmedRegions() {
        test::putFile(folder_.filePath("old.atlas"),
                      "\r\nfour.png\r\nsize: 2,2\r\nr\r\n  rotate: true\r\n  xy: 0, 0\r\n"
                      "  size: 2, 1\r\n  orig: 3, 2\r\n  offset: 1, 0\r\n  index: -1\r\n");
        test::putFile(folder_.filePath("new.ATLAS"), "four.png\nr\nbounds:0,0,2,1\noffsets:1,0,3,2\nrotate:90\n");
        ImageStore images;
        for (const char* name : {"old.atlas", "new.ATLAS"}) {
            const Result<QImage> image = images.frameImage(folder_.path(), {.image = name, .region = "r"}, 0);
            QVERIFY(image);
            QCOMPARE(pixelsOf(*image), (QList<QRgb>{0, 0, 0, 0, blue, red}));
        }
    }

    void framesGoByIndexAndByRows() {
        test::putFile(folder_.filePath("run.atlas"),
                      "four.png\nrun\nbounds:0,0,1,1\nindex:10\n\nfour.png\nrun\nbounds:1,0,1,1\nindex:2");
        ImageStore images;
        const Sprite run{.image = "run.atlas", .region = "run"};
        QCOMPARE(images.frameCount(folder_.path(), run), 2);
        QCOMPARE(images.frameImage(folder_.path(), run, 0)->pixel(0, 0), green);
        QCOMPARE(images.frameImage(folder_.path(), {.image = "four.png", .columns = 2, .rows = 2}, 2)->pixel(0, 0),
                 blue);
        QCOMPARE(frameAt({.frame = 1, .frames = 2, .fps = 10}, 4, 0.35), 2);
    }

    void aBadAtlasNamesItsLine() {
        for (const char* key : {"bounds:0,0,1", "bounds:0,0,1,1,", "xy:1.5,2", "rotate:45", "index:99999999999"})
            QCOMPARE(readAtlas(std::string("a.png\nr\n") + key).problem().line, 3);
        QCOMPARE(readAtlas("a.png\nr\nbounds:0,0,99999,1").problem().line, 2);
        QVERIFY(!readAtlas(""));
    }

    void theSampleAtlasesLoad() {
        JW_NEED_SHARED("samples/atlas");
        ImageStore images;
        for (const char* name : {"lights.atlas", "ui/uiskin.atlas"}) {
            const QString folder = test::sharedPath("samples/atlas/gdx-liftoff");
            const Result<QStringList> regions = images.regionNames(folder + '/' + name);
            QVERIFY(regions && !regions->isEmpty());
            for (const QString& region : *regions)
                QVERIFY(images.frameImage(folder, {.image = name, .region = region.toStdString()}, 0));
            const Atlas atlas = *readAtlas(test::contentsOf(folder + '/' + name).toStdString());
            QVERIFY(*readAtlas(writeAtlas(atlas)) == atlas);
        }
    }

    void aPlainBmpKeepsItsAlpha() {
        const QByteArray header =
            QByteArray::fromHex("424d 3e000000 00000000 36000000 28000000 01000000 02000000 0100 2000") +
            QByteArray(24, 0);
        test::putFile(folder_.filePath("clear.bmp"), header + QByteArray::fromHex("0000ffff 00ff0000"));
        QCOMPARE(pixelsOf(*loadImage(folder_.filePath("clear.bmp"))), (QList<QRgb>{0, red}));
        test::putFile(folder_.filePath("padded.bmp"), header + QByteArray::fromHex("0000ff00 00ff0000"));
        QCOMPARE(pixelsOf(*loadImage(folder_.filePath("padded.bmp"))), (QList<QRgb>{green, red}));
    }

    void refusesWhatIsNoImage() {
        QVERIFY(test::makePipe(folder_.filePath("pipe.png")));
        test::putFile(folder_.filePath("words.png"), "words");
        QVERIFY(QImage(20'000, 1, QImage::Format_Mono).save(folder_.filePath("wide.png")));
        ImageStore images;
        for (const char* name : {"pipe.png", "words.png", "wide.png", ".", "absent.png"})
            QVERIFY2(images.pictures(folder_.path()).frame({.image = name}, 0).missing(), name);
    }

    void takesAnImageThatQtAloneWouldRefuse() {
        QImage large(6000, 6000, QImage::Format_Mono);
        large.fill(0);
        QVERIFY(large.save(folder_.filePath("large.png")));
        const Result<QImage> loaded = loadImage(folder_.filePath("large.png"));
        QVERIFY(loaded && loaded->size() == large.size());
    }

    void reloadsAFileThatAppearsOrChanges() {
        ImageStore images;
        images.watchFiles();
        const auto shown = [&] { return images.pictures(folder_.path()).frame({.image = "late.png"}, 0); };
        QVERIFY(shown().missing());
        for (const int side : {3, 5}) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(red);
            image.save(folder_.filePath("late.png"));
            QTRY_COMPARE_WITH_TIMEOUT(shown().width, side, 60'000);
        }
    }

    void theHeroStandsOnTheGroundInEveryPose() {
        ImageStore images;
        for (const SpriteState state : {SpriteState::Idle, SpriteState::Walk}) {
            for (const double seconds : {0.0, 0.1, 0.23, 1.0}) {
                DrawList list;
                list.begin({{}, 100, {200, 200}});
                drawHero(list, {.centre = {0, 0.4}, .state = state, .seconds = seconds});
                QImage picture(200, 200, QImage::Format_ARGB32_Premultiplied);
                picture.fill(0);
                RasterPainter(images).paint(list, picture);
                int lowest = 0;
                for (int i = 0; i < 200 * 200; ++i)
                    lowest = qAlpha(picture.pixel(i % 200, i / 200)) > 128 ? i / 200 + 1 : lowest;
                JW_NEAR(lowest, 100, 2);
            }
        }
    }

    void eachJointHasADrawingOfItsOwn() {
        ImageStore images;
        std::vector<QImage> pictures;
        for (int type = -1; type <= static_cast<int>(JointType::Friction); ++type) {
            Level level = test::levelFrom(R"(<crate id="b"/><joint id="first" b="b" type="revolute" ax="3" bx="3"/>)");
            if (type >= 0)
                level.add(Object::make("j", {},
                                       Joint{.type = static_cast<JointType>(type),
                                             .b = "b",
                                             .joint1 = "first",
                                             .anchorA = {0, 1},
                                             .pulleyA = {1, 1}}));
            const QImage picture = renderLevel(level, {}, images, {{}, 50, {150, 150}}, {.sky = false});
            QVERIFY2(std::ranges::count(pictures, picture) == 0, qPrintable(QString::number(type)));
            pictures.push_back(picture);
        }
    }

    void theShortCutsOfPaintingChangeNoPicture() {
        ImageStore images;
        RasterPainter painter(images);
        for (const char* sky : {"sky='day'", "sky='cave'", "sky='cave'", "sky='plain'"}) {
            const Level level = test::levelFrom(R"(<box y="-3" width="40" height="3"/><crate x="-8"/><wind/>)", sky);
            DrawList list;
            list.begin({{}, 20, {320, 160}});
            drawScene(list, level, Scene(level), images.pictures({}));
            QImage quick(320, 160, QImage::Format_RGB32);
            quick.fill(red);
            QImage plain = quick.copy();
            painter.paint(list, quick);
            QPainter open(&plain);
            painter.paint(list, open);
            for (int i = 0; i < 320 * 160; ++i)
                JW_NEAR(qGray(quick.pixel(i % 320, i / 320)), qGray(plain.pixel(i % 320, i / 320)), 3);
        }
    }

    void tilesTakeEveryFlip() {
        const std::map<std::string, QList<QRgb>> cases{
            {"1", {red, green, blue, white}},   {"1h", {green, red, white, blue}},  {"1v", {blue, white, red, green}},
            {"1hv", {white, blue, green, red}}, {"1d", {red, blue, green, white}},  {"1dh", {blue, red, white, green}},
            {"1dv", {green, white, red, blue}}, {"1dhv", {white, green, blue, red}}};
        ImageStore images;
        for (const auto& flip : cases) {
            const std::string& text = flip.first;
            const auto has = [&](char letter) { return text.find(letter) != text.npos; };
            Level level;
            level.add(Object::make("set", {}, Tileset{.image = "four.png", .tileWidth = 2, .tileHeight = 2}));
            level.add(Object::make("tiles", {},
                                   Tiles{.tilesets = {"set"},
                                         .pixelsPerMetre = 2,
                                         .rows = {{.cells = {{1, 1, has('d'), has('h'), has('v')}}}}}));
            const QImage picture = renderLevel(level, folder_.path(), images, {{0.5, -0.5}, 8, {8, 8}}, {.sky = false});
            QCOMPARE(pixelsOf(picture.scaled(2, 2)), flip.second);
        }
    }

    void tracesPartsButNotHolesOrSpecks() {
        QImage image(100, 100, QImage::Format_ARGB32);
        image.fill(0);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawEllipse(0, 0, 60, 60);
        painter.drawRect(70, 80, 30, 20);
        painter.drawRect(90, 5, 2, 2);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.drawRect(25, 25, 10, 10);
        painter.end();
        const std::vector<Points> outlines = traceAlpha(image);
        QCOMPARE(outlines.size(), 2U);
        JW_NEAR(signedArea(outlines[0]), pi * 0.09, 0.012);
        QVERIFY(outlines[0].size() < 40);
        QCOMPARE(outlines[1].size(), 4U);
        JW_NEAR(boundsOf(outlines[1]).centre().y, -0.4, 0.001);
    }
};
JW_TEST(ImagesTest)

} // namespace jw

#include "images_test.moc"
