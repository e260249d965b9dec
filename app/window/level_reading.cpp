#include "app/window/level_reading.h"

#include "editor/document/file_version.h"
#include "game/hosts/qt/words.h"

#include <QFileInfo>

namespace jw::inline window {

LevelReading::LevelReading(QString path, const ImportOptions& options)
    : path_(std::move(path)), result_(std::make_shared<std::optional<LevelOnDisk>>()),
      work_([result = result_, path = path_, options](const Cancelled&) {
          *result = LevelOnDisk{versionOfFile(path), loadStoredLevel(path, options)};
      }) {}

std::optional<LevelOnDisk> LevelReading::take(QWidget* window) {
    if (!work_.await(window, translated(JW_TEXT("Opening “%1”…")).arg(QFileInfo(path_).fileName())))
        return std::nullopt;
    return std::move(*result_);
}

} // namespace jw::inline window
