#pragma once

#include "game/project/game_source.h"

#include <map>

namespace jw::inline project {

inline constexpr std::string_view unlistedLevelCode = "unlisted-level";

/// All of a level that the ways between levels depend on: its doors, its goals that lead on, and its player.
Level exitsOf(const Level& level);

/// Follows doors and goals to the levels that they name, each of which it loads once.
class DoorCheck {
public:
    /// The game must outlive it.
    explicit DoorCheck(const GameSource& game) : game_(game) {}

    /// Spares loading a level that is at hand.
    void know(const std::string& path, const Level& level);
    /// Of the level at that absolute path. One that is not listed has no fix here, since that is the project's to mend.
    Problems of(const Level& level, const std::string& path);

private:
    const Result<Level>& exitsAt(const std::string& path);
    Failure checkExit(const Level& level, Handle handle, const std::string& path);
    Problem missingLevel(const Level& level, Handle door, const std::string& path, const Problem& why) const;

    const GameSource& game_;
    std::map<std::string, Result<Level>> exits_;
};

} // namespace jw::inline project
