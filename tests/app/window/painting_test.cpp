#include "editor/canvas/canvas.h"
#include "editor/panels/paint/tile_palette.h"
#include "editor/panels/paint/tile_shape_view.h"
#include "editor/playtest/play/current_run.h"
#include "game/level/tiles/tilesets.h"
#include "game/level/validators/validate.h"
#include "game/xml/level_xml.h"
#include "tests/support/window/window_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialog>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QSpinBox>

namespace jw {

class PaintingTest : public QObject {
    Q_OBJECT

    static Level levelWithSheet() {
        return test::levelFrom("<tileset id='sheet' image='sheet.png' tile-width='16' tile-height='16' columns='4'/>");
    }
    /// Four tiles by two, of which tile 1 is red.
    static void putSheet(const test::WindowDriver& app) {
        QImage image(64, 32, QImage::Format_ARGB32);
        image.fill(Qt::darkGreen);
        QPainter(&image).fillRect(16, 0, 16, 16, Qt::red);
        image.save(app.filePath("sheet.png"));
    }
    static void startPainting(test::WindowDriver& app) {
        app.key(Qt::Key_Q);
        app.settle();
        app.look({{-6, -4}, {6, 4}});
    }
    static int numberAt(test::WindowDriver& app, const char* layer, CellPlace place) {
        return CellGrid(*rowsOf(*app.level().find(layer))).at(place).tile;
    }
    static void dragOn(QWidget& widget, QPoint from, QPoint to) {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    }
    static void chooseTiles(TilePalette& palette, int first, int last) {
        dragOn(*palette.viewport(), palette.rectOfTile(first).center(), palette.rectOfTile(last).center());
    }
    static void chooseSwatch(test::WindowDriver& app, const QString& name) {
        auto* list = app.find<QListWidget>("paint.materials");
        const QListWidgetItem* swatch = list->findItems(name, Qt::MatchExactly).constFirst();
        list->scrollToItem(swatch);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(swatch).center());
        app.settle();
    }

private slots:
    void paintPlayUndoSave() {
        test::WindowDriver app(test::levelFrom("<player x='0.5' y='1.5'/>"));
        const Level empty = app.level();
        startPainting(app);
        app.drag({-2.5, 0.5}, {2.5, 0.5});
        chooseSwatch(app, "Hazard");
        app.click({2.5, 1.5});
        QCOMPARE(app.document().stepCount(), 2U);
        QVERIFY(app.level().find("hazard")->as<Material>()->surface.acts == Acts::Hazard);
        QCOMPARE(numberAt(app, "terrain", {2, -2}), 2);

        app.action("play.start").trigger();
        app.action("play.pause").trigger();
        const auto& run = *app.workbench().findChild<CurrentRun*>();
        QTRY_VERIFY_WITH_TIMEOUT(run.isReady(), test::patience);
        for (int tick = 0; tick < 60; ++tick)
            app.action("play.step").trigger();
        JW_NEAR(run.frame().player->position.y, 1.4, 0.05);
        app.trigger("play.stop");

        const Level painted = app.level();
        app.trigger("edit.undo");
        app.trigger("edit.undo");
        QVERIFY(app.level() == empty);
        app.document().goToStep(2);
        app.chooseFile(app.filePath("painted.jwl"));
        app.trigger("file.save");
        QTRY_VERIFY_WITH_TIMEOUT(!app.document().isModified(), test::patience);
        const Level saved = test::levelFromFile(app.filePath("painted.jwl"));
        QVERIFY(*saved.find("terrain") == *painted.find("terrain"));
        QVERIFY(*saved.find("hazard") == *painted.find("hazard"));
    }

    void theBrushesKeysHoldOnlyWhilePainting() {
        test::WindowDriver app;
        startPainting(app);
        app.key(Qt::Key_P);
        QVERIFY(app.action("paint.rectangle").isChecked());
        app.drag({0.5, -0.5}, {2.5, -1.5});
        chooseSwatch(app, "Solid");
        QVERIFY(app.document().isSelected(app.level().handleOf("solid")));
        app.key(Qt::Key_Delete);
        QCOMPARE(app.document().stepCount(), 1U);

        app.key(Qt::Key_R);
        app.drag({0.5, -0.5}, {1.5, -0.5});
        app.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(numberAt(app, "terrain", {1, 0}), 0);
        app.key(Qt::Key_V, Qt::ControlModifier);
        app.click({-2.5, -0.5});
        QCOMPARE(numberAt(app, "terrain", {-4, 0}) + numberAt(app, "terrain", {-3, 0}), 2);

        app.key(Qt::Key_Escape);
        app.key(Qt::Key_P);
        QCOMPARE(app.canvas().toolId(), "tool.player");
    }

