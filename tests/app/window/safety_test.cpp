#include "game/xml/level_xml.h"
#include "tests/support/testing.h"
#include "tests/support/window/window_driver.h"

#include <QDialog>
#include <QDirIterator>
#include <QListWidget>
#include <QMessageBox>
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
        return QProcess::execute("timeout", {"30", "xdotool", "search", "--sync", "--onlyvisible", "--name", title,
                                             "windowactivate", "--sync"}) == 0 &&
               QProcess::execute("xdotool", QStringList{"sleep", "0.3", "key", "--delay", "200"} + keys) == 0;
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
        QTRY_VERIFY_WITH_TIMEOUT(pressKeys("victim", {"ctrl+a", "Delete"}) && !recoveryData().isEmpty(),
                                 test::patience);
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QVERIFY(test::contentsOf(path).contains("<box"));

        editor.start(test::programPath(), {});
        QVERIFY(pressKeys("Recover Unsaved Work", {"Return"}));
        QTRY_VERIFY_WITH_TIMEOUT(pressKeys("victim", {"ctrl+s"}) && !test::contentsOf(path).contains("<box"),
                                 test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(recoveryData().isEmpty(), test::patience);
        editor.kill();
        QVERIFY(editor.waitForFinished());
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
