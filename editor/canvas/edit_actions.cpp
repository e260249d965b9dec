#include "editor/canvas/clipboard.h"
#include "editor/canvas/features.h"
#include "editor/canvas/loss_notices.h"
#include "editor/document/document.h"
#include "editor/document/project/project_link.h"
#include "editor/tools/picker.h"
#include "editor/tools/tool_driver.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/edits/transform.h"
#include "game/project/inheritance.h"

#include <algorithm>

namespace jw::inline canvas {
namespace {

/// Types and stored runs have no place on the canvas, but can be selected in a panel.
Handles unlockedSelection(const ToolContext& context) {
    Handles handles = context.document.selection();
    std::erase_if(handles, [&](Handle handle) {
        return context.picker.scene().isLocked(handle) && context.document.level()[handle].kind() != Kind::Layer;
    });
    return handles;
}

/// Has `work` done on what is selected and not locked, or says that there is no such thing.
void withUnlocked(Workbench& workbench, Canvas& canvas, const std::function<void(const Handles&)>& work) {
    canvas.driver().dropGesture();
    if (const Handles handles = unlockedSelection(canvas.context()); handles.empty())
        workbench.showHint(translated(JW_TEXT("The selection is locked.")));
    else
        work(handles);
}

/// Takes out, and gives, the definitions for which the project's will stand in, so that what names them keeps its
/// links.
Handles takeOutShared(Document& document, Handles& handles) {
    const ProjectFile* project = ProjectLink::of(document).project();
    const Level& level = document.level();
    const auto goesForGood = [&](Handle it) {
        return !project || !level[it].is(Trait::Definition) ||
               counterpartsIn(project->project.shared, level, it).empty();
    };
    const auto first = std::stable_partition(handles.begin(), handles.end(), goesForGood);
    Handles shared(first, handles.end());
    handles.erase(first, handles.end());
    return shared;
}

void deleteObjects(Document& document, Handles handles) {
    const Handles shared = takeOutShared(document, handles);
    document.edit(translated(JW_TEXT("Delete")), [&](EditBuilder& edit) {
        for (const Handle handle : shared)
            edit.remove(handle);
        removeWithDependants(edit, handles);
    });
}

void addClipboardActions(Workbench& workbench, Canvas& canvas) {
    const auto hasSelection = [&workbench] { return !workbench.document().selection().empty(); };
    const auto add = [&](const QString& name, const char* text, const char* tooltip, const QKeySequence& key,
                         std::function<void()> run, std::function<bool()> enabled) {
        workbench.actions().add({.id = "edit." + name,
                                 .text = translated(text),
                                 .tooltip = translated(tooltip),
                                 .menu = Menu::Edit,
                                 .section = 10,
                                 .icon = name == "delete"           ? "trash"
                                         : name.startsWith("paste") ? "paste"
                                                                    : name,
                                 .shortcuts = {key},
                                 .inContextMenu = true},
                                std::move(run), std::move(enabled));
    };
    auto* clipboard = new Clipboard(workbench, canvas, *new LossNotices(workbench));
    const auto cut = [&workbench, &canvas, clipboard] {
        withUnlocked(workbench, canvas, [&](Handles handles) {
            const Handles shared = takeOutShared(workbench.document(), handles);
            if (handles.empty())
                clipboard->copy(shared);
            else
                clipboard->cut(handles);
            if (!shared.empty())
                workbench.showHint(
                    translated(JW_TEXT("What the project shares stays in every level that has none of its own.")));
        });
    };
    const auto duplicate = [&workbench, &canvas, clipboard] {
        withUnlocked(workbench, canvas, [&](const Handles& handles) { clipboard->duplicate(handles); });
    };
    const auto paste = [&canvas, clipboard](bool inPlace) {
        return [&canvas, clipboard, inPlace] {
            canvas.driver().dropGesture();
            clipboard->paste(inPlace);
        };
    };
    const auto erase = [&workbench, &canvas] {
        if (!canvas.driver().key(ToolKey::Erase))
            withUnlocked(workbench, canvas,
                         [&](const Handles& handles) { deleteObjects(workbench.document(), handles); });
        canvas.update();
    };
    add("cut", JW_TEXT("Cu&t"), JW_TEXT("Move the selection to the clipboard."), Qt::CTRL | Qt::Key_X, cut,
        hasSelection);
    add(
        "copy", JW_TEXT("&Copy"), JW_TEXT("Put the selection on the clipboard as level XML."), Qt::CTRL | Qt::Key_C,
        [&workbench, clipboard] { clipboard->copy(workbench.document().selection()); }, hasSelection);
    add("paste", JW_TEXT("&Paste"), JW_TEXT("Add the clipboard's objects under the pointer."), Qt::CTRL | Qt::Key_V,
        paste(false), {});
    add("pasteInPlace", JW_TEXT("Paste in P&lace"), JW_TEXT("Add the clipboard's objects where they were."),
        Qt::CTRL | Qt::SHIFT | Qt::Key_V, paste(true), {});
    add("duplicate", JW_TEXT("D&uplicate"), JW_TEXT("Add a copy of the selection beside it."), Qt::CTRL | Qt::Key_D,
        duplicate, hasSelection);
    add("delete", JW_TEXT("&Delete"), JW_TEXT("Remove the selection, with its joints."), Qt::Key_Delete, erase,
        hasSelection);
}

void addSelectingActions(Workbench& workbench, Canvas& canvas) {
    const auto add = [&](const QString& name, const char* text, const char* tooltip, const QKeySequence& key,
                         const std::function<Handles(const ToolContext&)>& choose) {
        workbench.actions().add({.id = "edit." + name,
                                 .text = translated(text),
                                 .tooltip = translated(tooltip),
                                 .menu = Menu::Edit,
                                 .section = 20,
                                 .shortcuts = {key}},
                                [&canvas, choose] {
                                    canvas.driver().dropGesture();
                                    canvas.context().document.select(choose(canvas.context()));
                                });
    };
    add("selectAll", JW_TEXT("Select &All"), JW_TEXT("Select everything that is neither hidden nor locked."),
        Qt::CTRL | Qt::Key_A, [](const ToolContext& context) { return context.picker.all(); });
    add("selectNone", JW_TEXT("Select &None"), JW_TEXT("Clear the selection."), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
        [](const ToolContext&) { return Handles{}; });
    add("invertSelection", JW_TEXT("&Invert Selection"), JW_TEXT("Select what is not selected."), Qt::CTRL | Qt::Key_I,
        [](const ToolContext& context) {
            Handles rest = context.picker.all();
            std::erase_if(rest, [&](Handle handle) { return context.document.isSelected(handle); });
            return rest;
        });
}

void addNudgeActions(Workbench& workbench, Canvas& canvas) {
    struct Nudge {
        const char* name;
        Qt::Key key;
        Vec2 way;
        const char* text;
        const char* farText;
    };
    for (const Nudge& nudge :
         {Nudge{"Left", Qt::Key_Left, {-1, 0}, JW_TEXT("Nudge Left"), JW_TEXT("Nudge Left by a Grid Step")},
          Nudge{"Right", Qt::Key_Right, {1, 0}, JW_TEXT("Nudge Right"), JW_TEXT("Nudge Right by a Grid Step")},
          Nudge{"Up", Qt::Key_Up, {0, 1}, JW_TEXT("Nudge Up"), JW_TEXT("Nudge Up by a Grid Step")},
          Nudge{"Down", Qt::Key_Down, {0, -1}, JW_TEXT("Nudge Down"), JW_TEXT("Nudge Down by a Grid Step")}}) {
        for (const bool far : {false, true}) {
            const auto work = [&canvas, far, way = nudge.way](EditBuilder& edit, const Handles& selection) {
                transformObjects(edit, selection, {.offset = way * (canvas.context().snapping.grid / (far ? 1 : 5))});
                return std::nullopt;
            };
            const ActionSpec spec{.id = QString(far ? "edit.step" : "edit.nudge") + nudge.name,
                                  .text = translated(far ? nudge.farText : nudge.text),
                                  .tooltip = translated(far ? JW_TEXT("Move the selection by one grid step.")
                                                            : JW_TEXT("Move the selection by a fifth of a grid step.")),
                                  .shortcuts = {QKeyCombination(far ? Qt::ShiftModifier : Qt::NoModifier, nudge.key)}};
            keepToCanvas(addSelectionAction(workbench, canvas, spec, work), canvas);
        }
    }
}

} // namespace

void addEditActions(Workbench& workbench, Canvas& canvas) {
    addClipboardActions(workbench, canvas);
    addSelectingActions(workbench, canvas);
    addNudgeActions(workbench, canvas);
}

} // namespace jw::inline canvas
