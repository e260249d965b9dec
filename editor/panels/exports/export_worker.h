#pragma once

#include "editor/formats/format.h"
#include "game/hosts/qt/job.h"

namespace jw::inline panels {

/// Makes exports off the UI thread, and answers on it.
class ExportWorker {
public:
    /// The losses, or what went wrong.
    using Answer = std::function<void(const Result<Problems>&)>;

    /// Waits for what is being written.
    ~ExportWorker();

    /// Writes nothing. It replaces any preview before it, which is then never answered.
    void preview(const Format& format, ExportJob job, Answer answer);
    void cancelPreview();
    /// Each in its turn, so that the last one asked for is the one that stays on disk.
    void write(const Format& format, ExportJob job, Answer answer);

private:
    Job previews_;
    Job writes_;
};

} // namespace jw::inline panels
