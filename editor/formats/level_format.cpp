#include "editor/formats/level_format.h"

#include "editor/formats/level_files.h"
#include "editor/formats/writing/art_copies.h"
#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"
#include "game/project/inheritance.h"
#include "game/project/prefab_files.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"

#include <QFileInfo>

namespace jw::inline formats {
namespace {

Result<Imported> readOwnFormat(const ImportSource& source) {
    Result<Level> level = readLevel(viewOf(source.text));
    if (!level)
        return level.problem();
    return Imported{std::move(*level), {}};
}

WriteGate gateForLevel(const ExportJob& job) {
    WriteGate gate;
    if (!QFileInfo::exists(job.path) || isSameFile(job.path, job.ownFile))
        return gate;
    gate.protect(job.inputs);
    gate.protectFilesOf(job.level, job.levelFolder);
    PrefabFiles prefabs(editorFiles());
    for (const QString& linked : linkedFilesOf(job.level, job.levelFolder)) {
        if (const Result<Prefab>& prefab = prefabs.stored(linked.toStdString())) {
            for (const std::string& inner : prefab->files)
                gate.protect({toQt(inner)});
        }
    }
    return gate;
}

std::string projectListing(const QString& level) {
    const std::optional<ProjectFile> found =
        level.isEmpty() ? std::nullopt : findProject(absolutePath(level).toStdString(), editorFiles());
    return found ? found->path : std::string();
}

Result<Exported> writeOwnFormat(const ExportJob& job) {
    const QString folder = folderOfFile(job.path);
    Exported exported{.gate = gateForLevel(job)};
    const bool inPlace = job.path == job.ownFile || isSameFile(job.path, job.ownFile);
    const std::string project = projectListing(job.path);
    // In its own file it goes on inheriting, even while its project cannot be read.
    const bool listed = !project.empty() || (inPlace && inheritsAnything(job.level));
    const bool staysInProject = listed && (inPlace || project == projectListing(job.ownFile));
    Level level = staysInProject ? withoutInherited(job.level) : standingAlone(job.level);
    if (job.imported) {
        const ArtCopies copies(folder, artToImport(level, job.levelFolder, folder));
        level.apply(copies.relink(level, job.levelFolder));
        exported.files = copies.files();
    }
    level.apply(rebasePaths(level, job.levelFolder, folder));
    const Result<QByteArray> text = reopenableText(level, {}, listed);
    if (!text)
        return text.problem();
    exported.files.push_back({QFileInfo(job.path).fileName(), *text});
    return exported;
}

std::size_t elementsIn(std::string_view xml) {
    std::size_t count = 0;
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at + 1))
        count += xml.substr(at + 1, 1).find_first_of("/!?") == std::string_view::npos ? 1 : 0;
    return count;
}

} // namespace

Result<QByteArray> reopenableText(const Level& level, const QByteArray& heading, bool listed) {
    if (level.size() > limits::objects)
        return Problem{
            .code = "too-large",
            .message = {JW_TEXT("the level has more objects than the limit of %1"), {std::to_string(limits::objects)}}};
    const std::string text = listed ? writeListedLevel(withoutInherited(level)) : writeLevel(level);
    if (text.size() + viewOf(heading).size() > limits::fileBytes || elementsIn(text) > limits::elements)
        return Problem{
            .code = "too-large",
            .message = {JW_TEXT("the file could not be opened again, being past the limit of %1 MB or of %2 elements"),
                        {std::to_string(limits::fileBytes >> 20), std::to_string(limits::elements)}}};
    return QByteArray(heading).append(text.data(), std::ssize(text));
}

Failure saveLevel(const ExportJob& job, const Cancelled& cancelled) {
    const Result<Exported> exported = writeOwnFormat(job);
    if (cancelled())
        return cancelledProblem();
    return exported ? exported->gate.write(job.path, exported->files, allFormats().data()) : exported.problem();
}

Format levelFormat() {
    return {.key = "level",
            .label = JW_TEXT("Jumpwright level"),
            .extensions = {"jwl", "xml"},
            .read = readOwnFormat,
            .write = writeOwnFormat};
}

} // namespace jw::inline formats
