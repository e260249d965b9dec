#include "editor/document/problem_tracker.h"
#include "editor/workbench/background_work.h"
#include "game/hosts/qt/data_folder.h"
#include "game/level/limits.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>
#include <QSemaphore>
#include <QTabBar>
#include <QTimer>
#include <QWindow>

#include <unistd.h>

namespace jw {

class FilesTest : public QObject {
    Q_OBJECT

    static QString putLevel(test::WindowDriver& ui, const QString& name) {
        test::putFile(ui.filePath(name), "<level version='1'><box id='a'/></level>");
        return ui.filePath(name);
    }
    static void moveBox(test::WindowDriver& ui) {
        ui.document().edit("move", [](EditBuilder& edit) { edit.change(edit.level().handleOf("a")).position.x += 1; });
    }
    static QList<QAction*> entriesOf(test::WindowDriver& ui, const QString& id) {
        auto* menu = ui.find<QMenu>("menu." + id);
        emit menu->aboutToShow();
        return menu->actions();
    }

private slots:
    void savesMarksAndReopens() {
        test::WindowDriver ui(test::levelFrom("<box id='a'/><sprite id='s' image='art/p.png'/>"));
        moveBox(ui);
        QVERIFY(ui.window().isWindowModified());
        QVERIFY(ui.find<QTabBar>("tabs")->tabText(0).endsWith("•"));
        QDir(ui.folder()).mkdir("уровни 1");
        ui.chooseFile(ui.filePath("уровни 1/one"));
        ui.trigger("file.save");
        const QString path = ui.filePath("уровни 1/one.jwl");
        QCOMPARE(ui.document().path(), path);
        QVERIFY(!ui.window().isWindowModified());
        QCOMPARE(ui.level().find("s")->as<Sprite>()->image, "../art/p.png");
        QVERIFY(test::levelFromFile(path) == ui.level());

        // What is still being typed is saved too.
        ui.select({"a"});
        ui.setField("y", "1");
        ui.find<QLineEdit>("field.name")->setFocus();
        ui.type("floor");
        ui.key(Qt::Key_S, Qt::ControlModifier);
        ui.restart();
        entriesOf(ui, "file.recent").front()->trigger();
        QCOMPARE(ui.level().find("a")->name, "floor");
    }

