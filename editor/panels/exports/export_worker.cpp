#include "editor/panels/exports/export_worker.h"

#include "editor/formats/writing/exporting.h"
#include "editor/formats/writing/level_outputs.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

namespace jw::inline panels {
namespace {

/// With its level's name in its words, and no handle, which the dialog would take for one of the current level.
Problem namingLevel(const GameSource& game, const Problem& problem, const Level& level = {}) {
    if (problem.file.empty())
        return problem;
    return {problem.severity,
            problem.code,
            {JW_TEXT("%1: %2"), {game.nameOf(problem.file), wordsAbout(level, problem.message).toStdString()}}};
}

enum class ExportPass : std::uint8_t { Preview, Rehearsal, Writing };

Result<Problems> exportEachLevel(const Format& format, const ExportJob& whole, ExportPass pass,
                                 const Cancelled& cancelled) {
    const GameSource& game = *whole.game;
    const LevelOutputs outputs(game, format, whole.path);
    Problems losses;
    for (const std::string& path : game.levels) {
        if (cancelled())
            return cancelledProblem();
        const Result<Level> level = game.load(path);
        const auto named = [&](const Problem& problem) {
            return namingLevel(game, foundIn(path, problem), level ? *level : Level());
        };
        if (!level)
            return named(level.problem());
        const ExportJob job = outputs.placed(path, {*level, toQt(folderOf(path)), {}, whole.options, {}, toQt(path)});
        const Result<Exported> exported = makeExport(format, job);
        if (!exported)
            return named(exported.problem());
        if (const Failure failure = pass == ExportPass::Preview
                                        ? Failure()
                                        : outputs.write(job.path, *exported, pass == ExportPass::Rehearsal))
            return *failure;
        std::ranges::transform(exported->losses, std::back_inserter(losses), named);
    }
    return losses;
}

Result<Problems> runExport(const Format& format, const ExportJob& job, bool toDisk, const Cancelled& cancelled) {
    if (job.game && !format.writeProject) {
        // No level is written while a later one would fail.
        Result<Problems> losses =
            exportEachLevel(format, job, toDisk ? ExportPass::Rehearsal : ExportPass::Preview, cancelled);
        return losses && toDisk ? exportEachLevel(format, job, ExportPass::Writing, {}) : losses;
    }
    Result<Exported> exported = makeExport(format, job);
    if (!exported)
        return job.game ? namingLevel(*job.game, exported.problem()) : exported.problem();
    if (job.game) {
        for (Problem& loss : exported->losses)
            loss = namingLevel(*job.game, loss);
    }
    if (const Failure failure = toDisk ? writeExport(format, job.path, *exported) : Failure())
        return *failure;
    return std::move(exported->losses);
}

} // namespace

ExportWorker::~ExportWorker() { writes_.finish(); }

void ExportWorker::cancelPreview() { previews_.cancel(); }

void ExportWorker::preview(const Format& format, ExportJob job, Answer answer) {
    previews_.start([&format, job = std::move(job), answer = std::move(answer)](const Job::Link& link) {
        link.post([answer, result = runExport(format, job, false, link.cancelled)] { answer(result); });
    });
}

void ExportWorker::write(const Format& format, ExportJob job, Answer answer) {
    writes_.enqueue([&format, job = std::move(job), answer = std::move(answer)](const Job::Link& link) {
        link.post([answer, result = runExport(format, job, true, {})] { answer(result); });
    });
}

} // namespace jw::inline panels
