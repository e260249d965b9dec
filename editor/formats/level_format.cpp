#include "editor/formats/level_format.h"

#include "editor/formats/level_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/limits.h"
#include "game/xml/level_xml.h"

#include <QFileInfo>

namespace jw::inline formats {
namespace {

Result<Imported> readOwnFormat(const ImportSource& source) {
    Result<Level> level = readLevel(viewOf(source.text));
    if (!level)
        return level.problem();
    return Imported{std::move(*level), {}};
}

Result<Exported> writeOwnFormat(const ExportJob& job) {
    const Result<std::string> text = levelFileText(job.level, job.levelFolder, job.path);
    if (!text)
        return text.problem();
    return Exported{{{QFileInfo(job.path).fileName(), QByteArray::fromStdString(*text)}}, {}};
}

std::size_t elementsIn(std::string_view xml) {
    std::size_t count = 0;
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at + 1))
        count += xml.substr(at + 1, 1).find_first_of("/!?") == std::string_view::npos ? 1 : 0;
    return count;
}

} // namespace

Result<std::string> levelFileText(Level level, const QString& folder, const QString& path) {
    if (level.size() > limits::objects)
        return Problem{
            .code = "too-large",
            .message = {JW_TEXT("the level has more objects than the limit of %1"), {std::to_string(limits::objects)}}};
    level.apply(rebasePaths(level, folder, folderOfFile(path)));
    std::string text = writeLevel(level);
    if (text.size() > limits::fileBytes || elementsIn(text) > limits::elements)
        return Problem{
            .code = "too-large",
            .message = {JW_TEXT("the file could not be opened again, being past the limit of %1 MB or of %2 elements"),
                        {std::to_string(limits::fileBytes >> 20), std::to_string(limits::elements)}}};
    return text;
}

Format levelFormat() {
    return {.key = "level",
            .label = JW_TEXT("Jumpwright level"),
            .extensions = {"jwl", "xml"},
            .read = readOwnFormat,
            .write = writeOwnFormat};
}

} // namespace jw::inline formats
