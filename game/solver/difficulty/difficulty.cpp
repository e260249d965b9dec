#include "game/solver/difficulty/difficulty.h"

#include "game/base/elementary.h"
#include "game/project/played_level.h"
#include "game/solver/difficulty/performer.h"
#include "game/solver/search/search.h"

namespace jw::inline solver {
namespace {

int ticksOfSeconds(double seconds) { return static_cast<int>(std::round(seconds * ticksPerSecond)); }

/// About normal, with a standard deviation of 1. It depends on the seed alone, so a level's players err alike before
/// and after an edit.
double normalDeviate(Digest seed) {
    double sum = 0;
    for (int part = 0; part < 12; ++part)
        sum += static_cast<double>(seed.add(part).value() >> 11) * 0x1p-53;
    return sum - 6;
}

void addDownfall(std::vector<Downfall>& downfalls, const Downfall& downfall) {
    const auto squareOf = [](const Downfall& it) {
        return std::tuple(std::floor(it.place.x), std::floor(it.place.y), it.skill, it.died);
    };
    if (const auto known = std::ranges::find(downfalls, squareOf(downfall), squareOf); known != downfalls.end())
        known->players += downfall.players;
    else
        downfalls.push_back(downfall);
}

void sortDownfalls(std::vector<Downfall>& downfalls) {
    std::ranges::stable_sort(downfalls, std::greater(), &Downfall::players);
}

/// Sends the players along a route, a stunt at a time. Between two stunts a player finds its way back onto the route:
/// it walks to the take-off, and waits for the mover.
class Crowd {
    using Verdict = Performance::Verdict;

public:
    Crowd(SearchContext& context, const Solution& route)
        : context_(context), route_(route), stunts_(stuntsOf(route, context.facts(), context.map())),
          known_(stunts_.size()), claim_(context.budget()) {}

    Difficulty run() {
        Difficulty difficulty{SearchEnd::Finished};
        for (std::size_t skill = 0; skill < skills.size(); ++skill) {
            int through = 0;
            for (int player = 0; player < playersOfEachSkill && !context_.budget().expired(); ++player) {
                const std::optional<Downfall> downfall = play(skill, player);
                through += downfall ? 0 : 1;
                if (downfall)
                    addDownfall(difficulty.downfalls, *downfall);
            }
            difficulty.rates[skill] = 1.0 * through / playersOfEachSkill;
        }
        sortDownfalls(difficulty.downfalls);
        return context_.budget().expired() ? Difficulty{context_.budget().reason()} : difficulty;
    }

private:
    /// What has been found out about one stunt.
    struct Known {
        std::optional<Manner> habit;
        std::map<Manner, Performance> performances;
        std::map<int, std::optional<std::size_t>> resumes; ///< By the surface of a miss.
    };

    const Performance& performance(std::size_t stunt, const Manner& manner) {
        const auto [known, fresh] = known_[stunt].performances.try_emplace(manner);
        if (fresh) {
            known->second = perform(context_, route_, stunts_[stunt], manner);
            claim_.add(entryBytes<std::pair<Manner, Performance>> + 64 + known->second.inputs.capacity());
        }
        return known->second;
    }

    /// Moves one cue of a manner to where an average player does best. Gives how well, from 0 to 1.
    double centre(std::size_t stunt, Manner& manner, std::size_t cue) {
        constexpr int furthest = 8;
        constexpr int spread = 5;
        const double deviation = skills[averageSkill].error * ticksPerSecond;
        std::pair<double, int> best{-1, 0};
        for (int tried = 0; tried <= 2 * furthest && best.first < 1; ++tried) {
            const int slip = tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2;
            double made = 0;
            double all = 0;
            for (int error = -spread; error <= spread; ++error) {
                manner.slips[cue] = slip + error;
                const Verdict verdict = performance(stunt, manner).verdict;
                const double weight = exponential(-error * error / (2 * deviation * deviation));
                made += verdict == Verdict::Made ? weight : 0;
                all += verdict == Verdict::Missed ? weight / 4 : weight;
            }
            if (made / all > best.first)
                best = {made / all, slip};
        }
        // From the middle of a window that is wider still, a beginner's errors do least harm.
        int edges = 0;
        for (const int side : {-1, 1}) {
            int room = spread;
            do
                manner.slips[cue] = best.second + side * ++room;
            while (best.first == 1 && room <= 2 * furthest && performance(stunt, manner).verdict == Verdict::Made);
            edges += side * room;
        }
        manner.slips[cue] = best.second + edges / 2;
        return best.first;
    }

    /// The manner that forgives most, as someone who knows the level would have learnt it.
    const Manner& habitAt(std::size_t index) {
        std::optional<Manner>& habit = known_[index].habit;
        if (habit)
            return *habit;
        const Stunt& stunt = stunts_[index];
        double best = -1;
        for (const Aiming aiming : {Aiming::Inside, Aiming::Exact, Aiming::Blind})
            for (const bool holds : {false, true}) {
                if (best == 1 || (holds && !stunt.jumps) || (!stunt.flies && aiming != Aiming::Blind))
                    continue;
                Manner manner{aiming, holds, std::vector<int>(stunt.cues.size()), 0,
                              ticksOfSeconds(skills[averageSkill].reaction)};
                double share = 1;
                for (std::size_t cue = 0; cue < stunt.cues.size(); ++cue)
                    share *= centre(index, manner, cue);
                // Copied buttons are let go with errors too, which the manner does not show.
                share *= aiming == Aiming::Blind && stunt.flies ? 0.5 : 1;
                share *= performance(index, manner).verdict == Verdict::Made ? 1 : 0.01 * !stunt.cues.empty();
                if (share > best) {
                    best = share;
                    habit = std::move(manner);
                }
            }
        return *habit;
    }

