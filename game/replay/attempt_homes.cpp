#include "game/replay/attempt_homes.h"

#include "game/project/played_level.h"
#include "game/session/level_digest.h"
#include "game/session/saved_game.h"

#include <algorithm>

namespace jw::inline replay {
namespace {

std::string idOfLoneLevel(const std::string& name) { return gameId({.path = name, .folder = {}}); }

std::optional<std::uint64_t> digestIfLoaded(const GameSource& game, const std::string& path,
                                            const Result<Level>& level) {
    return level ? std::optional(playDigest(playedLevel(game, path, *level))) : std::nullopt;
}

} // namespace

bool AttemptHome::beginsAfresh() const {
    return entry.arrival == Arrival{} && entry.memory.done.empty() && (!game.whole || entry.path == game.start);
}

bool AttemptHomes::Known::has(const std::string& path) {
    if (path == game.start || std::ranges::count(game.levels, path) > 0)
        return true;
    if (!std::exchange(walked, true))
        forEachLevel(game, [this](const std::string& each, const Result<Level>& level) {
            digests[each] = digestIfLoaded(game, each, level);
        });
    return digests.contains(path);
}

std::optional<std::uint64_t> AttemptHomes::Known::digestOf(const std::string& path) {
    if (!has(path))
        return std::nullopt;
    if (!digests.contains(path))
        digests[path] = digestIfLoaded(game, path, game.load(path));
    return digests[path];
}

AttemptHome AttemptHomes::Known::homeOf(const Attempt& attempt, const std::string& startName) {
    const auto pathOf = [&](const std::string& name) {
        return name == startName ? game.start : levelNamed(game, name);
    };
    AttemptHome home{game, attempt.entry, {}};
    for (const Attempt::LevelPlayed& level : attempt.levels) {
        if (digestOf(pathOf(level.name)) != level.digest)
            home.changed.push_back(level.name);
    }
    home.entry.path = pathOf(attempt.entry.path);
    if (!digestOf(home.entry.path)) {
        home.entry.path.clear();
        if (std::ranges::count(home.changed, attempt.entry.path) == 0)
            home.changed.push_back(attempt.entry.path);
    }
    return home;
}

void AttemptHomes::add(GameSource game, std::string alias) { known_.push_back({std::move(game), std::move(alias)}); }

std::vector<AttemptHome> AttemptHomes::of(const Attempt& attempt) {
    const bool ofLoneLevel = attempt.game == idOfLoneLevel(attempt.entry.path);
    std::vector<AttemptHome> homes;
    bool ofProject = false;
    for (Known& known : known_) {
        const GameSource& game = known.game;
        const std::string fileName = known.alias.empty() ? fileNameOf(game.start) : known.alias;
        if (game.project && attempt.game == gameId(game)) {
            // Any of its levels stands for the project's others.
            if (std::exchange(ofProject, true))
                continue;
            AttemptHome home = known.homeOf(attempt, game.nameOf(game.start));
            if (game.whole)
                homes.push_back(home);
            // A room that is entered by a door may have no player to start a game with.
            const bool starts = !home.entry.path.empty() && home.entry.arrival.door.empty();
            home.game = gameFrom(game, starts ? home.entry.path : game.start);
            homes.push_back(std::move(home));
        } else if (!game.whole && attempt.game == idOfLoneLevel(fileName)) {
            homes.push_back(known.homeOf(attempt, fileName));
        } else if (!game.whole && ofLoneLevel && !attempt.levels.empty() &&
                   known.digestOf(game.start) == attempt.levels.front().digest) {
            // It has been saved under another name since.
            homes.push_back(known.homeOf(attempt, attempt.entry.path));
        }
    }
    std::ranges::stable_sort(homes, {}, [](const AttemptHome& home) { return home.changed.size(); });
    return homes;
}

} // namespace jw::inline replay
