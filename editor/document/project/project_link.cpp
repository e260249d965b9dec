#include "editor/document/project/project_link.h"

#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/level_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"

#include <utility>

namespace jw::inline document {

ProjectLink& ProjectLink::of(Document& document) {
    auto* link = document.findChild<ProjectLink*>({}, Qt::FindDirectChildrenOnly);
    return link ? *link : *new ProjectLink(document);
}

QString ProjectLink::projectPathOf(const Document& document) {
    const auto* link = document.findChild<ProjectLink*>({}, Qt::FindDirectChildrenOnly);
    return link && link->project_ ? toQt(link->project_->path) : QString();
}

ProjectLink::ProjectLink(Document& document) : QObject(&document), document_(document), path_(document.path()) {
    connect(&document, &Document::historyChanged, this, &ProjectLink::follow);
    connect(&document, &Document::fileChanged, this, [this] {
        if (path_ != document_.path())
            update();
    });
    update();
}

void ProjectLink::update() {
    const bool savedElsewhere = std::exchange(path_, document_.path()) != document_.path();
    Problems warnings;
    std::optional<ProjectFile> found =
        path_.isEmpty() ? std::nullopt : findProject(absolutePath(path_).toStdString(), editorFiles(), &warnings);
    const bool leaves = project_ && (!found || found->path != project_->path);
    if (leaves && !found && !savedElsewhere && !loadProject(project_->path, editorFiles())) {
        found = project_;
    } else if (leaves) {
        parting_ = savedElsewhere ? Parting::Kept : Parting::Dropped;
        project_.reset();
        follow();
    }
    project_ = std::move(found);
    follow();

    QStringList watched = project_ ? QStringList{toQt(project_->path)} : QStringList();
    for (const Problem& warning : warnings)
        watched << toQt(warning.file);
    if (!watch_ && !watched.isEmpty()) {
        watch_ = new FileWatch(this);
        connect(watch_, &FileWatch::changed, this, &ProjectLink::update);
    }
    if (watch_) {
        watch_->setFiles(watched);
        ProblemTracker::of(document_).report("project", std::move(warnings));
    }
}

void ProjectLink::take(const std::function<void(EditBuilder&)>& build) {
    EditBuilder edit(document_.level());
    build(edit);
    document_.inherit(edit.finish());
}

void ProjectLink::follow() {
    if (document_.inGesture())
        return;
    const std::string folder = absolutePath(document_.folder()).toStdString();
    if (project_ || (parting_ == Parting::Dropped && inheritsAnything(document_.level())))
        take([&](EditBuilder& edit) { followProject(edit, folder, project_.value_or(ProjectFile()), editorFiles()); });
    if (!project_ && parting_ != Parting::None)
        take(leaveProject);
}

} // namespace jw::inline document
