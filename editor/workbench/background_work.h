#pragma once

#include <QString>

#include <functional>

class QThread;
class QWidget;

namespace jw::inline workbench {

/// Work that the user waits for, on a thread of its own, which starts at once.
class BackgroundWork {
public:
    explicit BackgroundWork(std::function<void()> work);
    /// Unfinished work runs on, and the application waits for it before it ends: it must own what it uses.
    ~BackgroundWork();
    BackgroundWork(const BackgroundWork&) = delete;
    BackgroundWork& operator=(const BackgroundWork&) = delete;

    /// Keeps the window drawn and its timers running until the work ends; the user's input waits. If that takes a
    /// while, a dialog shows the label. False if the user cancels there.
    bool await(QWidget* window, const QString& label) const;
    /// Blocks until the work ends, as after telling it to stop.
    void finish() const;

private:
    QThread* thread_;
};

} // namespace jw::inline workbench
