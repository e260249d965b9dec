#include "editor/canvas/canvas.h"
#include "editor/formats/format.h"
#include "editor/formats/writing/art_copies.h"
#include "editor/panels/assets/asset_model.h"
#include "editor/panels/sprites/frame_sheet.h"
#include "game/xml/level_xml.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/window/window_driver.h"

#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QRadioButton>

#include <cstdio>

namespace jw {

class AssetsTest : public QObject {
    Q_OBJECT

    static Level levelOfVersionTwo(const std::string& objects) {
        return *readLevel("<level version='2'>" + objects + "</level>");
    }
    static void put(const QString& path, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(path).path());
        test::putFile(path, bytes);
    }
    static void putColour(const QString& path, QRgb colour) {
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(colour);
        QDir().mkpath(QFileInfo(path).path());
        image.save(path, "PNG");
    }
    /// Four columns and three rows of 16 pixels, each with a blob whose red is 20 times its number.
    static void putSheet(const QString& path) {
        QImage image(64, 48, QImage::Format_ARGB32);
        image.fill(0);
        for (int i = 0; i < 12; ++i)
            QPainter(&image).fillRect(i % 4 * 16 + 2, i / 4 * 16 + 2, 12, 12, QColor(20 * i, 90, 200));
        image.save(path);
    }
    static QListView& openWithPanel(test::WindowDriver& app, const QByteArray& objects) {
        put(app.filePath("a.jwl"), "<level>" + objects + "</level>");
        app.workbench().open(app.filePath("a.jwl"));
        app.workbench().showDock("assets");
        app.settle();
        return *app.find<QListView>("assetList");
    }
    static QStringList namesIn(const QListView& list) {
        QStringList names;
        for (int row = 0; row < list.model()->rowCount(); ++row)
            names << list.model()->index(row, 0).data().toString();
        return names;
    }
    static void dragRow(test::WindowDriver& app, const QListView& list, int row, Vec2 at) {
        app.look(Bounds::around({}, {24, 12}));
        const std::unique_ptr<QMimeData> data(list.model()->mimeData({list.model()->index(row, 0)}));
        QDragEnterEvent enter(app.toCanvas(at).toPoint(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.canvas(), &enter);
        QDropEvent drop(app.toCanvas(at), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.canvas(), &drop);
        app.settle();
    }
    static QString skinsOf(const Level& level) {
        QStringList skins;
        for (const Handle handle : level.ofKind(Kind::Sprite))
            skins << QString::fromStdString(level[handle].as<Sprite>()->on + '=' + level[handle].as<Sprite>()->image);
        return skins.join(' ');
    }
    /// Answers the picker with drags, each of a kind and between two pixels of the sheet.
    static void pickBy(test::WindowDriver& app, const QList<std::pair<int, QLine>>& drags, QRgb& previewed) {
        app.onDialog([&](QWidget& dialog) {
            auto* sheet = dialog.findChild<FrameSheet*>();
            const auto on = [&](QPoint pixel) {
                return ((QPointF(pixel) + QPointF(0.5, 0.5)) * sheet->zoom()).toPoint();
            };
            for (const auto& drag : drags) {
                dialog.findChildren<QRadioButton*>().at(drag.first)->click();
                QTest::mousePress(sheet, Qt::LeftButton, {}, on(drag.second.p1()));
                QMouseEvent move(QEvent::MouseMove, on(drag.second.p2()), QPointF(), Qt::NoButton, Qt::LeftButton, {});
                QCoreApplication::sendEvent(sheet, &move);
                QTest::mouseRelease(sheet, Qt::LeftButton, {}, on(drag.second.p2()));
            }
            previewed = dialog.findChild<QLabel*>("framePreview")->pixmap().toImage().pixel(84, 84);
            static_cast<QDialog&>(dialog).accept();
        });
        app.trigger("sprite.frames");
    }

private slots:
    void theScanCoversTheWorkTreeNearestFirstWithinItsLimits() {
        const QTemporaryDir top;
        for (const char* name : {".git/x.png", "art/a.PNG", "art/notes.txt", "levels/own.ase", "levels/one.jwl",
                                 "prefabs/lift.jwl", "out/.jumpwright-export", "out/a.png"})
            put(top.filePath(name), "");
        QVERIFY(QFile::link(top.path(), top.filePath("art/loop")));
        const auto found = [&](const AssetLimits& limits) {
            const AssetScan scan = scanAssets(top.filePath("levels"), limits, {});
            return scan.assets.join(' ').remove(scan.project + '/') + (scan.whole ? "" : " and more");
        };
        QCOMPARE(found({}), "art/a.PNG levels/own.ase prefabs/lift.jwl");
        QCOMPARE(found({.assets = 3}), "art/a.PNG levels/own.ase prefabs/lift.jwl");
        QCOMPARE(found({.assets = 1}), "levels/own.ase and more");
        QCOMPARE(found({.entries = 3}), "levels/own.ase and more");
    }

    void thePanelSearchesAndFollowsTheDisk() {
        test::WindowDriver app;
        putColour(app.filePath("art/cave/rock.png"), 0xffff0000);
        put(app.filePath("art/hero.aseprite"), test::ase::traffic());
        const QListView& list = openWithPanel(app, "");
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(list), (QStringList{"rock.png", "hero.aseprite"}), test::patience);
        const auto colour = [&] {
            return list.model()->index(0, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(32).toImage().pixel(12, 12);
        };
        QTRY_COMPARE_WITH_TIMEOUT(colour(), 0xffff0000, test::patience);
        putColour(app.filePath("art/cave/rock.png"), 0xff00ff00);
        QTRY_COMPARE_WITH_TIMEOUT(colour(), 0xff00ff00, test::patience);
        putColour(app.filePath("saving"), 0xff0000ff);
        QCOMPARE(std::rename(qPrintable(app.filePath("saving")), qPrintable(app.filePath("art/cave/rock.png"))), 0);
        QTRY_COMPARE_WITH_TIMEOUT(colour(), 0xff0000ff, test::patience);
        putColour(app.filePath("art/new/moss.png"), 0xff00ff00);
        QFile::remove(app.filePath("art/hero.aseprite"));
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(list), (QStringList{"rock.png", "moss.png"}), test::patience);
        app.find<QLineEdit>("assetSearch")->setText("ROCK cave");
        QCOMPARE(namesIn(list), QStringList{"rock.png"});
    }

