#include "editor/playtest/job.h"

#include <QThread>
#include <QTimer>

#include <utility>

namespace jw::inline playtest {

void Job::Link::post(std::function<void()> deliver) const {
    QMetaObject::invokeMethod(
        &job_,
        [stop = stop_, deliver = std::move(deliver)] {
            if (!stop.stop_requested())
                deliver();
        },
        Qt::QueuedConnection);
}

Job::Job(QObject* parent) : QObject(parent) {}

Job::~Job() {
    cancel();
    if (thread_)
        thread_->wait();
}

void Job::start(Work work) { startSoon(std::move(work), 0); }

void Job::startSoon(Work work, int graceMilliseconds) {
    waiting_ = std::move(work);
    if (!thread_)
        launch();
    else if (const qint64 left = graceMilliseconds - age_.elapsed(); left <= 0)
        stop_.request_stop();
    else
        QTimer::singleShot(static_cast<int>(left), thread_.get(), [this] { stop_.request_stop(); });
}

void Job::cancel() {
    waiting_ = nullptr;
    stop_.request_stop();
}

bool Job::isBusy() const { return waiting_ || (thread_ && !stop_.stop_requested()); }

void Job::launch() {
    stop_ = {};
    age_.start();
    // The work is dropped on its own thread, since freeing what it holds may be slow too.
    thread_.reset(QThread::create([link = Link(*this, stop_.get_token()),
                                   work = std::exchange(waiting_, {})]() mutable { std::exchange(work, {})(link); }));
    connect(thread_.get(), &QThread::finished, this, [this] {
        thread_->wait();
        thread_.reset();
        if (waiting_)
            launch();
    });
    thread_->start();
}

} // namespace jw::inline playtest
