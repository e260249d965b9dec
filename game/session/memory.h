#pragma once

#include "game/sim/arrival.h"

#include <map>
#include <set>

namespace jw::inline session {

/// All that lasts from level to level. Levels go by GameSource::nameOf().
struct Memory {
    Inventory inventory{};
    std::map<std::string, std::vector<std::string>> done{}; ///< Arrival::done of each level that has any.
    std::set<std::string> visited{};                        ///< The current level too.
    int ticks = 0;                                          ///< Played before the current visit.
    bool operator==(const Memory&) const = default;
};

/// The one declaration of a game's memory, which the hash and saved games walk: calls `visit(name, field)` for each.
/// A member of Memory or Inventory that is not named here does not compile.
template <class AnyMemory, class Visitor> void forEachMemoryField(AnyMemory& memory, Visitor visit) {
    auto& [inventory, done, visited, ticks] = memory;
    auto& [abilities, keys, pickups, deaths, wounds] = inventory;
    visit("abilities", abilities);
    visit("keys", keys);
    visit("pickups", pickups);
    visit("deaths", deaths);
    visit("wounds", wounds);
    visit("done", done);
    visit("visited", visited);
    visit("ticks", ticks);
}

std::uint64_t digestOf(const Memory& memory);

} // namespace jw::inline session
