#pragma once

#include "game/level/level.h"

/// Digests that are the same on every platform, and are kept in files.
namespace jw::inline session {

std::uint64_t textDigest(std::string_view text);
/// Of what bears on play. Runs, notes, names, pictures, sounds, paths and the order of the file do not.
std::uint64_t playDigest(const Level& level);
/// Of the ids of its zones, by which a level is known again under another name; 0 if it has none.
std::uint64_t zonesDigest(const Level& level);

} // namespace jw::inline session
