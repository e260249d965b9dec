#include "editor/document/project/project_edits.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/project/inheritance.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "tests/editor/project/project_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMimeData>

namespace jw {

class SharingTest : public QObject {
    Q_OBJECT

    static void setSharedSpeed(test::ProjectWindow& ui, double speed) {
        QVERIFY(!ui.project().edit("Speed", [speed](Project& project) {
            EditBuilder edit(project.shared);
            edit.change(project.shared.player()).as<Player>()->runSpeed = speed;
            project.shared.apply(edit.finish());
        }));
    }

private slots:
    void theInspectorTellsTheProjectsFromTheLevelsOwn() {
        test::ProjectWindow ui;
        const auto shows = [&ui](const char* name) {
            const QWidget* widget = ui.find<QWidget>(name);
            return widget && widget->isVisible();
        };
        const auto speedIsBold = [&ui] {
            return ui.find<QWidget>("field.run-speed")->parentWidget()->findChild<QLabel*>()->font().bold();
        };
        ui.select({"rock"});
        JW_SOON(shows("field.inherited"));
        ui.setField("friction", "0.5");
        JW_SOON(!shows("field.inherited"));

        ui.select({"hero"});
        JW_SOON(shows("field.inherited"));
        QVERIFY(!speedIsBold() && !shows("reset.run-speed"));
        ui.setField("run-speed", "5");
        JW_SOON(speedIsBold());
        ui.clickButton("reset.run-speed");
        JW_SOON(!speedIsBold());
        setSharedSpeed(ui, 8);
        QCOMPARE(ui.feel().runSpeed, 8.0);
    }

