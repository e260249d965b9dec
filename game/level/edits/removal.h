#pragma once

#include "game/level/level.h"

namespace jw::inline level {

/// An edit that removed objects, with the level that it was made to.
struct Removal {
    Level before;
    Edit edit;
};

/// Puts removed objects back under their own ids, with whatever went with them, and gives the objects that stayed their
/// references to them again. `handles` are of `removal.before`. Unlike an undo it goes by id, so `level` may have been
/// edited or read again since: what it has no place for, such as a joint whose other body is gone, stays away.
Edit bringBack(const Level& level, const Removal& removal, std::span<const Handle> handles);

} // namespace jw::inline level
