#include "editor/document/file_version.h"
#include "editor/document/problem_tracker.h"
#include "game/hosts/qt/image_store.h"
#include "tests/support/window/window_driver.h"

#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageBox>

namespace jw {

/// A level's own file, changed by another program.
class OthersChangesTest : public QObject {
    Q_OBJECT

    static constexpr const char* conflicted = "<level>\n<<<<<<< ours\n<box id='a'/>\n=======\n>>>>>>> theirs\n</level>";

    static QString openLevel(test::WindowDriver& ui, const QString& name, const QByteArray& xml = "<level/>") {
        test::putFile(ui.filePath(name), xml);
        ui.workbench().open(ui.filePath(name));
        return ui.filePath(name);
    }

    static void drawBox(test::WindowDriver& ui, const char* id) {
        ui.document().edit("Add", [id](EditBuilder& edit) { edit.add(makeBox(id, BodyType::Static, {})); });
    }

    static void putPicture(const QString& path, Qt::GlobalColor colour) {
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(colour);
        QVERIFY(QDir().mkpath(QFileInfo(path).path()) && picture.save(path));
    }

    /// Returns the recovery file.
    static QString leaveCrashData(const QString& path, QJsonObject about) {
        about.insert("path", path);
        about.insert("folder", QFileInfo(path).path());
        about.insert("title", QFileInfo(path).fileName());
        QString file = qEnvironmentVariable("XDG_DATA_HOME") + "/jumpwright/recovery/editor-crashed/1.recovery";
        test::putFile(file, QJsonDocument(about).toJson(QJsonDocument::Compact) + "\n<level><box id='mine'/></level>");
        return file;
    }

private slots:
    void savingOverAMergeConflictAsksFirst() {
        test::WindowDriver ui;
        const QString path = openLevel(ui, "a.jwl");
        drawBox(ui, "mine");
        test::putFile(path, conflicted);
        QTRY_VERIFY_WITH_TIMEOUT(ui.banner().contains("cannot be loaded"), test::patience);
        ui.answerMessage(QMessageBox::Cancel);
        ui.trigger("file.save");
        QCOMPARE(test::contentsOf(path), conflicted);

        ui.answerMessage(QMessageBox::Yes);
        ui.trigger("file.save");
        QVERIFY(test::contentsOf(path).contains("\"mine\""));
        QCOMPARE(ui.banner(), "");
        QVERIFY(!ui.document().isModified());
    }

    void aChangeThatTheWatchHasNotSeenIsAskedAboutToo() {
        test::WindowDriver ui;
        const QString path = openLevel(ui, "a.jwl", "<level><box id='1'/></level>");
        drawBox(ui, "mine");
        const QDateTime before = QFileInfo(path).lastModified();
        test::putFile(path, "<level><box id='2'/></level>");
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.setFileTime(before, QFile::FileModificationTime));
        ui.answerMessage(QMessageBox::Save);
        ui.chooseFile(ui.filePath("b.jwl"));
        ui.trigger("file.save");
        QCOMPARE(test::contentsOf(path), "<level><box id='2'/></level>");
        QVERIFY(test::contentsOf(ui.filePath("b.jwl")).contains("\"mine\""));
    }

    void theBannerStaysWithItsTabAndGoesWhenTheFileIsGood_data() {
        QTest::addColumn<QByteArray>("resolved");
        QTest::newRow("as it was") << QByteArray("<level/>");
        QTest::newRow("theirs") << QByteArray("<level><box id='theirs'/></level>");
    }
    void theBannerStaysWithItsTabAndGoesWhenTheFileIsGood() {
        QFETCH(const QByteArray, resolved);
        test::WindowDriver ui;
        const QString path = openLevel(ui, "a.jwl");
        Document& document = ui.document();
        ui.trigger("file.new");
        test::putFile(path, conflicted);
        QTRY_VERIFY_WITH_TIMEOUT(document.isModified(), test::patience);
        ui.workbench().showDocument(document);
        QVERIFY(ui.banner().contains("a.jwl"));

        test::putFile(path, resolved);
        QTRY_VERIFY_WITH_TIMEOUT(!document.isModified(), test::patience);
        QCOMPARE(ui.banner(), "");
        QCOMPARE(ui.level().find("theirs") != nullptr, resolved.contains("theirs"));
    }

