#include "editor/formats/web/web_format.h"

#include "editor/formats/export/export_bundle.h"
#include "editor/formats/level_files.h"
#include "editor/formats/web/page.h"
#include "editor/formats/web/shipped_game.h"
#include "editor/formats/web/zip_archive.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"
#include "game/project/door_problems.h"
#include "game/project/played_level.h"

#include <QDir>

namespace jw::inline formats {
namespace {

Problem noWebPlayer() {
    return {.code = "no-web-player",
            .message = {JW_TEXT("this Jumpwright was built without its web player, so it cannot publish; install its "
                                "package, or build it with the WebAssembly toolchain")}};
}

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

Result<Exported> packGame(const ExportJob& job, std::span<const GameLevel> levels) {
    ExportBundle bundle(job, "data");
    ImageStore& images = bundle.imageStore();
    WebContents contents(images);
    shipGame(job, levels, contents);
    Result<std::vector<OutputFile>> files = pageFiles(*job.game, job.level, contents, images);
    if (!files)
        return files.problem();

    Exported exported = bundle.finish();
    exported.gate.protect(filesOfGame(*job.game) << toQt(job.game->projectPath));
    if (!writesFolder(webFormat(), job.path)) {
        const Result<QByteArray> archive = zipArchive(*files);
        if (!archive)
            return archive.problem();
        exported.files = {{QFileInfo(job.path).fileName(), *archive}};
        return exported;
    }
    // What a larger export has left there must not stay public.
    for (const QString& name : QDir(job.path).entryList({"data-*.js"}, QDir::Files)) {
        if (std::ranges::count(*files, name, &OutputFile::path) == 0 &&
            exported.gate.mayPlace(job.path + '/' + name, {}))
            files->push_back({name, {}});
    }
    exported.files = std::move(*files);
    return exported;
}

Result<Exported> writeWebGame(const ExportJob& job) {
    Publication publication = planPublication(job);
    if (!publication.exported)
        return *std::ranges::find(publication.problems, Severity::Error, &Problem::severity);
    return std::move(*publication.exported);
}

} // namespace

bool hasWebPlayer() { return QFileInfo::exists(webPlayerFile("player.wasm")); }

Publication planPublication(const ExportJob& job) {
    Publication publication;
    Problems& problems = publication.problems;
    if (!hasWebPlayer())
        problems.push_back(noWebPlayer());
    for (const QString& file : artOutsideProject(job))
        problems.push_back(outsideProject(file));
    const std::vector<GameLevel> levels = checkedLevels(*job.game, problems);
    if (hasErrors(problems))
        return publication;
    Result<Exported> exported = packGame(job, levels);
    if (!exported) {
        problems.push_back(exported.problem());
        return publication;
    }
    for (const OutputFile& file : exported->files)
        publication.bytes += file.bytes.size();
    publication.exported = std::move(*exported);
    return publication;
}

Format webFormat() {
    return {.key = "web",
            .label = JW_TEXT("Web game"),
            .extensions = {"zip"},
            .write = writeWebGame,
            .isFolder = true,
            .writesGame = true};
}

} // namespace jw::inline formats
