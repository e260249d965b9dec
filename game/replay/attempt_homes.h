#pragma once

#include "game/session/attempt.h"

namespace jw::inline replay {

/// Where an attempt may have been played.
struct AttemptHome {
    GameSource game;
    Entry entry;                      ///< With its level's path, which is empty if the game has that level no more.
    std::vector<std::string> changed; ///< The names of the levels that it played in another version, or that are gone.

    /// Whether it begins as a stored run does: of the project in a whole game, and otherwise of its first level.
    bool beginsAfresh() const;
};

/// The games that a designer has at hand. It reads no level that is not theirs, whatever an attempt names, and each
/// only once.
class AttemptHomes {
public:
    /// `alias` is the file name that a level without a file is published under.
    void add(GameSource game, std::string alias = {});
    /// Those with the fewest changed levels first. None if it is of another game. A file does not say whether a project
    /// was played whole, so only its hash can choose between them.
    std::vector<AttemptHome> of(const Attempt& attempt);

private:
    struct Known {
        GameSource game;
        std::string alias;
        std::map<std::string, std::optional<std::uint64_t>> digests{}; ///< By path.
        bool walked = false;                                           ///< They are of all that play can come to.

        bool has(const std::string& path);
        std::optional<std::uint64_t> digestOf(const std::string& path);
        /// Its first level goes by `startName` in the attempt.
        AttemptHome homeOf(const Attempt& attempt, const std::string& startName);
    };

    std::vector<Known> known_;
};

} // namespace jw::inline replay
