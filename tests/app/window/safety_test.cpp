#include "game/hosts/qt/read_file.h"
#include "tests/support/testing.h"
#include "tests/support/window/window_driver.h"
#include "tests/support/window/xdotool.h"

#include <QDeadlineTimer>
#include <QDialog>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QMessageBox>
#include <QPointer>
#include <QProcess>

namespace jw {

class SafetyTest : public QObject {
    Q_OBJECT

    static QByteArray recoveryData() {
        QByteArray all;
        QDirIterator files(qEnvironmentVariable("XDG_DATA_HOME"), {"*.recovery"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            all += file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
        return all;
    }

    /// In the window with that title, once there is one.
    static bool pressKeys(const QString& title, const QStringList& keys) {
        return QTest::qWaitFor([&] { return test::activateWindow(title); }, test::patience) &&
               test::xdotool(QStringList{"sleep", "0.3", "key", "--delay", "200"} + keys);
    }

    static void addBox(test::WindowDriver& driver, const char* id) {
        driver.document().edit("Add", [id](EditBuilder& edit) { edit.add(makeBox(id, BodyType::Static, {})); });
    }

private slots:
    void anEditSurvivesSigkill() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("victim.jwl");
        test::putFile(path, "<level><box id='a' x='1'/></level>");
        QProcess editor;
        editor.start(test::programPath(), {path});
        QVERIFY(editor.waitForStarted());
        QVERIFY(QTest::qWaitFor(
            [] {
                return pressKeys("victim", {"ctrl+a", "Delete"}) && !recoveryData().isEmpty();
            },
            test::patience));
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QVERIFY(test::contentsOf(path).contains("<box"));

        editor.start(test::programPath(), {});
        QVERIFY(pressKeys("Recover Unsaved Work", {"Return"}));
        QVERIFY(
            QTest::qWaitFor([&] { return pressKeys("victim", {"ctrl+s"}) && !test::contentsOf(path).contains("<box"); },
                            test::patience));
        QTRY_VERIFY_WITH_TIMEOUT(recoveryData().isEmpty(), test::patience);
        editor.kill();
        QVERIFY(editor.waitForFinished());
    }

    void objectsPassBetweenTwoRunningEditors() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sender.jwl");
        test::putFile(
            path, "<level><crate id='a' name='Ящик'/><joint id='j' b='a'/><sprite id='s' image='art/p.png'/></level>");
        test::WindowDriver driver;
        driver.chooseFile(driver.filePath("receiver.jwl"));
        driver.trigger("file.save");
        QProcess editor;
        editor.start(test::programPath(), {path});
        const Level& level = driver.level();
        // Real keys, since X refuses the clipboard to a program whose last input is older than the copy.
        for (const QDeadlineTimer deadline(test::patience); level.size() == 0; QTest::qWait(200)) {
            QVERIFY(!deadline.hasExpired());
            QVERIFY(pressKeys("sender", {"ctrl+a", "ctrl+c"}) && pressKeys("receiver", {"ctrl+v"}));
        }
        const Object& crate = level[level.ofKind(Kind::Body).at(0)];
        QCOMPARE(crate.name, "Ящик");
        QVERIFY(crate.id != "a");
        QCOMPARE(level[level.firstOfKind(Kind::Joint)].as<Joint>()->b, crate.id);
        QCOMPARE(resolvePath(driver.folder(), level[level.ofKind(Kind::Sprite).at(0)].as<Sprite>()->image),
                 folder.filePath("art/p.png"));
        editor.kill();
        QVERIFY(editor.waitForFinished());
    }

    void recoveryGoesIntoTheTabThatHasTheFile() {
        test::WindowDriver driver;
        const QString path = driver.filePath("a.jwl");
        test::putFile(path, "<level/>");
        const QJsonObject about{{"path", path}, {"folder", driver.folder()}, {"title", "a.jwl"}};
        test::putFile(qEnvironmentVariable("XDG_DATA_HOME") + "/jumpwright/recovery/editor-crashed/1.recovery",
                      QJsonDocument(about).toJson(QJsonDocument::Compact) + "\n<level><box id='lost'/></level>");
        driver.answerMessage(QMessageBox::Open);
        driver.restart({path});
        QTRY_VERIFY_WITH_TIMEOUT(driver.level().find("lost"), test::patience);
        QCOMPARE(driver.workbench().documents().size(), 1U);
        QVERIFY(driver.document().isModified());
    }

    void severalChangesOnDiskAskOneQuestion() {
        test::WindowDriver driver;
        const QString path = driver.filePath("a.jwl");
        test::putFile(path, "<level/>");
        driver.workbench().open(path);
        addBox(driver, "mine");
        test::putFile(path, "<level><box id='first'/></level>");
        QTRY_VERIFY_WITH_TIMEOUT(driver.window().findChild<QMessageBox*>(), test::patience);
        const QPointer<QMessageBox> first = driver.window().findChild<QMessageBox*>();
        test::putFile(path, "<level><box id='the second'/></level>");
        QTRY_VERIFY_WITH_TIMEOUT(!first, test::patience);
        QCOMPARE(driver.window().findChildren<QMessageBox*>().size(), 1);
        driver.answerMessage(QMessageBox::Yes);
        QTRY_VERIFY_WITH_TIMEOUT(driver.level().find("the second"), test::patience);
    }

    void anUntitledLevelIsKeptUntilItIsUnchangedAgain() {
        test::WindowDriver driver;
        addBox(driver, "unsaved");
        QTRY_VERIFY_WITH_TIMEOUT(recoveryData().contains("id=\"unsaved\""), test::patience);
        driver.trigger("edit.undo");
        QTRY_VERIFY_WITH_TIMEOUT(recoveryData().isEmpty(), test::patience);
    }

    void aFileChangedOnDiskReloadsOrAsks() {
        test::WindowDriver driver;
        const QString path = driver.filePath("a.jwl");
        test::putFile(path, "<level/>");
        driver.workbench().open(path);
        test::putFile(path, "<level><box id='theirs'/></level>");
        QTRY_VERIFY_WITH_TIMEOUT(driver.level().find("theirs"), test::patience);
        QVERIFY(!driver.document().isModified());

        addBox(driver, "mine");
        driver.answerMessage(QMessageBox::Yes);
        test::putFile(path, "<level><box id='their second'/></level>");
        QTRY_VERIFY_WITH_TIMEOUT(driver.level().find("their second"), test::patience);
        QVERIFY(driver.lastMessage().contains("unsaved changes"));
        driver.trigger("edit.undo");
        QVERIFY(driver.level().find("mine"));
    }

    void revertsToAnEarlierSave() {
        test::WindowDriver driver;
        test::putFile(driver.filePath("a.jwl"), "<level/>");
        driver.workbench().open(driver.filePath("a.jwl"));
        for (const char* id : {"first", "second"}) {
            addBox(driver, id);
            driver.trigger("file.save");
        }
        driver.onDialog([](QWidget& dialog) {
            dialog.findChild<QListWidget*>()->setCurrentRow(1);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        driver.trigger("file.revert");
        QVERIFY(driver.level().find("first") && !driver.level().find("second"));
        QVERIFY(driver.document().isModified());
    }
};
JW_TEST(SafetyTest)

} // namespace jw

#include "safety_test.moc"
