#include "editor/formats/level_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace jw {

class KilledWhileSavingTest : public QObject {
    Q_OBJECT

private slots:
    void theFileIsAlwaysOldOrNew() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.jwl");
        const std::array versions{QByteArray(300'000, 'a'), QByteArray(200'000, 'b')};
        test::putFile(path, versions[0]);
        test::Random random(1);
        std::array<int, 2> seen{};
        for (int round = 0; round < 200; ++round) {
            // The child does nothing but save, so every kill comes during a save.
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                for (std::size_t turn = round; !WriteGate().write(path, versions[turn % 2], allFormats().data());)
                    ++turn;
                _exit(1);
            }
            QThread::usleep(random.integer(500, 30'000));
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
            const QByteArray found = test::contentsOf(path);
            QVERIFY(found == versions[0] || found == versions[1]);
            ++seen[found == versions[1] ? 1 : 0];
        }
        QVERIFY(seen[0] > 0 && seen[1] > 0);
    }
};
JW_TEST(KilledWhileSavingTest)

} // namespace jw

#include "killed_while_saving_test.moc"