    void eachFileHasOneTab() {
        test::WindowDriver ui;
        const QString one = putLevel(ui, "one.jwl");
        ui.chooseFile(one);
        ui.trigger("file.open");
        ui.workbench().open(putLevel(ui, "two.jwl"));
        QVERIFY(QFile::link(one, ui.filePath("link.jwl")));
        ui.workbench().open(ui.filePath("link.jwl"));
        QCOMPARE(ui.workbench().documents().size(), 2U);
        QCOMPARE(ui.document().path(), one);
        ui.find<QTabBar>("tabs")->moveTab(0, 1);
        QCOMPARE(ui.workbench().documents().back()->path(), one);
        QCOMPARE(ui.document().path(), one);
        ui.key(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(ui.document().title(), "two.jwl");
        ui.chooseFile(one);
        ui.answerMessage(QMessageBox::Ok);
        ui.trigger("file.saveAs");
        QVERIFY(ui.lastMessage().contains("“one.jwl” is open in another tab"));
        QCOMPARE(ui.document().title(), "two.jwl");
    }

    void asksBeforeLosingChanges() {
        test::WindowDriver ui;
        const QString path = putLevel(ui, "one.jwl");
        ui.workbench().open(path);
        moveBox(ui);
        ui.answerMessage(QMessageBox::Cancel);
        QVERIFY(!ui.window().close());
        QVERIFY(ui.lastMessage().contains("one.jwl"));
        ui.answerMessage(QMessageBox::Discard);
        ui.trigger("file.close");
        QCOMPARE(ui.level().size(), 0U);
        ui.workbench().open(path);
        QCOMPARE(ui.level().find("a")->position.x, 0.0);
        moveBox(ui);
        ui.answerMessage(QMessageBox::Save);
        QVERIFY(ui.window().close());
        QCOMPARE(test::levelFromFile(path).find("a")->position.x, 1.0);
    }

    void aFailedSaveSaysSoAndKeepsTheLevelOpen() {
        test::WindowDriver ui;
        ui.workbench().open(putLevel(ui, "gone/one.jwl"));
        moveBox(ui);
        QVERIFY(QDir(ui.filePath("gone")).removeRecursively());
        ui.answerMessage(QMessageBox::Save);
        ui.answerMessage(QMessageBox::Ok);
        ui.trigger("file.close");
        QVERIFY2(ui.lastMessage().contains("could not be saved"), qPrintable(ui.lastMessage()));
        QVERIFY(ui.document().isModified());
    }

    void aReadOnlyFolderSaysWhyAndLosesNothing() {
        test::WindowDriver ui;
        const QString path = putLevel(ui, "locked/one.jwl");
        const QByteArray before = test::contentsOf(path);
        ui.workbench().open(path);
        moveBox(ui);
        {
            constexpr QFile::Permissions enter = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup |
                                                 QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
            QVERIFY(QFile::setPermissions(ui.folder(), enter | QFile::WriteOwner));
            QVERIFY(QFile::setPermissions(path, enter | QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
            QVERIFY(QFile::setPermissions(ui.filePath("locked"), enter));
            // Permissions do not hold for root.
            const uid_t user = geteuid();
            constexpr uid_t nobody = 65534;
            QCOMPARE(seteuid(user == 0 ? nobody : user), 0);
            const auto restore = qScopeGuard([&] {
                QCOMPARE(seteuid(user), 0);
                QFile::setPermissions(ui.filePath("locked"), enter | QFile::WriteOwner);
            });
            ui.answerMessage(QMessageBox::Ok);
            ui.trigger("file.save");
        }
        QVERIFY2(ui.lastMessage().contains(path) && ui.lastMessage().contains("Permission denied"),
                 qPrintable(ui.lastMessage()));
        QCOMPARE(test::contentsOf(path), before);
        QCOMPARE(QDir(ui.filePath("locked")).entryList(QDir::Files | QDir::Hidden), QStringList{"one.jwl"});
        QVERIFY(ui.document().isModified());
        ui.trigger("file.save");
        QCOMPARE(test::levelFromFile(path).find("a")->position.x, 1.0);
    }

    void aLevelThatCouldNotBeOpenedAgainIsNotSaved() {
        test::WindowDriver ui;
        const QString path = putLevel(ui, "one.jwl");
        const QByteArray before = test::contentsOf(path);
        ui.workbench().open(path);
        ui.document().edit("swell", [](EditBuilder& edit) {
            // Each is written as six bytes.
            edit.change(edit.level().handleOf("a"))
                .extras.edit()
                .properties.push_back({"quotes", CustomType::String, std::string(limits::fileBytes / 6 + 1, '"')});
        });
        ui.answerMessage(QMessageBox::Ok);
        ui.trigger("file.save");
        QVERIFY2(ui.lastMessage().contains("limit of 256 MB"), qPrintable(ui.lastMessage()));
        QCOMPARE(test::contentsOf(path), before);
        QVERIFY(ui.document().isModified());
    }

    void waitingForWorkKeepsTheWindowAliveAndCanBeCancelled() {
        test::WindowDriver ui;
        QSemaphore go;
        const BackgroundWork quick([&go](const Cancelled&) { go.acquire(); });
        QTimer::singleShot(0, &ui.window(), [&go] { go.release(); });
        QVERIFY(quick.await(&ui.window(), "Quick"));

        const BackgroundWork endless([](const Cancelled& cancelled) {
            while (!cancelled())
                QTest::qSleep(1);
        });
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->findChild<QPushButton*>()->click();
        });
        canceller.start(20);
        const bool ended = endless.await(&ui.window(), "Endless");
        endless.finish();
        QVERIFY(!ended);
    }

    void aFailedOpenNamesTheFileAndTheLine() {
        test::WindowDriver ui;
        test::putFile(ui.filePath("bad.jwl"), "<level version='1'>\n<box id='a'/>\n<box id=b/></level>");
        ui.answerMessage(QMessageBox::Ok);
        ui.workbench().open(ui.filePath("bad.jwl"));
        QVERIFY2(ui.lastMessage().contains("bad.jwl, line 3"), qPrintable(ui.lastMessage()));
        QCOMPARE(ui.level().size(), 0U);
    }

    void anImportOpensUntitledWithItsNotes() {
        test::WindowDriver ui;
        test::putFile(ui.filePath("scene.json"),
                      "{\"gravity\":{\"x\":0,\"y\":-10},\"stepsPerSecond\":30,\"body\":[{\"type\":0,"
                      "\"position\":0,\"fixture\":[{\"circle\":{\"center\":0,\"radius\":1}}]}]}");
        ui.workbench().open(ui.filePath("scene.json"));
        QCOMPARE(ui.level().size(), 1U);
        QCOMPARE(ui.document().path(), "");
        QCOMPARE(ui.document().title(), "scene");
        QTRY_VERIFY_WITH_TIMEOUT(!ProblemTracker::of(ui.document()).problems().empty(), test::patience);
        QVERIFY(ui.banner().contains("Problems"));
    }

    void anExampleOpensAsACopy() {
        test::WindowDriver ui;
        entriesOf(ui, "file.examples").front()->trigger();
        QVERIFY(ui.level().size() > 0);
        QCOMPARE(ui.document().path(), "");
        ui.workbench().open(dataPath("starter.jwl"));
        QCOMPARE(ui.document().title(), "Starter");
        QCOMPARE(ui.document().path(), "");
    }

    void aDroppedFileOpens() {
        test::WindowDriver ui;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(putLevel(ui, "one.jwl"))});
        const QPoint at = ui.window().rect().center();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(ui.window().windowHandle(), &enter);
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(ui.window().windowHandle(), &drop);
        QTRY_COMPARE_WITH_TIMEOUT(ui.document().title(), "one.jwl", test::patience);
    }
};
JW_TEST(FilesTest)

} // namespace jw

#include "files_test.moc"
