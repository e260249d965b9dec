#include "editor/panels/project/new_project.h"

#include "editor/document/project/project_edits.h"
#include "editor/formats/writing/write_gate.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QFileDialog>
#include <QSettings>

namespace jw::inline panels {
namespace {

/// Beside the project that was last worked on, and never inside it.
QString folderForNewProject(Workbench& workbench) {
    const ProjectFile* open = workbench.project().file();
    const QString last =
        open ? toQt(open->folder()) : workbench.settings().value("files/folder", QDir::homePath()).toString();
    if (isShipped(last))
        return QDir::homePath();
    const bool namedAfterIt = QDir(last).exists(QFileInfo(last).fileName() + ".jwp");
    return open || namedAfterIt ? folderOfFile(last) : last;
}

} // namespace

QString askForNewProject(Workbench& workbench, const QString& title, const QString& name, const QString& model) {
    const QDir beside(folderForNewProject(workbench));
    QFileDialog dialog(workbench.window(), title, beside.path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setLabelText(QFileDialog::Accept, translated(JW_TEXT("Create")));
    dialog.selectFile(firstName(name, [&beside](const QString& each) { return !beside.exists(each); }));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString chosen = absolutePath(dialog.selectedFiles().value(0));
    const Result<QString> made =
        makeProject(isProjectPath(chosen.toStdString()) ? chosen.chopped(4) : chosen, dataPath(model));
    if (made)
        return *made;
    tellFailure(workbench.window(), translated(JW_TEXT("The project could not be made.")),
                wordsWithPlace(made.problem()));
    return {};
}

} // namespace jw::inline panels