    void aDragDressesTheSelectionInOneStepOrPlacesAPrefab() {
        test::WindowDriver app;
        putColour(app.filePath("a.png"), 0xffff0000);
        putColour(app.filePath("b.png"), 0xff00ff00);
        put(app.filePath("prefabs/lift.jwl"), "<level><crate id='c'/></level>");
        const QListView& list = openWithPanel(app, "<crate id='p'/><crate id='q' x='3'/><crate id='r' x='6'/>");
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(list).size(), 3, test::patience);
        app.select({"p", "q"});
        dragRow(app, list, 0, {3, 0});
        QCOMPARE(skinsOf(app.level()), "p=a.png q=a.png");
        dragRow(app, list, 1, {0, 0});
        QCOMPARE(skinsOf(app.level()), "p=b.png q=b.png");
        dragRow(app, list, 0, {6, 0});
        QCOMPARE(skinsOf(app.level()), "p=b.png q=b.png r=a.png");
        QCOMPARE(app.document().stepCount(), 3U);
        dragRow(app, list, 2, {-5, 0});
        emit app.find<QListView>("assetList")->activated(list.model()->index(2, 0));
        QCOMPARE(app.level().ofKind(Kind::Instance).size(), 2U);
    }

    void anAsepriteFileAnimatesThePlayerAndIsCopiedIn() {
        test::WindowDriver app;
        put(app.filePath("hero.aseprite"), test::ase::traffic());
        const QListView& list = openWithPanel(app, "<player id='p'/>");
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(list).size(), 1, test::patience);
        dragRow(app, list, 0, {});
        QCOMPARE(skinsOf(app.level()), "p=hero.aseprite p=hero.aseprite");
        const Sprite& walking = *app.level()[app.level().ofKind(Kind::Sprite).back()].as<Sprite>();
        QVERIFY(walking.region == "run" && walking.state == SpriteState::Walk && walking.fps == 10 && !walking.smooth);
        QCOMPARE(ArtCopies(app.filePath("other"), {app.filePath("hero.aseprite")}).files().size(), 1U);
    }

    void exportsCarryFrameTimesAndListAMaterialAsLost() {
        const QTemporaryDir folder;
        const Level level = levelOfVersionTwo(
            "<sprite id='s' image='a.ase' region='run' fps='10'/><material id='m'/><box id='b' material='m'/>");
        const auto exported = [&](const char* key, int last) {
            put(folder.filePath("a.ase"), test::ase::traffic(last));
            return *formatByKey(key)->write({level, folder.path(), folder.filePath("out")});
        };
        const auto loses = [](const Exported& made, const char* id) {
            return std::ranges::count(made.losses, std::string(id), &Problem::id) > 0;
        };
        const Exported json = exported("json", 250);
        QCOMPARE(json.files.back().bytes.count("run_1.png"), 6);
        QCOMPARE(json.files.back().bytes.count("run_2.png"), 5);
        QVERIFY(json.files.back().bytes.simplified().replace(" ", "").contains("\"fps\":20"));
        QVERIFY(std::ranges::any_of(exported("love", 250).files, [](const OutputFile& file) {
            return file.bytes.simplified().replace(" ", "").contains("fps=20");
        }));
        QVERIFY(!loses(json, "s") && loses(exported("json", 1237), "s"));
        QVERIFY(!loses(exported("love", 200), "b") && loses(exported("rube", 200), "b"));
        QVERIFY(std::ranges::count(exported("tmx", 200).files, test::ase::traffic(), &OutputFile::bytes) == 1);
    }

    void framesArePickedWithTheMouse() {
        test::WindowDriver app;
        putSheet(app.filePath("sheet.png"));
        openWithPanel(app, "<sprite id='s' image='sheet.png' width='4' height='3'/>");
        app.select({"s"});
        const auto sprite = [&] { return *app.level().find("s")->as<Sprite>(); };
        QRgb previewed = 0;
        pickBy(app, {{0, {20, 24, 40, 8}}}, previewed);
        QVERIFY(sprite() ==
                (Sprite{.image = "sheet.png", .columns = 4, .rows = 3, .frame = 2, .frames = 4, .fps = 10}));
        QCOMPARE(qRed(previewed), 40);
        pickBy(app, {{1, {56, 20, 56, 40}}}, previewed);
        QVERIFY(sprite() == (Sprite{.image = "sheet.png", .crop = {48, 16, 16, 32}, .rows = 2, .fps = 10}));
        QCOMPARE(qRed(previewed), 140);
        pickBy(app, {{2, {2, 4, 9, 35}}, {0, {5, 30, 5, 30}}}, previewed);
        QVERIFY(sprite() ==
                (Sprite{.image = "sheet.png", .crop = {2, 4, 8, 32}, .rows = 2, .frame = 1, .size = {0.5, 1}}));
        QCOMPARE(app.document().stepCount(), 3U);
    }

    void aMaterialDressesTheSelectedBodies() {
        test::WindowDriver app(levelOfVersionTwo(R"(<tileset id="t" image="sheet.png"/><material id="bare"/>
            <material id="m" tileset="t"><rule mask="255"/></material><box id="a"/><box id="b" x="3"/>
            <sprite on="b" image="sheet.png"/><player id="p" y="3"/>)"));
        putSheet(app.filePath("sheet.png"));
        app.select({"p"});
        QVERIFY(!app.action("object.dress").isEnabled());
        app.select({"a", "b", "p"});
        app.onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        app.trigger("object.dress");
        QCOMPARE(app.level().find("a")->as<Body>()->material + app.level().find("b")->as<Body>()->material, "mm");
        QCOMPARE(skinsOf(app.level()), "");
        QCOMPARE(app.document().stepCount(), 1U);
    }

    void aSkinFollowsATypedSize() {
        test::WindowDriver app(test::levelFrom(R"(<box id="b" angle="90" width="2"/>
            <sprite id="s" on="b" y="0.5" angle="90" width="2"/><sprite id="f" on="b" fill="true"/>
            <player id="p" x="5" width="1" height="1"/><sprite id="t" on="p" x="5"/>)"));
        app.select({"b"});
        app.setField("shape.width", "6");
        QVERIFY(app.level().find("s")->as<Sprite>()->size == (Vec2{6, 1}));
        QVERIFY(app.level().find("s")->position == (Vec2{0, 1.5}));
        QVERIFY(app.level().find("f")->as<Sprite>()->size == (Vec2{1, 1}));
        app.select({"p"});
        app.setField("height", "2");
        QVERIFY(app.level().find("t")->as<Sprite>()->size == (Vec2{1, 2}));
        QCOMPARE(app.document().stepCount(), 2U);
    }
};
JW_TEST(AssetsTest)

} // namespace jw

#include "assets_test.moc"
