#include "game/hosts/qt/aseprite/aseprite.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/testing.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace jw {

namespace ase = test::ase;

class AsepriteTest : public QObject {
    Q_OBJECT

    static constexpr QRgb red = 0xffff0000, green = 0xff00ff00, blue = 0xff0000ff;
    using Pixels = QList<QRgb>;

    /// Of all frames.
    static Pixels pixelsOf(const QByteArray& bytes) {
        const Result<Aseprite> file = readAseprite(bytes, "a.ase");
        Pixels pixels;
        for (const QImage& frame : file ? file->frames : std::vector<QImage>())
            for (int i = 0; i < frame.width() * frame.height(); ++i)
                pixels << frame.pixel(i % frame.width(), i / frame.width());
        return pixels;
    }
    static bool isNear(const Pixels& pixels, QRgb wanted) {
        const QRgb got = pixels.value(0);
        return std::max({std::abs(qRed(got) - qRed(wanted)), std::abs(qGreen(got) - qGreen(wanted)),
                         std::abs(qBlue(got) - qBlue(wanted)), std::abs(qAlpha(got) - qAlpha(wanted))}) <= 2;
    }
    static QString refusalOf(const QByteArray& bytes) {
        const Result<Aseprite> file = readAseprite(bytes, "a.ase");
        return file ? QString() : QString::fromStdString(file.problem().file + file.problem().message.english());
    }
    static QByteArray tilemap() {
        const QByteArray tiles = ase::packed(ase::rgba({0, 0, 0, 0, red, green, blue, 0}));
        const QByteArray tileset = ase::chunk(0x2023, ase::words({0, 0, 6, 0, 2, 0, 2, 2}) + ase::zeros(16) +
                                                          ase::named("t") + ase::longWord(tiles.size()) + tiles);
        const QByteArray cells = ase::words({4, 1, 32, 0xffff, 0x1fff, 0, 0x8000, 0, 0x4000, 0, 0x2000}) +
                                 ase::zeros(10) + ase::packed(ase::words({1, 0, 1, 0x8000, 1, 0x4000, 1, 0x2000}));
        return ase::file({ase::frame({tileset, ase::layer({.type = 2}), ase::celOf({.type = 3}, cells)})}, {8, 2});
    }

private slots:
    void placesRawCompressedAndLinkedCels() {
        const QByteArray file =
            ase::file({ase::frame({ase::layer(), ase::layer(), ase::cel({red, green}, {.x = -1, .type = 0}),
                                   ase::cel({blue, red}, {.layer = 1, .x = 2})}),
                       ase::frame({ase::celOf({.layer = 1, .x = 2, .type = 1}, ase::words({0}))})},
                      {.width = 3});
        QCOMPARE(pixelsOf(file), (Pixels{green, 0, blue, 0, 0, blue}));
    }

    void readsGreyAndIndexedPixels() {
        const auto twoPixels = [](const QByteArray& bytes) {
            return ase::celOf({}, ase::words({2, 1}) + ase::packed(bytes));
        };
        QCOMPARE(pixelsOf(ase::file({ase::frame({ase::layer(), twoPixels(ase::words({0xff40, 0x0040}))})}, {2, 1, 16})),
                 (Pixels{0xff404040, 0}));
        const QByteArray palette =
            ase::chunk(0x2019, ase::words({2, 0, 0, 0, 1, 0}) + ase::zeros(8) + ase::words({1}) + ase::rgba({red}) +
                                   ase::named("red") + ase::words({0}) + ase::rgba({blue}));
        const QByteArray old = ase::chunk(0x0004, ase::words({1, 0x0200, 0xff00, 0, 0}));
        const auto indexed = [&](const QByteArray& first, const QByteArray& second, int flags) {
            return pixelsOf(ase::file(
                {ase::frame({first, second, ase::layer({flags}), twoPixels(ase::words({0x0100}))})}, {2, 1, 8, 1, 1}));
        };
        QCOMPARE(indexed(palette, old, 1), (Pixels{red, 0}));
        QCOMPARE(indexed(palette, old, 9), (Pixels{red, blue}));
        QCOMPARE(indexed(old, old, 1), (Pixels{green, 0}));
    }

    void showsWhatAsepriteShowsOfLayersAndGroups() {
        const auto merged = [](ase::LayerOptions group, ase::LayerOptions inner, int flags = 1, int lift = 0) {
            group.type = inner.depth = 1;
            return pixelsOf(ase::file({ase::frame({ase::layer(), ase::layer(group), ase::layer(inner),
                                                   ase::cel({blue}, {.layer = 2, .lift = lift}), ase::cel({red})})},
                                      {.flags = flags}));
        };
        QCOMPARE(merged({}, {}), Pixels{blue});
        QCOMPARE(merged({}, {}, 1, -2), Pixels{red});
        QCOMPARE(merged({.flags = 0}, {}), Pixels{red});
        QCOMPARE(merged({}, {.flags = 0}), Pixels{red});
        QCOMPARE(merged({}, {.flags = 65}), Pixels{red});
        QVERIFY(isNear(merged({}, {.opacity = 128}), 0xff7f0080));
        QCOMPARE(merged({}, {.opacity = 128}, 0), Pixels{blue});
        QCOMPARE(merged({.opacity = 0}, {}), Pixels{blue});
        QVERIFY(isNear(merged({.opacity = 128}, {}, 3), 0xff7f0080));
    }

