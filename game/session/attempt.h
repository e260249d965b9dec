#pragma once

#include "game/session/entry.h"
#include "game/sim/simulation.h"

namespace jw::inline session {

/// What a player did in a game, for its designer to replay: a .jwa file.
struct Attempt {
    struct LevelPlayed {
        std::string name;         ///< As by GameSource::nameOf().
        std::uint64_t digest = 0; ///< Its playDigest(), which tells another version of it.
        bool operator==(const LevelPlayed&) const = default;
    };
    std::string game; ///< Its gameId().
    Entry entry;      ///< Its `path` is the level's name: see levelNamed().
    std::vector<Input> inputs;
    std::vector<LevelPlayed> levels; ///< Each once, in the order of their first visits.
    std::uint64_t hash = 0;          ///< Session::hash() after the last input.
    bool operator==(const Attempt&) const = default;
};

std::string writeAttempt(const Attempt& attempt);
/// Refuses more than recordBytes of text, or limits::scriptTicks of play.
Result<Attempt> readAttempt(std::string_view utf8);

} // namespace jw::inline session
