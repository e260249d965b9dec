#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

class QThread;

namespace jw::inline playtest {

/// Runs one piece of work at a time off the UI thread. The latest wins: nothing is heard of cancelled work again.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's link to the UI thread.
    class Link {
    public:
        Link(Job& job, std::stop_token stop) : job_(job), stop_(std::move(stop)) {}
        const std::stop_token& stop() const { return stop_; }
        bool cancelled() const { return stop_.stop_requested(); }
        /// Calls it on the UI thread, unless the work is cancelled by then. Any thread may post.
        void post(std::function<void()> deliver) const;

    private:
        Job& job_;
        std::stop_token stop_;
    };
    using Work = std::function<void(const Link&)>;

    explicit Job(QObject* parent = nullptr);
    /// Cancels, and waits for the work to notice.
    ~Job() override;

    /// Cancels what is under way, without waiting for it.
    void start(Work work);
    /// Lets what is under way finish first, unless it takes longer than that in all. Work that is asked for faster than
    /// it can be done, as during a drag, would otherwise never deliver.
    void startSoon(Work work, int graceMilliseconds);
    void cancel();
    /// Until the latest work has returned and all that it posted is delivered.
    bool isBusy() const;

private:
    void launch();

    std::unique_ptr<QThread> thread_;
    std::stop_source stop_;
    QElapsedTimer age_;
    Work waiting_;
};

} // namespace jw::inline playtest
