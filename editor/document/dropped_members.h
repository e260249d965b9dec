#pragma once

#include "game/level/edits/removal.h"

#include <deque>
#include <functional>

namespace jw::inline document {

/// Remembers the members that prefabs have dropped. One that its prefab has again, as when the prefab was saved between
/// a cut and a paste, then comes back with its overrides and with what referred to it.
class DroppedMembers {
public:
    /// What `update` makes of the level once such members are back.
    Edit follow(const Level& level, const std::function<Edit(const Level&)>& update);

private:
    std::deque<Removal> removals_; ///< The latest first.
};

} // namespace jw::inline document