    void blendsByEachMode() {
        // Worked out from the formulas of "Compositing and Blending", for 200,100,50 under 100,200,100.
        const QList<std::pair<int, QRgb>> modes{
            {1, qRgb(78, 78, 20)},    {2, qRgb(222, 222, 130)},  {4, qRgb(100, 100, 50)},  {5, qRgb(200, 200, 100)},
            {10, qRgb(100, 100, 50)}, {12, qRgb(36, 186, 36)},   {13, qRgb(175, 108, 75)}, {14, qRgb(66, 166, 66)},
            {15, qRgb(234, 134, 84)}, {16, qRgb(255, 255, 150)}, {17, qRgb(100, 0, 0)},    {18, qRgb(255, 128, 128)}};
        for (const auto& mode : modes) {
            const auto over = [&](QRgb below) {
                return pixelsOf(
                    ase::file({ase::frame({ase::layer(), ase::layer({.blend = mode.first}), ase::cel({below}),
                                           ase::cel({qRgb(100, 200, 100)}, {.layer = 1})})}));
            };
            QVERIFY2(isNear(over(qRgb(200, 100, 50)), mode.second), qPrintable(QString::number(mode.first)));
            QVERIFY2(isNear(over(0), qRgb(100, 200, 100)), qPrintable(QString::number(mode.first)));
        }
    }

    void drawsTilemapsWithTheirFlips() {
        QCOMPARE(pixelsOf(tilemap()),
                 (Pixels{red, green, green, red, blue, 0, red, blue, blue, 0, 0, blue, red, green, green, 0}));
    }

    void tagsPlayInTheirDirectionsForTheirOwnTimes() {
        const QTemporaryDir folder;
        test::putFile(folder.filePath("a.ASE"), ase::traffic());
        ImageStore images;
        const auto played = [&](const std::string& attributes) {
            const Level level = test::levelFrom("<sprite image='a.ASE' " + attributes + "/>");
            QString letters;
            for (int tenth = 0; tenth < 10; ++tenth) {
                const QRgb pixel =
                    renderLevel(level, folder.path(), images, {{}, 50, {4, 4}}, {.seconds = tenth / 10.0 + 0.01})
                        .pixel(2, 2);
                letters += pixel == red ? 'r' : pixel == green ? 'g' : pixel == blue ? 'b' : '?';
            }
            return letters;
        };
        QCOMPARE(played("fps='10'"), "rgggbbrggg");
        QCOMPARE(played("fps='10' region='back'"), "bbgggrbbgg");
        QCOMPARE(played("fps='10' region='swing'"), "rgggbbgggr");
        QCOMPARE(played("fps='10' region='sway'"), "bbgggrgggb");
        QCOMPARE(played("fps='20' region='run'"), "rgbrgbrgbr");
        QCOMPARE(played("fps='10' region='run' frame='1'"), "gggbbgggbb");
        QCOMPARE(played("region='back'"), "bbbbbbbbbb");
        QCOMPARE(*images.regionNames(folder.filePath("a.ASE")), (QStringList{"idle", "run", "back", "swing", "sway"}));
        QVERIFY(!images.frameImage(folder.path(), {.image = "a.ASE", .region = "fly"}, 0));
        QCOMPARE(loadImage(folder.filePath("a.ASE"))->pixel(0, 0), red);
        QCOMPARE(imageSize(folder.filePath("a.ASE")), QSize(1, 1));

        images.watchFiles();
        QSignalSpy changed(&images, &ImageStore::changed);
        test::putFile(folder.filePath("a.ASE"), ase::traffic(400));
        QVERIFY(changed.wait(60'000));
        QCOMPARE(played("fps='10'"), "rgggbbbbrg");
    }

    void refusesWhatIsDamagedOrHuge() {
        const QByteArray whole = ase::traffic();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(refusalOf(whole.first(size)).startsWith("a.ase"));
        QVERIFY(refusalOf(whole.chopped(1)).contains("Frame 3"));
        QVERIFY(refusalOf(ase::file({ase::frame({})}, {20'000, 1})).contains("20000 by 1"));
        QVERIFY(refusalOf(ase::file(QByteArrayList(65, ase::frame({})), {1000, 1000})).contains("65 frames"));
        const auto withCel = [](int side, const QByteArray& pixels) {
            return refusalOf(ase::file(
                {ase::frame({ase::layer(), ase::celOf({}, ase::words({side, side}) + ase::packed(pixels))})}));
        };
        QVERIFY(withCel(60'000, ase::zeros(4)).contains("too large"));
        QVERIFY(withCel(1, ase::zeros(1'000'000)).contains("damaged"));
        QVERIFY(withCel(4000, ase::zeros(4)).contains("damaged"));
    }

    void aChangedByteIsRefusedOrGivesSoundFrames() {
        test::Random random(3);
        for (int i = 0; i < test::caseCount(2000); ++i) {
            QByteArray bytes = i % 2 == 0 ? tilemap() : ase::traffic();
            bytes[random.integer(128, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(random.integer(0, 255));
            const Result<Aseprite> file = readAseprite(bytes, "a.ase");
            QVERIFY(file ? file->frames.back().size() == asepriteSize(bytes) : file.problem().code == "bad-image");
            for (const Aseprite::Tag& tag : file ? file->tags : std::vector<Aseprite::Tag>())
                QVERIFY(std::ranges::max(tag.frames) < file->frames.size());
        }
    }
};
JW_TEST(AsepriteTest)

} // namespace jw

#include "aseprite_test.moc"
