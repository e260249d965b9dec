#include "editor/document/recovery_store.h"
#include "editor/document/saved_versions.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QDirIterator>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace jw {

class RecoveryStoreTest : public QObject {
    Q_OBJECT

    static QString recoveryFileIn(const QString& root) {
        QDirIterator files(root, {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories);
        return files.hasNext() ? files.next() : QString();
    }

    static void setAge(const QString& path, int seconds) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFile::FileModificationTime));
    }

    static QString titlesOf(const RecoveryStore::Found& found) {
        QStringList titles;
        for (const Unsaved& unsaved : found.levels)
            titles << unsaved.title;
        return titles.join(' ');
    }

private slots:
    void runningEditorsLeaveEachOtherAlone() {
        const QTemporaryDir root;
        RecoveryStore first(root.path());
        first.keep("1", {test::levelFrom("<box id='a'/>"), {}, {}, "Mine"});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryFileIn(root.path()).isEmpty(), 60'000);
        {
            RecoveryStore second(root.path());
            QVERIFY(second.claimAbandoned().levels.empty());
            second.discardClaimed();
        }
        QVERIFY(!recoveryFileIn(root.path()).isEmpty());
    }

    void damagedDataIsSetAsideAndTheRestOffered() {
        const QTemporaryDir root;
        test::putFile(root.filePath("editor-old/1.recovery"), "{}\n<level><bo");
        test::putFile(root.filePath("editor-old/2.recovery"), "{\"title\":\"Caves\"}\n<level><box id='a'/></level>");
        RecoveryStore store(root.path());
        const RecoveryStore::Found found = store.claimAbandoned();
        QCOMPARE(found.levels.size(), 1U);
        QCOMPARE(found.levels[0].title, "Caves");
        QCOMPARE(test::contentsOf(found.damaged.value(0)), "{}\n<level><bo");
        QVERIFY(RecoveryStore(root.path()).claimAbandoned().levels.empty());
        store.releaseClaimed();
        QCOMPARE(RecoveryStore(root.path()).claimAbandoned().levels.size(), 1U);
    }

    void aLockThatNothingRenewsIsTakenOver_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another machine") << QByteArray("4242\njumpwright\nanother-machine\n");
    }
    void aLockThatNothingRenewsIsTakenOver() {
        QFETCH(const QByteArray, lock);
        const QTemporaryDir root;
        for (const QString name : {"old", "silent", "renewed"}) {
            test::putFile(root.filePath("editor-" + name + "/1.recovery"),
                          "{\"title\":\"" + name.toUtf8() + "\"}\n<level/>");
            test::putFile(root.filePath("editor-" + name + ".lock"), lock);
        }
        setAge(root.filePath("editor-old.lock"), 3600);
        setAge(root.filePath("editor-renewed.lock"), 2);
        RecoveryStore store(root.path());
        QCOMPARE(titlesOf(store.claimAbandoned()), "old");
        setAge(root.filePath("editor-renewed.lock"), 0);
        QCOMPARE(titlesOf(store.claimSilent()), "silent");
        QVERIFY(!store.hasDoubts());
    }

    void aLivingEditorRenewsItsLockAndNoticesALoss() {
        const QTemporaryDir root;
        RecoveryStore living(root.path());
        living.keep("1", {test::levelFrom("<box id='a'/>"), {}, {}, "Mine"});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryFileIn(root.path()).isEmpty(), 60'000);
        const QString folder = QFileInfo(recoveryFileIn(root.path())).path();
        setAge(folder + ".lock", 3600);
        QCOMPARE(titlesOf(RecoveryStore(root.path()).claimAbandoned()), "");
        QTRY_VERIFY_WITH_TIMEOUT(RecoveryLock::lastRenewed(folder).secsTo(QDateTime::currentDateTime()) < 600, 60'000);

        QSignalSpy lost(&living, &RecoveryStore::lost);
        QVERIFY(QDir(folder).removeRecursively());
        QVERIFY(lost.wait(60'000));
    }

    void savesThatChangeNothingPushNoVersionOut() {
        const QTemporaryDir root;
        const SavedVersions versions(root.filePath("versions"));
        test::putFile(root.filePath("a.jwl"), "precious");
        for (int i = 0; i < 2 * SavedVersions::kept; ++i) {
            versions.remember(root.filePath("a.jwl"));
            test::putFile(root.filePath("a.jwl"), "the same");
        }
        const QFileInfoList kept = versions.of(root.filePath("a.jwl"));
        QCOMPARE(kept.size(), 2);
        QCOMPARE(test::contentsOf(kept.last().filePath()), "precious");
    }

    void keepsTheLastVersions() {
        const QTemporaryDir root;
        const SavedVersions versions(root.filePath("versions"));
        for (int i = 0; i < 14; ++i) {
            versions.remember(root.filePath("a.jwl"));
            test::putFile(root.filePath("a.jwl"), QByteArray::number(i));
        }
        const QFileInfoList kept = versions.of(root.filePath("a.jwl"));
        QCOMPARE(kept.size(), SavedVersions::kept);
        QCOMPARE(test::contentsOf(kept.first().filePath()), "12");
        QCOMPARE(test::contentsOf(kept.last().filePath()), "3");
    }
};
JW_TEST(RecoveryStoreTest)

} // namespace jw

#include "recovery_test.moc"
