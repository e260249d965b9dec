#include "editor/canvas/array_dialog.h"
#include "editor/canvas/features.h"
#include "editor/document/document.h"
#include "editor/operations/arrange.h"
#include "editor/operations/containers.h"
#include "editor/operations/drawing_order.h"
#include "editor/tools/select/select_tool.h"
#include "editor/tools/tool_driver.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"

#include <algorithm>

namespace jw::inline canvas {
namespace {

ActionSpec arrangeSpec(const QString& name, const char* text, const char* tooltip, const char* submenu,
                       const char* key = "") {
    return {.id = "object." + name,
            .text = translated(text),
            .tooltip = translated(tooltip),
            .menu = Menu::Object,
            .section = 10,
            .submenu = *submenu ? translated(submenu) : QString(),
            .shortcuts = *key ? QList{QKeySequence(key)} : QList<QKeySequence>{},
            .inContextMenu = true};
}

void addGroupActions(Workbench& workbench, Canvas& canvas) {
    ActionSpec group =
        arrangeSpec("group", JW_TEXT("&Group"), JW_TEXT("Make one thing of the selection."), "", "Ctrl+G");
    ActionSpec ungroup =
        arrangeSpec("ungroup", JW_TEXT("&Ungroup"), JW_TEXT("Dissolve the selected groups."), "", "Ctrl+Shift+G");
    group.section = ungroup.section = 0;
    group.icon = "group";
    addSelectionAction(workbench, canvas, group, [](EditBuilder& edit, const Handles& selection) {
        const Handle made = groupObjects(edit, selection);
        return made == Handle::None ? selection : Handles{made};
    });
    addSelectionAction(workbench, canvas, ungroup, ungroupObjects, [&workbench] {
        const Document& document = workbench.document();
        return std::ranges::any_of(document.level().ofKind(Kind::Group),
                                   [&](Handle group) { return document.isSelected(group); });
    });
}

void addTurnActions(Workbench& workbench, Canvas& canvas, const SelectTool& select) {
    const auto add = [&](const QString& name, const char* text, const char* tooltip, const char* key, Transform how) {
        addSelectionAction(workbench, canvas, arrangeSpec(name, text, tooltip, JW_TEXT("Flip and Rotate"), key),
                           [&canvas, &select, how](EditBuilder& edit, const Handles& selection) mutable {
                               how.pivot = select.pivot(canvas.context());
                               transformObjects(edit, selection, how);
                               return std::nullopt;
                           });
    };
    add("flipHorizontally", JW_TEXT("Flip &Horizontally"), JW_TEXT("Mirror the selection from left to right."), "X",
        {.scale = {-1, 1}});
    add("flipVertically", JW_TEXT("Flip &Vertically"), JW_TEXT("Mirror the selection from top to bottom."), "Y",
        {.scale = {1, -1}});
    add("rotateLeft", JW_TEXT("Rotate &Left"), JW_TEXT("Turn the selection a quarter counter-clockwise."), "Shift+Z",
        {.angle = 90});
    add("rotateRight", JW_TEXT("Rotate &Right"), JW_TEXT("Turn the selection a quarter clockwise."), "Z",
        {.angle = -90});
}

void addAlignActions(Workbench& workbench, Canvas& canvas) {
    const char* submenu = JW_TEXT("Align and Distribute");
    const auto atLeast = [&workbench](std::size_t count) {
        return [&workbench, count] { return workbench.document().selection().size() >= count; };
    };
    const auto addAlign = [&](const QString& name, const char* text, double Vec2::*axis, double share) {
        const auto work = [=](EditBuilder& edit, const Handles& selection) {
            align(edit, selection, axis, share);
            return std::nullopt;
        };
        addSelectionAction(workbench, canvas,
                           arrangeSpec(name, text, JW_TEXT("Line up the selected objects."), submenu), work,
                           atLeast(2));
    };
    const auto addDistribute = [&](const QString& name, const char* text, double Vec2::*axis) {
        const auto work = [=](EditBuilder& edit, const Handles& selection) {
            distribute(edit, selection, axis);
            return std::nullopt;
        };
        addSelectionAction(
            workbench, canvas,
            arrangeSpec(name, text, JW_TEXT("Make the gaps between the selected objects equal."), submenu), work,
            atLeast(3));
    };
    addAlign("alignLeft", JW_TEXT("Align Left Edges"), &Vec2::x, 0);
    addAlign("alignCentres", JW_TEXT("Align Centres in a Column"), &Vec2::x, 0.5);
    addAlign("alignRight", JW_TEXT("Align Right Edges"), &Vec2::x, 1);
    addAlign("alignTop", JW_TEXT("Align Top Edges"), &Vec2::y, 1);
    addAlign("alignMiddles", JW_TEXT("Align Centres in a Row"), &Vec2::y, 0.5);
    addAlign("alignBottom", JW_TEXT("Align Bottom Edges"), &Vec2::y, 0);
    addDistribute("distributeHorizontally", JW_TEXT("Distribute Horizontally"), &Vec2::x);
    addDistribute("distributeVertically", JW_TEXT("Distribute Vertically"), &Vec2::y);
}

void addOrderActions(Workbench& workbench, Canvas& canvas) {
    const auto add = [&](const QString& name, const char* text, const char* tooltip, const char* key, Restack how) {
        const auto work = [how](EditBuilder& edit, const Handles& selection) {
            restack(edit, selection, how);
            return std::nullopt;
        };
        keepToCanvas(addSelectionAction(workbench, canvas,
                                        arrangeSpec(name, text, tooltip, JW_TEXT("Drawing Order"), key), work),
                     canvas);
    };
    add("toFront", JW_TEXT("Bring to &Front"), JW_TEXT("Draw the selection over the rest of its layer."), "Home",
        Restack::ToFront);
    add("raise", JW_TEXT("&Raise"), JW_TEXT("Draw the selection over the next thing that covers it."), "PgUp",
        Restack::Up);
    add("lower", JW_TEXT("&Lower"), JW_TEXT("Draw the selection under the next thing that it covers."), "PgDown",
        Restack::Down);
    add("toBack", JW_TEXT("Send to &Back"), JW_TEXT("Draw the selection under the rest of its layer."), "End",
        Restack::ToBack);
}

} // namespace

void addArrangeActions(Workbench& workbench, Canvas& canvas, const SelectTool& select) {
    addGroupActions(workbench, canvas);
    addTurnActions(workbench, canvas, select);
    addAlignActions(workbench, canvas);
    addOrderActions(workbench, canvas);
    ActionSpec array = arrangeSpec("array", JW_TEXT("Repeat as &Array…"),
                                   JW_TEXT("Fill rows and columns with copies of the selection."), "", "Ctrl+Shift+D");
    array.opensDialog = true;
    workbench.actions().add(
        array,
        [&workbench, &canvas] {
            canvas.driver().dropGesture();
            askForArray(canvas.context(), workbench.window());
        },
        [&workbench] { return !workbench.document().selection().empty(); });
}

} // namespace jw::inline canvas