    /// The stunt to go on with from a surface that the route has been on, after a miss at that one.
    std::optional<std::size_t> stuntFrom(int surface, std::size_t missed) const {
        if (surface < 0)
            return {};
        for (std::size_t index = missed + 1; index-- > 0;)
            if (stunts_[index].fromSurface == surface)
                return index;
        for (std::size_t index = missed; index < stunts_.size() && stunts_[index].needs.empty(); ++index)
            if (stunts_[index].toSurface == surface)
                return index == missed ? missed : index + 1;
        return {};
    }

    /// Likewise from wherever the miss ended, by a search for the way back. Nothing if the player is stuck.
    std::optional<std::size_t> resumeAfter(std::size_t missed, const Performance& miss) {
        if (const std::optional<std::size_t> index = stuntFrom(miss.surface, missed))
            return index;
        const auto [known, fresh] = known_[missed].resumes.try_emplace(miss.surface);
        if (!fresh)
            return known->second;
        InputScript prefix(route_.input.begin(), route_.input.begin() + stunts_[missed].begin);
        prefix.insert(prefix.end(), miss.inputs.begin(), miss.inputs.end());
        std::optional<std::size_t>& resume = known->second;
        Search search(context_, {}, prefix);
        search.isAnswer = [&](const Node&, const Outcome& outcome) {
            for (const Outcome::Stop& stop : outcome.stops)
                if (const std::vector<int> under = spotsUnder(context_.map(), stop.state); !under.empty() && !resume)
                    resume = stuntFrom(context_.map()[under.front()].surface, missed);
            if (!resume && outcome.standing == Standing::Arrived)
                resume = stunts_.size();
            return resume.has_value();
        };
        search.run();
        return resume;
    }

    std::optional<Downfall> play(std::size_t skill, int player) {
        std::map<std::size_t, int> tries;
        std::map<std::size_t, int> falls;
        for (std::size_t index = 0; index < stunts_.size() && !context_.budget().expired();) {
            Manner manner = habitAt(index);
            const Digest seed = Digest().add(player, index, tries[index]++);
            const auto error = [&](std::size_t part) {
                return normalDeviate(Digest(seed).add(part)) * skills[skill].error;
            };
            for (std::size_t cue = 0; cue < manner.slips.size(); ++cue)
                manner.slips[cue] += ticksOfSeconds(error(cue + 1));
            if (manner.aiming != Aiming::Blind) {
                manner.steering = 2 * ticksOfSeconds(error(0) / 2);
                manner.reaction = ticksOfSeconds(skills[skill].reaction);
            }
            const Performance& played = performance(index, manner);
            if (played.verdict == Verdict::Made) {
                ++index;
                continue;
            }
            const bool died = played.verdict == Verdict::Died;
            const std::optional<std::size_t> resume = died ? std::nullopt : resumeAfter(index, played);
            if (!resume || (*resume <= index && ++falls[index] >= skills[skill].tries))
                return Downfall{played.place, skill, died, 1};
            index = *resume;
        }
        return {};
    }

    SearchContext& context_;
    const Solution& route_;
    std::vector<Stunt> stunts_;
    std::vector<Known> known_;
    Budget::Claim claim_;
};

} // namespace

Result<Difficulty> rateRoute(const Level& level, const Solution& route, const SearchLimits& limits, const RouteAim& aim,
                             const Cancelled& cancelled) {
    const SearchLimits own{.seconds = limits.seconds, .bytes = limits.bytes, .threads = 1, .patience = 300};
    const Budget budget(own, cancelled);
    const Result<SearchContext::Opening> opening = SearchContext::open(level, own, budget, aim);
    if (!opening)
        return opening.problem();
    if (const Solution* ended = std::get_if<Solution>(&*opening))
        return Difficulty{ended->end};
    return Crowd(*std::get<0>(*opening), route).run();
}

Result<GameDifficulty> rateGame(const GameSource& game, const GameRoute& route, const SearchLimits& limits,
                                const Cancelled& cancelled) {
    const Budget budget(limits, cancelled);
    GameDifficulty whole{SearchEnd::Finished, {1, 1, 1}};
    for (const GameLeg& leg : route) {
        const Result<Level> level = loadPlayedLevel(game, leg.entry.path);
        if (!level)
            return level.problem();
        SearchLimits left = limits;
        left.seconds -= budget.seconds();
        const RouteAim aim{.arrival = leg.entry.arrival,
                           .target = leg.exit.empty() ? RouteTarget::WayOut : RouteTarget::Object,
                           .object = leg.exit};
        const Result<Difficulty> visit = rateRoute(*level, *leg.route, left, aim, cancelled);
        if (!visit)
            return visit.problem();
        if (visit->end != SearchEnd::Finished)
            return GameDifficulty{visit->end};
        auto known = std::ranges::find(whole.levels, leg.entry.path, &LevelDifficulty::path);
        if (known == whole.levels.end())
            known = whole.levels.insert(known, {leg.entry.path, {SearchEnd::Finished, {1, 1, 1}}});
        for (std::size_t skill = 0; skill < skills.size(); ++skill) {
            known->difficulty.rates[skill] *= visit->rates[skill];
            whole.rates[skill] *= visit->rates[skill];
        }
        for (const Downfall& downfall : visit->downfalls)
            addDownfall(known->difficulty.downfalls, downfall);
        sortDownfalls(known->difficulty.downfalls);
    }
    return whole;
}

} // namespace jw::inline solver
