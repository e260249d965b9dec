#include "editor/playtest/publish/published_game.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/workbench/destinations.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/words.h"

#include <QDir>
#include <QSettings>

namespace jw::inline playtest {
namespace {

constexpr const char* publishesArchivesKey = "publish/archive";

GameSource gameToPublish(Workbench& workbench, Document& document) {
    GameSource game = workbench.project().gameOf(document);
    if (!document.path().isEmpty())
        return game;
    const std::string named = game.folder + '/' + publishedFileName(document);
    game.load = [named, start = game.start, load = std::move(game.load)](const std::string& path) {
        return load(path == named ? start : path);
    };
    game.path = game.start = named;
    game.levels = {named};
    return game;
}

} // namespace

bool isArchivePath(const QString& path) { return !writesFolder(*formatByKey("web"), path); }

QString inPublishedForm(const QString& path, bool archive) {
    if (isArchivePath(path) == archive)
        return path;
    return archive ? QDir::cleanPath(path) + ".zip" : path.left(path.lastIndexOf('.'));
}

QString forTarget(const QString& path, const QString& from, const QString& to) {
    QString folder = QDir::cleanPath(inPublishedForm(path, false));
    if (folder.endsWith('-' + from))
        folder.chop(from.size() + 1);
    return inPublishedForm(folder + '-' + to, isArchivePath(path));
}

std::string publishedFileName(const Document& document) {
    const bool untitled = document.path().isEmpty();
    return (untitled ? document.title().replace('/', '-') + ".jwl" : QFileInfo(document.path()).fileName())
        .toStdString();
}

std::vector<PublishedGame> publishableGames(Workbench& workbench) {
    std::vector<PublishedGame> games;
    if (const ProjectFile* file = workbench.project().file()) {
        const std::string& name = file->project.name;
        games.push_back(
            {workbench.project().game(), toQt(name.empty() ? fileNameOf(file->path) : name), toQt(file->path)});
    }
    Document& document = workbench.document();
    games.push_back({gameToPublish(workbench, document), document.title(), document.path(), document.importedFiles()});
    return games;
}

ExportJob PublishedGame::job(const PublishChoice& choice, const Cancelled& cancelled) const {
    GameSource source = game;
    source.load = [cancelled, load = game.load](const std::string& path) -> Result<Level> {
        return cancelled() ? cancelledProblem() : load(path);
    };
    // Whoever walks the game reports a start that cannot be loaded.
    const Result<Level> start = source.load(game.start);
    return {.level = start ? *start : Level(),
            .levelFolder = toQt(folderOf(game.start)),
            .path = choice.path,
            .options = {.assetFolders = choice.assetFolders, .system = choice.target},
            .inputs = importedFiles,
            .ownFile = game.whole ? toQt(game.start) : file,
            .game = std::move(source)};
}

PublishChoice PublishedGame::choice(const QSettings& settings) const {
    if (const QVariantMap last = settings.value(settingsKeyOf("publish", file)).toMap(); !last.isEmpty())
        return {last["path"].toString(), last["assetFolders"].toStringList(), true,
                last.value("target", "web").toString()};
    const QDir folder(file.isEmpty() || isShipped(file) ? documentsFolder() : QFileInfo(file).path());
    return {inPublishedForm(folder.filePath(QFileInfo(toQt(game.path)).completeBaseName() + "-web"),
                            settings.value(publishesArchivesKey).toBool())};
}

void PublishedGame::remember(QSettings& settings, const PublishChoice& choice) const {
    settings.setValue(publishesArchivesKey, isArchivePath(choice.path));
    if (!file.isEmpty())
        settings.setValue(
            settingsKeyOf("publish", file),
            QVariantMap{{"path", choice.path}, {"assetFolders", choice.assetFolders}, {"target", choice.target}});
}

} // namespace jw::inline playtest
