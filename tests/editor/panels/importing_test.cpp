#include "editor/document/open_project.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/again/import_record.h"
#include "editor/panels/importing/import_dialog.h"
#include "editor/panels/importing/role_buttons.h"
#include "game/level/tiles/ground.h"
#include "tests/support/window/window_driver.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace jw {

class ImportingTest : public QObject {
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

    static void rewrite(const QString& path, const QByteArray& before, const QByteArray& after) {
        test::putFile(path, test::contentsOf(path).replace(before, after));
    }

    /// Four cells by two, with a floor and one entity.
    static QByteArray room(int place, const QByteArray& name, const QByteArray& entity) {
        return QString(
                   "{'identifier': '%1', 'iid': 'room-%2', 'worldX': %3, 'pxWid': 64, 'pxHei': 32, 'layerInstances': ["
                   "{'__type': 'Entities', '__identifier': 'Things', 'layerDefUid': 2, 'entityInstances': "
                   "[{'__identifier': "
                   "'%4', 'iid': '%4', 'px': [16, 0], 'width': 12, 'height': 16}]}, {'__type': 'IntGrid', "
                   "'__identifier': "
                   "'Walls', 'layerDefUid': 1, '__cWid': 4, 'intGridCsv': [0,0,0,0,1,1,1,1]}]}")
            .arg(name)
            .arg(place)
            .arg(64 * place)
            .arg(entity)
            .toUtf8();
    }
    static QString putGame(const test::WindowDriver& driver, const QByteArrayList& rooms) {
        test::putFile(driver.filePath("game.ldtk"), rooms.join(',')
                                                        .prepend("{'jsonVersion': '1.5.3', 'defs': {}, 'levels': [")
                                                        .append("]}")
                                                        .replace('\'', '"'));
        return driver.filePath("game.ldtk");
    }

    static bool settles(const ImportDialog& dialog) {
        return QTest::qWaitFor(
            [&] { return dialog.isCurrent() && (dialog.preview().world || dialog.preview().failure); }, test::patience);
    }

    static QTreeWidgetItem& rowOf(const ImportDialog& dialog, const QString& word) {
        return *dialog.findChild<QTreeWidget*>("roles")->findItems(word, Qt::MatchRecursive).at(0);
    }

    static void chooseRole(const ImportDialog& dialog, const QString& word, const QString& role) {
        auto* list = dialog.findChild<QTreeWidget*>("roles");
        QTest::mouseClick(
            list->viewport(), Qt::LeftButton, {},
            {list->header()->sectionViewportPosition(2) + 10, list->visualItemRect(&rowOf(dialog, word)).center().y()});
        QMenu* menu = list->findChildren<QMenu*>("role-menu").last();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->findChild<QAction*>(role)).center());
        settles(dialog);
    }

    static void onImport(test::WindowDriver& driver, std::function<void(ImportDialog&)> choose = {}) {
        driver.onDialog([choose = std::move(choose)](QWidget& widget) {
            auto& dialog = static_cast<ImportDialog&>(widget);
            if (settles(dialog) && choose)
                choose(dialog);
            settles(dialog);
            dialog.findChild<QPushButton*>("import")->click();
        });
    }

    static void openGame(test::WindowDriver& driver) {
        onImport(driver);
        driver.chooseFile(driver.filePath("game.jwp"));
        driver.workbench().open(putGame(driver, {room(0, "West", "Player"), room(1, "East", "Coin")}));
        // Undo follows the focus, which the window has only once it is active again after the dialogs. The window
        // manager does not hand it back from a dialog that closed before it was mapped.
        QTRY_VERIFY_WITH_TIMEOUT((driver.window().activateWindow(), driver.window().isActiveWindow()), test::patience);
    }

