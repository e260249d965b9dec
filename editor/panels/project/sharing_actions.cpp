#include "editor/panels/project/sharing_actions.h"

#include "editor/document/document.h"
#include "editor/document/project/project_edits.h"
#include "editor/document/project/project_link.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/project/sharing.h"

#include <QCheckBox>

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

QString leftProjectWords(const Level& level, Handle handle) {
    return handle == level.player()
               ? translated(JW_TEXT("The player looks like this in this level only."))
               : translated(JW_TEXT("\"%1\" has changed in this level only.")).arg(objectTitle(level, level[handle]));
}

/// The definition that the change takes from the project, or the player if it is given a skin of its own.
Handle whatLeavesProject(const Level& level, const Change& change) {
    if (!change.after)
        return Handle::None;
    const ObjectPtr& base = change.after->extras->inheritance.base;
    const bool changesInherited = base && change.before && base == change.before->extras->inheritance.base &&
                                  change.before->data != change.after->data;
    if (change.after->is(Trait::Definition))
        return changesInherited && base->data == change.before->data ? change.handle : Handle::None;
    const bool isSkin = change.after->as<Sprite>() && level.player() != Handle::None &&
                        change.after->carrier() == level[level.player()].id;
    return isSkin && (changesInherited || (!base && !change.before)) ? level.player() : Handle::None;
}

void offerToShare(Workbench& workbench, Document& document, const Edit& edit) {
    if (&document != &workbench.document() || !ProjectLink::of(document).project())
        return;
    for (const Change& change : edit.changes) {
        const Handle left = whatLeavesProject(document.level(), change);
        if (!document.level().contains(left) || !canShare(document.level(), left))
            continue;
        return workbench.offerInBanner(leftProjectWords(document.level(), left),
                                       translated(JW_TEXT("Share with the Project")), [&workbench, left] {
                                           if (workbench.document().level().contains(left))
                                               shareOrSayWhyNot(workbench, {left});
                                       });
    }
}

} // namespace

QCheckBox* makeSharingBox(QWidget& dialog) {
    auto* box = new QCheckBox(translated(JW_TEXT("Use it in &every level of the project")), &dialog);
    box->setObjectName("share");
    box->setToolTip(translated(JW_TEXT("Shares it with the project. Otherwise it is this level's own.")));
    box->hide();
    return box;
}

void tellIfProjectRefused(Workbench& workbench, const Failure& failure) {
    if (failure)
        workbench.showBanner(Severity::Error,
                             translated(JW_TEXT("Nothing has changed: %1")).arg(wordsWithPlace(*failure)));
}

void shareOrSayWhyNot(Workbench& workbench, const Handles& handles) {
    Document& document = workbench.document();
    for (const Handle handle : toShare(document.level(), handles))
        workbench.withdrawBanner(leftProjectWords(document.level(), handle));
    tellIfProjectRefused(workbench, shareWithProject(workbench.project(), document, handles));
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
        QObject::connect(&document, &Document::stepMade, &workbench, [&workbench, &document](const Edit& edit) {
            tellOfInheritedThatStay(workbench, edit);
            offerToShare(workbench, document, edit);
        });
    });
}

} // namespace jw::inline panels
