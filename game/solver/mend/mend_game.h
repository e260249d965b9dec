#pragma once

#include "game/project/game_source.h"
#include "game/solver/mend/mend.h"

#include <map>

namespace jw::inline solver {

struct RoomMend {
    std::string path; ///< Absolute.
    std::vector<MendChange> changes;
};

struct GameMends {
    SearchEnd end = SearchEnd::Cancelled;      ///< Finished if the game can be won with `levels`.
    SearchEnd unmended = SearchEnd::Cancelled; ///< As of Mends.
    std::vector<RoomMend> mends{};             ///< In the order in which they open the game.
    std::map<std::string, Level> levels{};     ///< Those that are mended, by their paths.
};

/// Mends one room after another until the game can be won. Each time it opens, for the player as it arrives there, the
/// way out that is the fewest doors from a win. Fails as proveGame() does.
Result<GameMends> mendGame(GameSource game, const SearchLimits& limits);

} // namespace jw::inline solver