    void anOpenLevelFollowsTheFileAndStaysUnmodified() {
        test::ProjectWindow ui;
        QCOMPARE(ui.feel().runSpeed, 7.0);
        ui.trigger("file.save");
        const QByteArray saved = ui.read("hall.jwl");
        QVERIFY(!saved.contains("run-speed") && !saved.contains("<material") && !saved.contains("skin"));
        ui.put("cave.jwp", ui.read("cave.jwp").replace("'7'", "'9'"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.feel().runSpeed, 9.0, test::patience);
        QVERIFY(!ui.document().isModified());

        ui.put("cave.jwp", "<project>\n<<<<<<< ours");
        QTRY_VERIFY_WITH_TIMEOUT(ui.banner().contains("line 2"), test::patience);
        QCOMPARE(ui.feel().runSpeed, 9.0);
        QVERIFY(ui.project().edit("Title", [](Project& project) { project.name = "Mine"; }));
        ui.trigger("file.save");
        QCOMPARE(ui.read("hall.jwl"), saved);
        QCOMPARE(ui.read("cave.jwp"), "<project>\n<<<<<<< ours");
    }

    void undoNeverBringsBackWhatTheProjectOnceHad() {
        test::ProjectWindow ui;
        ui.select({"hero"});
        ui.setField("x", "2");
        setSharedSpeed(ui, 8);
        ui.document().undo();
        QCOMPARE(ui.level().find("hero")->position.x, 0.0);
        QCOMPARE(ui.feel().runSpeed, 8.0);
        QVERIFY(isInherited(ui.level(), ui.level().handleOf("skin")));
    }

    void theLevelsOwnHistorySurvivesAnyChangesToTheProject() {
        test::ProjectWindow ui;
        Document& document = ui.document();
        test::Random random(1);
        const auto ownText = [&] { return writeListedLevel(withoutInherited(document.level())); };
        std::map<std::size_t, std::string> texts{{document.stepsDone(), ownText()}};
        for (int round = 0; round < test::caseCount(150); ++round) {
            const int choice = random.integer(0, 5);
            if (choice < 2) {
                QVERIFY(!ui.project().edit("Share", [&](Project& project) {
                    project.shared =
                        *readLevel(std::string("<level version='2'><player id='p'/><material id='rock'/>") +
                                   (random.chance(0.5) ? "<sprite on='p'/><sprite on='p'/>" : "") +
                                   (random.chance(0.5) ? "<material id='ice'/>" : "<entity-type/>") + "</level>");
                }));
            } else if (choice < 4) {
                document.goToStep(static_cast<std::size_t>(random.integer(0, static_cast<int>(document.stepCount()))));
            } else {
                document.edit("Edit", [&](EditBuilder& edit) {
                    transformObjects(edit, Handles{edit.level().player()}, {.offset = {1, 0}});
                    edit.add(makeBox("box-" + std::to_string(round), BodyType::Static, {}));
                });
                texts[document.stepsDone()] = ownText();
            }
            if (texts.contains(document.stepsDone()))
                QCOMPARE(ownText(), texts.at(document.stepsDone()));
            QVERIFY(!document.level().repeatsAnId() && withoutInherited(document.level()).referrers("hero").empty());
            QCOMPARE(document.level().ofKind(Kind::Material).size(),
                     ui.project().file()->project.shared.ofKind(Kind::Material).size());
        }
    }

    void aStatedDefaultOverridesUntilItIsGivenUp() {
        test::ProjectWindow ui;
        ui.select({"hero"});
        QVERIFY(!ui.action("project.useShared").isEnabled());
        ui.setField("run-speed", "5");
        ui.trigger("file.save");
        QVERIFY(ui.read("hall.jwl").contains("run-speed=\"5\""));
        setSharedSpeed(ui, 8);
        QCOMPARE(ui.feel().runSpeed, 5.0);
        ui.trigger("project.useShared");
        QCOMPARE(ui.feel().runSpeed, 8.0);
        ui.trigger("file.save");
        QVERIFY(!ui.read("hall.jwl").contains("run-speed"));
    }

    void whatIsSharedReachesEveryLevelAndCanBeTakenBack() {
        test::ProjectWindow ui;
        ui.document().edit("Own", [](EditBuilder& edit) {
            edit.change(edit.level().player()).as<Player>()->jumpHeight = 3;
            edit.change(edit.level().handleOf("rock")).as<Material>()->surface.friction = 0.2;
        });
        ui.trigger("file.save");
        ui.select({"hero", "t"});
        ui.trigger("project.share");
        const auto tower = [&] { return *ui.project().game().load(ui.filePath("rooms/tower.jwl").toStdString()); };
        QCOMPARE(tower().find("hero")->as<Player>()->jumpHeight, 3.0);
        QCOMPARE(tower().find("hero")->as<Player>()->runSpeed, 7.0);
        QCOMPARE(tower().find("rock")->as<Material>()->surface.friction, 0.2);
        QCOMPARE(tower().find("skin")->as<Sprite>()->image, "../art/hero.png");
        QVERIFY(!ui.read("hall.jwl").contains("jump-height") && !ui.read("hall.jwl").contains("<material"));
        QVERIFY(!ui.document().isModified() && !ui.action("project.share").isEnabled());

        QVERIFY(!ui.project().undo());
        QCOMPARE(tower().find("hero")->as<Player>()->jumpHeight, 2.2);
        QCOMPARE(ui.feel().jumpHeight, 3.0);
        QCOMPARE(ui.level().find("rock")->as<Material>()->surface.friction, 0.2);
        QVERIFY(ui.read("hall.jwl").contains("jump-height") && ui.read("hall.jwl").contains("friction=\"0.2\""));
        QVERIFY(!ui.read("hall.jwl").contains("run-speed") && !ui.read("hall.jwl").contains("skin"));
    }

    void whatLeavesTheProjectCarriesItsShareInFull() {
        test::ProjectWindow ui;
        ui.select({"hero", "t"});
        ui.trigger("edit.copy");
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.contains("run-speed=\"7\"") && copied.contains("friction=\"0.9\"") && copied.contains("skin"));
        ui.chooseFile(ui.filePath("rooms/copy.jwl"));
        ui.trigger("file.saveAs");
        const QByteArray saved = ui.read("rooms/copy.jwl");
        QVERIFY(saved.contains("run-speed=\"7\"") && saved.contains("friction=\"0.9\"") && saved.contains("skin"));
        setSharedSpeed(ui, 8);
        ui.trigger("file.save");
        QCOMPARE(ui.read("rooms/copy.jwl"), saved);
    }

    void aReloadKeepsWhatIsInherited() {
        test::ProjectWindow ui;
        ui.putRoom("hall.jwl", "<note id='new'/>");
        QTRY_VERIFY_WITH_TIMEOUT(ui.level().find("new"), test::patience);
        QCOMPARE(ui.feel().runSpeed, 7.0);
        ui.document().undo();
        QVERIFY(ui.level().find("t") && !ui.level().repeatsAnId());
        QCOMPARE(withoutInherited(ui.level()).ofKind(Kind::Material).size(), 0U);
        QCOMPARE(ui.level().referrers("hero").size(), 1U);
    }
};

JW_TEST(SharingTest)

} // namespace jw

#include "sharing_test.moc"
