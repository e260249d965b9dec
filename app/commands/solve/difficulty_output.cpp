#include "app/commands/solve/difficulty_output.h"

#include "game/hosts/qt/words.h"
#include "game/solver/difficulty/difficulty.h"

namespace jw::inline commands {
namespace {

void writeRates(DataWriter& out, const ClearRates& rates) {
    const auto shown = [](double rate) { return std::round(rate * 1e4) / 1e4; };
    out.key("clear-rate").number(shown(rates[averageSkill]));
    out.key("clear-rates").beginObject();
    for (std::size_t skill = 0; skill < skills.size(); ++skill)
        out.key(skills[skill].name).number(shown(rates[skill]));
    out.end();
}

void writeDownfalls(DataWriter& out, const std::vector<Downfall>& downfalls) {
    for (const bool died : {true, false}) {
        out.key(died ? "deaths" : "stuck").beginArray();
        for (const Downfall& downfall : downfalls) {
            if (downfall.died != died)
                continue;
            out.beginObject();
            out.key("players").number(downfall.players);
            out.key("skill").text(skills[downfall.skill].name);
            writePoint(out, downfall.place);
            out.end();
        }
        out.end();
    }
}

} // namespace

void writeDifficulty(SolveJob& job, const GameProof& proof) {
    if (!job.parser.isSet("difficulty"))
        return;
    const GameSource& game = job.game.source;
    DataWriter& out = job.out;
    if (!proof.found()) {
        writeRates(out, {});
        return;
    }
    Result<GameDifficulty> rated = rateGame(game, proof.route, job.limits);
    if (!rated) {
        printProblem(rated.problem(), job.path);
        rated = GameDifficulty{};
    }
    out.key("difficulty").text(searchEndName(rated->end));
    if (rated->end != SearchEnd::Finished) {
        job.notes << translated(JW_TEXT("The simulated players did not finish within the limits."));
        return;
    }
    writeRates(out, rated->rates);
    if (!game.whole && rated->levels.size() == 1) {
        writeDownfalls(out, rated->levels.front().difficulty.downfalls);
        return;
    }
    out.key("levels").beginArray();
    for (const LevelDifficulty& level : rated->levels) {
        out.beginObject();
        out.key("level").text(game.nameOf(level.path));
        writeRates(out, level.difficulty.rates);
        writeDownfalls(out, level.difficulty.downfalls);
        out.end();
    }
    out.end();
}

void writeDifficulty(SolveJob& job, const Solution& solution) {
    const GameLeg leg{firstEntry(job.game.source), {}, 0, std::make_shared<const Solution>(solution)};
    writeDifficulty(job, GameProof{.end = solution.end, .route = {leg}});
}

void writeDifficulty(SolveJob& job, SearchEnd end) {
    Result<GameProof> proof = end == SearchEnd::Finished && job.parser.isSet("difficulty")
                                  ? proveGame(job.game.source, {.limits = job.limits, .explores = false})
                                  : GameProof{};
    writeDifficulty(job, proof ? *proof : GameProof{});
}

} // namespace jw::inline commands
