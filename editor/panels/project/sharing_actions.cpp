#include "editor/panels/project/sharing_actions.h"

#include "editor/document/document.h"
#include "editor/document/project/project_edits.h"
#include "editor/document/project/project_link.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/project/sharing.h"

namespace jw::inline panels {
namespace {

/// Painted ground stands for its materials, which cannot be picked on the canvas. A large selection stands for nothing.
Handles thingsToShare(const Document& document) {
    constexpr std::size_t most = 100;
    const Level& level = document.level();
    Handles handles = document.selection().size() > most ? Handles() : document.selection();
    for (const Handle handle : Handles(handles)) {
        const Terrain* terrain = level[handle].as<Terrain>();
        for (const std::string& id : terrain ? terrain->materials : std::vector<std::string>()) {
            if (level.find(id))
                handles.push_back(level.handleOf(id));
        }
    }
    return handles;
}

void tellOfInheritedThatStay(Workbench& workbench, const Edit& edit) {
    const auto removes = [](const Change& change) { return !change.after; };
    const auto returns = [](const Change& change) { return change.before->extras->inheritance.base != nullptr; };
    const auto ofPlayer = [](const Change& change) { return change.before->kind() == Kind::Player; };
    if (std::ranges::all_of(edit.changes, removes) && std::ranges::any_of(edit.changes, returns) &&
        std::ranges::none_of(edit.changes, ofPlayer))
        workbench.showHint(
            translated(JW_TEXT("What the project shares stays in every level that has none of its own.")));
}

QString leftProjectWords(const Level& level, const Object& object) {
    return translated(JW_TEXT("\"%1\" has changed in this level only. To change it in every level, select it and "
                              "choose Object › Share with the Project."))
        .arg(objectTitle(level, object));
}

void tellOfDefinitionsThatLeave(Workbench& workbench, const Edit& edit) {
    for (const Change& change : edit.changes) {
        if (!change.before || !change.after || !change.after->is(Trait::Definition))
            continue;
        const ObjectPtr& base = change.before->extras->inheritance.base;
        if (base && base == change.after->extras->inheritance.base && base->data == change.before->data &&
            base->data != change.after->data)
            return workbench.showBanner(Severity::Warning,
                                        leftProjectWords(workbench.document().level(), *change.after));
    }
}

} // namespace

void shareOrSayWhyNot(Workbench& workbench, const Handles& handles) {
    Document& document = workbench.document();
    for (const Handle handle : toShare(document.level(), handles))
        workbench.withdrawBanner(leftProjectWords(document.level(), document.level()[handle]));
    if (const Failure failure = shareWithProject(workbench.project(), document, handles))
        workbench.showBanner(Severity::Error,
                             translated(JW_TEXT("Nothing has changed: %1")).arg(wordsWithPlace(*failure)));
}

void addSharingActions(Workbench& workbench) {
    const auto projectOfLevel = [&workbench] { return ProjectLink::of(workbench.document()).project(); };
    workbench.actions().add(
        {.id = "project.share",
         .text = translated(JW_TEXT("Share with the Project")),
         .tooltip = translated(
             JW_TEXT("Gives every level this player's feel and skin, or this material, type, sound or look.")),
         .menu = Menu::Object,
         .section = 72,
         .icon = "project",
         .inContextMenu = true},
        [&workbench] { shareOrSayWhyNot(workbench, thingsToShare(workbench.document())); },
        [&workbench, projectOfLevel] {
            const Document& document = workbench.document();
            return projectOfLevel() && !toShare(document.level(), thingsToShare(document)).empty();
        });
    workbench.actions().add(
        {.id = "project.useShared",
         .text = translated(JW_TEXT("Use the Project's")),
         .tooltip = translated(JW_TEXT("Gives up this level's own for what the project shares.")),
         .menu = Menu::Object,
         .section = 72,
         .icon = "reset",
         .inContextMenu = true},
        [&workbench] { useProjects(workbench.document(), thingsToShare(workbench.document())); },
        [&workbench, projectOfLevel] {
            const Document& document = workbench.document();
            const ProjectFile* file = projectOfLevel();
            return file && !toYield(document.level(), thingsToShare(document), file->project).empty();
        });
    QObject::connect(&workbench, &Workbench::documentAdded, &workbench, [&workbench](Document& document) {
        QObject::connect(&document, &Document::stepMade, &workbench, [&workbench](const Edit& edit) {
            tellOfInheritedThatStay(workbench, edit);
            tellOfDefinitionsThatLeave(workbench, edit);
        });
    });
}

} // namespace jw::inline panels