    void keepingMineIsAskedOnce() {
        test::WindowDriver ui;
        const QString path = openLevel(ui, "a.jwl");
        drawBox(ui, "mine");
        ui.answerMessage(QMessageBox::No);
        test::putFile(path, "<level><box id='theirs'/></level>");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.lastMessage().isEmpty(), test::patience);
        ui.trigger("file.save");
        QVERIFY(test::contentsOf(path).contains("\"mine\""));
    }

    void everyWatchSurvivesItsFolderBeingMadeAnew_data() {
        QTest::addColumn<bool>("byRenaming");
        QTest::newRow("removed") << false;
        QTest::newRow("a folder above is renamed away") << true;
    }
    void everyWatchSurvivesItsFolderBeingMadeAnew() {
        QFETCH(const bool, byRenaming);
        test::WindowDriver ui;
        const QString folder = ui.filePath("game/levels");
        const auto checkOut = [&](const QByteArray& name, Qt::GlobalColor colour) {
            test::putFile(folder + "/parts/p.jwl", "<level><box id='b' name='" + name + "'/></level>");
            test::putFile(folder + "/parts/t.jwl", "<level><entity-type id='t' name='" + name + "'/></level>");
            putPicture(folder + "/art/a.png", colour);
            test::putFile(folder + "/a.jwl", "<level name='" + name +
                                                 "'><entity-type id='t' library='parts/t.jwl'/>"
                                                 "<instance id='i' prefab='parts/p.jwl'/></level>");
        };
        const auto shows = [&](const std::string& name, Qt::GlobalColor colour) {
            const Result<QImage> picture = ui.workbench().images().frameImage(folder, {.image = "art/a.png"}, 0);
            const Object* member = ui.level().find("i.b");
            return picture && picture->pixelColor(0, 0) == colour && ui.level().settings().name == name && member &&
                   member->name == name && ui.level().find("t")->name == name;
        };
        checkOut("first", Qt::red);
        ui.workbench().open(folder + "/a.jwl");
        QVERIFY(shows("first", Qt::red));

        QVERIFY(byRenaming ? QDir(ui.folder()).rename("game", "old") : QDir(ui.filePath("game")).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(!ui.banner().isEmpty(), test::patience);
        checkOut("second", Qt::green);
        QTRY_VERIFY_WITH_TIMEOUT(shows("second", Qt::green), test::patience);
        QCOMPARE(ui.banner(), "");
        checkOut("third", Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(shows("third", Qt::blue), test::patience);
    }

    void saveAsIntoARenamedFolderKeepsThePathsWorking_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("image");
        QTest::newRow("the same place") << "new/levels/a.jwl"
                                        << "../art/a.png";
        QTest::newRow("above it") << "new/a.jwl"
                                  << "art/a.png";
        QTest::newRow("another branch") << "new/art/a.jwl"
                                        << "a.png";
    }
    void saveAsIntoARenamedFolderKeepsThePathsWorking() {
        QFETCH(const QString, target);
        QFETCH(const QString, image);
        test::WindowDriver ui;
        putPicture(ui.filePath("old/art/a.png"), Qt::red);
        test::putFile(ui.filePath("old/levels/t.jwl"), "<level><entity-type id='t'/></level>");
        openLevel(ui, "old/levels/a.jwl",
                  "<level><entity-type id='t' library='t.jwl'/><sprite id='s' image='../art/a.png'/></level>");
        ui.document().edit("Name", [](EditBuilder& edit) { edit.change(edit.level().handleOf("t")).name = "Mine"; });
        QVERIFY(QDir(ui.folder()).rename("old", "new"));
        ui.chooseFile(ui.filePath(target));
        ui.trigger("file.saveAs");
        QCOMPARE(test::levelFromFile(ui.filePath(target)).find("s")->as<Sprite>()->image, image.toStdString());
        QCOMPARE(test::codesOf(ProblemTracker::of(ui.document()).problems()).count("missing-"), 0);
        QCOMPARE(test::levelFromFile(ui.filePath("new/levels/t.jwl")).find("t")->name, "Mine");
        QVERIFY(!QFileInfo::exists(ui.filePath("old")));
    }

    void recoveryOverAChangedFileAsksAndKeepsBoth_data() {
        QTest::addColumn<bool>("versioned");
        QTest::addColumn<bool>("opened");
        QTest::newRow("closed") << true << false;
        QTest::newRow("open") << true << true;
        QTest::newRow("data that names no version of the file") << false << false;
    }
    void recoveryOverAChangedFileAsksAndKeepsBoth() {
        QFETCH(const bool, versioned);
        QFETCH(const bool, opened);
        test::WindowDriver ui;
        const QString path = ui.filePath("a.jwl");
        test::putFile(path, "<level/>");
        QFile data(leaveCrashData(path, versioned ? QJsonObject{{"file", versionOfFile(path)}} : QJsonObject()));
        QVERIFY(
            data.open(QIODevice::ReadOnly) &&
            data.setFileTime(QDateTime::currentDateTime().addSecs(versioned ? 60 : -60), QFile::FileModificationTime));
        test::putFile(path, "<level><box id='theirs'/></level>");
        ui.answerMessage(QMessageBox::Open);
        ui.restart(opened ? QStringList{path} : QStringList());
        QTRY_VERIFY_WITH_TIMEOUT(ui.level().find("mine"), test::patience);
        QVERIFY(ui.lastMessage().contains("has changed since"));
        const std::vector<Document*> tabs = ui.workbench().documents();
        QVERIFY(tabs.at(tabs.size() - 2)->level().find("theirs"));

        ui.chooseFile(ui.filePath("b.jwl"));
        ui.trigger("file.save");
        QCOMPARE(test::contentsOf(path), "<level><box id='theirs'/></level>");
    }

    void recoveryIsOfferedOnceAForeignLockHasFallenSilent() {
        test::WindowDriver ui;
        test::putFile(QFileInfo(leaveCrashData(ui.filePath("a.jwl"), {})).path() + ".lock",
                      "4242\njumpwright\nanother-machine\n");
        ui.answerMessage(QMessageBox::Open);
        ui.restart();
        QTRY_VERIFY_WITH_TIMEOUT(ui.level().find("mine"), test::patience);
    }
};
JW_TEST(OthersChangesTest)

} // namespace jw

#include "others_changes_test.moc"
