#include "app/window/help/showcase.h"

#include "editor/formats/level_files.h"
#include "editor/panels/project/new_project.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/project_files.h"

#include <QCoreApplication>
#include <QProcess>

namespace jw::inline window {
namespace {

constexpr const char* showcaseProject = "campaign/campaign.jwp";

} // namespace

QString showcaseStart() {
    const Result<ProjectFile> file = loadProject(dataPath(showcaseProject).toStdString(), editorFiles());
    if (!file || file->project.levels.empty())
        return {};
    const Project& project = file->project;
    return resolvePath(toQt(file->folder()), project.start.empty() ? project.levels.front().path : project.start);
}

void playShowcase(Workbench& workbench) {
    QProcess game;
    game.setProgram(QCoreApplication::applicationFilePath());
    game.setArguments({"play"});
    if (!game.startDetached())
        tellFailure(workbench.window(), translated(JW_TEXT("The game could not be started.")), game.errorString());
}

void editShowcaseCopy(Workbench& workbench) {
    const QString copy = askForNewProject(workbench, translated(JW_TEXT("Copy of the Showcase: Name Its Folder")),
                                          translated(JW_TEXT("Showcase")), showcaseProject);
    if (!copy.isEmpty())
        workbench.open(copy);
}

} // namespace jw::inline window
