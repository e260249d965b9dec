#pragma once

#include "editor/formats/level_files.h"
#include "editor/workbench/background_work.h"

#include <memory>

namespace jw::inline window {

/// A file that is being loaded on another thread.
class LevelReading {
public:
    explicit LevelReading(QString path, const ImportOptions& options = {});

    const QString& path() const { return path_; }
    /// Waits for it, once. Nothing if the user cancels.
    std::optional<Result<LoadedLevel>> take(QWidget* window);

private:
    QString path_;
    std::shared_ptr<std::optional<Result<LoadedLevel>>> result_;
    BackgroundWork work_;
};

} // namespace jw::inline window
