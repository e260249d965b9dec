#include "editor/document/linked_files.h"
#include "editor/document/problem_tracker.h"
#include "editor/panels/prefabs/prefab_library.h"
#include "game/hosts/qt/data_folder.h"
#include "game/level/validators/validate.h"
#include "tests/support/testing.h"
#include "tests/support/window/window_driver.h"

#include <QDir>
#include <QListWidget>

namespace jw {

class PrefabPanelTest : public QObject {
    Q_OBJECT

private slots:
    void savesASelectionThenPlacesItFromTheLibrary() {
        test::WindowDriver driver(
            test::levelFrom("<crate id='plank' x='3' y='1' width='4'/><joint id='pivot' b='plank' ax='3' ay='1'/>"));
        driver.chooseFile(driver.filePath("level.jwl"));
        driver.trigger("file.save");
        driver.select({"plank"});
        driver.chooseFile(driver.filePath("prefabs/a seesaw.jwl"));
        driver.trigger("prefab.save");
        QCOMPARE(driver.level().ofKind(Kind::Instance).size(), 1U);
        QCOMPARE(driver.level()[driver.level().ofKind(Kind::Body).at(0)].position.x, 3.0);

        driver.look(Bounds::around({20, 0}, {10, 10}));
        driver.workbench().showDock("prefabs");
        driver.settle();
        auto* library = driver.find<PrefabLibrary>("prefabLibrary");
        QVERIFY(library && library->count() > 8);
        QCOMPARE(library->item(0)->text(), "a seesaw");
        const QPoint first = library->visualItemRect(library->item(0)).center();
        QTest::mouseClick(library->viewport(), Qt::LeftButton, {}, first);
        QTest::mouseDClick(library->viewport(), Qt::LeftButton, {}, first);
        QCOMPARE(driver.level().ofKind(Kind::Joint).size(), 2U);
        QCOMPARE(test::codesOf(validate(driver.level())), "");
        driver.trigger("prefab.detach");
        QCOMPARE(driver.level().ofKind(Kind::Instance).size(), 1U);
    }

    void aThumbnailIsFilledByItsPrefabAlone() {
        const QSize size(192, 128);
        for (const char* objects : {"<crate id='c' x='40' width='0.5' height='0.5'/>", "<box id='b' width='30'/>"}) {
            const QImage picture = prefabThumbnail(test::levelFrom(objects), {}, size);
            const QImage plate = prefabThumbnail({}, {}, size);
            QCOMPARE(plate.pixel(20, 20), plate.pixel(170, 110));
            QRect drawn;
            for (int y = 0; y < size.height(); ++y)
                for (int x = 0; x < size.width(); ++x)
                    if (picture.pixel(x, y) != plate.pixel(x, y))
                        drawn |= QRect(x, y, 1, 1);
            QVERIFY(drawn.width() > 0.85 * size.width() || drawn.height() > 0.85 * size.height());
            QVERIFY(picture.rect().contains(drawn, true));
        }
    }

    void placesNothingBeforeTheLibraryIsSeen() {
        test::WindowDriver driver;
        driver.trigger("prefab.place");
        QTRY_VERIFY(driver.find<PrefabLibrary>("prefabLibrary")->isVisible());
        QCOMPARE(driver.document().stepCount(), 0U);
        driver.trigger("prefab.place");
        QCOMPARE(driver.document().stepCount(), 1U);
    }

    void editingAStarterPrefabGoesOverToACopy() {
        test::WindowDriver driver;
        driver.chooseFile(driver.filePath("level.jwl"));
        driver.trigger("file.save");
        Document& level = driver.document();
        QVERIFY(!LinkedFiles::of(level).place(dataPath("prefabs/see-saw.jwl"), {}));
        driver.onDialog([](QWidget& dialog) { dialog.close(); });
        driver.trigger("prefab.open");
        QVERIFY(!QFile::exists(driver.filePath("prefabs")));
        driver.chooseFile(driver.filePath("prefabs/mine.jwl"));
        driver.trigger("prefab.open");
        QCOMPARE(driver.document().title(), "mine.jwl");
        const std::size_t before = level.level().size();
        driver.document().edit("Add", [](EditBuilder& edit) { edit.add(makeBox("more", BodyType::Static, {9, 0})); });
        driver.trigger("file.save");
        QTRY_COMPARE_WITH_TIMEOUT(level.level().size(), before + 1, test::patience);
    }

    void locatesAMissingPrefab() {
        test::WindowDriver driver(
            test::levelFrom("<instance id='i' x='5' prefab='gone.jwl'/><box id='b' parent='i' x='5' source='wall'/>"));
        test::putFile(driver.filePath("moved.jwl"), "<level><box id='wall' height='3'/></level>");
        const Problems problems = ProblemTracker::of(driver.document()).problems();
        QCOMPARE(test::codesOf(problems), "missing-prefab");
        driver.chooseFile(driver.filePath("moved.jwl"));
        driver.document().edit("Locate", problems[0].fix.value().apply);
        QCOMPARE(driver.level().find("b")->size()->y, 3.0);
        QCOMPARE(test::codesOf(ProblemTracker::of(driver.document()).problems()), "");
    }

    void definesPlacesAndSharesAnEntityType() {
        test::WindowDriver driver;
        driver.trigger("entity.newType");
        driver.setField("name", "Villager");
        driver.trigger("entity.addMarker");
        const std::string type = driver.level()[driver.level().firstOfKind(Kind::Marker)].as<Marker>()->type;
        driver.chooseFile(driver.filePath("types.jwl"));
        driver.trigger("entity.share");
        driver.trigger("file.new");
        driver.chooseFile(driver.filePath("types.jwl"));
        driver.trigger("entity.load");
        QVERIFY(driver.level().find(type));
        QCOMPARE(driver.level().find(type)->name, "Villager");
    }
};
JW_TEST(PrefabPanelTest)

} // namespace jw

#include "prefab_panel_test.moc"
