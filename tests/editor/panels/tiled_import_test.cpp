#include "editor/panels/tiled/tiled_import_dialog.h"
#include "game/level/tiles/ground.h"
#include "tests/support/window/window_driver.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace jw {

class TiledImportTest : public QObject {
    Q_OBJECT

    static QString putCave(const test::WindowDriver& driver, const QByteArray& orientation = "orthogonal") {
        QImage tile(16, 16, QImage::Format_RGB32);
        tile.fill(Qt::black);
        tile.save(driver.filePath("tile.png"));
        test::putFile(
            driver.filePath("cave.tmx"),
            "<map orientation='" + orientation +
                "' width='4' height='2' tilewidth='16' tileheight='16'>"
                "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tile.png'/></tileset>"
                "<layer name='Ground' width='4' height='2'><data encoding='csv'>0,0,0,0,1,1,0,0</data></layer>"
                "<layer name='Rocks' width='4' height='2'><data encoding='csv'>0,0,0,1,0,0,0,0</data></layer></map>");
        return driver.filePath("cave.tmx");
    }

    static bool settles(const TiledImportDialog& dialog) {
        return QTest::qWaitFor([&] { return dialog.isCurrent() && (dialog.preview().map || dialog.preview().failure); },
                               test::patience);
    }

private slots:
    void theTickedLayersBecomeGround() {
        test::WindowDriver driver;
        std::vector<int> outlines;
        std::vector<QImage> pictures;
        driver.onDialog([&](QWidget& widget) {
            auto& dialog = static_cast<TiledImportDialog&>(widget);
            const auto look = [&] {
                outlines.push_back(settles(dialog) ? dialog.preview().outlines : -1);
                pictures.push_back(dialog.preview().picture);
            };
            look();
            auto* layers = dialog.findChild<QListWidget*>("solidLayers");
            const QRect rocks = layers->visualItemRect(layers->item(0));
            QTest::mouseClick(layers->viewport(), Qt::LeftButton, {}, {rocks.left() + 10, rocks.center().y()});
            look();
            dialog.findChild<QDoubleSpinBox*>("pixelsPerMetre")->setValue(8);
            QTest::keyClick(layers, Qt::Key_Return);
        });
        driver.workbench().open(putCave(driver));
        QTRY_COMPARE_WITH_TIMEOUT(groundLayers(driver.level()).size(), 2, test::patience);
        QCOMPARE(outlines, (std::vector{1, 2}));
        QVERIFY(pictures.at(0) != pictures.at(1));
        QCOMPARE(driver.level().find("layer-1-tiles")->as<Tiles>()->cell, (Vec2{2, 2}));
    }

    void aRefusalIsShownAndNothingOpens() {
        test::WindowDriver driver;
        QString words;
        bool canImport = true;
        driver.onDialog([&](QWidget& widget) {
            auto& dialog = static_cast<TiledImportDialog&>(widget);
            if (settles(dialog))
                for (const QLabel* label : dialog.findChildren<QLabel*>())
                    words += label->text();
            canImport = dialog.findChild<QPushButton*>("import")->isEnabled();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        driver.workbench().open(putCave(driver, "isometric"));
        QTRY_VERIFY_WITH_TIMEOUT(words.contains("cave.tmx, line 1") && words.contains("isometric"), test::patience);
        QVERIFY(!canImport);
        QCOMPARE(driver.level().size(), 0);
    }
};

JW_TEST(TiledImportTest)

} // namespace jw

#include "tiled_import_test.moc"
