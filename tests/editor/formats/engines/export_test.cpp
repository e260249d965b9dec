#include "editor/formats/export/flat_pictures.h"
#include "editor/formats/export/plain_values.h"
#include "editor/formats/level_files.h"
#include "editor/formats/writing/exporting.h"
#include "game/level/objects/path.h"
#include "tests/editor/formats/engines/engine_support.h"
#include "tests/support/special_files.h"

#include <QDir>
#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>

namespace jw {

/// What the exports for engines have in common.
class ExportTest : public QObject {
    Q_OBJECT

    static void addFormats() {
        QTest::addColumn<QString>("key");
        for (const char* key : {"json", "rube", "love", "godot3", "godot4"})
            QTest::newRow(key) << key;
    }
    static Result<Exported> make(const QString& key, const Level& level, const QString& folder) {
        return formatByKey(key.toStdString())->write({level, folder, folder + "/out/level.x", {}});
    }
    static QImage imageAt(const Exported& exported, const QString& path) {
        const auto file = std::ranges::find(exported.files, path, &OutputFile::path);
        return file == exported.files.end() ? QImage() : QImage::fromData(file->bytes);
    }

private slots:
    void isTheSameWhereverTheLevelLies_data() { addFormats(); }
    void isTheSameWhereverTheLevelLies() {
        QFETCH(QString, key);
        const QTemporaryDir here;
        const QTemporaryDir there;
        const Result<Exported> first = make(key, test::levelOfEverything(here.path()), here.path());
        const Result<Exported> second = make(key, test::levelOfEverything(there.path()), there.path());
        QCOMPARE(test::whyNot(first), "");
        QCOMPARE(first->files.size(), second->files.size());
        for (std::size_t i = 0; i < first->files.size(); ++i) {
            QCOMPARE(first->files[i].path, second->files[i].path);
            QCOMPARE(first->files[i].bytes, second->files[i].bytes);
        }
    }

    void imagesGetSafeNamesOfTheirOwn_data() { addFormats(); }
    void imagesGetSafeNamesOfTheirOwn() {
        QFETCH(QString, key);
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("level/deep");
        Level level;
        int red = 0;
        const char* quoted = QSysInfo::kernelType() == "winnt" ? "水 'x'.png" : "水 \"x\".png";
        for (const std::string path : {"../a.png", "a.png", "deep/A.bmp", "a-2.png", "...png", quoted, "a.png"}) {
            QImage image(2, 2, QImage::Format_RGB32);
            image.fill(qRgb(++red, 0, 0));
            image.save(folder.filePath("level/") + path.c_str());
            level.add(Object::make("sprite" + std::to_string(red), {}, Sprite{.image = path}));
        }
        level.editSettings().sky = Sky::Plain;
        const Result<Exported> exported = make(key, level, folder.filePath("level"));
        QSet<QString> names;
        QSet<int> reds;
        for (const OutputFile& file : exported->files) {
            QVERIFY2(QRegularExpression("^([\\w-]+/)?[\\w-]+\\.\\w+$").match(file.path).hasMatch(),
                     qPrintable(file.path));
            if (file.path.endsWith(".png")) {
                QVERIFY(exported->files.back().bytes.contains(file.path.toUtf8()));
                names += file.path.toLower();
                reds += qRed(QImage::fromData(file.bytes, "PNG").pixel(0, 0));
            }
        }
        QCOMPARE(names.size(), 6);
        QCOMPARE(reds, (QSet{1, 3, 4, 5, 6, 7}));
    }

