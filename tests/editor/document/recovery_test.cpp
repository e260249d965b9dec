#include "editor/document/recovery_store.h"
#include "editor/document/saved_versions.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>

namespace jw {

class RecoveryStoreTest : public QObject {
    Q_OBJECT

    static QString recoveryFileIn(const QString& root) {
        QDirIterator files(root, {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories);
        return files.hasNext() ? files.next() : QString();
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
