#include "editor/formats/publishing/publication.h"

#include "editor/formats/export/export_bundle.h"
#include "editor/formats/level_files.h"
#include "editor/formats/publishing/zip_archive.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"
#include "game/project/door_problems.h"
#include "game/project/played_level.h"

#include <QFileInfo>

namespace jw::inline formats {
namespace {

/// Each level that play can come to, but for those that are missing, of which their doors and goals tell.
std::vector<GameLevel> checkedLevels(const GameSource& game, Problems& problems) {
    std::vector<GameLevel> levels;
    forEachLevel(game, [&](const std::string& path, const Result<Level>& level) {
        if (level)
            levels.push_back({path, playedLevel(game, path, *level)});
        else if (game.files->exists(path) || std::ranges::count(game.levels, path) > 0)
            problems.push_back(foundIn(path, level.problem()));
    });
    DoorCheck doors(game);
    for (const GameLevel& each : levels)
        doors.know(each.path, each.level);
    for (const GameLevel& each : levels) {
        for (const Problems& found : {allProblems({.level = each.level, .folder = toQt(folderOf(each.path))}),
                                      doors.of(each.level, each.path)}) {
            for (const Problem& problem : found)
                problems.push_back(foundIn(each.path, problem));
        }
    }
    return levels;
}

Result<Exported> packGame(const Publisher& publisher, const ExportJob& job, std::span<const GameLevel> levels) {
    ExportBundle bundle(job, "data");
    Result<std::vector<OutputFile>> files = publisher.files(job, levels, bundle.imageStore());
    if (!files)
        return files.problem();

    Exported exported = bundle.finish();
    exported.gate.protect(filesOfGame(*job.game) << toQt(job.game->projectPath));
    if (writesFolder(*formatByKey(publisher.format), job.path)) {
        exported.gate.clearAway(publisher.contents);
        exported.files = std::move(*files);
        return exported;
    }
    const Result<QByteArray> archive = zipArchive(*files);
    if (!archive)
        return archive.problem();
    exported.files = {{QFileInfo(job.path).fileName(), *archive}};
    return exported;
}

} // namespace

Publication planPublication(const Publisher& publisher, const ExportJob& job) {
    Publication publication;
    Problems& problems = publication.problems;
    if (Failure missing = publisher.missingPlayer(job))
        problems.push_back(std::move(*missing));
    for (const QString& file : artOutsideProject(job))
        problems.push_back(outsideProject(file));
    const std::vector<GameLevel> levels = checkedLevels(*job.game, problems);
    if (hasErrors(problems))
        return publication;
    Result<Exported> exported = packGame(publisher, job, levels);
    if (!exported) {
        problems.push_back(exported.problem());
        return publication;
    }
    for (const OutputFile& file : exported->files)
        publication.bytes += file.bytes.size();
    publication.exported = std::move(*exported);
    return publication;
}

Result<Exported> publishedFiles(const Publisher& publisher, const ExportJob& job) {
    Publication publication = planPublication(publisher, job);
    if (!publication.exported)
        return *std::ranges::find(publication.problems, Severity::Error, &Problem::severity);
    return std::move(*publication.exported);
}

QString titleOfGame(const GameSource& game, const Level& start) {
    const QString name = toQt(game.whole ? game.project->name : start.settings().name);
    return name.trimmed().isEmpty() ? QFileInfo(toQt(game.path)).completeBaseName() : name;
}

QImage iconOfGame(const GameSource& game, ImageStore& images, int side) {
    if (!game.whole || game.project->icon.empty())
        return {};
    const Result<QImage> icon = images.frameImage(toQt(game.folder), {.image = game.project->icon}, 0);
    if (!icon)
        return {};
    if (const int times = side / std::max(icon->width(), icon->height()); times > 0)
        return icon->scaled(icon->size() * times); // Pixel art stays crisp.
    return icon->scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace jw::inline formats
