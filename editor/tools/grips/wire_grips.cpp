#include "editor/document/document.h"
#include "editor/operations/wiring.h"
#include "editor/tools/grips/grip.h"
#include "editor/tools/picker.h"
#include "editor/tools/wire_ends.h"
#include "game/draw/wire_routes.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"
#include "game/level/objects/wires.h"

#include <algorithm>

namespace jw::inline tools {
namespace {

/// Under this many pixels a metre, the ports of gates would cover them.
constexpr double portZoom = 20;

Grip portGrip(const ToolContext& context, Handle handle) {
    const Level& level = context.document.level();
    const Object& object = level[handle];
    Grip grip{.at = object.as<Logic>() ? wireStart(level, object) + Vec2{context.view.metres(5), 0}
                                       : objectBounds(level, object).max + Vec2{1, 1} * context.view.metres(14),
              .look = GripLook::Plus,
              .colour = ink::wire,
              .step = JW_TEXT("Add wire"),
              .hint = JW_TEXT("Drag a wire from here to what it should act on."),
              .snaps = false,
              .drawsLead = true,
              .selects = handle};
    grip.move = [context, handle](EditBuilder& edit, const Pointer& to) {
        const Object& sender = edit.level()[handle];
        // Well inside, so that a slip of the mouse wires no gate to itself.
        const bool toItself = sender.as<Logic>() && objectBounds(edit.level(), sender).grown(-0.15).contains(to.at);
        const Handle target = toItself ? handle : wireTargetAt(context, sender, to.at);
        if (target == Handle::None)
            return QString();
        addWire(edit, handle, target);
        const std::vector<Wire>& wires = *edit.peek(handle)->wires();
        return translated(wireLabel(std::ranges::find(wires, edit.level()[target].id, &Wire::target)->action));
    };
    return grip;
}

Grip wireEndGrip(const ToolContext& context, WireRef wire, const WireRoute& route) {
    Grip grip{.at = route.points.back(),
              .colour = ink::wire,
              .step = JW_TEXT("Edit wire"),
              .hint = JW_TEXT("Drag the wire to another target, or to empty space to remove it."),
              .remove = [wire](EditBuilder& edit) { removeWire(edit, wire); },
              .snaps = false};
    grip.move = [context, wire, old = route.target](EditBuilder& edit, const Pointer& to) {
        const Handle target = wireTargetAt(context, edit.level()[wire.sender], to.at);
        if (target == old)
            return QString();
        removeWire(edit, wire);
        if (target == Handle::None)
            return translated(JW_TEXT("Remove the wire"));
        addWire(edit, wire.sender, target);
        return translated(wireLabel(edit.peek(wire.sender)->wires()->back().action));
    };
    return grip;
}

} // namespace

void addWireGrips(Grips& grips, const ToolContext& context, Handle handle) {
    const Level& level = context.document.level();
    if (!canSendWire(level[handle]))
        return;
    grips.push_back(portGrip(context, handle));
    for (const WireRoute& route : wireRoutes(level, level[handle]))
        grips.push_back(wireEndGrip(context, {handle, route.index}, route));
}

void addGatePorts(Grips& grips, const ToolContext& context) {
    if (context.view.zoom < portZoom)
        return;
    const Bounds visible = context.view.visible();
    const Handle sole = context.soleSelection();
    for (const Handle gate : context.document.level().ofKind(Kind::Logic))
        if (gate != sole && context.picker.isOpen(gate) && context.picker.scene().bounds(gate).meets(visible))
            grips.push_back(portGrip(context, gate));
}

} // namespace jw::inline tools
