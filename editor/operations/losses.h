#pragma once

#include "game/level/level.h"

namespace jw::inline operations {

/// A reference or an override that an edit took away.
struct Loss {
    enum class Of : std::uint8_t { Wire, Ride, Joint, Expectation, Reference, Overrides };
    Of what;
    ObjectPtr owner;  ///< Null for the level itself.
    ObjectPtr target; ///< Null for overrides.
    /// It went because an object was removed, and not because the edit was aimed at it.
    bool withAnObject = false;
};

/// Of any edit. `level` has the edit already. What a removed object itself named is no loss, but for a joint that tied
/// it to something which stays; nor is a reference that was given another target.
std::vector<Loss> lossesOf(const Level& level, const Edit& edit);

} // namespace jw::inline operations
