#include "app/commands/solve/mend_output.h"

#include "app/commands/solve/difficulty_output.h"
#include "app/commands/solve/game_output.h"
#include "editor/formats/project_format.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/instance_notes.h"
#include "game/solver/mend/mend_game.h"

#include <QDir>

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

/// Into the array that is open. `level` is empty outside a project.
void writeChanges(DataWriter& out, const std::vector<MendChange>& changes, const std::string& level = {}) {
    for (const MendChange& change : changes) {
        out.beginObject();
        out.key("change").text(change.words.english());
        out.key("id").text(change.id);
        out.key("kind").text(mendKindName(change.kind));
        if (!level.empty())
            out.key("level").text(level);
        out.end();
    }
}

void writeChanges(SolveJob& job, const Mends& mends) {
    job.out.key("mends").beginArray();
    for (const Mend& mend : mends.offers)
        writeChanges(job.out, mend.changes);
    job.out.end();
    job.out.key("unmended").text(searchEndName(mends.unmended));
}

SearchEnd reportNoMend(SolveJob& job, const Mends& mends) {
    writeSolution(job.out, {.end = mends.end});
    writeChanges(job, mends);
    writeDifficulty(job, mends.end);
    job.notes << translated(JW_TEXT("No mend was found, so \"%1\" was not written.")).arg(job.parser.value("mend"));
    return mends.end;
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

Failure writeMendedProject(const SolveJob& job, const GameMends& mends, const QString& path) {
    const Result<ExportJob> exportJob = exportJobFor(job.game, path);
    const Result<Exported> exported = exportJob ? exportProject(*exportJob, mends.levels) : exportJob.problem();
    if (!exported)
        return exported.problem();
    for (const Problem& loss : exported->losses)
        printProblem(loss, job.path);
    QDir().mkpath(folderOfFile(path));
    return writeExport(*formatByKey("project"), path, *exported);
}

/// Its own levels are inputs, so the mended ones go into a copy of it.
std::optional<SearchEnd> solveProjectWithMend(SolveJob& job, const QString& path) {
    const GameSource& source = job.game.source;
    if (!isProjectPath(path.toStdString()) ||
        (!job.game.importedWhole() && isSameFile(folderOfFile(path), toQt(source.folder)))) {
        printMessage(translated(JW_TEXT("%1: --mend writes a mended copy of a project; name a .jwp file in another "
                                        "folder."))
                         .arg(job.path));
        return {};
    }
    const Result<GameMends> mends = mendGame(source, job.limits);
    if (mends && mends->end != SearchEnd::Finished)
        return reportNoMend(job, {mends->end, mends->unmended});
    if (const Failure failure = mends ? writeMendedProject(job, *mends, path) : mends.problem()) {
        printProblem(*failure, mends ? path : job.path);
        return {};
    }
    const std::optional<LoadedGame> game = openOrReport(path);
    if (!game)
        return {};
    job.out.key("mends").beginArray();
    for (const RoomMend& mend : mends->mends)
        writeChanges(job.out, mend.changes, source.nameOf(mend.path));
    job.out.end();
    job.out.key("unmended").text(searchEndName(mends->unmended));
    if (!mends->mends.empty() && mends->unmended != SearchEnd::OutOfMoves)
        job.notes << translated(
            JW_TEXT("The search of the project as it was met its limits, so it may not need these mends."));
    return solveWritten(job, *game, job.start, {});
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
    const QString path = job.parser.value("mend");
    if (job.game.source.whole)
        return solveProjectWithMend(job, path);
    const Mends mends = mendsOf(job);
    if (mends.end != SearchEnd::Finished)
        return reportNoMend(job, mends);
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
