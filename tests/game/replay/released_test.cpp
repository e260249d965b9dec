#include "game/replay/run_check.h"
#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

#include <QDir>

namespace jw::test {

/// The campaign as release 0.1 saved it.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelIsSavedAgainByteForByteAndPassesItsRuns() {
        int runs = 0;
        for (const QFileInfo& file : QDir(sourcePath("tests/game/replay/frozen"), "*.jwl").entryInfoList()) {
            const Level level = levelFromFile(file.filePath());
            QCOMPARE(QByteArray::fromStdString(writeLevel(level)), contentsOf(file.filePath()));
            for (const Handle run : level.ofKind(Kind::Run)) {
                QVERIFY2(checkRun(level, *level[run].as<Run>())->passed, qPrintable(file.fileName()));
                ++runs;
            }
        }
        QCOMPARE(runs, 6);
    }
};
JW_TEST(ReleasedTest)

} // namespace jw::test

#include "released_test.moc"
