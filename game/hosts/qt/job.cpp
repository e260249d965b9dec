#include "game/hosts/qt/job.h"

#include <QCoreApplication>
#include <QTimer>

#include <utility>

namespace jw::inline qt {

void Job::Link::post(std::function<void()> deliver) const {
    QMetaObject::invokeMethod(
        &job_,
        [&job = job_, round = round_, deliver = std::move(deliver)] {
            if (round == job.round_)
                deliver();
        },
        Qt::QueuedConnection);
}

Job::Job(QObject* parent) : QObject(parent) {}

Job::~Job() { task_.reset(); }

void Job::start(Work work) {
    cancel();
    enqueue(std::move(work));
}

void Job::startSoon(Work work, int graceMilliseconds) {
    const qint64 left = task_ ? graceMilliseconds - age_.elapsed() : 0;
    if (left <= 0)
        return start(std::move(work));
    waiting_.clear();
    waiting_.push_back(std::move(work));
    QTimer::singleShot(static_cast<int>(left), this, [this, launch = launches_] {
        if (launch == launches_)
            cancelRunning();
    });
}

void Job::enqueue(Work work) {
    waiting_.push_back(std::move(work));
    if (!task_)
        launchNext();
}

void Job::cancel() {
    waiting_.clear();
    cancelRunning();
}

void Job::cancelRunning() {
    ++round_;
    if (task_)
        task_->cancel();
}

bool Job::isBusy() const { return !waiting_.empty() || (task_ && !task_->isCancelled()); }

void Job::finish() {
    while (task_) {
        task_->wait();
        if (waiting_.empty())
            return;
        launchNext();
    }
}

bool Job::waitFor(std::chrono::milliseconds patience) { return !task_ || task_->waitFor(patience); }

void Job::launchNext() {
    task_.reset();
    const int launch = ++launches_;
    if (waiting_.empty()) {
        emit finished();
        return;
    }
    const auto later = [this, launch](void (*step)(Job&)) {
        QMetaObject::invokeMethod(
            this,
            [this, launch, step] {
                if (launch == launches_)
                    step(*this);
            },
            Qt::QueuedConnection);
    };
    age_.start();
    task_.emplace(
        [this, later, round = round_, work = std::move(waiting_.front())](const Cancelled& cancelled) mutable noexcept {
            std::exchange(work, {})(Link(*this, round, cancelled));
            later([](Job& job) { job.launchNext(); });
        });
    waiting_.pop_front();
    if (task_->isDeferred())
        later([](Job& job) { job.task_->wait(); });
}

void Job::Abandon::operator()(Job* job) const {
    job->cancel();
    job->setParent(QCoreApplication::instance());
    if (job->task_)
        connect(job, &Job::finished, job, &QObject::deleteLater);
    else
        job->deleteLater();
}

void freeInBackground(std::shared_ptr<const void> garbage) {
    LooseJob(new Job)->start([garbage = std::move(garbage)](const Job::Link&) {});
}

} // namespace jw::inline qt
