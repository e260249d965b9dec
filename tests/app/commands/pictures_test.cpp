#include "app/commands/commands.h"
#include "app/commands/convert_command.h"
#include "app/commands/render_command.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

namespace jw {

class PictureCommandsTest : public QObject {
    Q_OBJECT

    test::Workspace folder_;

    int run(const QStringList& arguments) { return folder_.run(arguments).status; }

private slots:
    void rendersAndExportsTheSamePicture() {
        test::putFile(folder_.path("a.jwl"), R"(<level version="1" name="&lt;b&gt;" sky="plain">
            <box width="6" height="2"/><crate y="1.5"/><note x="-2" y="2" width="2" height="1" in-play="true"
            text="&lt;/text&gt; &amp;"/></level>)");
        QCOMPARE(run({"render", "a.jwl", "a.png", "--pixels-per-metre", "40"}), 0);
        const QImage png(folder_.path("a.png"));
        QCOMPARE(png.size(), QSize(320, 220));
        QCOMPARE(run({"convert", "a.jwl", "a.svg", "--pixels-per-metre", "40"}), 0);
        const QByteArray text = test::contentsOf(folder_.path("a.svg"));
        QVERIFY(text.contains("&lt;/text&gt; &amp;"));
        QCOMPARE(run({"convert", "a.jwl", "a.svg", "--pixels-per-metre", "40"}), 0);
        QCOMPARE(test::contentsOf(folder_.path("a.svg")), text);
        QImage svg(png.size(), QImage::Format_RGB32);
        svg.fill(Qt::black);
        QPainter painter(&svg);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        QSvgRenderer(text).render(&painter);
        int unlike = 0;
        for (int i = 0; i < 320 * 220; ++i)
            unlike += std::abs(qGray(svg.pixel(i % 320, i / 320)) - qGray(png.pixel(i % 320, i / 320))) > 40;
        JW_NEAR(unlike / (320.0 * 220), 0, 0.01);
        QCOMPARE(run({"render", "absent.jwl", "b.png"}), 2);
        QCOMPARE(run({"render", "a.jwl", "b.png", "--pixels-per-metre", "9999"}), 2);
        QVERIFY(!QFile::exists(folder_.path("b.png")));
    }

    void anImageIsDecodedOnce() {
        QImage sheet(8, 8, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        sheet.save(folder_.path("sheet.png"));
        sheet.save(folder_.path("whole.png"));
        const QString level = folder_.path("once.jwl");
        test::putFile(level, "<level><sprite image='sheet.png' columns='2'/><sprite image='whole.png' x='2'/></level>");
        const auto readsBy = [&](const Command& command, const QString& out) {
            const ReadLog log;
            const bool fine = runCommand(command, {level, folder_.path(out)}) == ExitCode::Fine;
            return QList<qsizetype>{fine ? log.files().filter("sheet.png").size() : -1,
                                    log.files().filter("whole.png").size()};
        };
        QCOMPARE(readsBy(renderCommand(), "once.png"), (QList<qsizetype>{1, 1}));
        QCOMPARE(readsBy(convertCommand(), "once.svg"), (QList<qsizetype>{1, 1}));
        // A whole image is read once more, for its bytes to be copied.
        QCOMPARE(readsBy(convertCommand(), "once.tscn"), (QList<qsizetype>{1, 2}));
    }

    void packsAFolderIntoPages() {
        QDir(folder_.path()).mkpath("art/hero");
        std::vector<QImage> frames;
        for (int i = 0; i < 12; ++i) {
            QImage& frame = frames.emplace_back(20 + i, 30, QImage::Format_ARGB32_Premultiplied);
            frame.fill(qRgb(i * 20, 0, 0));
            frame.setPixel(i, i, 0);
            frame.save(folder_.path(QString("art/hero/run_%1.png").arg(i)));
        }
        for (int again = 0; again < 2; ++again) {
            QCOMPARE(run({"pack", "art", "art/all.atlas", "--page-size", "64"}), 0);
            ImageStore images;
            QCOMPARE(*images.regionNames(folder_.path("art/all.atlas")), QStringList{"hero/run"});
            for (int i = 0; i < 12; ++i)
                QCOMPARE(*images.frameImage(folder_.path(), {.image = "art/all.atlas", .region = "hero/run"}, i),
                         frames[static_cast<std::size_t>(i)]);
        }
        QVERIFY(QFile::exists(folder_.path("art/all3.png")));
        QCOMPARE(run({"pack", "art/hero", "small.atlas", "--page-size", "16"}), 2);
        QCOMPARE(run({"pack", "art/hero", "art/hero/run_1.atlas"}), 2);
        QCOMPARE(QImage(folder_.path("art/hero/run_1.png")).width(), 21);
    }
};
JW_TEST(PictureCommandsTest)

} // namespace jw

#include "pictures_test.moc"
