#include "game/solver/mend/mend_game.h"

#include "game/level/edits/references.h"
#include "game/project/instance_notes.h"
#include "game/project/played_level.h"
#include "game/solver/game/game_proof.h"
#include "game/solver/game/route_cache.h"

#include <algorithm>
#include <chrono>

namespace jw::inline solver {
namespace {

struct WayOut {
    std::string room;
    std::string id;
    std::string behind; ///< Empty for a goal that wins.
};

/// Those that lead to a win if nothing is in the way, the nearest to it first.
std::vector<WayOut> waysToAWin(const GameSource& game) {
    std::multimap<std::string, WayOut> leadingInto;
    forEachLevel(game, [&](const std::string& path, const Result<Level>& level) {
        for (const Handle handle : level ? level->ofKind(Kind::Zone) : Handles()) {
            const Object& zone = (*level)[handle];
            if (isZoneOf(&zone, ZoneType::Goal) || isZoneOf(&zone, ZoneType::Door)) {
                const std::string behind = levelBehind(game, path, zone);
                leadingInto.emplace(behind, WayOut{path, zone.id, behind});
            }
        }
    });
    std::vector<WayOut> ways;
    for (std::size_t done = 0; done <= ways.size(); ++done) {
        const auto [first, end] = leadingInto.equal_range(done == 0 ? std::string() : ways[done - 1].room);
        std::transform(first, end, std::back_inserter(ways), [](const auto& entry) { return entry.second; });
        leadingInto.erase(first, end);
    }
    return ways;
}

/// As the room's own file is to have it.
Level withMend(const GameSource& game, const std::string& path, Level played, const Edit& edit) {
    PrefabFiles prefabs(*game.files);
    played.apply(edit.then(instanceNotes(played, edit, folderOf(path), prefabs)));
    if (hasLentPlayer(played)) {
        EditBuilder without(played);
        removeWithDependants(without, Handles{played.player()});
        played.apply(without.finish());
    }
    return played;
}

class GameMender {
public:
    GameMender(GameSource game, const SearchLimits& limits)
        : game_(std::move(game)), limits_(limits), ways_(waysToAWin(game_)) {
        game_.load = [this, load = game_.load](const std::string& path) {
            const auto mended = found_.levels.find(path);
            return mended == found_.levels.end() ? load(path) : mended->second;
        };
    }

    Result<GameMends> run() {
        for (;;) {
            const Result<GameProof> proof =
                proveGame(game_, {.limits = left(0.5), .explores = false, .cache = &cache_});
            if (!proof)
                return proof.problem();
            found_.end = proof->end;
            if (found_.mends.empty())
                found_.unmended = proof->end;
            if (proof->found() || !openAWay(*proof))
                return found_;
        }
    }

private:
    /// With that share of the time that is left.
    SearchLimits left(double share) const {
        SearchLimits limits = limits_;
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
        limits.seconds = std::max(0.0, limits.seconds - spent.count()) * share;
        return limits;
    }

    /// Each way is tried once, but for another arrival.
    bool openAWay(const GameProof& proof) {
        const auto isReached = [&](const std::string& path) { return proof.room(path) && proof.room(path)->entry; };
        for (const WayOut& way : ways_) {
            if (!isReached(way.room) || (!way.behind.empty() && isReached(way.behind)))
                continue;
            const bool isFurthest = !proof.route.empty() && proof.route.back().entry.path == way.room;
            const Entry& entry = isFurthest ? proof.route.back().entry : *proof.room(way.room)->entry;
            const RouteAim aim{.arrival = entry.arrival, .target = RouteTarget::Object, .object = way.id};
            if (std::ranges::count(tried_, std::pair(way.room, aim)) > 0)
                continue;
            tried_.emplace_back(way.room, aim);
            const Result<Level> level = loadPlayedLevel(game_, way.room);
            const Result<Mends> mends =
                level ? findMends(*level, {.limits = left(0.8), .aim = aim, .most = 1}) : level.problem();
            if (mends && !mends->offers.empty()) {
                const Mend& mend = mends->offers.front();
                found_.levels.insert_or_assign(way.room, withMend(game_, way.room, *level, mend.edit));
                found_.mends.push_back({way.room, mend.changes});
                return true;
            }
            if (mends && mends->end != SearchEnd::Finished && mends->end != SearchEnd::OutOfMoves)
                found_.end = mends->end;
        }
        return false;
    }

    GameSource game_;
    const SearchLimits limits_;
    const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    const std::vector<WayOut> ways_;
    std::vector<std::pair<std::string, RouteAim>> tried_;
    RouteCache cache_;
    GameMends found_;
};

} // namespace

Result<GameMends> mendGame(GameSource game, const SearchLimits& limits) {
    return GameMender(std::move(game), limits).run();
}

} // namespace jw::inline solver