    void nothingIsWrittenOutsideItsFolder_data() {
        addFormats();
        QTest::newRow("tmx") << "tmx";
    }
    void nothingIsWrittenOutsideItsFolder() {
        QFETCH(QString, key);
        const Format& format = *formatByKey(key.toStdString());
        const QTemporaryDir top;
        const QDir folder(top.path());
        const auto outside = [&] {
            QStringList paths;
            for (QDirIterator files(top.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 files.hasNext();)
                if (const QString path = files.next(); !path.startsWith(top.filePath("a/out/")))
                    paths << path;
            paths.sort();
            return paths;
        };
        QVERIFY(folder.mkpath("a/out") && folder.mkpath("a/level") && folder.mkpath("elsewhere"));
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(top.filePath("up.png")));
        Level level = test::levelFrom(R"(<sprite id="../../id" name="../../name" image="../../up.png" repeat-x="1"/>
            <sprite image="..\..\up.png" columns="2"/>)",
                                      R"(name="../../level")");
        level.add(Object::make("absolute", {}, Sprite{.image = top.filePath("up.png").toStdString()}));
        const QStringList before = outside();
        const QString path = top.filePath(format.isFolder ? "a/out" : "a/out/level.x");
        const Result<Exported> exported = format.write({level, top.filePath("a/level"), path, {}});
        QVERIFY(exported && !writeExport(format, path, *exported));
        QCOMPARE(outside(), before);

        // Nor through a link that has taken the place of its folder of images.
        JW_NEED_LINKS();
        const QString images = top.filePath(format.isFolder ? "a/out/images" : "a/out/level_images");
        QVERIFY(QDir(images).exists() && QDir(images).removeRecursively());
        QVERIFY(QFile::link(top.filePath("elsewhere"), images));
        const Failure failure = writeExport(format, path, *exported);
        QVERIFY(failure && failure->code == "cannot-write");
        QCOMPARE(outside(), before);
    }

    void anUnreadableImageIsALoss_data() { addFormats(); }
    void anUnreadableImageIsALoss() {
        QFETCH(QString, key);
        const QTemporaryDir folder;
        test::putFile(folder.filePath("secret.png"), "no image, so not to be copied");
        const Level level = test::levelFrom(
            R"(<sprite id="a" image="gone.png"/><sprite id="b" image="secret.png"/><sprite id="c" image="." repeat-x="1"/>)");
        const Result<Exported> exported = make(key, level, folder.path());
        QCOMPARE(test::wordsOf(exported->losses).filter("cannot be read").size(), 3);
        for (const OutputFile& file : exported->files)
            QVERIFY(!file.bytes.contains("not to be copied"));
    }

    void aLevelWithErrorsIsRefused_data() { addFormats(); }
    void aLevelWithErrorsIsRefused() {
        QFETCH(QString, key);
        const Result<Exported> exported = make(key, test::levelFrom(R"(<joint type="weld" b="nobody"/>)"), {});
        QVERIFY(!exported);
        QCOMPARE(exported.problem().code, "missing-body");
    }

