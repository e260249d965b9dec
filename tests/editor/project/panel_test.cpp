#include "game/hosts/qt/words.h"
#include "tests/editor/project/project_fixture.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace jw {

class ProjectPanelTest : public QObject {
    Q_OBJECT

    static QStringList listOf(test::ProjectWindow& ui) {
        QStringList paths;
        const Result<ProjectFile> file = loadProject(ui.project().file()->path, *ui.project().game().files);
        for (const ListedLevel& level : file->project.levels)
            paths << toQt(level.path);
        return paths;
    }
    static int statusOf(const QStringList& arguments) { return QProcess::execute(test::programPath(), arguments); }

private slots:
    void aNewProjectPlaysAndIsWon() {
        test::WindowDriver ui;
        ui.chooseFile(ui.filePath("Moon & Sun"));
        ui.trigger("file.newProject");
        const QString path = ui.filePath("Moon & Sun/Moon & Sun.jwp");
        const Project& project = ui.workbench().project().file()->project;
        QCOMPARE(project.name, "Moon & Sun");
        QVERIFY(!project.id.empty());
        QCOMPARE(ui.document().title(), "meadow.jwl");
        QVERIFY(ui.find<QTreeWidget>("project")->isVisible());
        QCOMPARE(ui.workbench().settings().value("files/recent").toStringList().first(), path);
        QCOMPARE(statusOf({"check", path}), 0);
        QVERIFY(project.shared.find("whole-game")->as<Run>()->expect == Expectation::Won);
        QCOMPARE(statusOf({"test", path}), 0);

        ui.chooseFile(ui.filePath("Moon & Sun.jwp"));
        ui.answerMessage(QMessageBox::Ok);
        ui.trigger("file.newProject");
        QVERIFY(ui.lastMessage().contains("could not be made"));
        ui.restart({path});
        QCOMPARE(ui.document().title(), "meadow.jwl");
    }

    void closingItClosesItsLevelsOrNothing() {
        test::ProjectWindow ui;
        ui.select({"floor"});
        ui.setField("x", "1");
        ui.putRoom("lone.jwl", "");
        for (const char* name : {"lone.jwl", "yard.jwl"})
            ui.workbench().open(ui.filePath(name));
        ui.answerMessage(QMessageBox::Cancel);
        ui.trigger("file.closeProject");
        QVERIFY(ui.project().file() && ui.workbench().documents().size() == 3);

        ui.action("play.project").trigger();
        ui.awaitRun();
        ui.answerMessage(QMessageBox::Discard);
        ui.trigger("file.closeProject");
        QCOMPARE(ui.workbench().documents().size(), 1U);
        QCOMPARE(ui.document().title(), "lone.jwl");
        QVERIFY(!ui.project().file() && !ui.action("file.closeProject").isEnabled());
        QVERIFY(!ui.playback().isPlaying());
        JW_SOON(!ui.find<QTreeWidget>("project")->isVisible());

        ui.workbench().open(ui.filePath("cave.jwp"));
        ui.showMap();
        ui.awaitLinks(2);
        ui.trigger("file.save");
        ui.trigger("file.closeProject");
        QVERIFY(!ui.project().file() && !ui.map->isVisible());
    }

    void aNewLevelResetsOnDeath() {
        test::WindowDriver ui;
        ui.trigger("file.new");
        ui.chooseFile(ui.filePath("new.jwl"));
        ui.trigger("file.save");
        QVERIFY(test::contentsOf(ui.filePath("new.jwl")).contains("on-death=\"reset\""));
    }

