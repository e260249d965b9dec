#pragma once

#include "game/level/edits/edit_builder.h"

/// Doors that lead to each other, and zones and sprites that ride on bodies.
namespace jw::inline operations {

/// The objects that name this one. Of several with one id, only the first is what others name.
Handles referrersOf(const Level& level, Handle handle);

/// The door of its own level at which a door arrives; null for any other object.
const Object* doorWithin(const Level& level, const Object& door);
/// Leads a door to another of its level, and that one back unless it leads somewhere already.
void connectDoors(EditBuilder& edit, Handle door, Handle other);

/// The handles with all that they hold and all that rides on any of that, in the order of the file.
Handles withRiders(const Level& level, std::span<const Handle> handles);
bool canRide(const Object& object);
bool canCarry(const Object& carrier, const Object& rider);
/// Handle::None takes it off.
void attach(EditBuilder& edit, Handle rider, Handle carrier);
/// Takes the zones and sprites among them off their carriers.
void takeOff(EditBuilder& edit, std::span<const Handle> handles);

} // namespace jw::inline operations
