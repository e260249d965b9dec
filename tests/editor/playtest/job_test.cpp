#include "editor/playtest/job.h"
#include "tests/editor/playtest/play_driver.h"

#include <QSemaphore>
#include <QThread>

namespace jw {

class JobTest : public QObject {
    Q_OBJECT

    static void awaitCancel(const Job::Link& link) {
        while (!link.cancelled())
            QThread::msleep(1);
    }

private slots:
    void worksElsewhereAndDeliversHere() {
        Job job;
        QThread* worker = nullptr;
        QThread* receiver = nullptr;
        job.start([&](const Job::Link& link) {
            link.post([&, there = QThread::currentThread()] {
                worker = there;
                receiver = QThread::currentThread();
            });
        });
        QVERIFY(job.isBusy());
        JW_SOON(!job.isBusy());
        QCOMPARE(receiver, thread());
        QVERIFY(worker && worker != thread());
    }

    void onlyTheLatestIsHeard() {
        Job job;
        QList<int> heard;
        job.start([&](const Job::Link& link) {
            link.post([&] { heard << 0; });
            awaitCancel(link);
            link.post([&] { heard << 0; });
        });
        for (int i = 1; i <= 50; ++i)
            job.start([&, i](const Job::Link& link) { link.post([&, i] { heard << i; }); });
        JW_SOON(!job.isBusy());
        QCOMPARE(heard, QList<int>{50});
    }

    void aResultOnItsWayIsDroppedByCancelling() {
        Job job;
        QSemaphore posted;
        bool heard = false;
        job.start([&](const Job::Link& link) {
            link.post([&] { heard = true; });
            posted.release();
        });
        posted.acquire();
        job.cancel();
        QVERIFY(!job.isBusy());
        QCoreApplication::processEvents();
        QVERIFY(!heard);
    }

    void graceLetsQuickWorkFinish() {
        Job job;
        QSemaphore go;
        QList<int> heard;
        job.start([&](const Job::Link& link) {
            go.acquire();
            link.post([&] { heard << 1; });
        });
        for (int i = 2; i <= 3; ++i)
            job.startSoon([&, i](const Job::Link& link) { link.post([&, i] { heard << i; }); }, test::patience);
        go.release();
        JW_SOON(!job.isBusy());
        QCOMPARE(heard, (QList<int>{1, 3}));
    }

    void graceRunsOut() {
        Job job;
        bool heard = false;
        job.start(awaitCancel);
        job.startSoon([&](const Job::Link& link) { link.post([&] { heard = true; }); }, 30);
        JW_SOON(heard);
    }

    void itsEndStopsTheWork() {
        bool stopped = false;
        {
            Job job;
            job.start([&](const Job::Link& link) {
                awaitCancel(link);
                stopped = true;
            });
        }
        QVERIFY(stopped);
    }
};

JW_TEST(JobTest)

} // namespace jw

#include "job_test.moc"