    void theListIsEditedAndUndone() {
        test::ProjectWindow ui;
        ui.choose("rooms/tower.jwl");
        ui.trigger("project.earlier");
        QCOMPARE(listOf(ui), (QStringList{"rooms/tower.jwl", "hall.jwl", "yard.jwl"}));
        QCOMPARE(ui.project().file()->project.start, "hall.jwl");
        ui.choose("yard.jwl");
        ui.trigger("project.setStart");
        QVERIFY(ui.read("cave.jwp").contains("start=\"yard.jwl\""));
        ui.trigger("project.remove");
        QVERIFY(!ui.read("cave.jwp").contains("yard"));
        for (int step = 0; step < 3; ++step)
            ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(listOf(ui), (QStringList{"hall.jwl", "rooms/tower.jwl", "yard.jwl"}));

        ui.answerText("rooms/cellar");
        ui.trigger("project.newLevel");
        QCOMPARE(ui.document().title(), "cellar.jwl");
        QCOMPARE(ui.feel().runSpeed, 7.0);
        QVERIFY(!ui.project().takesUndo());
        ui.answerText("yard");
        ui.trigger("project.newLevel");
        QVERIFY(ui.banner().contains("already") && ui.read("yard.jwl").contains("<goal"));

        ui.onDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("project.title")->setText("<b>Deep</b>");
            dialog.findChild<QPlainTextEdit*>("project.ending")->setPlainText("Well\ndone");
            static_cast<QDialog&>(dialog).accept();
        });
        ui.trigger("project.settings");
        QVERIFY(ui.read("cave.jwp").contains("name=\"&lt;b&gt;Deep") && ui.read("cave.jwp").contains("Well&#10;done"));
    }

    void aLevelThatIsRemovedKeepsWhatItUses() {
        test::ProjectWindow ui;
        ui.choose("hall.jwl");
        ui.trigger("project.remove");
        QVERIFY(ui.read("hall.jwl").contains("friction=\"0.9\""));
        QVERIFY(ui.level().find("rock") && !ui.level().find("skin") && !ui.document().isModified());
        QCOMPARE(ui.feel().runSpeed, 5.0);
        ui.trigger("edit.undo");
        QVERIFY(!ui.read("hall.jwl").contains("<material"));
        QVERIFY(ui.level().find("rock") && ui.level().find("skin"));
    }

    void theChosenLastLevelIsRemovedUnderTheMap() {
        test::ProjectWindow ui;
        ui.showMap();
        ui.awaitLinks(2);
        ui.choose("yard.jwl");
        ui.trigger("project.remove");
        JW_SOON(!ui.row("yard.jwl"));
        QVERIFY(ui.row("hall.jwl") && ui.row("rooms/tower.jwl"));
    }

    void noUndoTakesBackSomeoneElsesChange() {
        test::ProjectWindow ui;
        ui.choose("yard.jwl");
        ui.trigger("project.setStart");
        const QByteArray theirs = ui.read("cave.jwp").replace("Cave", "Theirs");
        ui.put("cave.jwp", theirs);
        QVERIFY(!ui.project().undo());
        QCOMPARE(ui.read("cave.jwp"), theirs);
        QCOMPARE(ui.project().file()->project.name, "Theirs");
    }

    void movingALevelMendsEveryReference() {
        test::ProjectWindow ui;
        ui.select({"floor"});
        ui.setField("x", "1");
        ui.choose("hall.jwl");
        ui.answerText("deep/down/lobby");
        ui.trigger("project.rename");
        QVERIFY(!QFile::exists(ui.filePath("hall.jwl")));
        QCOMPARE(ui.document().path(), ui.filePath("deep/down/lobby.jwl"));
        QVERIFY(ui.document().isModified());
        QCOMPARE(ui.level().find("up")->as<Zone>()->to, "../../rooms/tower.jwl");
        QVERIFY(ui.read("rooms/tower.jwl").contains("../deep/down/lobby.jwl"));
        QCOMPARE(statusOf({"check", ui.filePath("cave.jwp")}), 0);
        ui.trigger("file.save");
        QVERIFY(!ui.read("deep/down/lobby.jwl").contains("skin"));

        QVERIFY(!ui.project().undo());
        QCOMPARE(ui.document().path(), ui.filePath("hall.jwl"));
        QCOMPARE(statusOf({"check", ui.filePath("cave.jwp")}), 0);
        QTest::qWait(600);
        QCOMPARE(ui.banner(), QString());
        QCOMPARE(ui.problemCodes(), QString());
    }

    void movingAnAssetMendsEveryReference() {
        test::ProjectWindow ui;
        ui.trigger("file.save");
        const QByteArray yard = ui.read("yard.jwl");
        ui.choose("art/hero.png");
        ui.answerText("pictures/me.png");
        ui.trigger("project.rename");
        for (const QByteArray& text : ui.gameFiles())
            QVERIFY(!text.contains("hero.png"));
        QCOMPARE(ui.read("art/all.atlas"), "../pictures/me.png\nsize:4,4\nmine:1\nface\nbounds:0,0,2,2\n");
        QCOMPARE(ui.read("yard.jwl"), yard);
        QCOMPARE(ui.level().find("skin")->as<Sprite>()->image, "pictures/me.png");
        QCOMPARE(ui.level().find("i.s")->as<Sprite>()->image, "pictures/me.png");
        QVERIFY(!ui.document().isModified());
        QVERIFY(!ui.project().moveFile(ui.filePath("prefabs/tree.jwl"), ui.filePath("oak.jwl")));
        QCOMPARE(ui.level().find("i")->as<Instance>()->prefab, "oak.jwl");
        QVERIFY(ui.read("oak.jwl").contains("\"pictures/me.png\""));
        QVERIFY(!ui.document().isModified());
    }

    void aMoveThatCannotBeMadeWholeChangesNothing() {
        test::ProjectWindow ui;
        ui.put("draft.jwl", "<level><door to='yard.jwl'>");
        const auto before = ui.gameFiles();
        for (const char* to : {"field.jwl", "hall.jwl", "../yard.jwl", "yard.png"})
            QVERIFY(ui.project().moveFile(ui.filePath("yard.jwl"), ui.filePath(to)));
        QCOMPARE(ui.gameFiles(), before);
        // The second file cannot be written, after the move and the first.
        QVERIFY(carryOut({ui.filePath("yard.jwl"), ui.filePath("new/yard.jwl")},
                         {{ui.filePath("hall.jwl"), ui.read("hall.jwl"), "<level/>"}, {ui.filePath("art"), "", "x"}},
                         {ui.filePath("cave.jwp"), ui.read("cave.jwp"), ui.read("cave.jwp")}));
        QCOMPARE(ui.gameFiles(), before);
        QVERIFY(!QFile::exists(ui.filePath("new")));
    }

    void doorProblemsAreLiveAndCanBeMended() {
        test::ProjectWindow ui;
        const auto lead = [&](const char* to, const char* at) {
            ui.document().edit("Lead", [&](EditBuilder& edit) {
                Zone& zone = *edit.change(edit.level().handleOf("up")).as<Zone>();
                zone.to = to;
                zone.at = at;
            });
        };
        const auto mend = [&] {
            ui.document().edit("Fix", Fix(*ProblemTracker::of(ui.document()).problems().at(0).fix).apply);
        };
        lead("rooms/towr.jwl", "dwn");
        QTRY_COMPARE_WITH_TIMEOUT(ui.problemCodes(), "missing-level", test::patience);
        QTRY_COMPARE_WITH_TIMEOUT(ui.row("hall.jwl")->text(1), "1", test::patience);
        mend();
        QTRY_COMPARE_WITH_TIMEOUT(ui.problemCodes(), "missing-door", test::patience);
        mend();
        QTRY_COMPARE_WITH_TIMEOUT(ui.problemCodes(), "", test::patience);
        ui.putRoom("rooms/tower.jwl", "");
        QTRY_COMPARE_WITH_TIMEOUT(ui.problemCodes(), "missing-door", test::patience);
        ui.putRoom("extra.jwl", "");
        lead("extra.jwl", "");
        QTRY_COMPARE_WITH_TIMEOUT(ui.problemCodes(), "unlisted-level", test::patience);
        mend();
        QTRY_COMPARE_WITH_TIMEOUT(ui.problemCodes(), "", test::patience);
        QCOMPARE(listOf(ui).last(), "extra.jwl");
    }

    void theRestOfADamagedProjectOpens() {
        test::ProjectWindow ui;
        ui.put("other.jwp", "<project start='gone.jwl'><level path='gone.jwl'/><level path='a.jwl'/></project>");
        ui.putRoom("a.jwl", "");
        ui.workbench().open(ui.filePath("other.jwp"));
        QCOMPARE(ui.document().title(), "a.jwl");
        for (const char* problem : {"is missing", "does not list"}) {
            ui.choose(problem);
            ui.find<QPushButton>("project.fix")->click();
        }
        QCOMPARE(statusOf({"check", ui.filePath("other.jwp")}), 0);
    }

    void aBadgeLastsUntilItsLevelChanges() {
        test::ProjectWindow ui;
        ui.project().setBadge(ui.filePath("hall.jwl"), {"passed", {}, "Beatable"});
        QTRY_VERIFY_WITH_TIMEOUT(ui.row("hall.jwl")->toolTip(2).contains("Beatable"), test::patience);
        ui.select({"floor"});
        ui.setField("x", "1");
        QTRY_VERIFY_WITH_TIMEOUT(ui.row("hall.jwl")->icon(2).isNull(), test::patience);
    }
};

JW_TEST(ProjectPanelTest)

} // namespace jw

#include "panel_test.moc"
