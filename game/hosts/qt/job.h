#pragma once

#include "game/base/tasks.h"

#include <QElapsedTimer>
#include <QObject>

#include <deque>
#include <optional>

namespace jw::inline qt {

/// Runs one BackgroundTask at a time for the UI thread, and delivers its results there. Nothing is heard of cancelled
/// work again. In serial mode the work runs on the UI thread, at the event loop's next turn.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's link to the UI thread.
    class Link {
    public:
        /// Calls it on the UI thread, unless the work is cancelled by then. Any thread may post.
        void post(std::function<void()> deliver) const;

        const Cancelled cancelled;

    private:
        friend Job;
        Link(Job& job, int round, Cancelled asked) : cancelled(std::move(asked)), job_(job), round_(round) {}

        Job& job_;
        int round_;
    };
    using Work = std::function<void(const Link&)>;

    explicit Job(QObject* parent = nullptr);
    /// Cancels, and waits for the work to notice.
    ~Job() override;

    /// The latest wins: this cancels all before it, without waiting.
    void start(Work work);
    /// Lets what is under way finish first, unless it takes longer than that in all. Work that is asked for faster than
    /// it can be done, as during a drag, would otherwise never deliver.
    void startSoon(Work work, int graceMilliseconds);
    /// Each in its turn.
    void enqueue(Work work);
    /// What is under way and what waits.
    void cancel();
    /// Until all work that is not cancelled has returned, and all that it posted is delivered.
    bool isBusy() const;
    /// Blocks until all work has returned. What it posted is delivered later, as ever.
    void finish();
    /// Blocks for at most that long: whether the work under way has returned.
    bool waitFor(std::chrono::milliseconds patience);

    struct Abandon {
        void operator()(Job* job) const;
    };

signals:
    /// The last of its work has returned.
    void finished();

private:
    void cancelRunning();
    void launchNext();

    std::optional<BackgroundTask> task_;
    std::deque<Work> waiting_;
    QElapsedTimer age_;
    int launches_ = 0;
    int round_ = 0; ///< Each cancel begins another.
};

/// A job whose end cancels its work without waiting, so the work must own what it uses. The application waits for it.
using LooseJob = std::unique_ptr<Job, Job::Abandon>;

/// Lets go of something in the background, where freeing it would hold up the window.
void freeInBackground(std::shared_ptr<const void> garbage);

} // namespace jw::inline qt