    void tilesAreChosenCapturedAndShown() {
        test::WindowDriver app(levelWithSheet());
        putSheet(app);
        startPainting(app);
        chooseTiles(*app.find<TilePalette>("paint.tiles"), 1, 6);
        app.click({1.5, -1.5});
        QCOMPARE(numberAt(app, "tiles", {0, 0}), 2);
        QCOMPARE(numberAt(app, "tiles", {1, 1}), 7);
        const QPoint red = (app.toCanvas({0.5, -0.5}) * app.canvas().devicePixelRatioF()).toPoint();
        QCOMPARE(app.canvas().levelPicture().pixelColor(red), QColor(Qt::red));

        app.press({0.5, -1.5}, {}, Qt::RightButton);
        QContextMenuEvent menu(QContextMenuEvent::Mouse, app.toCanvas({0.5, -1.5}).toPoint(), {});
        QCoreApplication::sendEvent(&app.canvas(), &menu);
        app.moveTo({1.5, -1.5});
        app.release({1.5, -1.5});
        QVERIFY(!app.find<QMenu>("canvas-menu"));
        app.key(Qt::Key_X);
        app.click({4.5, -0.5});
        QCOMPARE(numberAt(app, "tiles", {3, 0}), 7);
        QCOMPARE(numberAt(app, "tiles", {4, 0}), 6);
    }

    void whatIsSelectedBecomesCurrent() {
        test::WindowDriver app(*readLevel("<level version='2'><material id='a'/><material id='b'/><terrain "
                                          "id='back'/><terrain id='front'/></level>"));
        app.select({"b"});
        app.select({"back"});
        startPainting(app);
        app.click({0.5, -0.5});
        QVERIFY(app.level().find("back")->as<Terrain>()->materials == std::vector<std::string>{"b"});
        QCOMPARE(app.find<QComboBox>("paint.layer")->currentText(), "back");
        emit app.workbench().actions().aboutToRun({.id = "paint.addSheet"});
        QVERIFY(app.document().isSelected(app.level().handleOf("b")));

        app.find<QAbstractButton>("paint.addLayer")->findChild<QMenu*>()->actions().constFirst()->trigger();
        app.find<QAbstractButton>("paint.addMaterial")->findChild<QMenu*>()->actions().at(2)->trigger();
        app.click({0.5, -0.5});
        QVERIFY(app.level().find("terrain")->as<Terrain>()->materials == std::vector<std::string>{"ice"});
        chooseSwatch(app, "a");
        app.trigger("edit.undo");
        app.click({0.5, -0.5});
        QVERIFY(app.level().find("terrain")->as<Terrain>()->materials == std::vector<std::string>{"a"});
    }

    void theTilesetEditorDrawsShapesAndAnimates() {
        test::WindowDriver app(levelWithSheet());
        putSheet(app);
        app.onDialog([](QWidget& dialog) {
            auto& tiles = *dialog.findChild<TilePalette*>("tileset.tiles");
            auto& shapes = *dialog.findChild<TileShapeView*>("tileset.shapes");
            const auto at = [&](double x, double y) { return shapes.toWidget({x, y}).toPoint(); };
            chooseTiles(tiles, 2, 3);
            dialog.findChild<QAbstractButton*>("tileset.preset.rise")->click();
            chooseTiles(tiles, 1, 1);
            dragOn(shapes, at(0, 10), at(16, 16));
            dragOn(shapes, at(16, 10), at(16, 12));
            for (const QPoint corner : {at(4, 8), at(8, 2), at(12, 8), at(4, 8)})
                dragOn(shapes, corner, corner);
            auto& acts = *dialog.findChild<QComboBox*>("tileset.acts");
            emit acts.activated(acts.findText("Hazard"));
            dialog.findChild<QAbstractButton*>("tileset.addFrames")->click();
            chooseTiles(tiles, 0, 1);
            dialog.findChild<QListWidget*>("tileset.frames")->setCurrentRow(1);
            dialog.findChild<QSpinBox*>("tileset.milliseconds")->setValue(250);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        app.trigger("paint.editTileset");
        QCOMPARE(app.document().stepCount(), 1U);
        const Tileset& tileset = *app.level().find("sheet")->as<Tileset>();
        const std::vector<TileShape> drawn{{{{0, 10}, {16, 12}, {16, 16}, {0, 16}}},
                                           {{{4, 8}, {8, 2}, {12, 8}}, {.acts = Acts::Hazard}}};
        QVERIFY(shapesOfTile(tileset, 1) == drawn);
        QVERIFY(shapesOfTile(tileset, 3).front().outline == (Points{{0, 16}, {16, 16}, {16, 0}}));
        QVERIFY(framesOfTile(tileset, 1) == (std::vector<TileRun>{{0, 100}, {1, 250}}));
        QCOMPARE(test::codesOf(findErrors(app.level())), "");
    }
};

JW_TEST(PaintingTest)

} // namespace jw

#include "painting_test.moc"