private slots:
    void aChosenRoleShowsAtOnceAndIsKept() {
        test::WindowDriver driver;
        std::vector<int> outlines;
        QStringList shown;
        onImport(driver, [&](ImportDialog& dialog) {
            outlines.push_back(dialog.preview().outlines);
            shown << rowOf(dialog, "Ground").text(1) << rowOf(dialog, "Ground").text(2)
                  << rowOf(dialog, "Rocks").text(2);
            chooseRole(dialog, "Rocks", "ground");
            outlines.push_back(dialog.preview().outlines);
            dialog.findChild<QDoubleSpinBox*>("pixelsPerMetre")->setValue(8);
        });
        driver.workbench().open(putCave(driver));
        QCOMPARE(groundLayers(driver.level()).size(), 2);
        QCOMPARE(outlines, (std::vector{1, 2}));
        QCOMPARE(shown.join('|').remove("    ▾  "), "2|Ground|No role of its own");
        QCOMPARE(driver.level().find("layer-1-tiles")->as<Tiles>()->cell, (Vec2{2, 2}));
        QVERIFY(*keptRoles(driver.folder()) == (RoleChoices{{"layer:rocks", "ground"}}));

        onImport(driver, [&](ImportDialog& dialog) {
            outlines.push_back(dialog.preview().outlines);
            chooseRole(dialog, "Ground", "none");
            dialog.findChild<QCheckBox*>("keepRoles")->click();
        });
        driver.workbench().open(driver.filePath("cave.tmx"));
        QCOMPARE(outlines.back(), 2);
        QCOMPARE(groundLayers(driver.level()).size(), 1);
        QCOMPARE(keptRoles(driver.folder())->size(), 1);
    }

    void oneClickChangesTheRoleOfTheSelectedRows() {
        test::WindowDriver driver;
        QStringList shown;
        onImport(driver, [&](ImportDialog& dialog) {
            auto* list = dialog.findChild<QTreeWidget*>("roles");
            const auto click = [&](const QString& word, std::string_view role) {
                int x = 0;
                while (x < RoleButtons::width() && RoleButtons::roleAt(x) != role)
                    ++x;
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                                  {list->header()->sectionViewportPosition(3) + x,
                                   list->visualItemRect(&rowOf(dialog, word)).center().y()});
                settles(dialog);
                shown << rowOf(dialog, "Ground").text(2) + '+' + rowOf(dialog, "Rocks").text(2);
            };
            click("Rocks", "hazard");
            click("Rocks", "hazard");
            list->selectAll();
            click("Ground", "one-way");
            list->clearSelection();
            click("Rocks", "goal");
        });
        driver.workbench().open(putCave(driver));
        QCOMPARE(shown.join('|').remove("    ▾  "),
                 "Ground+Hazard|Ground+No role of its own|One-way ledge+One-way ledge|One-way ledge+Goal");
        QVERIFY(isZoneOf(driver.level().find("layer-2-goal-3-0"), ZoneType::Goal));
    }

    void theNoteOnAMissingGoalGoesWithItsFix() {
        test::WindowDriver driver;
        onImport(driver);
        driver.workbench().open(putCave(driver));
        const ProblemTracker& tracker = ProblemTracker::of(driver.document());
        QCOMPARE(test::codesOf(tracker.reportedBy("import")), "added-player no-goal");
        driver.document().edit("Fix", tracker.reportedBy("import").back().fix->apply);
        QCOMPARE(test::codesOf(tracker.reportedBy("import")), "added-player");
    }

    void importAgainIsOneStepAndOutlastsSaving() {
        test::WindowDriver driver;
        QVERIFY(!driver.action("file.importAgain").isEnabled());
        onImport(driver,
                 [](ImportDialog& dialog) { dialog.findChild<QDoubleSpinBox*>("pixelsPerMetre")->setValue(8); });
        const QString map = putCave(driver);
        driver.workbench().open(map);
        driver.document().edit("Add", [](EditBuilder& edit) { edit.add(makeBox("mine", BodyType::Static, {9, 9})); });
        QDir(driver.folder()).mkdir("levels");
        const QString saved = driver.filePath("levels/cave.jwl");
        driver.chooseFile(saved);
        driver.trigger("file.save");
        QVERIFY(!test::contentsOf(saved).contains("cave.tmx"));

        rewrite(map, "</map>",
                "<objectgroup><object id='4' type='goal' x='16' width='16' height='16'/></objectgroup></map>");
        driver.restart({saved});
        const Level before = driver.level();
        driver.trigger("file.importAgain");
        QCOMPARE(driver.level().find("object-4")->position, (Vec2{3, -1}));
        QVERIFY(driver.level().find("mine"));
        QCOMPARE(driver.level().find("tileset-1")->as<Tileset>()->image, "art/tile.png");
        QCOMPARE(driver.document().stepCount(), 1);
        driver.trigger("edit.undo");
        QVERIFY(driver.level() == before);
        // The record went back with it, or the goal would seem to have been deleted here.
        driver.trigger("file.save");
        driver.restart({saved});
        driver.trigger("file.importAgain");
        QVERIFY(driver.level().find("object-4"));
    }

    void anLdtkProjectBecomesAProjectAndReplacesNothing() {
        test::WindowDriver driver;
        test::putFile(driver.filePath("East.jwl"), "<level/>");
        QDir(driver.folder()).mkdir("new");
        onImport(driver);
        driver.chooseFile(driver.filePath("game.jwp"));
        driver.answerMessage(QMessageBox::Ok);
        driver.chooseFile(driver.filePath("new/game.jwp"));
        driver.workbench().open(putGame(driver, {room(0, "West", "Player"), room(1, "East", "Coin")}));
        QVERIFY(driver.lastMessage().contains("East.jwl"));
        QCOMPARE(test::contentsOf(driver.filePath("East.jwl")), "<level/>");
        QVERIFY(!QFileInfo::exists(driver.filePath("West.jwl")));
        QCOMPARE(driver.document().path(), driver.filePath("new/West.jwl"));
        QCOMPARE(driver.workbench().project().game().levels.size(), 2);
        QCOMPARE(driver.level().find("to-East")->as<Zone>()->to, "East.jwl");
    }

    void aProjectIsImportedAgainRoomByRoom() {
        test::WindowDriver driver;
        openGame(driver);
        OpenProject& project = driver.workbench().project();
        QVERIFY(!project.moveFile(driver.filePath("East.jwl"), driver.filePath("Cellar.jwl")));
        driver.document().edit("Add", [](EditBuilder& edit) { edit.add(makeBox("mine", BodyType::Static, {9, 9})); });
        const QByteArray cellar = test::contentsOf(driver.filePath("Cellar.jwl"));

        putGame(driver, {room(0, "West", "Player").replace("[16, 0]", "[32, 0]"), room(1, "Middle", "Spikes"),
                         room(2, "End", "Goal")});
        const auto levelIn = [&](const char* name) {
            return *project.game().load(driver.filePath(name).toStdString());
        };
        for (int round = 0; round < 2; ++round) {
            driver.trigger("file.importAgain");
            QCOMPARE(project.game().levels.size(), 3);
            QCOMPARE(driver.level().find("Player")->position.x, 2.375);
            QVERIFY(driver.level().find("mine"));
            QCOMPARE(driver.level().find("to-Middle")->as<Zone>()->to, "Cellar.jwl");
            QVERIFY(levelIn("Cellar.jwl").find("Spikes") && !levelIn("Cellar.jwl").find("Coin"));
            QCOMPARE(levelIn("End.jwl").find("to-Middle")->as<Zone>()->to, "Cellar.jwl");

            driver.settle();
            driver.trigger("edit.undo");
            QCOMPARE(project.game().levels.size(), 2);
            QCOMPARE(driver.level().find("Player")->position.x, 1.375);
            QCOMPARE(test::contentsOf(driver.filePath("Cellar.jwl")), cellar);
        }
    }

    void aRoomThatWasTakenOffTheListStaysOff() {
        test::WindowDriver driver;
        openGame(driver);
        OpenProject& project = driver.workbench().project();
        QVERIFY(!project.edit("Remove", [](Project& it) { it.levels.pop_back(); }));
        driver.trigger("file.importAgain");
        QCOMPARE(project.game().levels.size(), 1);
        QCOMPARE(project.undoLabel(), "Remove");
    }

    void aRefusalIsShownAndNothingOpens() {
        test::WindowDriver driver;
        QString words;
        bool canImport = true;
        driver.onDialog([&](QWidget& widget) {
            auto& dialog = static_cast<ImportDialog&>(widget);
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

JW_TEST(ImportingTest)

} // namespace jw

#include "importing_test.moc"
