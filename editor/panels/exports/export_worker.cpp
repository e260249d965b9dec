#include "editor/panels/exports/export_worker.h"

#include "editor/formats/writing/exporting.h"
#include "editor/formats/writing/level_outputs.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"

namespace jw::inline panels {
namespace {

/// Its problems say which level they are of, and have no handles.
Result<Problems> exportEachLevel(const Format& format, const ExportJob& whole, bool toDisk,
                                 const Cancelled& cancelled) {
    const GameSource& game = *whole.game;
    const LevelOutputs outputs(game, format, whole.path);
    Problems losses;
    for (const std::string& path : game.levels) {
        if (cancelled())
            return cancelledProblem();
        const Result<Level> level = game.load(path);
        const auto named = [&](const Problem& problem) {
            const QString words = level ? wordsAbout(*level, problem.message) : translated(problem.message);
            return Problem{
                problem.severity, problem.code, {JW_TEXT("%1: %2"), {game.nameOf(path), words.toStdString()}}};
        };
        if (!level)
            return named(level.problem());
        const ExportJob job = outputs.placed(path, {*level, toQt(folderOf(path)), {}, whole.options, {}, toQt(path)});
        const Result<Exported> exported = makeExport(format, job);
        if (!exported)
            return named(exported.problem());
        if (const Failure failure = toDisk ? outputs.write(job.path, *exported) : Failure())
            return *failure;
        std::ranges::transform(exported->losses, std::back_inserter(losses), named);
    }
    return losses;
}

Result<Problems> runExport(const Format& format, const ExportJob& job, bool toDisk, const Cancelled& cancelled) {
    if (job.game) {
        // No level is written while a later one would fail.
        Result<Problems> losses = exportEachLevel(format, job, false, cancelled);
        return losses && toDisk ? exportEachLevel(format, job, true, {}) : losses;
    }
    Result<Exported> exported = makeExport(format, job);
    if (!exported)
        return exported.problem();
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
