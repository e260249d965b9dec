#pragma once

#include "game/hosts/qt/job.h"

class QWidget;

namespace jw::inline workbench {

/// Work that the user waits for, which starts at once. If this ends first, the work is cancelled but not waited for,
/// so it must own what it uses unless finish() is called.
class BackgroundWork {
public:
    explicit BackgroundWork(BackgroundTask::Work work);

    /// Keeps the window drawn and its timers running until the work ends; the user's input waits. If that takes a
    /// while, a dialog shows the label. False if the user cancels there, which the work is told.
    bool await(QWidget* window, const QString& label) const;
    /// Blocks until the work ends, as after a cancel.
    void finish() const;

private:
    LooseJob job_{new Job};
};

} // namespace jw::inline workbench
