#pragma once

#include "game/level/objects/object.h"

namespace jw::inline level {

/// A trigger, a plate, a lever, a pickup, a key, a checkpoint, a goal or a logic gate.
bool canSendWire(const Object& object);
/// Whether the action means anything to such a target.
bool canActOn(WireAction action, const Object& target);

} // namespace jw::inline level
