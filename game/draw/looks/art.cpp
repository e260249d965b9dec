#include "game/draw/looks/art.h"

#include <array>

namespace jw::inline draw {

std::string_view artName(Art art) {
    static constexpr std::array names{
        "missing",      "hero-body",  "hero-eyes",   "hero-foot",  "hero-scarf",  "crate",    "coin",
        "key",          "spike",      "flag-cloth",  "lantern",    "lantern-lit", "glow",     "enemy",
        "enemy-armour", "snake-head", "ball",        "shot",       "grass-edge",  "tuft",     "flower",
        "pebbles",      "stone",      "rivet",       "chevron",    "spring",      "cracks",   "gust",
        "cloud",        "tree",       "pine",        "moon",       "sparkle",     "crystal",  "cog",
        "clock",        "icon-pin",   "icon-star",   "icon-flag",  "icon-heart",  "icon-key", "icon-door",
        "icon-bolt",    "icon-skull", "icon-speech", "icon-camera"};
    static_assert(names.size() == static_cast<std::size_t>(Art::Count));
    return names[static_cast<std::size_t>(art)];
}

} // namespace jw::inline draw
