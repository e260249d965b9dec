#pragma once

#include "game/level/edits/edit_builder.h"

/// Wires from triggers to targets, and zones and sprites that ride on bodies.
namespace jw::inline operations {

/// The objects that name this one. Of several with one id, only the first is what others name.
Handles referrersOf(const Level& level, Handle handle);

bool canTakeWire(const Object& target, const Object& sender);
/// A wire with the action that suits the target: a mover is set to wait and is started, a joint's motor is switched on,
/// another joint breaks and anything else is removed.
Wire prepareWire(EditBuilder& edit, Handle target);
/// Adds such a wire, unless the zone has one to that target.
void addWire(EditBuilder& edit, Handle zone, Handle target);
/// Translatable.
const char* wireLabel(WireAction action);

/// The handles with all that they hold and all that rides on any of that, in the order of the file.
Handles withRiders(const Level& level, std::span<const Handle> handles);
bool canRide(const Object& object);
bool canCarry(const Object& carrier, const Object& rider);
/// Handle::None takes it off.
void attach(EditBuilder& edit, Handle rider, Handle carrier);
/// Takes the zones and sprites among them off their carriers.
void takeOff(EditBuilder& edit, std::span<const Handle> handles);

} // namespace jw::inline operations
