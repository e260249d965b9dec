#include "editor/tools/create/link_tools.h"

#include "editor/document/document.h"
#include "editor/operations/links.h"
#include "editor/operations/wiring.h"
#include "editor/tools/wire_ends.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/wires.h"

namespace jw::inline tools {

QString WireTool::advice() const {
    return translated(
        first() ? JW_TEXT("Choose what it acts on. Esc cancels.")
                : JW_TEXT("Drag from a switch, pickup, key, checkpoint or logic gate to what it should act on."));
}

std::optional<PairTool::End> WireTool::endAt(const ToolContext& context, const Pointer& pointer) const {
    const Object* sender = first() ? context.document.level().find(first()->id) : nullptr;
    const Handle target = sender ? wireTargetAt(context, *sender, pointer.at) : Handle::None;
    const std::string id = !sender                  ? idAt(context, pointer.at, canSendWire)
                           : target == Handle::None ? std::string()
                                                    : context.document.level()[target].id;
    return id.empty() ? std::nullopt : std::optional(End{pointer.at, id});
}

void WireTool::join(const ToolContext& context, const End& first, const End& second) const {
    const Handle sender = context.document.level().handleOf(first.id);
    if (!canSendWire(context.document.level()[sender]))
        return;
    context.document.edit(translated(JW_TEXT("Add wire")),
                          [&](EditBuilder& edit) { addWire(edit, sender, edit.level().handleOf(second.id)); });
    context.document.select({sender});
}

QString AttachTool::advice() const {
    return translated(first() ? JW_TEXT("Choose what carries it, or empty space to take it off. Esc cancels.")
                              : JW_TEXT("Drag from a zone or sprite to the body that it should ride on."));
}

std::optional<PairTool::End> AttachTool::endAt(const ToolContext& context, const Pointer& pointer) const {
    const Object* rider = first() ? context.document.level().find(first()->id) : nullptr;
    const std::string id = idAt(
        context, pointer.at, [&](const Object& object) { return rider ? canCarry(object, *rider) : canRide(object); });
    return id.empty() && !rider ? std::nullopt : std::optional(End{pointer.at, id});
}

void AttachTool::join(const ToolContext& context, const End& first, const End& second) const {
    const Level& level = context.document.level();
    const Handle rider = level.handleOf(first.id);
    if (!canRide(level[rider]))
        return;
    const Handle carrier = second.id.empty() ? Handle::None : level.handleOf(second.id);
    context.document.edit(translated(second.id.empty() ? JW_TEXT("Detach") : JW_TEXT("Attach")),
                          [&](EditBuilder& edit) { attach(edit, rider, carrier); });
    context.document.select({rider});
}

} // namespace jw::inline tools
