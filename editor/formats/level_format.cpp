#include "editor/formats/level_format.h"

#include "editor/formats/level_files.h"
#include "game/view/read_file.h"
#include "game/xml/level_xml.h"

#include <QFileInfo>

namespace jw {
namespace {

Result<Imported> readOwnFormat(const ImportSource& source) {
    Result<Level> level = readLevel(viewOf(source.text));
    if (!level)
        return level.problem();
    return Imported{std::move(*level), {}};
}

Result<Exported> writeOwnFormat(const ExportJob& job) {
    const QFileInfo target(job.path);
    Level level = job.level;
    level.apply(rebasePaths(level, job.levelFolder, target.absolutePath()));
    return Exported{{{target.fileName(), QByteArray::fromStdString(writeLevel(level))}}, {}};
}

} // namespace

Format levelFormat() {
    return {.key = "level",
            .label = JW_TEXT("Jumpwright level"),
            .extensions = {"jwl", "xml"},
            .read = readOwnFormat,
            .write = writeOwnFormat};
}

} // namespace jw
