#include "game/hosts/qt/job.h"
#include "tests/support/testing.h"

#include <QPointer>
#include <QSemaphore>
#include <QThread>

namespace jw {

class JobTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120000;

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
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), patience);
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
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), patience);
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
            job.startSoon([&, i](const Job::Link& link) { link.post([&, i] { heard << i; }); }, patience);
        go.release();
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), patience);
        QCOMPARE(heard, (QList<int>{1, 3}));
    }

    void graceRunsOut() {
        Job job;
        bool heard = false;
        job.start(awaitCancel);
        job.startSoon([&](const Job::Link& link) { link.post([&] { heard = true; }); }, 30);
        QTRY_VERIFY_WITH_TIMEOUT(heard, patience);
    }

    void queuedWorkTakesTurnsAndFinishWaitsForAll() {
        Job job;
        QList<int> done;
        QList<int> heard;
        for (int i = 0; i < 4; ++i)
            job.enqueue([&, i](const Job::Link& link) {
                done << i;
                link.post([&, i] { heard << i; });
            });
        job.finish();
        QCOMPARE(done, (QList<int>{0, 1, 2, 3}));
        QVERIFY(heard.empty());
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), patience);
        QCOMPARE(heard, done);
    }

    void longWorkStarvesNoShortWork() {
        std::vector<Job> searches(2 * processorCount() + 2);
        for (Job& search : searches)
            search.start(awaitCancel);
        Job job;
        bool heard = false;
        job.start([&](const Job::Link& link) { link.post([&] { heard = true; }); });
        QTRY_VERIFY_WITH_TIMEOUT(heard, patience);
    }

    void aLooseJobIsNotWaitedForAndNotHeard() {
        const auto go = std::make_shared<QSemaphore>();
        bool heard = false;
        LooseJob job(new Job);
        const QPointer<Job> alive(job.get());
        job->start([go, &heard](const Job::Link& link) {
            go->acquire();
            link.post([&heard] { heard = true; });
        });
        job.reset();
        go->release();
        QTRY_VERIFY_WITH_TIMEOUT(!alive, patience);
        QVERIFY(!heard);
    }

    void serialModeUsesNoThread() {
        const SerialMode serial;
        Job job;
        QList<std::size_t> order;
        QSet<QThread*> threads;
        job.start([&](const Job::Link& link) {
            forEachInParallel(3, [&](std::size_t i) {
                order << i;
                threads << QThread::currentThread();
            });
            link.post([&] { order << 3; });
        });
        QVERIFY(order.empty());
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), patience);
        QCOMPARE(order, (QList<std::size_t>{0, 1, 2, 3}));
        QCOMPARE(threads, QSet<QThread*>{thread()});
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
