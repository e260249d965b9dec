#include "editor/document/prefab_making.h"
#include "editor/document/recovery_store.h"
#include "editor/formats/level_format.h"
#include "game/level/limits.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace jw {

/// What the window writes goes through the gate too.
class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void savingReplacesNoFileThatTheLevelUses() {
        const QTemporaryDir top;
        const QByteArray empty = "<level version='1'/>";
        test::putFile(top.filePath("outer.jwl"), "<level version='1'><instance prefab='inner.jwl'/></level>");
        const QStringList used{"inner.jwl", "types.jwl", "picture.png"};
        for (const QString& name : used + QStringList{"next.jwl"})
            test::putFile(top.filePath(name), empty);
        const Level level = test::levelFrom("<instance prefab='outer.jwl'/><entity-type library='types.jwl'/>"
                                            "<sprite image='picture.png'/><goal next='next.jwl'/>");
        for (const QString& name : used) {
            QVERIFY(saveLevel({level, top.path(), top.filePath(name)}));
            QVERIFY(writePrefab(level, top.path(), top.filePath(name), {}));
            QCOMPARE(test::contentsOf(top.filePath(name)), empty);
        }
        QVERIFY(!saveLevel({level, top.path(), top.filePath("next.jwl")}));
    }

    void nothingIsWrittenThatCouldNotBeOpenedAgain() {
        const QTemporaryDir top;
        Object box = makeBox("b", BodyType::Static, {});
        box.name.assign(limits::fileBytes, 'a');
        Level level;
        level.add(std::move(box));
        QCOMPARE(writePrefab(level, top.path(), top.filePath("p.jwl"), {}).value().code, "too-large");
        RecoveryStore store(top.path());
        QSignalSpy failed(&store, &RecoveryStore::failed);
        store.keep("a", {.level = level});
        QTRY_COMPARE_WITH_TIMEOUT(failed.size(), 1, 300'000);
        QVERIFY(
            !QDirIterator(top.path(), {"*.jwl", "*.recovery"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
    }
};

JW_TEST(WritingTest)

} // namespace jw

#include "writing_test.moc"
