#pragma once

#include "editor/formats/level_files.h"
#include "editor/workbench/background_work.h"

#include <memory>

namespace jw::inline window {

/// A level as it is stored, and the version of the file that it came from.
struct LevelOnDisk {
    QString version; ///< Taken first, so that a change during the reading shows as one afterwards.
    Result<LoadedLevel> loaded;
};

/// A file that is being loaded in the background.
class LevelReading {
public:
    explicit LevelReading(QString path, const ImportOptions& options = {});

    const QString& path() const { return path_; }
    /// Waits for it, once. Nothing if the user cancels.
    std::optional<LevelOnDisk> take(QWidget* window);

private:
    QString path_;
    std::shared_ptr<std::optional<LevelOnDisk>> result_;
    BackgroundWork work_;
};

} // namespace jw::inline window
