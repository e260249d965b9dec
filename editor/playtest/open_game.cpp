#include "editor/playtest/open_game.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/document/project/project_link.h"
#include "editor/formats/level_files.h"
#include "editor/formats/writing/write_gate.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/project/played_level.h"

namespace jw::inline playtest {
namespace {

GameSource gameOnDisk(const std::string& origin) {
    Result<GameSource> game = openGame(origin, editorFiles());
    if (game)
        return std::move(*game);
    GameSource broken{&editorFiles(), origin, folderOf(origin)};
    broken.start = origin;
    broken.load = [problem = game.problem()](const std::string&) -> Result<Level> { return problem; };
    return broken;
}

GameSource gameWithoutTabs(Workbench& workbench, const std::string& origin) {
    if (const ProjectFile* open = workbench.project().file(); open && open->path == origin)
        return gameOfProject(open->path, open->project, editorFiles());
    Document* document = documentPlayedAs(workbench, origin);
    if (!document)
        return gameOnDisk(origin);
    const ProjectFile* project = ProjectLink::of(*document).project();
    return gameOfLevel(origin, document->level(), project ? std::optional(*project) : std::nullopt, editorFiles());
}

} // namespace

std::string playPathOf(Document& document) {
    if (document.path().isEmpty())
        return (document.folder() + "/untitled-" + QString::number(reinterpret_cast<quintptr>(&document)))
            .toStdString();
    std::string path = document.path().toStdString();
    const ProjectFile* project = ProjectLink::of(document).project();
    const std::vector<std::string> listed = project ? listedFiles(*project, editorFiles()) : std::vector<std::string>();
    const std::optional<std::size_t> place = placeAmong(listed, path, editorFiles());
    return place ? listed[*place] : path;
}

Document* documentPlayedAs(Workbench& workbench, const std::string& path) {
    for (Document* document : workbench.documents()) {
        if (playPathOf(*document) == path)
            return document;
    }
    return nullptr;
}

QString levelTitle(Workbench& workbench, const std::string& path) {
    const Document* document = documentPlayedAs(workbench, path);
    return document ? document->title() : toQt(fileNameOf(path));
}

QString placedWords(Workbench& workbench, const Problem& problem) {
    return translated({problem.line > 0 ? JW_TEXT("%1, line %3: %2") : JW_TEXT("%1: %2"),
                       {levelTitle(workbench, problem.file).toStdString(), translated(problem.message).toStdString(),
                        std::to_string(problem.line)}});
}

GameSource gameBeginningIn(Workbench& workbench, const std::string& origin) {
    GameSource game = gameWithoutTabs(workbench, origin);
    const auto tabs = std::make_shared<std::map<std::string, Level>>();
    for (Document* document : workbench.documents()) {
        const std::string path = playPathOf(*document);
        tabs->emplace(path, document->level());
        // So that a door finds the tab by whichever link it names the file.
        if (!game.project)
            game.levels.push_back(path);
    }
    game.load = [tabs, load = std::move(game.load)](const std::string& path) {
        const auto tab = tabs->find(path);
        return tab == tabs->end() ? load(path) : tab->second;
    };
    return game;
}

GameSource gameOfCurrentLevel(Workbench& workbench) {
    return gameBeginningIn(workbench, playPathOf(workbench.document()));
}

Level currentLevelAsPlayed(Workbench& workbench) {
    Document& document = workbench.document();
    if (document.level().player() != Handle::None || !projectOfCurrentLevel(workbench))
        return document.level();
    return playedLevel(workbench.project().game(), playPathOf(document), document.level());
}

bool currentLevelHasPlayer(Workbench& workbench) {
    Document& document = workbench.document();
    return document.level().player() != Handle::None ||
           (projectOfCurrentLevel(workbench) &&
            borrowsPlayer(workbench.project().game(), playPathOf(document), document.level()));
}

const ProjectFile* projectOfCurrentLevel(Workbench& workbench) {
    const ProjectFile* own = ProjectLink::of(workbench.document()).project();
    const ProjectFile* open = workbench.project().file();
    return own && open && isSameFile(toQt(own->path), toQt(open->path)) ? open : nullptr;
}

bool editProjectRuns(Workbench& workbench, const QString& label, const std::function<void(EditBuilder&)>& build) {
    const Failure failure = workbench.project().edit(label, [&](Project& project) {
        EditBuilder edit(project.shared);
        build(edit);
        project.shared.apply(edit.finish());
    });
    if (failure)
        workbench.showBanner(Severity::Error, translated({JW_TEXT("The project cannot be saved: %1"),
                                                          {translated(failure->message).toStdString()}}));
    return !failure;
}

} // namespace jw::inline playtest