    void lossesNameTheirObjects_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("ids");
        QTest::newRow("json") << "json"
                              << "";
        QTest::newRow("love") << "love"
                              << "placed adder stroll";
        QTest::newRow("godot4")
            << "godot4"
            << " far placed hero board ledge rope pull drag balance draught plate goal spikes halfway "
               "coin ladder guard adder walker stroll";
        QTest::newRow("rube") << "rube"
                              << " far placed sign hero belt shelf board ledge ferry round gate lopsided draught plate "
                                 "goal spikes halfway coin ladder guard adder walker backdrop stroll";
    }
    void lossesNameTheirObjects() {
        QFETCH(QString, key);
        QFETCH(QString, ids);
        const QTemporaryDir folder;
        const Result<Exported> exported = make(key, test::levelOfEverything(folder.path()), folder.path());
        QStringList named;
        for (const Problem& loss : exported->losses)
            named += QString::fromStdString(loss.id);
        named.removeDuplicates();
        QCOMPARE(named.join(' '), ids);
    }

    void framesPatternsAndTilesBecomePlainImages() {
        const QTemporaryDir folder;
        const ExportJob job{test::levelOfEverything(folder.path()), folder.path(), "level.x", {}};
        ExportBundle bundle(job);
        std::map<std::string, FlatPicture> pictures;
        for (const FlatPicture& picture : flatPictures(job, Scene(job.level), bundle, PictureKinds::StillImages))
            pictures[job.level[picture.source].id] = picture;
        for (const FlatPicture& picture : flatPictures(job, Scene(job.level), bundle, PictureKinds::FramesAndTileMaps))
            if (!picture.tiles)
                pictures[job.level[picture.source].id] = picture;
        const Exported exported = bundle.finish();
        const auto imageOf = [&](const char* id, std::size_t frame = 0) {
            return imageAt(exported, pictures.at(id).frames.at(frame).path);
        };
        QCOMPARE(imageOf("walker", 0).size(), QSize(4, 4));
        QCOMPARE(imageOf("walker", 0).pixelColor(3, 3), Qt::red);
        QCOMPARE(imageOf("walker", 1).pixelColor(0, 0), Qt::blue);

        QCOMPARE(imageOf("wall").size(), QSize(24, 8));
        QCOMPARE(imageOf("wall").pixelColor(18, 4), Qt::red);
        QCOMPARE(imageOf("wall").pixelColor(21, 4), Qt::blue);

        const auto alphaAt = [&](Vec2 world) {
            const FlatPicture& turf = pictures.at("turf");
            const Vec2 local = turf.centre.toLocal(world);
            const QImage image = imageOf("turf");
            return image
                .pixelColor(static_cast<int>((0.5 + local.x / turf.size.x) * image.width()),
                            static_cast<int>((0.5 - local.y / turf.size.y) * image.height()))
                .alpha();
        };
        QCOMPARE(alphaAt({13.5, 1.5}), 255);
        QCOMPARE(alphaAt({12, 1.5}), 0);

        QVERIFY(pictures.at("backdrop").centre == (Pose{{-8, 10.5}}) && pictures.at("backdrop").size == (Vec2{4, 1}));
        QCOMPARE(imageOf("backdrop").pixelColor(5, 1), Qt::red);
        QCOMPARE(imageOf("backdrop").pixelColor(9, 1).alpha(), 0);
        QCOMPARE(imageOf("backdrop").pixelColor(13, 1), Qt::blue);
    }

    void aTimelineFollowsItsPath() {
        test::Random random(8);
        for (int round = 0; round < test::caseCount(200); ++round) {
            const auto point = [&] { return Vec2{random.real(-9, 9), random.real(-9, 9)}; };
            Path path{.travel = point(),
                      .speed = random.real(0.5, 9),
                      .wait = random.chance(0.5) ? random.real(0, 2) : 0,
                      .phase = random.chance(0.5) ? random.real(0, 1) : 0,
                      .mode = static_cast<PathMode>(random.integer(0, 3)),
                      .easing = static_cast<Easing>(random.integer(0, 1))};
            for (int corners = random.integer(0, 3); corners > 0; --corners)
                path.via.push_back(point());
            const PathKeys timeline = timelineOf(path);
            const double period = timeline.keys.back().time;
            for (int probe = 0; probe < 40; ++probe) {
                const double seconds = random.real(0, 3 * period);
                const double time = timeline.loops ? std::fmod(timeline.start + seconds, period)
                                                   : std::min(timeline.start + seconds, period);
                const auto to = std::ranges::lower_bound(timeline.keys.begin() + 1, timeline.keys.end(), time, {},
                                                         &PathKeys::Key::time);
                const Vec2 offset = lerp(to[-1].offset, to->offset, (time - to[-1].time) / (to->time - to[-1].time));
                JW_NEAR(distance(offset, pathOffset(path, seconds)), 0, 0.001);
            }
        }
        QCOMPARE(timelineOf({.travel = {4, 0}}).keys.size(), 3U);
    }
};
JW_TEST(ExportTest)

} // namespace jw

#include "export_test.moc"
