#include "app/commands/solve/mend_output.h"

#include "app/commands/solve/difficulty_output.h"
#include "app/commands/solve/game_output.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/words.h"
#include "game/project/instance_notes.h"
#include "game/solver/mend/mend.h"

namespace jw::inline commands {
namespace {

/// A level that can be won through its doors needs no mend, even if its own goal is out of reach.
Mends mendsOf(const SolveJob& job) {
    MendOptions options{.limits = job.limits, .most = 1};
    if (!spansLevels(job))
        return std::move(*findMends(job.start, options));
    options.limits.seconds /= 2;
    const Result<GameProof> proof = proveGame(job.game.source, {.limits = options.limits, .explores = false});
    if (proof && proof->found())
        return {SearchEnd::Finished, SearchEnd::Finished};
    const bool hasGoal = std::ranges::any_of(job.start.ofKind(Kind::Zone),
                                             [&](Handle zone) { return isZoneOf(&job.start[zone], ZoneType::Goal); });
    options.aim.target = hasGoal ? RouteTarget::Goal : RouteTarget::WayOut;
    options.searched = true;
    Mends mends = std::move(*findMends(job.start, options));
    mends.unmended = proof ? proof->end : mends.unmended;
    // Its door can be reached, so what stands in the way is in another level.
    mends.end = mends.offers.empty() && mends.route ? SearchEnd::OutOfMoves : mends.end;
    return mends;
}

Failure writeMended(const SolveJob& job, const Edit& edit, const QString& path) {
    LoadedLevel loaded = *job.game.opened;
    PrefabFiles prefabs(editorFiles());
    loaded.level = job.start;
    loaded.level.apply(edit.then(instanceNotes(job.start, edit, loaded.folder.toStdString(), prefabs)));
    const Format& format = *formatByKey("level");
    Result<Exported> exported = makeExport(format, exportJobFor(loaded, path));
    if (!exported)
        return exported.problem();
    exported->gate.protect(loaded.inputs);
    return writeExport(format, path, *exported);
}

void writeChanges(SolveJob& job, const Mends& mends) {
    job.out.key("mends").beginArray();
    for (const Mend& mend : mends.offers)
        for (const MendChange& change : mend.changes) {
            job.out.beginObject();
            job.out.key("change").text(change.words.english());
            job.out.key("id").text(change.id);
            job.out.key("kind").text(mendKindName(change.kind));
            job.out.end();
        }
    job.out.end();
    job.out.key("unmended").text(searchEndName(mends.unmended));
}

/// Of the file as it was written, so that the route holds for what the user gets.
SearchEnd solveWritten(SolveJob& job, const LoadedGame& game, const Level& level, const Mends& mends) {
    SolveJob written{job.path, job.parser, job.limits, game, level, job.out};
    SearchEnd end = SearchEnd::Cancelled;
    if (spansLevels(written)) {
        const GameProof proof = solveGame(written);
        writeDifficulty(written, proof);
        end = proof.end;
    } else {
        const auto known = std::make_shared<const Solution>(mends.route ? *mends.route : mends.offers.front().route);
        const Result<Solution> solution = findRoute(level, {.limits = job.limits, .previous = known});
        writeSolution(job.out, solution ? *solution : Solution{});
        writeDifficulty(written, solution ? *solution : Solution{});
        end = solution ? solution->end : end;
    }
    job.notes << written.notes;
    return end;
}

} // namespace

std::optional<QString> mendMisuse(const QCommandLineParser& parser) {
    if (!parser.isSet("mend"))
        return {};
    if (parser.positionalArguments().size() != 1)
        return translated(JW_TEXT("--mend takes one file."));
    if (parser.isSet("survey") || parser.isSet("without"))
        return translated(JW_TEXT("--mend cannot be used with --survey or --without."));
    if (isSameFile(parser.positionalArguments().front(), parser.value("mend")))
        return translated(JW_TEXT("--mend never replaces the level that it reads; name another file."));
    return {};
}

std::optional<SearchEnd> solveWithMend(SolveJob& job) {
    if (job.game.source.whole) {
        printMessage(translated(JW_TEXT("%1: --mend writes one level. Solve the project without it: \"furthest\" names "
                                        "the level to mend. Then give that level's file, or use Mend in the editor, "
                                        "which starts with what the player brings there."))
                         .arg(job.path));
        return {};
    }
    const QString path = job.parser.value("mend");
    const Mends mends = mendsOf(job);
    if (mends.end != SearchEnd::Finished) {
        writeSolution(job.out, {.end = mends.end});
        writeChanges(job, mends);
        writeDifficulty(job, mends.end);
        job.notes << translated(JW_TEXT("No mend was found, so \"%1\" was not written.")).arg(path);
        return mends.end;
    }
    if (const Failure failure = writeMended(job, mends.offers.empty() ? Edit{} : mends.offers.front().edit, path)) {
        printProblem(*failure, path);
        return {};
    }
    const std::optional<LoadedGame> game = openOrReport(path);
    if (!game || !game->opened)
        return {};
    writeChanges(job, mends);
    if (!mends.offers.empty() && mends.unmended != SearchEnd::OutOfMoves)
        job.notes << translated(
            JW_TEXT("The search of the level as it was met its limits, so it may not need this mend."));
    return solveWritten(job, *game, game->opened->level, mends);
}

} // namespace jw::inline commands
