#include "editor/formats/writing/exporting.h"

#include "editor/formats/level_files.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"
#include "game/project/level_paths.h"

#include <QDir>
#include <QSet>

namespace jw::inline formats {
namespace {

/// Whether a path from that folder has the user's name in it, or goes by way of the root as an absolute one does.
bool isPersonalPath(const QString& folder, const std::string& relative) {
    const QStringList steps = toQt(relative).split('/');
    return steps.contains(QDir::home().dirName()) ||
           steps.contains(qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"))) ||
           steps.count("..") >= realPath(folder).count('/');
}

/// The path as an export may hold it. One that cannot be is cut down to the file's name.
std::string shareablePath(const ProjectFolder& project, const QString& folder, const std::string& stored) {
    const QString file = resolvePath(folder, stored);
    std::string relative = storedPath(folder, file);
    if (!relative.starts_with("../") || project.holds(file) || isShipped(file))
        return relative;
    const bool wasAbsolute = QDir::isAbsolutePath(toQt(stored).replace('\\', '/'));
    return wasAbsolute || isPersonalPath(folder, relative) ? fileNameOf(relative) : relative;
}

Result<Exported> exportGame(const Format& format, ExportJob job) {
    if (!job.game) {
        const QString path = job.ownFile.isEmpty() ? job.levelFolder + "/level.jwl" : job.ownFile;
        job.game = gameOfLevel(absolutePath(path).toStdString(), job.level, editorFiles());
    }
    // A project goes on naming what it does not copy, and judges the rest itself.
    const QStringList outside = format.key == "project" ? QStringList() : artOutsideProject(job);
    return outside.isEmpty() ? (format.writesGame ? format.write : format.writeProject)(job)
                             : outsideProject(outside.front());
}

} // namespace

QStringList filesOfGame(const GameSource& game) {
    QStringList files;
    const auto takeFrom = [&files](const Level& level, const std::string& folder) {
        files << mediaOf(level, toQt(folder));
    };
    forEachLevel(game, [&](const std::string& path, const Result<Level>& level) {
        files << toQt(path);
        if (level)
            takeFrom(*level, folderOf(path));
    });
    if (game.whole) {
        takeFrom(game.project->shared, game.folder);
        if (!game.project->icon.empty())
            files << resolvePath(toQt(game.folder), game.project->icon);
    }
    files.removeDuplicates();
    return files;
}

ProjectFolder projectFolderOf(const ExportJob& job, const QStringList& alsoAllowed) {
    const QString level = job.imported ? job.inputs.value(0) : job.ownFile;
    std::string project;
    if (job.game && isProjectPath(job.game->projectPath))
        project = job.game->projectPath;
    else if (const auto found =
                 level.isEmpty() ? std::nullopt : findProject(absolutePath(level).toStdString(), editorFiles()))
        project = found->path;
    // An imported game has no project folder but its source's.
    return ProjectFolder(job.game && job.game->whole ? toQt(job.game->folder) : job.levelFolder, toQt(project),
                         alsoAllowed);
}

QStringList artOutsideProject(const ExportJob& job) {
    return projectFolderOf(job, job.options.assetFolders)
        .outside(job.game ? filesOfGame(*job.game) : placedArtOf(job.level, job.levelFolder));
}

Problem outsideProject(const QString& file) {
    return {.code = outsideProjectCode,
            .message = {JW_TEXT("\"%1\" lies outside the project folder; copy it in, or allow its folder"),
                        {QDir::toNativeSeparators(realPath(file)).toStdString()}}};
}

ExportJob shareableJob(const ExportJob& job) {
    const ProjectFolder project = projectFolderOf(job);
    const QStringList art = placedArtOf(job.level, job.levelFolder);
    const QSet<QString> isArt(art.begin(), art.end());
    ExportJob shareable = job;
    shareable.level = standingAlone(job.level);
    shareable.inputs << linkedFilesOf(job.level, job.levelFolder);
    shareable.level.apply(replacePaths(shareable.level, [&](const std::string& stored) {
        // An export names its own copies of the art.
        if (const QString file = resolvePath(job.levelFolder, stored); isArt.contains(file) && QFileInfo(file).isFile())
            return stored;
        return shareablePath(project, job.levelFolder, stored);
    }));
    return shareable;
}

Result<Exported> makeExport(const Format& format, const ExportJob& job) {
    if (&format == allFormats().data())
        return format.write(job);
    if (format.writesGame || (format.writeProject && job.game && job.game->whole))
        return exportGame(format, job);
    const ExportJob shareable = shareableJob(job);
    if (const QStringList outside = artOutsideProject(shareable); !outside.isEmpty())
        return outsideProject(outside.front());
    return format.write(shareable);
}

Failure writeExport(const Format& format, const QString& path, const Exported& exported) {
    return exported.gate.write(path, exported.files, &format);
}

const std::optional<std::string>& ExportLinks::fromExport(const std::string& stored) {
    const auto [link, isNew] = known_.try_emplace(stored);
    if (!isNew)
        return link->second;
    const QString folder = folderOfFile(job_.path);
    const QString file = resolvePath(job_.levelFolder, stored);
    const std::string path = storedPath(folder, file);
    const bool nearProject = liesIn(folderOf(project_.path().toStdString()), realPath(folder).toStdString());
    if (isShipped(file) || (project_.holds(folder) && project_.holds(file)) ||
        (nearProject && !isPersonalPath(folder, path)))
        link->second = path;
    return link->second;
}

std::string ExportLinks::toUnreadableArt(const std::string& stored) {
    const QString file = resolvePath(job_.levelFolder, stored);
    if (!project_.holds(file) && !isShipped(file))
        return fileNameOf(file.toStdString());
    return fromExport(stored).value_or(storedPath(job_.levelFolder, file));
}

} // namespace jw::inline formats
