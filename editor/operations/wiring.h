#pragma once

#include "game/level/edits/edit_builder.h"

/// Wires from senders to targets.
///
/// A wire that starts, switches on, shows or spawns its target would do nothing unless the target waits for it, so
/// these make it wait. When a target's only wire takes another action, it stops waiting for the old one.
namespace jw::inline operations {

/// One of an object's wires.
struct WireRef {
    Handle sender = Handle::None;
    std::size_t index = 0;

    /// Null if the level has none there.
    const Wire* in(const Level& level) const;
};

/// Those that can act on it.
std::vector<WireAction> actionsOn(const Object& target);
bool canTakeWire(const Object& target, const Object& sender);
/// Translatable.
const char* wireLabel(WireAction action);

/// Adds a wire with the action that one would expect of that sender and target, unless it has one to that target.
void addWire(EditBuilder& edit, Handle sender, Handle target);
/// A further wire to the same target, which is left as it is.
void addWireAction(EditBuilder& edit, WireRef wire, WireAction action);
void setWireAction(EditBuilder& edit, WireRef wire, WireAction action);
/// It keeps its action if that can act on the new target.
void setWireTarget(EditBuilder& edit, WireRef wire, Handle target);
void removeWire(EditBuilder& edit, WireRef wire);
/// Adds the gate, to which the sender then signals, and which acts in its place.
Handle insertGate(EditBuilder& edit, WireRef wire, Object gate);

} // namespace jw::inline operations
